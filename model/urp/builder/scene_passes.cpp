#include <algorithm>

#include "model/urp/builder/post_processing.hpp"
#include "model/urp/builder/recording.hpp"

namespace tilecost::urp {
namespace {

void draw_objects(Recording& r, std::string_view name, std::string_view feature, Access depth_access,
                  Texture layer_mask = {}) {
    PassBuilder pass = r.graph.raster(name, feature);
    pass.color(r.active_color()).color(layer_mask).depth(r.active_depth(), depth_access);
    sample_lighting(r, pass).keep().all_globals(!layer_mask).foveated(r.foveated);
}

void draw_without_lighting(Recording& r, std::string_view name) {
    r.graph.raster(name, r.scene)
        .color(r.active_color())
        .depth(r.active_depth(), r.depth_access())
        .keep()
        .foveated(r.foveated);
}

void record_forward_opaques(Recording& r) {
    r.entries(event::before_gbuffer, event::after_opaques);
    const bool only_tests = r.plan.priming && !r.rules.scene_depth_is_only_written;
    draw_objects(r, "DrawOpaqueObjects", r.scene, only_tests ? Access::Read : r.scene_depth_access(),
                 only_if(r.plan.layers_from_opaques(), r.layer_mask));
    if (r.plan.layers_from_opaques()) publish_layer_mask(r);
}

void record_deferred_opaques(Recording& r) {
    r.entries(event::before_gbuffer, event::after_gbuffer);
    record_gbuffer(r);
    record_depth_point(r, DepthPoint::GBuffer);
    r.entries(event::after_gbuffer, event::after_deferred_lights);
    record_deferred_lighting(r);
    r.entries(event::after_deferred_lights, event::after_opaques);
    draw_objects(r, "Draw Opaques Forward Only", r.scene, r.scene_depth_access());
}

/// The depth point comes just before the first of these entries that may need it.
void record_entries_around(Recording& r, int from, int to, DepthPoint point) {
    const int split = std::clamp(r.plan.depth_event, from, to);
    r.entries(from, split);
    record_depth_point(r, point);
    r.entries(split, to);
}

void record_opaque_copy(Recording& r) {
    const std::uint32_t divisor = divisor_of(r.settings.asset.opaque_downsampling);
    r.opaque_texture = r.cleared(r.camera_sized("_CameraOpaqueTexture", r.stack.color_format,
                                                divided_extent(r.stack.render, divisor)));
    if (divisor == 1 && !r.rules.copies_by_sampling && !(r.gpu.gles && r.rules.gles_always_downsamples)) {
        plain_copy(r, "Copy Color", feature::opaque_texture, r.color, r.opaque_texture)
            .sets(r.opaque_texture);
        return;
    }
    r.graph.raster(r.rules.copies_by_sampling ? "CopyColor" : "Downsample Color", feature::opaque_texture)
        .fills(r.opaque_texture, Access::WriteAll)
        .samples(r.color, divisor == 1)
        .sets(r.opaque_texture)
        .keep(r.rules.copies_by_sampling);
}

void record_before_scene(Recording& r) {
    r.setup_pass("Initialize Frame", PassType::Unsafe);
    r.setup_pass("Set Motion Vector Global Matrices");
    r.setup_pass("Setup Forward Lights", PassType::Unsafe);
    if (r.plan.allowed.deferred) r.setup_pass("Setup Deferred lights", PassType::Unsafe);
    r.entries(0, event::before_shadows);
    r.setup_pass("Setup Camera Properties");
    r.entries(event::before_shadows, event::after_shadows);
    record_shadows(r);
    r.entries(event::after_shadows, event::before_prepasses);
    if (r.plan.post) record_grading_table(r);
    record_xr_begin(r);
}

void record_scene(Recording& r) {
    if (has_cross_fade_stencil(r)) record_cross_fade_stencil(r, r.active_depth());
    r.entries(event::before_prepasses, event::after_prepasses);
    record_prepass(r);
    record_depth_point(r, DepthPoint::Prepass);
    r.entries(event::after_prepasses, event::before_gbuffer);
    if (r.stack.xr && r.settings.xr.occlusion_mesh) draw_without_lighting(r, "Draw XR Occlusion Mesh");
    (r.plan.allowed.deferred ? record_deferred_opaques : record_forward_opaques)(r);
    record_entries_around(r, event::after_opaques, event::before_skybox, DepthPoint::Opaques);
    r.entries(event::before_skybox, event::after_skybox);
    if (r.plan.base && r.plan.camera->clear_flags == Camera::clear_to_skybox && r.settings.scene.skybox)
        draw_without_lighting(r, "DrawSkybox");
    record_depth_point(r, DepthPoint::Skybox);
    r.entries(event::after_skybox, event::before_transparents);
    if (r.plan.opaque_copy) record_opaque_copy(r);
    r.entries(event::before_transparents, event::after_transparents);
    draw_objects(r, "DrawTransparentObjects", r.scene, r.scene_depth_access());
    record_entries_around(r, event::after_transparents, event::before_post, DepthPoint::Transparents);
}

void record_after_scene(Recording& r) {
    r.entries(event::before_post, event::after_post);
    if (r.plan.post) record_post_processing(r);
    r.entries(event::after_post, event::after_rendering);
    if (r.plan.final_post) record_final_post(r);
    if (!r.rules.final_blit_after_last_entries) record_final_blit(r);
    r.entries(event::after_rendering, event::end);
    if (r.rules.final_blit_after_last_entries) record_final_blit(r);
    record_overlay_ui_and_xr_end(r);
}

}  // namespace

void record_universal(Recording& r) {
    declare_targets(r);
    declare_shared_textures(r);
    record_before_scene(r);
    record_scene(r);
    record_after_scene(r);
}

PassBuilder& sample_lighting(const Recording& r, PassBuilder& pass) {
    return pass.filters(r.main_shadows).filters(r.additional_shadows).uses(r.occlusion).uses(r.decal_buffers);
}

PassBuilder plain_copy(Recording& r, std::string_view name, std::string_view feature, Texture from,
                       Texture to) {
    const TextureDesc source = r.graph[from];
    const bool on_tile = source.samples == r.graph[to].samples && source.layers == 1 &&
                         (source.samples == 1 || r.gpu.msaa_copy() || source.bind_ms);
    if (on_tile) return r.graph.raster(name, feature).fills(to).input(from).keep();
    return r.graph.unsafe(name, feature).samples(from, true).uses(to, Access::Write);
}

std::uint32_t divisor_of(Downsampling downsampling) {
    return downsampling == Downsampling::None ? 1 : downsampling == Downsampling::Bilinear2x ? 2 : 4;
}

}  // namespace tilecost::urp
