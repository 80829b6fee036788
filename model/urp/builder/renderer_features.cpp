#include "model/urp/builder/renderer_features.hpp"

#include <algorithm>
#include <array>

#include "model/urp/feature_names.hpp"

namespace tilecost::urp {

bool fits_tile_only(const RendererFeature& feature) {
    if (feature.type == FeatureType::Ssao) return !feature.ssao_after_opaque;
    if (feature.type != FeatureType::FullScreenPass) return true;
    const auto requires_any = [&](Needs any_of) { return (feature.requirements & any_of) != 0; };
    // Normals bring a prepass, which gives the depth texture without a copy.
    return !feature.fetch_color && !requires_any(needs::color) &&
           (!requires_any(needs::depth | needs::motion) || requires_any(needs::normals));
}

bool runs_in_2d(const RendererFeature& feature) {
    return feature.type == FeatureType::FullScreenPass || feature.type == FeatureType::RenderObjects ||
           feature.type == FeatureType::Custom;
}

std::string_view cost_name(const RendererFeature& feature) {
    constexpr std::array stock{feature::ssao,           feature::screen_space_shadows,
                               feature::decals,         feature::full_screen_pass,
                               feature::render_objects, feature::post_processing};
    const bool can_repeat =
        feature.type == FeatureType::FullScreenPass || feature.type == FeatureType::RenderObjects;
    if (feature.type == FeatureType::Custom || (can_repeat && shown_name(feature) != class_name(feature)))
        return shown_name(feature);
    return stock[index_of(feature.type)];
}

void fill_queue(const StackPlan& stack, CameraPlan& plan) {
    // In the order of FeatureType.
    constexpr std::array queuers{
        queue_ssao,           queue_screen_space_shadows, queue_decals,        queue_full_screen_pass,
        queue_render_objects, queue_on_tile_post,         queue_custom_feature};
    bool other_feature = false;
    for (const RendererFeature& feature : plan.renderer->features) {
        if (!feature.active || (plan.is_2d() && !runs_in_2d(feature))) continue;
        if (!plan.allowed.tile_only || fits_tile_only(feature))
            queuers[index_of(feature.type)](stack, plan, feature);
        other_feature = other_feature ||
                        (feature.type != FeatureType::Decal && feature.type != FeatureType::FullScreenPass);
    }
    if (plan.layers_needed &&
        (stack.samples > 1 || (other_feature && stack.rules.other_features_move_layers_to_prepass)))
        plan.layers_from_prepass = true;
    std::ranges::stable_sort(plan.queue, {}, &QueueEntry::event);
    for (const QueueEntry& entry : plan.queue) plan.needs |= entry.needs;
}

}  // namespace tilecost::urp
