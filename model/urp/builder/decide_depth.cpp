#include <algorithm>
#include <array>

#include "model/urp/builder/decisions.hpp"

namespace tilecost::urp {
namespace {

/// The earliest event of an entry with any of these needs.
int first_event_needing(const CameraPlan& plan, Needs any_of) {
    const auto first = std::ranges::find_if(
        plan.queue, [&](const QueueEntry& entry) { return (entry.needs & any_of) != 0; });
    return first == plan.queue.end() ? event::end : first->event;
}

void decide_depth_event(const StackPlan& stack, CameraPlan& plan) {
    const bool mode_is_event = !stack.rules.copy_mode_is_no_event;
    const CopyDepthMode mode = plan.renderer->copy_depth_mode;
    plan.depth_wanted =
        (plan.needs & needs::depth) != 0 || plan.asks_depth || plan.blurs_by_depth() || plan.motion;
    plan.depth_event = std::min(first_event_needing(plan, needs::depth),
                                mode_is_event ? event::after_post : event::before_post);
    const auto not_after = [&](int latest) { plan.depth_event = std::min(plan.depth_event, latest); };
    if (plan.asks_depth && mode_is_event) {
        constexpr std::array by_mode{event::after_opaques, event::after_transparents, event::after_prepasses};
        not_after(by_mode[index_of(mode)]);
    }
    if (plan.blurs_by_depth()) not_after(event::before_post);
    const bool late_motion = !mode_is_event && mode == CopyDepthMode::AfterTransparents;
    if (plan.motion) not_after((late_motion ? event::after_transparents : event::after_skybox) + 1);
}

void decide_prepass(const StackPlan& stack, CameraPlan& plan) {
    const Switches& rules = stack.rules;
    const bool deferred = plan.allowed.deferred;
    const bool cannot_copy = stack.gpu.gles && stack.samples > 1;
    const bool forced = rules.copy_mode_is_no_event &&
                        plan.renderer->copy_depth_mode == CopyDepthMode::ForcePrepass &&
                        (rules.force_prepass_serves_all ? plan.depth_wanted : plan.asks_depth);
    plan.prepass_for_textures =
        plan.normals || forced ||
        (plan.depth_wanted && (cannot_copy || plan.depth_event < event::after_opaques));
    // Auto means off on phones.
    plan.priming = plan.renderer->depth_priming == DepthPriming::Forced && stack.samples == 1 &&
                   !(rules.priming_is_the_renderers ? plan.allowed.wants_deferred : deferred) &&
                   (plan.base || plan.camera->clear_depth);
    plan.prepass = plan.prepass_for_textures || plan.priming;
    if (rules.priming_is_the_renderers) {
        plan.renderer_primes = stack.base().priming && plan.renderer == stack.base().renderer;
        plan.prepass_to_texture = plan.prepass && !deferred && !(plan.priming && plan.renderer_primes);
        plan.depth_copy = plan.depth_wanted && (deferred || !plan.prepass || plan.renderer_primes);
        plan.depth_texture_is_depth = plan.prepass && !deferred;
    } else {
        plan.renderer_primes = plan.priming;
        plan.prepass_to_texture = plan.prepass_for_textures && !deferred && !plan.priming;
        plan.depth_copy = plan.depth_wanted && !plan.prepass_to_texture;
        plan.depth_texture_is_depth = rules.primed_depth_texture_is_depth
                                          ? plan.prepass_for_textures && !deferred
                                          : plan.prepass_to_texture;
    }
    const int first_reader = std::min(first_event_needing(plan, needs::depth | needs::normals),
                                      rules.copy_mode_is_no_event ? event::end : plan.depth_event);
    plan.partial_prepass = deferred && plan.normals && first_reader >= event::after_gbuffer;
}

DepthPoint depth_point_of(const StackPlan& stack, const CameraPlan& plan) {
    if (!plan.depth_wanted) return DepthPoint::None;
    const auto mode_is = [&](CopyDepthMode mode) {
        return stack.rules.copy_mode_is_no_event && plan.renderer->copy_depth_mode == mode;
    };
    if (!plan.depth_copy) return DepthPoint::Prepass;
    if (plan.depth_event < event::after_opaques || mode_is(CopyDepthMode::ForcePrepass)) {
        const bool after_prepass = stack.rules.copy_mode_is_no_event
                                       ? plan.prepass && !plan.partial_prepass
                                       : plan.depth_event < event::after_gbuffer;
        return after_prepass ? DepthPoint::Prepass : DepthPoint::GBuffer;
    }
    if (plan.depth_event < event::after_skybox) return DepthPoint::Opaques;
    if (plan.depth_event < event::after_transparents || mode_is(CopyDepthMode::AfterOpaques))
        return DepthPoint::Skybox;
    return DepthPoint::Transparents;
}

}  // namespace

void decide_depth(const StackPlan& stack, CameraPlan& plan) {
    const bool blurs_objects = plan.volume->motion_blur_intensity > 0 && plan.volume->motion_blur_objects;
    plan.motion = (plan.needs & needs::motion) != 0 ||
                  (stack.rules.post_of_any_camera_counts ? plan.temporal || (blurs_objects && stack.any_post)
                                                         : plan.post && (plan.temporal || blurs_objects));
    plan.normals = (plan.needs & needs::normals) != 0 || plan.layers_from_prepass;
    plan.opaque_copy = plan.asks_opaque || (plan.needs & needs::color) != 0;
    decide_depth_event(stack, plan);
    decide_prepass(stack, plan);
    plan.depth_point = depth_point_of(stack, plan);
}

}  // namespace tilecost::urp
