#include "model/urp/builder/recording.hpp"
#include "model/urp/builder/renderer_features.hpp"

// The passes do not depend on there being any decal in the scene.
namespace tilecost::urp {
namespace {

void record_screen_decals(Recording& r, const QueueEntry& entry) {
    if (!r.stack.intermediate) {
        fail_settings(feature_path(r.settings, r.plan, *entry.feature, "m_Active"),
                      "URP fails on Screen Space decals when the camera draws straight to the screen.",
                      "Set the renderer's Intermediate Texture to Always, or turn off the Decal feature.");
    }
    r.graph.raster("Draw Decal Screen Space", feature::decals)
        .color(r.active_color())
        .depth(r.active_depth(), Access::Read)
        .uses(r.depth_texture)
        .uses(only_if(entry.feature->decal_layers && !r.rules.screen_decals_hide_layers, r.layer_mask))
        .keep();
}

void record_gbuffer_decals(Recording& r, const QueueEntry& entry) {
    PassBuilder pass = r.graph.raster("Draw Decal To GBuffer", feature::decals);
    for (const Texture slot : std::span(r.gbuffer).first(4)) pass.color(slot);
    pass.depth(r.active_depth(), Access::Read)
        .input(r.gbuffer[4])
        .input(only_if(entry.feature->decal_layers, r.gbuffer[5]))
        .keep();
}

Texture record_dbuffer_depth(Recording& r) {
    const bool deferred = r.plan.allowed.deferred;
    if (r.plan.renderer_primes || (deferred && r.rules.deferred_dbuffer_uses_camera_depth))
        return r.active_depth();
    const Texture depth = r.cleared("DBufferDepth", r.gpu.depth);
    r.graph.raster("Copy DBuffer Depth", feature::decals)
        .depth(depth, Access::WriteAll)
        .samples(deferred ? r.active_depth() : r.depth_texture, true)
        .keep();
    return depth;
}

void record_dbuffer(Recording& r, const QueueEntry& entry) {
    const RendererFeature& decal = *entry.feature;
    const Texture depth = record_dbuffer_depth(r);
    const std::uint32_t surface_data =
        decal.decal_technique == DecalTechnique::Automatic ? 2 : decal.decal_surface_data;
    r.decal_buffers = {r.cleared("_DBufferTexture0", r.stack.ldr_format),
                       only_if(surface_data >= 1, r.cleared("_DBufferTexture1", formats().rgba8)),
                       only_if(surface_data >= 2, r.cleared("_DBufferTexture2", formats().rgba8))};
    PassBuilder pass = r.graph.raster("Draw DBuffer", feature::decals);
    for (const Texture buffer : r.decal_buffers) pass.color(buffer);
    pass.depth(depth, Access::Read)
        .uses(r.depth_texture)
        .uses(r.normals)
        .uses(only_if(decal.decal_layers, r.layer_mask))
        .uses(r.occlusion)
        .keep();
    for (const Texture buffer : r.decal_buffers) pass.sets(buffer);
}

void record_emissive_decals(Recording& r, const QueueEntry& /*entry*/) {
    r.graph.raster("Draw Decal Forward Emissive", feature::decals)
        .color(r.active_color())
        .depth(r.active_depth(), Access::Read);
}

}  // namespace

bool uses_dbuffer(const CameraPlan& plan, const RendererFeature& decal) {
    return decal.decal_technique == DecalTechnique::DBuffer ||
           (decal.decal_technique == DecalTechnique::Automatic && plan.allowed.deferred &&
            plan.renderer->accurate_normals);
}

void queue_decals(const StackPlan& stack, CameraPlan& plan, const RendererFeature& feature) {
    plan.layers_needed = plan.layers_needed || feature.decal_layers;
    if (!uses_dbuffer(plan, feature)) {
        plan.queue.push_back(
            plan.allowed.deferred
                ? QueueEntry{event::after_gbuffer, 0, record_gbuffer_decals, &feature}
                : QueueEntry{event::after_skybox, needs::depth, record_screen_decals, &feature});
    } else if (!stack.gpu.gles) {
        plan.queue.push_back({event::after_prepasses + 1, needs::depth | needs::normals | needs::intermediate,
                              record_dbuffer, &feature});
        plan.queue.push_back({event::after_opaques, needs::depth, record_emissive_decals, &feature});
        plan.layers_from_prepass = plan.layers_from_prepass || feature.decal_layers;
    }
}

}  // namespace tilecost::urp
