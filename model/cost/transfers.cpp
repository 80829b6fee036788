#include "model/cost/transfers.hpp"

#include <algorithm>

#include "model/cost/surface.hpp"
#include "model/cost/with_globals.hpp"
#include "model/frame/attachments.hpp"
#include "model/frame/pass_walk.hpp"
#include "model/frame/validate.hpp"

namespace tilecost {
namespace {

/// What is known of a resource's current version.
struct Content {
    std::optional<PassId> writer;
    bool read_is_priced = false;
    std::optional<std::size_t> implied_read;  ///< the transfer that a listed read would replace
};

/// The first and last member of a render pass to use one of its attachments.
struct Users {
    std::optional<PassId> first;
    PassId last{};
};

class TransferLister {
  public:
    TransferLister(const Frame& frame, const Plan& plan)
        : frame_(frame), plan_(plan), contents_(frame.resources.size()) {}

    std::vector<Transfer> list(const Table<PassId, bool>& live, const DecisiveGlobals& globals) && {
        transfers_.reserve(2 * frame_.passes.size());
        const auto indices = render_pass_indices(frame_, plan_);
        for (const PassId id : PassWalk(frame_)) {
            const Pass& pass = frame_.passes[id];
            pass_ = id;
            render_pass_ = indices[id];
            if (render_pass_) add_loads(plan_.render_passes[*render_pass_]);
            for_each_use(pass, [&](const Use& use, Role role) {
                if (live[id]) add_use(pass, use, role);
                if (use.declared && writes(use.access)) contents_[use.resource] = {id};
                if (use.resolve_to) contents_[use.resolve_to->resource] = {id};
            });
            if (!live[id]) continue;
            for (const ResourceId global : globals.read_by(id)) add_implied_read(pass, global);
            if (render_pass_) add_stores(plan_.render_passes[*render_pass_]);
        }
        std::erase_if(transfers_, [](const Transfer& transfer) { return transfer.bytes == 0; });
        return std::move(transfers_);
    }

  private:
    Transfer& add(ResourceId resource, std::uint32_t mip, TransferKind kind, Direction direction,
                  Reason reason, const Factors& factors) {
        Transfer& transfer = transfers_.emplace_back();
        transfer.pass = pass_;
        transfer.render_pass = render_pass_;
        transfer.resource = resource;
        transfer.mip = mip;
        transfer.kind = kind;
        transfer.direction = direction;
        transfer.reason = reason;
        transfer.factors = factors;
        transfer.bytes = factors.product();
        return transfer;
    }

    void find_users(const RenderPass& render_pass) {
        users_.assign(render_pass.attachments.size(), {std::nullopt, render_pass.passes.back()});
        for (const PassId member : render_pass.passes) {
            const auto note = [&](const View& view) {
                const Attachment* attachment = find_attachment(render_pass, view);
                if (attachment == nullptr) return;
                Users& users = users_[static_cast<std::size_t>(attachment - render_pass.attachments.data())];
                users = {users.first.value_or(member), member};
            };
            const Pass& pass = frame_.passes[member];
            for_each_use(pass, [&](const Use& use, Role role) {
                if (is_attachment(role)) note(use.view());
            });
            if (pass.shading_rate_image) note({*pass.shading_rate_image, {.slice = 0}});
        }
    }

    [[nodiscard]] Factors attachment_factors(const RenderPass& render_pass, const View& view) const {
        const Resource& texture = frame_.resources[view.resource];
        Extent size = extent_of(frame_, texture, view.range.mip);
        const Pass& first = frame_.passes[render_pass.passes.front()];
        if (first.render_area && first.shading_rate_image != view.resource) {
            size = {std::min(size.width, first.render_area->size.width),
                    std::min(size.height, first.render_area->size.height)};
        }
        Factors factors = surface_factors(*texture.format, size, layers_in(texture, view.range));
        factors.samples = stored_samples(frame_, texture);
        if (first.shading_rate_image != view.resource) factors.coverage = first.details->area_coverage;
        return factors;
    }

    /// A packed depth and stencil moves whole if either moves; with a stencil plane, each moves alone.
    [[nodiscard]] Factors moved_aspects(const RenderPass& render_pass, const View& view, bool depth,
                                        bool stencil) const {
        Factors factors = attachment_factors(render_pass, view);
        if (depth != stencil && frame_.resources[view.resource].format->has_stencil_plane()) {
            factors.pixel_bytes = depth ? factors.pixel_bytes - 1 : 1;
        }
        return factors;
    }

    void add_loads(const RenderPass& render_pass) {
        if (pass_ == render_pass.passes.front()) find_users(render_pass);
        for (std::size_t i = 0; i < users_.size(); ++i) {
            const Attachment& attachment = render_pass.attachments[i];
            if (users_[i].first.value_or(render_pass.passes.front()) != pass_ ||
                !loads_any_aspect(attachment))
                continue;
            const bool depth = attachment.load == LoadAction::Load;
            const bool stencil = attachment.stencil ? attachment.stencil->load == LoadAction::Load : depth;
            Transfer& load =
                add(attachment.view.resource, attachment.view.range.mip, TransferKind::Load, Direction::Read,
                    attachment.load_reason, moved_aspects(render_pass, attachment.view, depth, stencil));
            load.caused_by = attachment.load_cause;
        }
    }

    void add_stores(const RenderPass& render_pass) {
        for (std::size_t i = 0; i < users_.size(); ++i) {
            if (users_[i].last == pass_) add_store(render_pass, render_pass.attachments[i]);
        }
        if (pass_ != render_pass.passes.back()) return;
        for (const EarlyResolve& early : early_resolves(frame_, render_pass)) {
            add_store(render_pass, {.view = early.source,
                                    .store = StoreAction::Resolve,
                                    .store_reason = Reason::ResolveTarget,
                                    .resolve_to = early.target});
        }
    }

    void add_store(const RenderPass& render_pass, const Attachment& attachment) {
        const Resource& texture = frame_.resources[attachment.view.resource];
        const auto write = [&](const View& view, TransferKind kind, Reason reason,
                               std::optional<PassId> cause, const Factors& factors) {
            add(view.resource, view.range.mip, kind, Direction::Write, reason, factors).caused_by = cause;
        };
        // With one sample in memory, a store and a resolve are the same write.
        const bool one_surface = stored_samples(frame_, texture) == 1 && !attachment.resolve_to;
        const TransferKind store_kind = one_surface && samples_in(frame_, frame_.passes[pass_], texture) > 1
                                            ? TransferKind::Resolve
                                            : TransferKind::Store;
        if (stores_any_aspect(attachment)) {
            const bool depth = stores_samples(attachment.store);
            const bool stencil = attachment.stencil ? stores_samples(attachment.stencil->store) : depth;
            write(attachment.view, store_kind, attachment.msaa_reason.value_or(attachment.store_reason),
                  attachment.store_cause, moved_aspects(render_pass, attachment.view, depth, stencil));
            if (one_surface) return;
        }
        if (!resolves(attachment.store)) return;
        const View target = attachment.resolve_to.value_or(attachment.view);
        Factors factors = attachment_factors(render_pass, target);
        factors.samples = 1;
        write(target, one_surface ? store_kind : TransferKind::Resolve, attachment.store_reason,
              attachment.resolve_cause, factors);
    }

    void add_use(const Pass& pass, const Use& use, Role role) {
        if (role == Role::Buffer) return add_buffer(use);
        if (role == Role::Texture) return add_texture(pass, use);
        if (pass.type == PassType::Unsafe) {
            if (reads(use.access)) add_each_mip(use, TransferKind::Load, Direction::Read, Reason::UnsafePass);
            if (writes(use.access))
                add_each_mip(use, TransferKind::Store, Direction::Write, Reason::UnsafePass);
        } else if (role == Role::Input && render_pass_ &&
                   find_attachment(plan_.render_passes[*render_pass_], use.view()) == nullptr) {
            add_each_mip(use, TransferKind::Sample, Direction::Read, Reason::InputSampled);
        }
    }

    void add_texture(const Pass& pass, const Use& use) {
        if (repeats_earlier_use(pass, use)) return;
        const bool is_command = is_transfer(pass.type);
        if (reads_explicitly(use.access) || reads_explicitly(use.stencil_access.value_or(Access::None))) {
            add_each_mip(use, is_command ? TransferKind::Storage : TransferKind::Sample, Direction::Read,
                         is_command ? Reason::TransferCommand : Reason::Sampled);
            Content& content = contents_[use.resource];
            content.read_is_priced = true;
            if (content.implied_read) transfers_[*content.implied_read].bytes = 0;
        }
        if (writes(use.access) || writes(use.stencil_access.value_or(Access::None))) {
            add_each_mip(use, TransferKind::Storage, Direction::Write,
                         is_command ? Reason::TransferCommand : Reason::StorageWrite);
        }
    }

    void add_each_mip(const Use& use, TransferKind kind, Direction direction, Reason reason) {
        const Resource& texture = frame_.resources[use.resource];
        const bool is_target = kind == TransferKind::Load || kind == TransferKind::Store;
        const bool from_descriptors = ships_captured(frame_) && reason != Reason::TransferCommand;
        const bool assumed = frame_.passes[pass_].type == PassType::Unsafe ||
                             reason == Reason::SampledAsGlobal || from_descriptors;
        for (std::uint32_t mip = use.range.mip; mip < use.range.mip + use.range.mip_count; ++mip) {
            Factors factors =
                surface_factors(*texture.format, use.region.value_or(extent_of(frame_, texture, mip)),
                                layers_in(texture, use.range));
            if (kind != TransferKind::Sample || texture.bind_ms)
                factors.samples = stored_samples(frame_, texture);
            if (!is_target) factors.coverage = use.coverage;
            Transfer& transfer = add(use.resource, mip, kind, direction, reason, factors);
            transfer.assumed = assumed;
            if (direction == Direction::Read) transfer.caused_by = contents_[use.resource].writer;
        }
    }

    void add_buffer(const Use& use) {
        const auto access = [&](Direction direction) -> Transfer& {
            Transfer& transfer =
                add(use.resource, 0, TransferKind::Storage, direction, Reason::BufferAccess,
                    {.pixel_bytes = frame_.resources[use.resource].buffer_bytes, .coverage = use.coverage});
            transfer.assumed = frame_.passes[pass_].type == PassType::Unsafe;
            return transfer;
        };
        if (reads_explicitly(use.access)) access(Direction::Read).caused_by = contents_[use.resource].writer;
        if (writes(use.access)) access(Direction::Write);
    }

    /// Shaders may never make these reads, so each version is charged once, and only if no listed read is.
    void add_implied_read(const Pass& pass, ResourceId global) {
        Content& content = contents_[global];
        if (content.read_is_priced ||
            std::ranges::find(pass.inputs, global, &Use::resource) != pass.inputs.end())
            return;
        content.read_is_priced = true;
        content.implied_read = transfers_.size();
        add_each_mip({.resource = global}, TransferKind::Sample, Direction::Read, Reason::SampledAsGlobal);
    }

    const Frame& frame_;
    const Plan& plan_;
    Table<ResourceId, Content> contents_;
    std::vector<Users> users_;  ///< of the current render pass's attachments
    std::vector<Transfer> transfers_;
    PassId pass_{};
    std::optional<std::uint32_t> render_pass_;
};

}  // namespace

std::vector<Transfer> list_transfers(const Frame& frame, const Plan& plan, const Table<PassId, bool>& live) {
    return list_transfers_with(frame, plan, live, DecisiveGlobals(frame, live));
}

std::vector<Transfer> list_transfers_with(const Frame& frame, const Plan& plan,
                                          const Table<PassId, bool>& live, const DecisiveGlobals& globals) {
    return TransferLister(frame, plan).list(live, globals);
}

}  // namespace tilecost
