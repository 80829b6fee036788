#include "model/urp/builder/recording.hpp"

namespace tilecost::urp {
namespace {

constexpr std::size_t lighting_slot = 3;

void declare_gbuffer(Recording& r) {
    const auto own = [&](std::string_view name, const Format* format) {
        TextureDesc desc = r.camera_sized(name, format, r.stack.render);
        desc.discard = r.graph[r.active_color()].discard && !r.rules.gbuffer_never_discards;
        return r.cleared(desc);
    };
    r.gbuffer = {own("_GBuffer0", r.stack.ldr_format), own("_GBuffer1", formats().rgba8),
                 r.plan.normals ? r.normals : own("_GBuffer2", r.graph[r.normals].format), r.active_color(),
                 own("_GBuffer4", formats().r32_float)};
    r.gbuffer[5] = r.settings.asset.light_layers ? own("_GBuffer5", r.graph[r.layer_mask].format)
                                                 : only_if(r.plan.layers_needed, r.layer_mask);
    if (r.settings.asset.mixed_lighting && r.settings.scene.mixed_lights)
        r.gbuffer[6] = own(r.gbuffer[5] ? "_GBuffer6" : "_GBuffer5", formats().bgra8);
}

}  // namespace

void record_gbuffer(Recording& r) {
    declare_gbuffer(r);
    PassBuilder pass = r.graph.raster("Draw GBuffer", feature::deferred);
    for (const Texture slot : r.gbuffer) pass.color(slot);
    pass.depth(r.active_depth(), r.depth_access()).uses(r.decal_buffers).keep();
    if (r.plan.partial_prepass)
        pass.sets(r.normals, normals_slot)
            .sets(only_if(r.gbuffer[5] == r.layer_mask, r.layer_mask), layer_mask_slot);
}

void record_deferred_lighting(Recording& r) {
    PassBuilder pass = r.graph.raster("Render Deferred Lighting", feature::deferred);
    pass.color(r.active_color()).depth(r.active_depth(), r.depth_access()).keep();
    for (std::size_t slot = 0; slot < r.gbuffer.size(); ++slot)
        pass.input(only_if(slot != lighting_slot, r.gbuffer[slot]));
}

}  // namespace tilecost::urp
