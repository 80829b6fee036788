#include "model/urp/builder/recording.hpp"

namespace tilecost::urp {
namespace {

void record_normals_prepass(Recording& r, Texture target) {
    const CameraPlan& plan = r.plan;
    const bool resets_camera = r.on_screen && !r.rules.prepass_keeps_camera_properties;
    const Texture layers = only_if(plan.layers_from_prepass, r.layer_mask);
    if (has_cross_fade_stencil(r) && plan.prepass_to_texture) record_cross_fade_stencil(r, target);
    if (resets_camera) r.setup_pass("Setup Camera Properties");
    r.graph.raster("DrawDepthNormalPrepass", feature::normals)
        .color(r.normals)
        .color(layers)
        .depth(target, r.scene_depth_access())
        .sets(only_if(!plan.partial_prepass, r.normals), normals_slot)
        .sets(only_if(!plan.partial_prepass, layers), layer_mask_slot)
        .sets(only_if(plan.prepass_to_texture, target))
        .foveated(r.foveated)
        .keep(plan.layers_from_prepass || r.rules.normals_prepass_always_kept);
    const bool publishes =
        r.rules.prepass_always_publishes_layers ? plan.layers_needed : plan.layers_from_prepass;
    if (publishes && !plan.allowed.deferred) publish_layer_mask(r);
    if (resets_camera) r.setup_pass("Setup Camera Properties");
}

}  // namespace

bool has_cross_fade_stencil(const Recording& r) {
    return r.settings.asset.lod_cross_fade && r.settings.asset.lod_dithering == Dithering::Stencil &&
           !r.rules.lacks_stencil_dithering;
}

void record_cross_fade_stencil(Recording& r, Texture target) {
    r.graph.raster("Prepare Cross Fade Stencil", feature::cross_fade).depth(target, Access::Write);
}

void publish_layer_mask(Recording& r) {
    r.graph.raster("Set Global Rendering Layers Texture", feature::decals)
        .uses(r.layer_mask)
        .sets(r.layer_mask, layer_mask_slot)
        .keep();
}

void record_prepass(Recording& r) {
    const CameraPlan& plan = r.plan;
    if (!plan.prepass) return;
    const Texture target = plan.prepass_to_texture ? r.depth_texture : r.active_depth();
    if (plan.normals) return record_normals_prepass(r, target);
    r.graph
        .raster("Draw Depth Only",
                plan.prepass_for_textures ? feature::depth_texture : feature::depth_priming)
        .depth(target, r.scene_depth_access())
        .sets(only_if(plan.prepass_to_texture, target))
        .keep()
        .foveated(r.foveated);
}

void record_depth_copy(Recording& r) {
    if (!r.plan.depth_copy) return;
    if (r.on_screen) {
        fail_settings(
            renderer_path(r.settings, r.plan, "m_DepthPrimingMode"),
            "URP 17.3 fails with Depth Priming Mode at Forced here: it would copy the screen's own depth "
            "into the depth texture.",
            "Set Depth Priming Mode to Disabled, or Intermediate Texture to Always.");
    }
    PassBuilder pass = r.graph.raster("Copy Depth", feature::depth_texture);
    if (r.plan.depth_texture_is_depth && r.rules.copies_depth_as_depth) {
        pass.depth(r.depth_texture, Access::WriteAll);
    } else {
        pass.fills(r.depth_texture, Access::WriteAll);
    }
    pass.samples(r.active_depth(), true).sets(r.depth_texture).keep();
    r.leaves_tile = true;
}

void record_depth_point(Recording& r, DepthPoint point) {
    if (r.plan.depth_point != point) return;
    record_depth_copy(r);
    if (!r.plan.motion) return;
    r.graph.raster("DrawMotionVectors", feature::motion_vectors)
        .color(r.motion)
        .depth(r.motion_depth, r.depth_access())
        .uses(r.depth_texture)
        .sets(r.motion)
        .sets(r.motion_depth)
        .keep()
        .all_globals()
        .foveated(r.foveated);
}

}  // namespace tilecost::urp
