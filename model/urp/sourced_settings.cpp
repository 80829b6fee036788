#include "model/urp/sourced_settings.hpp"

#include <algorithm>

namespace tilecost::urp {

const CustomFeature* description_of(const Settings& settings, const RendererFeature& feature) {
    for (const std::string* name : {&feature.script_guid, &feature.script, &feature.name}) {
        const auto found = std::ranges::find(settings.custom_features, *name, &CustomFeature::script);
        if (!name->empty() && found != settings.custom_features.end()) return &*found;
    }
    return nullptr;
}

std::vector<const RendererFeature*> undescribed_features(const Settings& settings) {
    std::vector<const RendererFeature*> features;
    const auto add_renderer = [&](const Renderer& renderer) {
        for (const RendererFeature& feature : renderer.features) {
            if (feature.type != FeatureType::Custom || !feature.active ||
                description_of(settings, feature) != nullptr)
                continue;
            if (std::ranges::none_of(features, [&](const RendererFeature* earlier) {
                    return shown_name(*earlier) == shown_name(feature) &&
                           earlier->script_guid == feature.script_guid;
                })) {
                features.push_back(&feature);
            }
        }
    };
    const auto add_stack = [&](const Camera& base, const Renderer& renderer,
                               const std::vector<Overlay>& overlays) {
        if (!base.enabled) return;
        add_renderer(renderer);
        for (const Overlay& overlay : overlays) {
            if (overlay.camera.enabled && overlay.renderer) add_renderer(*overlay.renderer);
        }
    };
    add_stack(settings.camera, settings.renderer, settings.overlays);
    for (const OtherCamera& other : settings.other_cameras)
        add_stack(other.camera, other.renderer ? *other.renderer : settings.renderer, other.overlays);
    return features;
}

std::vector<Unpriced> all_unpriced(const SourcedSettings& source) {
    std::vector<Unpriced> unpriced;
    for (const RendererFeature* feature : undescribed_features(source.settings)) {
        unpriced.push_back({std::string(shown_name(*feature)),
                            "It is a custom renderer feature, whose passes no file shows. Describe it in "
                            "tilecost.features.json."});
    }
    unpriced.insert(unpriced.end(), source.unpriced.begin(), source.unpriced.end());
    return unpriced;
}

}  // namespace tilecost::urp
