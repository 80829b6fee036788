#include "analyzer/importers/unity_project/build_setup.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <memory>
#include <set>

#include "analyzer/io/paths.hpp"
#include "model/base/ids.hpp"
#include "model/base/names.hpp"
#include "model/base/quoted.hpp"

namespace tilecost::unity {
namespace {

constexpr std::int64_t build_profile_script = 15'003;
constexpr std::int64_t profile_quality_script = 15'010;

std::int64_t built_in_script(std::string_view text) {
    const Reference script = reference_after(text, text.find("m_Script:"));
    return script.is_built_in() ? script.id : 0;
}

/// The first object may be the profile itself, or its quality or graphics settings.
bool starts_as_build_profile(const ProjectTree& tree, const std::string& path) {
    try {
        const std::int64_t script = built_in_script(tree.read_start(path, 1024));
        return script >= build_profile_script && script < build_profile_script + 100;
    } catch (const InputError&) {
        // Nothing refers to this file, so its fault is not the frame's.
        return false;
    }
}

void move_to_outer_lines(YamlNode& node, const std::vector<YamlNode>& items) {
    node.start.line = items[std::clamp<std::size_t>(node.start.line, 1, items.size()) - 1].start.line;
    for (YamlNode& child : node.children) move_to_outer_lines(child, items);
}

/// Empty unless it has player settings of its own.
ObjectFields player_settings_of(const BuildProfile& profile) {
    const std::vector<YamlNode>& items =
        profile.fields.node().at_path("m_PlayerSettingsYaml.m_Settings").children;
    if (items.empty()) return {};
    std::string text;
    for (const YamlNode& item : items) {
        const std::string_view line = item["line"].text;
        text.append(line.substr(std::min<std::size_t>(line.size(), 2))).push_back('\n');
    }
    const UnityFile& file = profile.fields.file();
    YamlNode root = parse_yaml(text, file.shown() + " (its player settings)", 1);
    if (root.children.empty()) return {};
    move_to_outer_lines(root, items);
    return {file, std::make_shared<const YamlNode>(std::move(root.children.front()))};
}

/// Unity's files have three names for each build target.
struct PhoneNames {
    std::string_view group;
    std::string_view player;
    std::int32_t group_number;
};
constexpr std::array<PhoneNames, 2> phone_names = {
    {{"Android", "AndroidPlayer", 7}, {"iPhone", "iOSSupport", 4}}};

bool lists_text(const YamlNode& list, std::string_view text) {
    return std::ranges::find(list.children, text, &YamlNode::text) != list.children.end();
}

void read_levels(AssetStore& assets, const PhoneNames& names, const BuildProfile* profile,
                 BuildSetup& setup) {
    const ObjectFields quality = assets.project_settings("QualitySettings");
    const ObjectFields own = profile != nullptr ? profile->quality : ObjectFields{};
    const YamlNode& own_levels = own.node()["m_QualityLevels"];
    std::int64_t wanted = quality.integer(fmt::format("m_PerPlatformDefaultQuality.{}", names.group), 0);
    std::map<std::string, int> name_counts;
    for (const YamlNode& stored : quality.node()["m_QualitySettings"].children) {
        const std::string& name = stored["name"].text;
        const int count = ++name_counts[name];
        const bool included = own_levels.children.empty()
                                  ? !lists_text(stored["excludedTargetPlatforms"], names.group)
                                  : lists_text(own_levels, name);
        if (!own_levels.children.empty() && count == 1 && name == own.text("m_DefaultQualityLevel"))
            wanted = std::ssize(setup.levels);
        setup.levels.push_back({count == 1 && !name.empty() ? name : fmt::format("{} ({})", name, count),
                                included, link_at(quality, stored["customRenderPipeline"])});
    }
    if (setup.levels.empty()) return;
    const auto stated =
        static_cast<std::size_t>(std::clamp<std::int64_t>(wanted, 0, std::ssize(setup.levels) - 1));
    setup.default_level = stated;
    if (setup.levels[stated].is_included) return;
    setup.excluded_default = setup.levels[stated].name;
    // The next included level, or else the last.
    for (std::size_t i = 0; i < setup.levels.size(); ++i) {
        if (!setup.levels[i].is_included) continue;
        setup.default_level = i;
        if (i > stated) break;
    }
}

std::optional<std::string> find_listed_scene(ProjectTree& tree, const ObjectFields& list,
                                             const YamlNode& path, const std::string& guid) {
    if (!guid.empty() && !guid.starts_with("0000000000000000")) {
        if (std::optional<std::string> found = tree.find_own(guid, AssetKind::Scene)) return found;
    }
    std::string listed = path.text;
    std::ranges::replace(listed, '\\', '/');
    if (listed.empty()) return std::nullopt;
    listed = joined_path("", listed);
    if (listed.starts_with("../") || listed.starts_with('/') || listed.find(":/") != std::string::npos) {
        throw InputError({list.file().shown(), {path.start.line, 0}},
                         fmt::format("The scene path {} leaves the project.", in_quotes(path.text)),
                         "Remove it from the scene list in File > Build Profiles, and add the scene again.");
    }
    if (tree.has(listed)) return listed;
    return guid.empty() || !listed.starts_with("Packages/") ? std::nullopt
                                                            : tree.find(guid, AssetKind::Scene);
}

void read_scene_list(ProjectTree& tree, const ObjectFields& list, BuildSetup& setup) {
    std::set<std::string> listed;
    for (const YamlNode& item : list.node()["m_Scenes"].children) {
        // A build profile has the same keys with "m_" before them.
        const auto member = [&](const std::string& key) -> const YamlNode& {
            return item[key] ? item[key] : item["m_" + key];
        };
        if (member("enabled").text == "0") continue;
        const std::optional<std::string> path =
            find_listed_scene(tree, list, member("path"), ascii_lower(member("guid").text));
        if (path && listed.insert(*path).second) setup.scenes.push_back(*path);
        if (!path && !member("path").text.empty()) setup.gone_scenes.push_back(member("path").text);
    }
}

void read_player(const ObjectFields& player, const PhoneNames& names, const BuildProfile* profile,
                 BuildSetup& setup) {
    read_values(player, urp::Section::Player, setup.player);
    setup.scales_to_fixed_dpi = player.text("resolutionScalingMode") == "1";
    for (const YamlNode& item : player.node()["m_BuildTargetGraphicsAPIs"].children) {
        const std::vector<std::int32_t> apis = packed_integers(item["m_APIs"]);
        if (item["m_BuildTarget"].text != names.player || item["m_Automatic"].text == "1" || apis.empty())
            continue;
        constexpr std::int32_t vulkan = 21;
        setup.prefers_gles = apis.front() != vulkan;
        setup.has_vulkan = std::ranges::find(apis, vulkan) != apis.end();
    }
    constexpr std::string_view define = "URP_COMPATIBILITY_MODE";
    const std::string defines = player.node()["scriptingDefineSymbols"][names.group].text;
    setup.defines_compatibility_mode =
        fmt::format(";{};", defines).find(fmt::format(";{};", define)) != std::string::npos ||
        (profile != nullptr && lists_text(profile->fields.node()["m_ScriptingDefines"], define));
}

/// XR packages keep a dictionary by build target as two lists.
ObjectFields for_target(AssetStore& assets, const ObjectFields& dictionary, const PhoneNames& names) {
    const std::vector<std::int32_t> keys = dictionary.integers("Keys");
    const auto index = std::ranges::find(keys, names.group_number) - keys.begin();
    return index == std::ssize(keys)
               ? ObjectFields{}
               : assets.follow(dictionary.link(fmt::format("Values.Array.data[{}]", index)));
}

void read_xr(AssetStore& assets, const ObjectFields& build, const PhoneNames& names, BuildSetup& setup) {
    const auto configuration = [&](std::string_view name) {
        return assets.follow(link_at(build, build.node()["m_configObjects"][name]));
    };
    const ObjectFields general =
        for_target(assets, configuration("com.unity.xr.management.loader_settings"), names);
    for (const ObjectLink& link : assets.follow(general.link("m_LoaderManagerInstance")).links("m_Loaders")) {
        const ObjectFields loader = assets.follow(link);
        std::string name = ascii_lower(loader.text("m_Name") + loader.text("m_EditorClassIdentifier") +
                                       stem_of(loader.holder().file));
        std::erase(name, ' ');
        if (name.find("openxr") != std::string::npos) {
            rename_value(setup.xr, "multiview",
                         for_target(assets, configuration("com.unity.xr.openxr.settings4"), names),
                         "m_renderMode");
        } else if (name.find("oculus") != std::string::npos) {
            const ObjectFields oculus = configuration("Unity.XR.Oculus.Settings");
            constexpr std::string_view mode = "m_StereoRenderingModeAndroid";
            if (oculus.has(mode))
                derive_value(setup.xr, "multiview", oculus.integer(mode, 2) != 0 ? 1.0 : 0.0,
                             oculus.place(mode));
        } else {
            continue;
        }
        setup.has_headset = true;
        return;
    }
}

void read_global_settings(const ObjectFields& global, GraphicsSettings& settings) {
    for (const YamlNode& item : global.node().at_path("references.RefIds").children) {
        const std::string& type = item["type"]["class"].text;
        const YamlNode& flag = item["data"]["m_EnableRenderCompatibilityMode"];
        if (type == "URPDefaultVolumeProfileSettings") {
            settings.default_volume_profile = link_at(global, item["data"]["m_VolumeProfile"]);
        } else if (type == "RenderGraphSettings" && flag.text == "1") {
            settings.compatibility_mode = Place{global.file().path(), {flag.start.line}};
        }
    }
    settings.rendering_layers = global.node()["m_RenderingLayerNames"].children.size();
}

void read_layers(const ObjectFields& tags, GraphicsSettings& settings) {
    for (std::size_t i = 0; i < tags.node()["m_SortingLayers"].children.size(); ++i) {
        // Unsigned here, and signed in a light.
        const std::int64_t id = tags.integer(fmt::format("m_SortingLayers.Array.data[{}].uniqueID", i), 0);
        settings.sorting_layer_ids.push_back(static_cast<std::int32_t>(id));
    }
    if (settings.sorting_layer_ids.empty()) settings.sorting_layer_ids.push_back(0);
    settings.sorting_layers_place = tags.place("m_SortingLayers");

    const std::vector<YamlNode>& names = tags.node()["m_RenderingLayers"].children;
    for (std::size_t i = 0; i < names.size(); ++i) {
        if (!names[i].text.empty()) settings.rendering_layers = i + 1;
    }
}

}  // namespace

BuildSetup read_build_setup(ProjectTree& tree, AssetStore& assets, Phone phone, const BuildProfile* profile) {
    const PhoneNames& names = phone_names[index_of(phone)];
    BuildSetup setup;
    read_levels(assets, names, profile, setup);
    const ObjectFields build = assets.project_settings("EditorBuildSettings");
    const bool has_own_scenes =
        profile != nullptr && profile->fields.integer("m_OverrideGlobalSceneList", 0) != 0;
    read_scene_list(tree, has_own_scenes ? profile->fields : build, setup);
    const ObjectFields own_player = profile != nullptr ? player_settings_of(*profile) : ObjectFields{};
    read_player(own_player ? own_player : assets.project_settings("ProjectSettings"), names, profile, setup);
    if (phone == Phone::Android) read_xr(assets, build, names, setup);
    return setup;
}

GraphicsSettings read_graphics_settings(AssetStore& assets) {
    const ObjectFields graphics = assets.project_settings("GraphicsSettings");
    GraphicsSettings settings{graphics.link("m_CustomRenderPipeline")};
    constexpr std::string_view pipeline = "UnityEngine.Rendering.Universal.UniversalRenderPipeline";
    const YamlNode& global = graphics.node()["m_RenderPipelineGlobalSettingsMap"][pipeline];
    read_global_settings(
        assets.follow(link_at(graphics, global ? global : graphics.node()["m_SRPDefaultSettings"][pipeline])),
        settings);
    read_layers(assets.project_settings("TagManager"), settings);
    return settings;
}

std::vector<BuildProfile> find_build_profiles(ProjectTree& tree, AssetStore& assets, ProfileSearch search) {
    std::vector<BuildProfile> profiles;
    for (const std::string& path : tree.all(AssetKind::Asset)) {
        if (search == ProfileSearch::UsualPlaces) {
            const std::string lower = ascii_lower(path);
            if (lower.find("profile") == std::string::npos && lower.find("build") == std::string::npos)
                continue;
        }
        if (!starts_as_build_profile(tree, path)) continue;
        const UnityFile& file = assets.file(path);
        BuildProfile profile{path};
        for (const Document& document : file.documents()) {
            const std::int64_t script = built_in_script(document.text);
            if (script == build_profile_script) profile.fields = {file, document};
            if (script == profile_quality_script) profile.quality = {file, document};
        }
        constexpr std::int64_t android = 13;
        constexpr std::int64_t ios = 9;
        const std::int64_t target = profile.fields.integer("m_BuildTarget", 0);
        profile.phone = target == ios ? Phone::Ios : Phone::Android;
        if (target == android || target == ios) profiles.push_back(std::move(profile));
    }
    return profiles;
}

}  // namespace tilecost::unity
