#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "analyzer/importers/unity_project/project_limits.hpp"
#include "analyzer/importers/unity_project/scene_content.hpp"

namespace tilecost::unity {
namespace {

constexpr std::int64_t spot_light = 0;
constexpr std::int64_t directional_light = 1;
constexpr std::int64_t point_light = 2;
constexpr std::int64_t mixed_light = 1;
constexpr std::int64_t baked_light = 2;
constexpr std::int64_t high_shadow_tier = 2;

ObjectFields scene_settings(const SceneObjects& objects, ClassId class_id) {
    for (const SceneObject object : objects.components()) {
        if (object.in->outer == nullptr && object.document()->class_id == class_id)
            return objects.fields(object);
    }
    return {};
}

/// How many, and where the last is.
struct LightCount {
    double count = 0;
    Place place;
    void add(const ObjectFields& fields, std::string_view key) {
        ++count;
        place = fields.place(key);
    }
};

void read_lights_2d(SceneObjects& objects, SceneContent& content) {
    bool casts_shadows = false;
    std::set<std::string> kinds;
    objects.for_each_active(ClassId::MonoBehaviour, "Light2D", [&](const Component& component) {
        const ObjectFields& fields = component.fields;
        SceneLight2D light;
        constexpr std::string_view old_volume_key = "m_LightVolumeIntensityEnabled";
        read_values(fields, urp::Section::Light2D, light.values,
                    [&](std::string_view key) { return key != old_volume_key; });
        if (!fields.has("m_LightVolumeEnabled") && fields.has(old_volume_key)) {
            rename_value(light.values, "m_LightVolumeEnabled", fields, old_volume_key);
        }
        constexpr std::string_view layers = "m_ApplyToSortingLayers";
        if (fields.has(layers)) light.layer_ids = fields.integers(layers);
        light.layers_place = fields.place(layers);
        constexpr std::int64_t global_light = 4;
        casts_shadows = casts_shadows || (fields.integer("m_LightType", 0) != global_light &&
                                          fields.integer("m_ShadowsEnabled",
                                                         fields.integer("m_ShadowIntensityEnabled", 0)) != 0);
        // A second light like an earlier one changes no pass, so a scene of thousands lists only new kinds.
        std::string kind =
            fmt::format("{} {} {} {}", fields.text("m_BlendStyleIndex"), fields.text("m_NormalMapQuality"),
                        fields.integer("m_LightVolumeEnabled", fields.integer(old_volume_key, 0)),
                        fields.number("m_LightVolumeIntensity").value_or(1) > 0);
        for (const std::int32_t id : light.layer_ids.value_or(std::vector<std::int32_t>{}))
            kind += fmt::format(" {}", id);
        if (!kinds.insert(std::move(kind)).second && content.lights_2d.size() >= limits::listed_lights_2d)
            return;
        if (content.lights_2d.size() >= limits::list_items) {
            fields.refuse("m_GameObject",
                          fmt::format("The scene has more than {} different 2D lights, which is the limit.",
                                      limits::list_items),
                          "Split the scene.");
        }
        content.lights_2d.push_back(std::move(light));
    });
    if (casts_shadows)
        content.notes.emplace_back(
            "The shadows of 2D lights are not in the total: no Shadow Caster 2D is taken to be in view.");
}

}  // namespace

void read_lights(SceneObjects& objects, SceneContent& content) {
    const ObjectFields environment = scene_settings(objects, ClassId::RenderSettings);
    const ObjectFields lightmaps = scene_settings(objects, ClassId::LightmapSettings);
    const Reference baked = lightmaps.link("m_LightingDataAsset").reference;
    const bool is_baked = baked && !baked.is_built_in();
    const bool has_shadow_mask =
        is_baked && lightmaps.integer("m_LightmapEditorSettings.m_MixedBakeMode", 0) != 0;
    const SceneObject sun = objects.follow(environment.link("m_Sun"));
    const std::map<SceneObject, SceneObject> data_of = objects.by_game_object("UniversalAdditionalLightData");

    ObjectFields main_light;
    std::pair<bool, double> main_rank;
    LightCount all, spots, points, mixed, flares;
    bool other_tier = false;
    objects.for_each_active(ClassId::Light, "", [&](const Component& light) {
        const ObjectFields& fields = light.fields;
        const std::int64_t type = fields.integer("m_Type", point_light);
        const std::int64_t mode = fields.integer("m_Lightmapping", 4);
        const std::pair rank(light.object == sun, fields.number("m_Intensity").value_or(1));
        if (rank.second <= 0 || type > point_light || (is_baked && mode == baked_light)) return;
        all.add(fields, "m_Type");
        if (type == directional_light && (!main_light || rank > main_rank)) {
            main_light = fields;
            main_rank = rank;
        }
        if (fields.integer("m_Shadows.m_Type", 0) == 0) return;
        if (has_shadow_mask && mode == mixed_light) mixed.add(fields, "m_Lightmapping");
        if (type == directional_light) return;
        (type == spot_light ? spots : points).add(fields, "m_Shadows.m_Type");
        if (const auto data = data_of.find(light.game_object); data != data_of.end() && !other_tier) {
            other_tier =
                objects.fields(data->second)
                    .integer("m_AdditionalLightsShadowResolutionTier", high_shadow_tier) != high_shadow_tier;
        }
    });
    objects.for_each_active(ClassId::MonoBehaviour, "LensFlareComponentSRP",
                            [&](const Component& flare) { flares.add(flare.fields, "m_Enabled"); });

    StoredValues& facts = content.facts;
    derive_value(facts, "main_light", main_light ? 1.0 : 0.0, main_light.place("m_Type"));
    rename_value(facts, "main_light_shadows", main_light, "m_Shadows.m_Type");
    default_value(facts, "main_light_shadows", 0);
    derive_value(facts, "skybox", environment.link("m_SkyboxMaterial").reference ? 1.0 : 0.0,
                 environment.place("m_SkyboxMaterial"));
    derive_value(facts, "shadowed_spot_lights", spots.count, spots.place);
    derive_value(facts, "shadowed_point_lights", points.count, points.place);
    derive_value(facts, "unshadowed_lights", all.count - spots.count - points.count - (main_light ? 1 : 0));
    derive_value(facts, "mixed_lights", std::min(mixed.count, 1.0), mixed.place);
    derive_value(facts, "lens_flares", flares.count, flares.place);
    if (other_tier)
        content.notes.emplace_back(
            "Spot and point lights are priced at the High shadow tier, though some have another.");
    read_lights_2d(objects, content);
}

}  // namespace tilecost::unity
