#include "model/urp/builder/post_processing.hpp"
#include "model/urp/builder/renderer_features.hpp"

namespace tilecost::urp {
namespace {

void require_on_tile_source(const Recording& r, const RendererFeature& feature, bool on_tile) {
    if (r.on_screen) {
        fail_settings(feature_path(r.settings, r.plan, feature, "m_Active"),
                      "URP fails on a second On Tile Post Processing feature.",
                      "Keep only one in the renderer.");
    }
    if (on_tile && r.graph[r.color].size != r.stack.screen) {
        fail_settings(camera_path(r.plan, "m_NormalizedViewPortRect.width"),
                      "URP rejects On Tile Post Processing in Tile-Only Mode when the camera does not cover "
                      "the screen.",
                      "Give the camera a full Viewport Rect, or turn off Tile-Only Mode.");
    }
    if (on_tile && !r.gpu.shader_resolve && r.graph[r.color].samples != r.graph[r.screen_color].samples) {
        fail_settings("asset.m_MSAA",
                      "URP rejects On Tile Post Processing in Tile-Only Mode when the camera's MSAA is not "
                      "the screen's.",
                      "Let the camera use the URP Asset's MSAA, or turn MSAA off in the URP Asset.");
    }
}

void record_on_tile_post(Recording& r, const QueueEntry& entry) {
    const bool for_xr = r.rules.on_tile_post_is_for_xr;
    if (r.stack.samples == 8 && (for_xr || r.plan.allowed.tile_only)) {
        r.on_screen = r.on_screen || !for_xr;
        return;
    }
    const Texture source = r.active_color();
    const bool has_tile_name = for_xr ? r.stack.xr : r.plan.allowed.tile_only;
    const bool on_tile = has_tile_name && (!for_xr || r.graph[source].size == r.stack.screen);
    if (r.plan.allowed.tile_only) require_on_tile_source(r, *entry.feature, on_tile);
    PassBuilder pass = r.graph.raster(
        has_tile_name ? "On Tile Post Processing" : "On Tile Post Processing (sampling fallback) ",
        feature::post_processing);
    pass.fills(r.screen_color, Access::WriteAll);
    (on_tile ? pass.input(source) : pass.uses(source))
        .filters(r.grading_table)
        .filters(users_table(r))
        .keep(on_tile)
        .foveated(r.foveated);
    const std::uint32_t target_samples = for_xr ? 1 : r.graph[r.screen_color].samples;
    pass.shader_resolve(r.gpu.shader_resolve && (on_tile || !for_xr) &&
                        r.graph[source].samples > target_samples);
    r.on_screen = true;
}

}  // namespace

void queue_on_tile_post(const StackPlan& stack, CameraPlan& plan, const RendererFeature& feature) {
    if (!plan.camera->post_processing || plan.allowed.post || stack.rules.lacks_on_tile_post ||
        (stack.rules.on_tile_post_is_for_xr && stack.gpu.gles))
        return;
    plan.queue.push_back({event::before_prepasses, 0,
                          [](Recording& r, const QueueEntry& /*entry*/) { record_grading_table(r); },
                          &feature});
    plan.queue.push_back({event::after_post - 1, needs::intermediate, record_on_tile_post, &feature});
}

}  // namespace tilecost::urp
