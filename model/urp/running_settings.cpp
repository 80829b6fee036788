#include "model/urp/running_settings.hpp"

#include <algorithm>

#include "model/urp/setting_paths.hpp"

namespace tilecost::urp {
namespace {

/// A running game knows a feature's class and name, but not its script's GUID.
void fill_in_features(const Renderer& files, Renderer& running) {
    for (RendererFeature& feature : running.features) {
        const auto stored = std::ranges::find_if(files.features, [&](const RendererFeature& other) {
            return other.type == feature.type && other.name == feature.name;
        });
        if (stored == files.features.end()) continue;
        feature.script = stored->script;
        feature.script_guid = stored->script_guid;
        feature.pass_tag = stored->pass_tag;
        feature.inert = stored->inert;
    }
}

void fill_in_overlays(const std::vector<Overlay>& files, const Renderer& shared,
                      std::vector<Overlay>& running) {
    for (std::size_t i = 0; i < running.size(); ++i) {
        if (running[i].renderer)
            fill_in_features(i < files.size() && files[i].renderer ? *files[i].renderer : shared,
                             *running[i].renderer);
    }
}

}  // namespace

Settings as_it_ran(const Settings& files, const SourcedSettings& running) {
    Settings settings = running.settings;
    settings.name = files.name;
    settings.resolution = files.resolution;
    settings.fps = files.fps;
    // The export has the build target's name, and says nothing of a headset.
    settings.target = files.target;
    settings.custom_features = files.custom_features;
    settings.scene.lights_2d = files.scene.lights_2d;
    for (const Entry& entry : list_values(files)) {
        // Features are matched by name below, since a script may add one before the others.
        if (running.place_of(entry.path) != nullptr || entry.path.find("features.") != std::string::npos)
            continue;
        // A Camera that draws to the screen states no Output Texture.
        if (entry.setting->section == Section::TargetTexture && entry.setting->matters()) continue;
        if (get(settings, entry.path)) set(settings, entry.path, entry.value);
    }
    settings.device = files.device;
    fill_in_features(files.renderer, settings.renderer);
    fill_in_overlays(files.overlays, files.renderer, settings.overlays);
    const OtherCamera unknown;
    for (std::size_t i = 0; i < settings.other_cameras.size(); ++i) {
        OtherCamera& other = settings.other_cameras[i];
        const OtherCamera& stored = i < files.other_cameras.size() ? files.other_cameras[i] : unknown;
        const Renderer& renderer = stored.renderer ? *stored.renderer : files.renderer;
        if (other.renderer) fill_in_features(renderer, *other.renderer);
        fill_in_overlays(stored.overlays, renderer, other.overlays);
    }
    return settings;
}

}  // namespace tilecost::urp
