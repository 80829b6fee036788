#include "model/compiler/plan_checker.hpp"

#include <algorithm>
#include <set>

#include "model/compiler/compilation.hpp"
#include "model/compiler/fold_resolves.hpp"
#include "model/frame/attachments.hpp"
#include "model/frame/pass_walk.hpp"

namespace tilecost {
namespace {

using namespace compiler;
using Cause = LostContent::Cause;

/// A place that can hold a cell. Unless `is_lost`, it has the latest version that the frame declared.
struct Holder {
    bool is_lost = false;
    Cause cause{};
    PassId at{};

    [[nodiscard]] bool is(Cause why) const { return is_lost && cause == why; }
};

Holder lost_by(Cause cause, PassId at) {
    return {true, cause, at};
}

struct CellState {
    Holder memory;
    Holder resolved;
    Holder tile;
    bool attached = false;
    bool written = false;
    ResourceId resource{};
};

/// Knows nothing of how the plan was decided: it only carries content where the actions say.
class Player {
  public:
    Player(const Frame& frame, const Plan& plan, const Versions& versions)
        : frame_(frame), plan_(plan), versions_(versions), cells_(versions.cells.count()) {}

    std::vector<LostContent> play() && {
        const Table<PassId, bool> live = live_passes(frame_, plan_);
        const auto indices = render_pass_indices(frame_, plan_);
        for (const PassId pass : PassWalk(frame_)) {
            const RenderPass* inside = indices[pass] ? &plan_.render_passes[*indices[pass]] : nullptr;
            if (inside != nullptr && pass == inside->passes.front()) begin(*inside);
            for (const Touch& touch : versions_.of(pass)) live[pass] ? run(pass, touch) : skip(pass, touch);
            if (inside != nullptr && pass == inside->passes.back()) end(*inside);
        }
        for (CellState& cell : cells_) {
            if (!cell.written) continue;
            const Surfaces exported = surfaces_exported(frame_, frame_.resources[cell.resource]);
            if (exported.samples) look(cell.resource, cell.memory, std::nullopt);
            if (exported.resolved) look(cell.resource, cell.resolved, std::nullopt);
        }
        return std::move(lost_);
    }

  private:
    /// With `auto_resolve`, as with one sample, there is only one surface in memory.
    [[nodiscard]] bool has_two_surfaces(ResourceId id) const {
        return has_resolve_surface(frame_, frame_.resources[id]) && !frame_.resources[id].auto_resolve;
    }

    void begin(const RenderPass& render_pass) {
        for (const Attachment& attachment : render_pass.attachments) {
            const Resource& texture = frame_.resources[attachment.view.resource];
            versions_.cells.for_each(attachment.view, [&](CellId id, bool is_stencil) {
                CellState& cell = cells_[id];
                const LoadAction load =
                    is_stencil && attachment.stencil ? attachment.stencil->load : attachment.load;
                const bool starts_cleared = !cell.written && (!texture.imported || texture.clear);
                cell.attached = true;
                if (load == LoadAction::Load || cell.memory.is(Cause::WriterCulled)) {
                    cell.tile = cell.memory;
                } else if (load == LoadAction::Clear && starts_cleared) {
                    cell.tile = {};
                } else {
                    cell.tile = lost_by(Cause::NotLoaded, render_pass.passes.front());
                }
            });
        }
    }

    void end(const RenderPass& render_pass) {
        for (const Attachment& attachment : render_pass.attachments) {
            versions_.cells.for_each(attachment.view, [&](CellId id, bool is_stencil) {
                const bool own = is_stencil && attachment.stencil;
                leave_tile(cells_[id], attachment, own ? attachment.stencil->store : attachment.store,
                           render_pass.passes.back());
                if (own && stores_samples(attachment.stencil->store)) cells_[id].resolved = cells_[id].tile;
            });
            if (attachment.resolve_to && resolves(attachment.store)) receive_resolve(*attachment.resolve_to);
        }
        for (const EarlyResolve& early : early_resolves(frame_, render_pass)) receive_resolve(early.target);
    }

    void receive_resolve(const View& view) {
        versions_.cells.for_each(view, [&](CellId id, bool /*is_stencil*/) {
            CellState& target = cells_[id];
            if (target.memory.is(Cause::NotResolved)) target.memory = {};
            target.resolved = target.memory;
        });
    }

    void leave_tile(CellState& cell, const Attachment& attachment, StoreAction store, PassId last) const {
        cell.attached = false;
        const bool resolves_itself = resolves(store) && !attachment.resolve_to;
        const bool one_surface = !has_two_surfaces(attachment.view.resource);
        const bool already_lost = cell.memory.is_lost && !cell.memory.is(Cause::StillOnTile);
        // Beside a resolve target, a plan cannot say whether the samples are given up or left as they are.
        const bool leaves_memory =
            store == StoreAction::None || (store == StoreAction::Resolve && attachment.resolve_to);
        if (stores_samples(store) || (resolves_itself && one_surface)) {
            cell.memory = cell.tile;
        } else if (!already_lost && (!leaves_memory || cell.memory.is_lost)) {
            cell.memory = lost_by(Cause::NotStored, last);
        }
        if (resolves_itself) cell.resolved = cell.tile;
        if (one_surface) cell.resolved = cell.memory;
    }

    void skip(PassId pass, const Touch& touch) {
        if (!writes(touch.access)) return;
        CellState& cell = cells_[touch.cell];
        cell.memory = cell.resolved = cell.tile = lost_by(Cause::WriterCulled, pass);
    }

    void run(PassId pass, const Touch& touch) {
        CellState& cell = cells_[touch.cell];
        cell.resource = touch.resource;
        const bool on_tile = (touch.on_tile || touch.via == Via::ResolveTarget) && cell.attached;
        Holder kept = reads(touch.access) ? read(pass, touch, on_tile) : Holder();
        if (!writes(touch.access)) return;
        if (!kept.is_lost && touch.partial && !cell.memory.is(Cause::StillOnTile) &&
            !cell.memory.is(Cause::NotResolved)) {
            kept = cell.memory;
        }
        cell.written = true;
        if (on_tile) {
            cell.tile = kept;
            cell.memory = lost_by(Cause::StillOnTile, pass);
            cell.resolved =
                has_two_surfaces(touch.resource) ? lost_by(Cause::NotResolved, pass) : cell.memory;
            return;
        }
        if (!kept.is_lost && touch.via == Via::ResolveTarget) kept = lost_by(Cause::NotResolved, pass);
        if (!kept.is_lost && std::ranges::binary_search(plan_.memoryless, touch.resource))
            kept = lost_by(Cause::NotStored, pass);
        cell.memory = cell.resolved = kept;
        cell.tile = lost_by(Cause::NotLoaded, pass);
    }

    /// Returns the loss that a plain write carries into its result. It matters only if that is looked at.
    Holder read(PassId pass, const Touch& touch, bool on_tile) {
        CellState& cell = cells_[touch.cell];
        Touch seen = touch;
        seen.on_tile = on_tile;
        const Surfaces wanted =
            has_two_surfaces(touch.resource) ? surfaces_read(frame_, pass, seen) : Surfaces{true};
        Holder carried;
        const auto take = [&](const Holder& holder) {
            if (!holder.is_lost) return;
            // Draws test against depth whatever its access says; but culling may drop depth that is only
            // drawn over.
            const bool tested = touch.role == Role::Depth && holder.cause != Cause::WriterCulled;
            if (reads_explicitly(touch.access) || tested) look(touch.resource, holder, pass);
            carried = holder;
        };
        if (wanted.samples) take(on_tile ? cell.tile : cell.memory);
        if (wanted.resolved) take(cell.resolved);
        return carried;
    }

    void look(ResourceId resource, const Holder& holder, std::optional<PassId> reader) {
        if (holder.is_lost && reported_.emplace(resource, holder.at).second) {
            lost_.push_back({resource, holder.cause, reader, holder.at});
        }
    }

    const Frame& frame_;
    const Plan& plan_;
    const Versions& versions_;
    Table<CellId, CellState> cells_;
    std::set<std::pair<ResourceId, PassId>> reported_;
    std::vector<LostContent> lost_;
};

}  // namespace

std::vector<LostContent> find_lost_content(const Frame& frame, const Plan& plan) {
    const std::optional<FoldedFrame> folded = plan.folded.empty() ? std::nullopt : fold_resolves(frame);
    const Frame& played = folded ? folded->frame : frame;
    return Player(played, plan, versions_as_declared(played)).play();
}

std::vector<LostContent> compiler::find_lost_content(const Frame& frame, const Plan& plan,
                                                     const Versions& versions) {
    return plan.folded.empty() ? Player(frame, plan, versions).play()
                               : tilecost::find_lost_content(frame, plan);
}

}  // namespace tilecost
