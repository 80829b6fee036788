#include "model/review/tile_only/recorded_rules.hpp"

#include <set>

#include "model/frame/globals.hpp"
#include "model/review/tile_only/urp_features.hpp"
#include "model/urp/costs/urp_names.hpp"

namespace tilecost {
namespace {

/// A Vulkan swapchain has no depth or samples of its own: the program attaches its images beside it.
void track_swapchain_attachments(const Frame& frame, const Pass& pass, Table<ResourceId, bool>& tracked) {
    for (const Use& color : pass.color) {
        if (!frame.resources[color.resolve_to ? color.resolve_to->resource : color.resource].backbuffer)
            continue;
        tracked[color.resource] = true;
        if (pass.depth) tracked[pass.depth->resource] = true;
    }
}

/// In each graph the camera's own targets, or else the backbuffer. Only textures that a pass uses count.
Table<ResourceId, bool> camera_targets(const Frame& frame) {
    Table<ResourceId, bool> used(frame.resources.size());
    for (const Pass& pass : frame.passes) {
        for_each_use(pass, [&](const Use& use, Role role) { used[use.resource] = role != Role::Buffer; });
        for (const Global& global : pass.set_globals) used[global.texture] = true;
    }
    Table<ResourceId, bool> tracked(frame.resources.size());
    std::vector<bool> has_own_targets(frame.graphs.size());
    for (const ResourceId id : frame.resources.ids()) {
        const Resource& texture = frame.resources[id];
        tracked[id] = used[id] && (texture.camera_target || is_urp_camera_target(texture));
        if (tracked[id]) has_own_targets[texture.graph] = true;
    }
    for (const ResourceId id : frame.resources.ids()) {
        const Resource& texture = frame.resources[id];
        if (used[id] && urp::is_screen_target(texture) && !has_own_targets[texture.graph]) tracked[id] = true;
    }
    if (!ships_captured(frame)) return tracked;
    for (const Pass& pass : frame.passes) {
        if (!has_own_targets[pass.graph]) track_swapchain_attachments(frame, pass, tracked);
    }
    return tracked;
}

class RecordingValidator {
  public:
    explicit RecordingValidator(const Frame& frame)
        : frame_(frame), tracked_(camera_targets(frame)), last_attached_(frame.resources.size()) {}

    TileOnlyResult run() {
        Globals globals(frame_);
        for (const PassId id : frame_.passes.ids()) {
            const Pass& pass = frame_.passes[id];
            const std::span<const ResourceId> implied_reads = globals.read_by(pass);
            reported_.clear();
            if (pass.type == PassType::Raster) {
                check_reads(id, pass, implied_reads);
                check_attachments(id, pass);
                spread(pass);
            } else {
                check_other_pass(id, pass);
            }
            for (const Global& global : pass.set_globals)
                report({TileOnlyRule::Published, id, global.texture});
        }
        for (const ResourceId texture : frame_.resources.ids()) {
            if (tracked_[texture]) result_.tracked.push_back(texture);
        }
        return std::move(result_);
    }

  private:
    /// Once for each rule and tracked texture of the current pass.
    void report(TileOnlyViolation violation) {
        if (tracked_[violation.texture] && reported_.emplace(violation.rule, violation.texture).second) {
            result_.violations.push_back(std::move(violation));
        }
    }

    void check_reads(PassId id, const Pass& pass, std::span<const ResourceId> implied_reads) {
        for (const Use& use : pass.textures) report({TileOnlyRule::Sampled, id, use.resource});
        for (const ResourceId global : implied_reads) {
            report({.rule = TileOnlyRule::Sampled, .pass = id, .texture = global, .as_global = true});
        }
    }

    void check_attachments(PassId id, const Pass& pass) {
        for_each_use(pass, [&](const Use& use, Role role) {
            if (!is_attachment(role) || !tracked_[use.resource]) return;
            if (const auto previous = last_attached_[use.resource]) {
                const auto between = other_passes_.upper_bound(*previous);
                if (between != other_passes_.end())
                    report({TileOnlyRule::Interrupted, *between, use.resource, id});
            }
            last_attached_[use.resource] = id;
        });
    }

    /// What is drawn from a tracked texture on the tile must stay there too.
    void spread(const Pass& pass) {
        bool fetches_tracked = false;
        for (const Use& input : pass.inputs) fetches_tracked = fetches_tracked || tracked_[input.resource];
        for_each_use(pass, [&](const Use& use, Role role) {
            if (fetches_tracked && is_output(role)) tracked_[use.resource] = true;
        });
    }

    void check_other_pass(PassId id, const Pass& pass) {
        other_passes_.insert(id);
        for_each_use(pass, [&](const Use& use, Role /*role*/) {
            report({TileOnlyRule::NotRaster, id, use.resource});
        });
    }

    const Frame& frame_;
    Table<ResourceId, bool> tracked_;
    Table<ResourceId, std::optional<PassId>> last_attached_;
    std::set<PassId> other_passes_;  ///< those so far that are not raster
    std::set<std::pair<TileOnlyRule, ResourceId>> reported_;
    TileOnlyResult result_;
};

}  // namespace

TileOnlyResult check_recorded_passes(const Frame& frame) {
    return RecordingValidator(frame).run();
}

}  // namespace tilecost
