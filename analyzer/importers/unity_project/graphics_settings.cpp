#include "analyzer/importers/unity_project/graphics_settings.hpp"

#include <fmt/format.h>

namespace tilecost::unity {
namespace {

void read_global_settings(const Fields& global, GraphicsSettings& settings) {
    for (const YamlNode& item : global.node().at_path("references.RefIds").children) {
        const std::string& type = item["type"]["class"].text;
        const YamlNode& flag = item["data"]["m_EnableRenderCompatibilityMode"];
        if (type == "URPDefaultVolumeProfileSettings") {
            settings.default_volume_profile = link_at(global, item["data"]["m_VolumeProfile"]);
        } else if (type == "RenderGraphSettings" && flag.text == "1") {
            settings.compatibility_mode = Spot{global.file().path(), flag.start.line};
        }
    }
    settings.rendering_layers = global.node()["m_RenderingLayerNames"].children.size();
}

void read_layers(const Fields& tags, GraphicsSettings& settings) {
    for (std::size_t i = 0; i < tags.node()["m_SortingLayers"].children.size(); ++i) {
        // Unsigned here, and signed in a light.
        const std::int64_t id = tags.integer(fmt::format("m_SortingLayers.Array.data[{}].uniqueID", i), 0);
        settings.sorting_layer_ids.push_back(static_cast<std::int32_t>(id));
    }
    if (settings.sorting_layer_ids.empty()) settings.sorting_layer_ids.push_back(0);
    settings.sorting_layers_spot = tags.spot("m_SortingLayers");

    const std::vector<YamlNode>& names = tags.node()["m_RenderingLayers"].children;
    for (std::size_t i = 0; i < names.size(); ++i) {
        if (!names[i].text.empty()) settings.rendering_layers = i + 1;
    }
}

}  // namespace

GraphicsSettings read_graphics_settings(AssetStore& assets) {
    const Fields graphics = assets.project_settings("GraphicsSettings");
    GraphicsSettings settings{graphics.link("m_CustomRenderPipeline")};
    constexpr std::string_view pipeline = "UnityEngine.Rendering.Universal.UniversalRenderPipeline";
    const YamlNode& global = graphics.node()["m_RenderPipelineGlobalSettingsMap"][pipeline];
    read_global_settings(
        assets.follow(link_at(graphics, global ? global : graphics.node()["m_SRPDefaultSettings"][pipeline])),
        settings);
    read_layers(assets.project_settings("TagManager"), settings);
    return settings;
}

}  // namespace tilecost::unity
