#include <fmt/format.h>

#include <algorithm>

#include "model/urp/builder/recording.hpp"
#include "model/urp/builder/renderer_features.hpp"

// The two stock features that a renderer can hold more than once: Full Screen Pass and Render Objects.
namespace tilecost::urp {
namespace {

constexpr Needs full_screen_inputs = needs::depth | needs::normals | needs::color | needs::motion;

void require_full_screen_inputs(const Recording& r, const RendererFeature& feature) {
    const auto fail = [&](std::string_view key, std::string_view why, std::string_view fix) {
        fail_settings(feature_path(r.settings, r.plan, feature, key),
                      fmt::format("URP fails on the Full Screen Pass \"{}\": {}.", shown_name(feature), why),
                      std::string(fix));
    };
    if (feature.fetch_color && r.on_screen) {
        fail("fetchColorBuffer",
             "Fetch Color Buffer cannot copy the screen, which the camera is drawing to by then",
             r.plan.is_2d() ? "Turn off Fetch Color Buffer, or turn on HDR or the camera's Post Processing."
                            : "Turn off Fetch Color Buffer, or choose an earlier Injection Point.");
    }
    if (!r.plan.is_2d()) return;
    if ((feature.requirements & needs::depth) != 0 && !r.depth_texture) {
        fail("requirements",
             "it requires Depth, which the 2D Renderer does not copy while it draws straight to the screen",
             "Take Depth out of its Requirements, or turn on HDR or the camera's Post Processing.");
    }
    if (r.rules.full_screen_needs_fail_2d &&
        (feature.requirements & full_screen_inputs & ~needs::depth) != 0) {
        fail("requirements", "the 2D Renderer has no Normal, Color or Motion texture",
             "Take them out of its Requirements.");
    }
}

Texture record_color_fetch(Recording& r, std::string_view feature) {
    TextureDesc desc = r.graph[r.color];
    desc.name = "_CameraColorFullScreenPass";
    desc.imported = desc.clear = false;
    desc.persistent.reset();
    const Texture copy = r.graph.declare(desc);
    if (r.rules.copies_by_sampling) {
        r.graph.raster("Copy Color Full Screen", feature).fills(copy).samples(r.color, true);
    } else {
        plain_copy(r, "Copy Color Full Screen", feature, r.color, copy);
    }
    return copy;
}

void record_full_screen_pass(Recording& r, const QueueEntry& entry) {
    const RendererFeature& feature = *entry.feature;
    require_full_screen_inputs(r, feature);
    const Texture copy = feature.fetch_color ? record_color_fetch(r, cost_name(feature)) : Texture{};
    if (r.rules.plain_full_screen_pass_is_unsafe && feature.requirements == 0 && !feature.bind_depth) {
        r.graph.unsafe("Blit Color Full Screen", cost_name(feature))
            .uses(copy)
            .uses(r.active_color(), Access::Write);
        return;
    }
    if (feature.bind_depth) require_matching_depth(r, feature, "bindDepthStencilAttachment");
    const auto required = [&](Needs need, Texture texture) {
        return only_if((feature.requirements & need) != 0, texture);
    };
    r.graph.raster(shown_name(feature), cost_name(feature))
        .color(r.active_color())
        .depth(only_if(feature.bind_depth, r.active_depth()), r.depth_access())
        .uses(copy)
        .uses(required(needs::color, r.opaque_texture))
        .uses(required(needs::depth, r.depth_texture))
        .uses(required(needs::motion, r.motion))
        .uses(required(needs::motion, r.motion_depth))
        .uses(required(needs::normals, r.normals));
}

void record_render_objects(Recording& r, const QueueEntry& entry) {
    const RendererFeature& feature = *entry.feature;
    const bool has_depth = entry.event != event::after_post || r.stack.scaling != Scaling::Up ||
                           r.rules.render_objects_always_has_depth;
    if (has_depth) require_matching_depth(r, feature, "settings.Event");
    r.graph.raster(feature.pass_tag.empty() ? shown_name(feature) : feature.pass_tag, cost_name(feature))
        .color(r.active_color())
        .depth(only_if(has_depth, r.active_depth()), r.depth_access())
        .filters(r.main_shadows)
        .filters(r.additional_shadows)
        .uses(r.decal_buffers)
        .uses(r.occlusion)
        .keep()
        .foveated(r.foveated);
}

}  // namespace

void queue_full_screen_pass(const StackPlan& /*stack*/, CameraPlan& plan, const RendererFeature& feature) {
    if (!feature.has_material) return;
    const Needs wanted =
        (feature.requirements & full_screen_inputs) | (feature.fetch_color ? needs::intermediate : 0);
    plan.queue.push_back({feature.injection_point, wanted, record_full_screen_pass, &feature});
}

void queue_render_objects(const StackPlan& /*stack*/, CameraPlan& plan, const RendererFeature& feature) {
    plan.queue.push_back(
        {std::max(feature.objects_event, event::before_prepasses), 0, record_render_objects, &feature});
}

}  // namespace tilecost::urp
