#include "model/compiler/versions.hpp"

#include <algorithm>
#include <functional>

#include "model/base/limits.hpp"
#include "model/compiler/compilation.hpp"
#include "model/compiler/foreseen_fates.hpp"
#include "model/frame/pass_walk.hpp"

namespace tilecost::compiler {
namespace {

class VersionRecorder {
  public:
    VersionRecorder(const Frame& frame, const Rules& rules, UndeclaredReads undeclared)
        : frame_(frame),
          rules_(rules),
          undeclared_(undeclared),
          globals_(frame, [&] { return foreseen_fates(frame); }),
          versions_{Cells(frame, rules.tracks_subresources)},
          attached_in_(frame.resources.size()) {
        std::size_t uses = 0;
        for (const Pass& pass : frame.passes) for_each_use(pass, [&](const Use&, Role) { ++uses; });
        const std::size_t expected = uses + globals_.count();
        touch_limit_ = 3 * expected + frame.passes.size() + limits::subresource_accesses;
        versions_.touches.reserve(std::min(expected, 4 * uses));
        versions_.first_touch.reserve(frame.passes.size() + 1);
        versions_.all.rows.reserve(versions_.cells.count() + uses);
        versions_.all.rows.resize(versions_.cells.count());
        versions_.latest.rows.resize(versions_.cells.count());
        for (const CellId cell : versions_.latest.ids()) {
            const VersionId first = versions_.latest[cell] = static_cast<VersionId>(cell);
            versions_.all[first].cell = cell;
            versions_.all[first].previous = first;
        }
    }

    Versions record() && {
        for (const PassId id : PassWalk(frame_)) {
            const Pass& pass = frame_.passes[id];
            pass_ = id;
            mark_touch_count();
            for_each_use(pass, [&](const Use& use, Role role) { record_use(pass, use, role); });
            if (pass.shading_rate_image)
                record_read({*pass.shading_rate_image, {.slice = 0}}, Via::RateImage);
            for (const ResourceId global : globals_.read_by(id)) {
                record_read({global, {.mip_count = frame_.resources[global].mips}}, Via::Global);
            }
        }
        mark_touch_count();
        if (rules_.first_pass_writes_untouched) credit_first_passes();
        return std::move(versions_);
    }

  private:
    void mark_touch_count() {
        versions_.first_touch.push_back(static_cast<std::uint32_t>(versions_.touches.size()));
    }

    void record_use(const Pass& pass, const Use& use, Role role) {
        if (!rules_.tracks_subresources && (use.access == Access::None || splits_cells(frame_, use)))
            versions_.are_as_declared = false;
        if (!use.declared && (undeclared_ == UndeclaredReads::Hidden || use.access != Access::Read)) {
            versions_.are_as_declared = versions_.are_as_declared && use.access != Access::Read;
            return;
        }
        const bool on_tile = use.declared && pass.type == PassType::Raster && is_attachment(role);
        const bool partial = on_tile && pass.render_area;
        if (on_tile) attached_in_[use.resource] = pass_;
        const bool apart = versions_.cells.has_stencil_cells(use.resource) && use.stencil_access;
        // Unity has no attachment that is neither read nor written; the nearest is a read-only one.
        const Access access =
            use.access == Access::None && !rules_.tracks_subresources ? Access::Read : use.access;
        const auto record_cell = [&](CellId cell, bool is_stencil) {
            const bool own = is_stencil && apart;
            Touch& touch = add(use.resource, cell, own ? *use.stencil_access : access, role, Via::Use);
            touch.on_tile = on_tile;
            touch.clears = own ? use.stencil_clear : use.clear;
            touch.partial = partial;
        };
        versions_.cells.for_each(use.view(), std::cref(record_cell));  // a copy would cost more than the call
        if (on_tile && use.resolve_to) record_resolve(use, role, partial);
    }

    void record_resolve(const Use& use, Role role, bool partial) {
        versions_.cells.for_each(use.view(), [&](CellId cell, bool is_stencil) {
            if (!is_stencil) add(use.resource, cell, Access::Read, role, Via::ResolveSource).on_tile = true;
        });
        versions_.cells.for_each(*use.resolve_to, [&](CellId cell, bool /*is_stencil*/) {
            Touch& touch =
                add(use.resolve_to->resource, cell, Access::WriteAll, Role::Texture, Via::ResolveTarget);
            touch.partial = partial;
        });
    }

    void record_read(const View& view, Via via) {
        versions_.cells.for_each(view, [&](CellId cell, bool /*is_stencil*/) {
            add(view.resource, cell, Access::Read, Role::Texture, via);
        });
    }

    /// Fills the rows in place: building them first and copying them doubles the time of this phase.
    Touch& add(ResourceId resource, CellId cell, Access access, Role role, Via via) {
        if (versions_.touches.size() >= touch_limit_) refuse_subresource_count(frame_);
        Touch& touch = versions_.touches.emplace_back();
        touch.resource = resource;
        touch.cell = cell;
        touch.access = access;
        touch.role = role;
        touch.via = via;
        touch.attached = attached_in_[resource] == pass_;
        touch.before = touch.after = versions_.latest[cell];
        if (!writes(access)) return touch;
        touch.after = versions_.latest[cell] = static_cast<VersionId>(versions_.all.size());
        Version& made = versions_.all.rows.emplace_back();
        made.cell = cell;
        made.previous = touch.before;
        made.writer = pass_;
        return touch;
    }

    void credit_first_passes() {
        std::vector<std::optional<PassId>> first_pass(frame_.graphs.size());
        for (const PassId pass : frame_.passes.ids()) {
            auto& first = first_pass[frame_.passes[pass].graph];
            if (!first) first = pass;
        }
        for (const Touch& touch : versions_.touches) {
            versions_.all[static_cast<VersionId>(touch.cell)].writer =
                first_pass[frame_.resources[touch.resource].graph];
        }
    }

    const Frame& frame_;
    const Rules& rules_;
    UndeclaredReads undeclared_;
    DecisiveGlobals globals_;
    Versions versions_;
    Table<ResourceId, std::optional<PassId>> attached_in_;
    PassId pass_{};
    std::size_t touch_limit_ = 0;
};

}  // namespace

Versions build_versions(const Frame& frame, const Rules& rules, UndeclaredReads undeclared) {
    return VersionRecorder(frame, rules, undeclared).record();
}

Versions versions_as_declared(const Frame& frame) {
    return build_versions(frame, {.tracks_subresources = true}, UndeclaredReads::Seen);
}

Surfaces surfaces_read(const Frame& frame, PassId reader, const Touch& touch) {
    const PassType type = frame.passes[reader].type;
    const bool bind_ms = frame.resources[touch.resource].bind_ms;
    if (type == PassType::Unsafe) return {true, !bind_ms};
    if (touch.on_tile || is_transfer(type)) return {true, false};
    return {bind_ms, !bind_ms};
}

Surfaces surfaces_exported(const Frame& frame, const Resource& texture) {
    if (!texture.imported) return {};
    // `discard` gives up the samples, but a colour texture's resolved pixels are still wanted.
    const bool keeps_pixels = !texture.discard || !texture.format->is_depth();
    return {!texture.discard, has_resolve_surface(frame, texture) && keeps_pixels};
}

}  // namespace tilecost::compiler
