#include "model/urp/builder/post_processing.hpp"

#include <algorithm>

namespace tilecost::urp {
namespace {

void record_stop_nans(Recording& r) {
    const Texture output =
        r.cleared(effect_texture(r, r.rules.named("CameraColorStopNaNs", "_StopNaNsTarget")));
    r.graph.raster("Stop NaNs", feature::stop_nans).fills(output, Access::ReadWrite).samples(r.color, true);
    r.color = output;
}

void record_motion_blur(Recording& r) {
    const bool of_objects = r.plan.volume->motion_blur_objects;
    if (of_objects && r.plan.is_2d()) return;
    const Texture output =
        r.cleared(effect_texture(r, r.rules.named("CameraColorMotionBlur", "_MotionBlurTarget")));
    r.graph.raster(r.rules.named("Blit Motion Blur", "Motion Blur"), feature::motion_blur)
        .fills(output)
        .filters(r.color)
        .uses(only_if(of_objects, r.motion))
        .uses(r.depth_texture)
        .keep(r.rules.post_passes_are_kept);
    r.color = output;
}

void record_panini(Recording& r) {
    const Texture output =
        r.cleared(effect_texture(r, r.rules.named("CameraColorPaniniProjection", "_PaniniProjectionTarget")));
    r.graph.raster(r.rules.named("Blit Panini Projection", "Panini Projection"), feature::panini)
        .fills(output)
        .filters(r.color)
        .keep();
    r.color = output;
}

Texture uber_target(Recording& r, Texture first_color, bool ran_stp) {
    if (r.plan.post_to_screen) return r.screen_color;
    if (imports_targets(r)) {
        r.on_letter_b = !r.on_letter_b;
        TextureDesc desc = lettered_color(r);
        if (ran_stp) {
            desc.name = "_CameraUpscaledTargetAttachmentB";
            desc.size = r.stack.pixel;
        }
        return r.cleared(desc);
    }
    if (ran_stp && r.rules.uber_target_copies_first_color)
        return r.cleared(r.camera_sized("_CameraColorUpscaled", r.stack.color_format, r.stack.pixel));
    const TextureDesc like = r.graph[r.rules.uber_target_copies_first_color ? first_color : r.color];
    TextureDesc desc = r.camera_sized("_CameraColorAfterPostProcessing", like.format, like.size);
    desc.samples = like.samples;
    desc.discard = like.discard;
    desc.storage = like.storage;
    return r.graph.declare(desc);
}

/// These two live in the uber pass, and read other pixels than the one that they write.
bool distorts(const Volume& volume) {
    return std::ranges::any_of(volume.inert, [](const auto& field) {
        return field.second != 0 &&
               (field.first == "LensDistortion.intensity" || field.first == "ChromaticAberration.intensity");
    });
}

}  // namespace

TextureDesc effect_texture(const Recording& r, std::string_view name, const Format* format) {
    const TextureDesc source = r.graph[r.color];
    const bool like_camera = r.rules.effects_take_camera_format;
    if (format == nullptr) format = like_camera ? r.stack.color_format : source.format;
    TextureDesc desc = r.camera_sized(name, format, source.size);
    desc.storage = source.storage && !like_camera;
    return desc;
}

const Format* work_format(const Recording& r) {
    const Asset& asset = r.settings.asset;
    if (!r.rules.has_work_format) return r.graph[r.color].format;
    if (r.plan.is_2d()) return formats().rgb11_float;
    return !asset.hdr          ? r.stack.ldr_format
           : asset.hdr_64_bits ? formats().rgba16_float
                               : formats().rgb11_float;
}

void record_grading_table(Recording& r) {
    const Asset& asset = r.settings.asset;
    r.grading_table = r.cleared({r.rules.named("_InternalColorGradingLut", "_InternalGradingLut"),
                                 asset.hdr && asset.hdr_grading ? formats().rgba16_float : formats().rgba8,
                                 {asset.lut_size * asset.lut_size, asset.lut_size}});
    r.graph.raster("Blit Color LUT", feature::post_processing)
        .fills(r.grading_table, Access::WriteAll)
        .keep();
}

Texture users_table(Recording& r) {
    if (!r.plan.volume->lookup_texture) return {};
    // URP takes only a table of the asset's LUT size.
    return r.graph.declare({.name = "Color Lookup",
                            .format = formats().rgba8,
                            .size = r.graph[r.grading_table].size,
                            .imported = true});
}

void record_post_processing(Recording& r) {
    const Volume& volume = *r.plan.volume;
    const Texture first_color = r.color;
    const bool runs_stp = r.plan.temporal && r.stack.stp();
    if (r.rules.post_has_setup_passes) r.setup_pass("Setup PostFX passes");
    if (r.stack.base().camera->stop_nans) record_stop_nans(r);
    if (r.stack.anti_aliasing == AntiAliasing::Smaa) record_smaa(r);
    if (volume.depth_of_field != DepthOfField::Off) record_depth_of_field(r);
    if (r.plan.temporal) (runs_stp ? record_stp : record_taa)(r);
    if (volume.motion_blur_intensity > 0) record_motion_blur(r);
    if (volume.panini_distance > 0) record_panini(r);
    const Texture bloom = record_bloom(r);
    if (r.stack.has_lens_flares()) record_lens_flares(r);

    const Texture target = uber_target(r, first_color, runs_stp);
    r.graph.raster("Blit Post Processing", feature::post_processing)
        .fills(target, Access::Write, !r.plan.post_to_screen || r.stack.full)
        .samples(r.color, r.graph[r.color].size == r.graph[target].size && !distorts(volume))
        .filters(r.grading_table)
        .filters(users_table(r))
        .filters(bloom)
        .keep()
        .foveated(r.foveated);
    if (r.plan.post_to_screen) {
        r.on_screen = true;
    } else {
        r.color = target;
    }
}

void record_final_post(Recording& r) {
    const StackPlan& stack = r.stack;
    const bool fxaa = stack.anti_aliasing == AntiAliasing::Fxaa;
    const std::string_view owner = stack.fsr() ? feature::upscaling
                                   : fxaa      ? feature::fxaa
                                   : stack.anti_aliasing == AntiAliasing::Taa && !stack.stp()
                                       ? feature::taa
                                       : feature::upscaling;
    if (stack.scaling != Scaling::None && (fxaa || stack.fsr())) {
        const Texture output = r.cleared(
            effect_texture(r, r.rules.named("SetupUpscaling", "scalingSetupTarget"), formats().rgb10_a2));
        r.graph.raster(r.rules.named("Setup Final Post Processing", "Postprocessing Final Setup Pass"), owner)
            .fills(output)
            .samples(r.color, !fxaa)
            .keep(r.rules.post_passes_are_kept);
        r.color = output;
    }
    if (stack.fsr()) {
        TextureDesc desc =
            effect_texture(r, r.rules.named("CameraColorUpscaled", "_UpscaledTexture"), stack.color_format);
        desc.size = stack.pixel;
        const Texture output = r.cleared(desc);
        r.graph.raster(r.rules.named("Blit FSR Upscaling", "Postprocessing Final FSR Scale Pass"), owner)
            .fills(output)
            .filters(r.color)
            .keep();
        r.color = output;
    }
    r.graph.raster(r.rules.named("Blit Final Post Processing", "Postprocessing Final Blit Pass"), owner)
        .fills(r.screen_color, Access::Write, stack.full)
        .filters(r.color)
        .keep()
        .foveated(r.foveated);
    r.on_screen = true;
}

}  // namespace tilecost::urp
