#include <fmt/format.h>

#include <algorithm>

#include "model/urp/build_frame.hpp"
#include "model/urp/builder/recording.hpp"

namespace tilecost::urp {
namespace {

std::uint32_t screen_samples(const Recording& r) {
    const StackPlan& stack = r.stack;
    const std::uint32_t of_asset = std::min(r.settings.asset.msaa, r.gpu.max_samples);
    if (stack.to_texture()) return std::min(stack.base().camera->target_samples, r.gpu.max_samples);
    if (stack.xr) return r.rules.swapchain_declared_with_one_sample ? 1 : of_asset;
    const bool dropped = (r.rules.intermediate_drops_backbuffer_msaa || r.plan.is_2d()) &&
                         stack.intermediate && !stack.lists_overlays && stack.only_stack;
    return !dropped && (r.gpu.msaa_backbuffer || r.rules.assumes_msaa_backbuffer) ? of_asset : 1;
}

/// "Assets/Maps/Minimap.renderTexture" gives "Minimap".
std::string_view output_texture_name(const Camera& camera) {
    std::string_view name = camera.target_path;
    name.remove_prefix(name.rfind('/') + 1);
    name = name.substr(0, name.rfind('.'));
    return name.empty() ? "Output Texture" : name;
}

void declare_screen(Recording& r) {
    const StackPlan& stack = r.stack;
    TextureDesc color{.name = "Backbuffer color",
                      .format = stack.ldr_format,
                      .size = stack.screen,
                      .samples = screen_samples(r),
                      .layers = stack.layers,
                      .imported = true,
                      .backbuffer = !stack.to_texture() && (!stack.xr || r.rules.swapchain_is_backbuffer),
                      .clear = r.plan.base && !stack.intermediate,
                      .follows_screen = !stack.to_texture()};
    color.auto_resolve = color.samples > 1 && !stack.to_texture();
    color.bind_ms = stack.xr && color.samples > 1 && !r.gpu.explicit_resolve();
    TextureDesc depth = color;
    depth.name = "Backbuffer depth";
    depth.format = r.gpu.depth;
    depth.discard = true;
    color.discard = stack.samples > 1 && (r.plan.allowed.tile_only || !stack.intermediate) &&
                    !(r.plan.last && r.gpu.headset) && !r.plan.is_2d();
    if (stack.to_texture()) {
        const Camera& camera = *stack.base().camera;
        color.name = output_texture_name(camera);
        color.format = stack.color_format;
        color.discard = false;
        color.persistent = true;
        depth.name = "Output Texture depth";
        if (const Format* own = r.gpu.depth_format(camera.target_depth_format)) depth.format = own;
    }
    r.screen_color = r.graph.declare(color);
    r.screen_depth = r.graph.declare(depth);
}

const Format* chosen_depth_format(const Recording& r, std::int32_t chosen) {
    const Format* format = r.plan.is_2d() ? nullptr : r.gpu.depth_format(chosen);
    return format != nullptr ? format : r.gpu.depth;
}

TextureDesc camera_target(const Recording& r, std::string_view name, const Format* format) {
    TextureDesc desc = r.camera_sized(name, format, r.stack.render);
    desc.samples = r.stack.samples;
    desc.imported = imports_targets(r);
    desc.discard = r.plan.last;
    if (desc.imported && r.plan.last) desc.persistent = false;
    return desc;
}

const Format* layer_mask_format(const Recording& r) {
    const std::uint32_t layers = r.settings.scene.rendering_layers;
    const Formats& all = formats();
    if (r.rules.layer_mask_is_normalized)
        return layers <= 8 ? all.r8 : layers <= 16 ? all.r16 : all.r32_float;
    return layers <= 8 ? all.r8_uint : layers <= 16 ? all.r16_uint : all.r32_uint;
}

}  // namespace

void fail_settings(std::string path, std::string cause, std::string fix) {
    throw SettingsFail({}, std::move(path), std::move(cause), std::move(fix));
}

bool imports_targets(const Recording& r) {
    return r.stack.cameras.size() > 1 || r.rules.always_imports_targets || r.plan.is_2d();
}

TextureDesc lettered_color(const Recording& r) {
    return camera_target(r, r.on_letter_b ? "_CameraTargetAttachmentB" : "_CameraTargetAttachmentA",
                         r.stack.color_format);
}

void declare_targets(Recording& r) {
    declare_screen(r);
    if (!r.stack.intermediate) return;
    const bool multisampled = r.stack.samples > 1;
    TextureDesc color = lettered_color(r);
    if (!color.imported) color.name = "_CameraTargetAttachment";
    color.clear = r.plan.base;
    color.bind_ms = multisampled && r.plan.allowed.tile_only;
    r.color = r.graph.declare(color);

    TextureDesc depth = camera_target(r, "_CameraDepthAttachment",
                                      chosen_depth_format(r, r.plan.renderer->depth_attachment_format));
    depth.clear = r.plan.base || r.plan.camera->clear_depth;
    depth.bind_ms = multisampled && !r.gpu.depth_resolve &&
                    (!r.gpu.gles || (r.plan.is_2d() && r.rules.depth_binds_samples_on_gles_2d));
    r.depth = r.graph.declare(depth);
}

void declare_shared_textures(Recording& r) {
    const Renderer& renderer = *r.plan.renderer;
    const bool deferred = r.plan.allowed.deferred;
    const bool is_depth = r.plan.depth_texture_is_depth;
    TextureDesc depth =
        r.camera_sized("_CameraDepthTexture",
                       is_depth ? chosen_depth_format(r, renderer.depth_texture_format) : formats().r32_float,
                       r.stack.render);
    depth.clear = is_depth || r.rules.depth_texture_always_clears;
    r.depth_texture = r.graph.declare(depth);
    r.normals = r.cleared(deferred ? "_GBuffer2" : "_CameraNormalsTexture",
                          deferred && renderer.accurate_normals ? formats().rgba8 : formats().rgba8_snorm);
    r.layer_mask = r.cleared(deferred ? "_GBuffer5" : "_CameraRenderingLayersTexture", layer_mask_format(r));
    r.motion = r.cleared("_MotionVectorTexture", formats().rg16_float);
    r.motion_depth =
        r.cleared("_MotionVectorDepthTexture", chosen_depth_format(r, renderer.depth_attachment_format));
}

void require_matching_depth(const Recording& r, const RendererFeature& feature, std::string_view key) {
    const TextureDesc color = r.graph[r.active_color()];
    const TextureDesc depth = r.graph[r.active_depth()];
    if (color.size == depth.size && color.samples == depth.samples) return;
    fail_settings(
        feature_path(r.settings, r.plan, feature, key),
        fmt::format("URP rejects \"{}\": it attaches the camera's depth after post-processing, which has "
                    "changed the {} of the camera's colour.",
                    shown_name(feature), color.size == depth.size ? "MSAA" : "size"),
        "Run it before post-processing, or without depth.");
}

}  // namespace tilecost::urp
