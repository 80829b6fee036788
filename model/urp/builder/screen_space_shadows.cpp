#include "model/urp/builder/recording.hpp"
#include "model/urp/builder/renderer_features.hpp"

namespace tilecost::urp {
namespace {

void record_screen_shadows(Recording& r, const QueueEntry& /*entry*/) {
    const Texture shadows = r.cleared("_ScreenSpaceShadowmapTexture", formats().r8);
    const bool is_raster = r.rules.screen_shadows_are_raster;
    PassBuilder pass = r.graph.pass(is_raster ? PassType::Raster : PassType::Unsafe,
                                    "Blit Screen Space Shadows", feature::screen_space_shadows);
    (is_raster ? pass.fills(shadows) : pass.uses(shadows, Access::WriteAll))
        .uses(only_if(!r.rules.screen_shadows_hide_depth, r.depth_texture))
        .sets(shadows)
        .keep();
}

void record_shadow_keywords(Recording& r, const QueueEntry& /*entry*/) {
    r.graph.raster("Set Screen Space Shadow Keywords", feature::screen_space_shadows)
        .color(r.active_color())
        .keep();
}

}  // namespace

void queue_screen_space_shadows(const StackPlan& stack, CameraPlan& plan, const RendererFeature& feature) {
    if (!plan.main_shadows_cast) return;
    int at = plan.allowed.deferred ? event::before_gbuffer : event::after_prepasses + 1;
    if (stack.rules.screen_shadows_are_raster && plan.allowed.wants_deferred) at = event::after_gbuffer;
    plan.queue.push_back({at, needs::depth, record_screen_shadows, &feature});
    plan.queue.push_back({event::before_transparents, 0, record_shadow_keywords, &feature});
}

}  // namespace tilecost::urp
