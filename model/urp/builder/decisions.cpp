#include "model/urp/builder/decisions.hpp"

#include <algorithm>

namespace tilecost::urp {
namespace {

Allowed allowed_by(const Renderer& renderer, const Gpu& gpu, const Switches& rules) {
    if (renderer.type == RendererType::TwoD) return {.post = renderer.post_processing};
    Allowed allowed;
    allowed.tile_only = renderer.tile_only && !rules.lacks_tile_only;
    const bool deferred_plus = renderer.path == RenderingPath::DeferredPlus && !rules.lacks_deferred_plus;
    allowed.wants_deferred =
        (renderer.path == RenderingPath::Deferred || deferred_plus) && !allowed.tile_only;
    allowed.deferred = allowed.wants_deferred && !gpu.gles;
    allowed.forward_plus =
        renderer.path == RenderingPath::ForwardPlus || (deferred_plus && !allowed.deferred);
    allowed.post = renderer.post_processing && !allowed.tile_only;
    allowed.hdr =
        !allowed.tile_only || std::ranges::any_of(renderer.features, [](const RendererFeature& feature) {
            return feature.active && feature.type == FeatureType::OnTilePost;
        });
    // These follow the wish, so they stay off on GLES, where the deferred path does not run.
    allowed.msaa =
        allowed.tile_only ? gpu.msaa_backbuffer && !gpu.explicit_resolve() : !allowed.wants_deferred;
    allowed.overlays = !allowed.tile_only && !allowed.wants_deferred;
    return allowed;
}

void gather_cameras(StackPlan& stack, std::optional<std::size_t> other) {
    const Settings& settings = stack.settings;
    CameraPlan base{&settings.camera, &settings.renderer, &settings.volume, {other, std::nullopt}};
    const auto take_own = [&](CameraPlan& plan, const auto& own) {
        plan.camera = &own.camera;
        if (own.renderer) plan.renderer = &*own.renderer;
        if (own.volume) plan.volume = &*own.volume;
    };
    if (other) take_own(base, settings.other_cameras[*other]);
    base.allowed = allowed_by(*base.renderer, stack.gpu, stack.rules);
    stack.cameras.push_back(base);

    const std::vector<Overlay>& overlays =
        other ? settings.other_cameras[*other].overlays : settings.overlays;
    stack.lists_overlays = !overlays.empty();
    for (std::size_t i = 0; i < overlays.size(); ++i) {
        if (!overlays[i].camera.enabled) continue;
        CameraPlan plan = base;
        take_own(plan, overlays[i]);
        plan.slot.overlay = i;
        plan.allowed = allowed_by(*plan.renderer, stack.gpu, stack.rules);
        (plan.allowed.overlays && plan.is_2d() == base.is_2d() ? stack.cameras : stack.dropped)
            .push_back(plan);
    }
    stack.cameras.front().base = true;
    stack.cameras.back().last = true;
    stack.any_post = std::ranges::any_of(stack.cameras,
                                         [](const CameraPlan& plan) { return plan.camera->post_processing; });
}

void decide_requests(const StackPlan& stack, CameraPlan& plan) {
    const Asset& asset = stack.settings.asset;
    const Scene& scene = stack.settings.scene;
    const Camera& camera = *plan.camera;
    const auto asks = [&](CameraOption option, bool in_asset) {
        return !plan.allowed.tile_only &&
               (option == CameraOption::On || (option == CameraOption::AsAsset && in_asset));
    };
    plan.post = camera.post_processing && plan.allowed.post;
    plan.temporal = stack.anti_aliasing == AntiAliasing::Taa && camera.post_processing &&
                    stack.samples == 1 && !camera.dynamic_resolution && plan.base && !stack.lists_overlays &&
                    !plan.is_2d();
    plan.asks_depth = asks(camera.depth_texture, asset.depth_texture);
    plan.asks_opaque = plan.base && asks(camera.opaque_texture, asset.opaque_texture);
    const double shadow_reach = std::min(asset.shadow_distance, camera.far_plane);
    plan.shadow_range = camera.render_shadows && shadow_reach > 0 && shadow_reach >= camera.near_plane;
    plan.main_shadows_on = asset.main_shadows && asset.main_light == LightMode::PerPixel;
    plan.main_shadows_cast =
        plan.main_shadows_on && plan.shadow_range && scene.main_light && scene.main_light_shadows != 0;
}

bool needs_intermediate_2d(const StackPlan& stack) {
    const CameraPlan& base = stack.base();
    return !base.last || base.camera->post_processing || stack.hdr || stack.scale != 1 || !stack.full ||
           (stack.samples > 1 && stack.gpu.explicit_resolve() && !stack.rules.ignores_explicit_resolve_2d) ||
           base.renderer->sorting_layer_texture || (base.needs & needs::color) != 0 ||
           // The 2D renderer does not ask its own features, but a described one has said that it cannot do
           // without.
           std::ranges::any_of(base.queue, [](const QueueEntry& entry) {
               return entry.feature->type == FeatureType::Custom && (entry.needs & needs::intermediate) != 0;
           });
}

bool needs_intermediate(const StackPlan& stack) {
    const CameraPlan& base = stack.base();
    if (base.is_2d()) return needs_intermediate_2d(stack);
    const Switches& rules = stack.rules;
    const bool for_depth = rules.primed_depth_texture_is_depth
                               ? base.depth_wanted && !base.depth_texture_is_depth
                               : base.depth_copy;
    const bool for_features = base.renderer->always_intermediate &&
                              std::ranges::any_of(base.renderer->features, &RendererFeature::active);
    // An Output Texture has its own format and size, so HDR and Render Scale ask for nothing.
    const bool for_screen =
        !stack.to_texture() && (stack.hdr || (stack.scaling != Scaling::None && !stack.xr));
    return !base.last || base.allowed.deferred || base.post || for_screen || !stack.full ||
           (stack.samples > 1 && stack.gpu.explicit_resolve()) || base.opaque_copy || for_depth ||
           (base.needs & needs::intermediate) != 0 || for_features ||
           (rules.priming_and_layers_need_intermediate && (base.priming || base.layers_from_opaques()));
}

void decide_depth_2d(const StackPlan& stack, CameraPlan& plan) {
    const Switches& rules = stack.rules;
    const bool for_camera =
        rules.stack_copies_depth_2d ? !plan.last && plan.renderer->depth_buffer_2d : plan.asks_depth;
    const bool for_flares =
        plan.post && stack.settings.scene.lens_flares > 0 && !rules.flare_needs_no_depth_2d;
    plan.depth_copy = stack.intermediate &&
                      (for_camera || (plan.needs & needs::depth) != 0 || plan.blurs_by_depth() || for_flares);
}

void decide_way_to_screen(const StackPlan& stack, CameraPlan& plan) {
    const Switches& rules = stack.rules;
    const bool has_post = rules.post_of_any_camera_counts ? plan.allowed.post && stack.any_post : plan.post;
    const bool upscales = rules.any_sharp_filter_needs_final_post
                              ? stack.scaling == Scaling::Up && stack.filter != Upscaling::Bilinear
                              : stack.fsr();
    plan.final_post = has_post && plan.last &&
                      (stack.anti_aliasing == AntiAliasing::Fxaa ||
                       (upscales && !(plan.is_2d() && rules.only_fxaa_needs_final_post_2d)) ||
                       (plan.temporal && plan.camera->taa_sharpening > 0));
    const int late_end =
        rules.late_entries_are_at_600 || plan.is_2d() ? event::after_post + 1 : event::after_rendering;
    const bool late_entries = std::ranges::any_of(plan.queue, [&](const QueueEntry& entry) {
        return entry.event >= event::after_post && entry.event < late_end;
    });
    plan.post_to_screen = plan.post && plan.last && !plan.final_post && !late_entries &&
                          !(plan.is_2d() && rules.post_never_to_screen_2d);
}

}  // namespace

StackPlan plan_stack(const Settings& settings, const Gpu& gpu, const Switches& rules,
                     std::optional<std::size_t> other) {
    StackPlan stack{settings, gpu, rules};
    gather_cameras(stack, other);
    decide_size_and_format(stack);
    for (CameraPlan& plan : stack.cameras) {
        decide_requests(stack, plan);
        fill_queue(stack, plan);
        if (!plan.is_2d()) decide_depth(stack, plan);
        if (plan.base) stack.intermediate = needs_intermediate(stack);
        if (plan.is_2d()) decide_depth_2d(stack, plan);
        decide_way_to_screen(stack, plan);
    }
    if (stack.to_texture() && !stack.intermediate) stack.render = stack.pixel;
    return stack;
}

}  // namespace tilecost::urp
