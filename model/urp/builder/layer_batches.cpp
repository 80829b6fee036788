#include "model/urp/builder/layer_batches.hpp"

namespace tilecost::urp {
namespace {

using LightSet = std::vector<const Light2D*>;

std::vector<LightSet> lights_by_layer(const Scene& scene) {
    std::vector<LightSet> layers(scene.sorting_layers);
    for (const Light2D& light : scene.lights_2d) {
        const auto reach = [&](LightSet& lights) {
            if (lights.empty() || lights.back() != &light) lights.push_back(&light);
        };
        if (!light.layers) {
            for (LightSet& lights : layers) reach(lights);
            continue;
        }
        for (const std::int32_t layer : *light.layers) {
            if (layer >= 0 && index_of(layer) < layers.size()) reach(layers[index_of(layer)]);
        }
    }
    return layers;
}

LayerBatch batch_lit_by(const LightSet& lights) {
    LayerBatch batch{.lit = !lights.empty()};
    for (const Light2D* light : lights) {
        batch.styles[light->blend_style] = true;
        batch.normal_maps = batch.normal_maps || light->normal_map_quality != Light2D::no_normal_maps;
        batch.volumetric = batch.volumetric || (light->volumetric && light->volume_intensity > 0);
    }
    return batch;
}

}  // namespace

std::vector<LayerBatch> layer_batches(const Scene& scene, const Renderer& renderer, const Switches& rules) {
    const std::vector<LightSet> layers = lights_by_layer(scene);
    std::vector<LayerBatch> batches;
    bool bound_is_held = !renderer.sorting_layer_texture;
    for (std::size_t layer = 0; layer < layers.size(); ++layer) {
        if (layer == 0 || layers[layer] != layers[layer - 1] ||
            (batches.back().ends_at_bound && !rules.bound_layer_repeats_batch))
            batches.push_back(batch_lit_by(layers[layer]));
        LayerBatch& batch = batches.back();
        batch.ends_at_bound =
            !bound_is_held && static_cast<std::int32_t>(layer) == renderer.sorting_layer_bound;
        if (batch.ends_at_bound) batch.holds_bound = bound_is_held = true;
    }
    if (!bound_is_held) batches.front().holds_bound = true;
    return batches;
}

}  // namespace tilecost::urp
