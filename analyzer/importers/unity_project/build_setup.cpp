#include "analyzer/importers/unity_project/build_setup.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <set>

#include "analyzer/io/paths.hpp"
#include "model/base/ids.hpp"
#include "model/base/names.hpp"
#include "model/base/quoted.hpp"

namespace tilecost::unity {
namespace {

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
    const Fields quality = assets.project_settings("QualitySettings");
    const Fields own = profile != nullptr ? profile->quality : Fields{};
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

std::optional<std::string> find_listed_scene(ProjectTree& tree, const Fields& list, const YamlNode& path,
                                             const std::string& guid) {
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

void read_scene_list(ProjectTree& tree, const Fields& list, BuildSetup& setup) {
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

void read_player(const Fields& player, const PhoneNames& names, const BuildProfile* profile,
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
Fields for_target(AssetStore& assets, const Fields& dictionary, const PhoneNames& names) {
    const std::vector<std::int32_t> keys = dictionary.integers("Keys");
    const auto index = std::ranges::find(keys, names.group_number) - keys.begin();
    return index == std::ssize(keys)
               ? Fields{}
               : assets.follow(dictionary.link(fmt::format("Values.Array.data[{}]", index)));
}

void read_xr(AssetStore& assets, const Fields& build, const PhoneNames& names, BuildSetup& setup) {
    const auto configuration = [&](std::string_view name) {
        return assets.follow(link_at(build, build.node()["m_configObjects"][name]));
    };
    const Fields general =
        for_target(assets, configuration("com.unity.xr.management.loader_settings"), names);
    for (const Link& link : assets.follow(general.link("m_LoaderManagerInstance")).links("m_Loaders")) {
        const Fields loader = assets.follow(link);
        std::string name = ascii_lower(loader.text("m_Name") + loader.text("m_EditorClassIdentifier") +
                                       stem_of(loader.holder().file));
        std::erase(name, ' ');
        if (name.find("openxr") != std::string::npos) {
            rename_value(setup.xr, "multiview",
                         for_target(assets, configuration("com.unity.xr.openxr.settings4"), names),
                         "m_renderMode");
        } else if (name.find("oculus") != std::string::npos) {
            const Fields oculus = configuration("Unity.XR.Oculus.Settings");
            constexpr std::string_view mode = "m_StereoRenderingModeAndroid";
            if (oculus.has(mode))
                derive_value(setup.xr, "multiview", oculus.integer(mode, 2) != 0 ? 1.0 : 0.0,
                             oculus.spot(mode));
        } else {
            continue;
        }
        setup.has_headset = true;
        return;
    }
}

}  // namespace

BuildSetup read_build_setup(ProjectTree& tree, AssetStore& assets, Phone phone, const BuildProfile* profile) {
    const PhoneNames& names = phone_names[index_of(phone)];
    BuildSetup setup;
    read_levels(assets, names, profile, setup);
    const Fields build = assets.project_settings("EditorBuildSettings");
    const bool has_own_scenes =
        profile != nullptr && profile->fields.integer("m_OverrideGlobalSceneList", 0) != 0;
    read_scene_list(tree, has_own_scenes ? profile->fields : build, setup);
    const Fields own_player = profile != nullptr ? player_settings_of(*profile) : Fields{};
    read_player(own_player ? own_player : assets.project_settings("ProjectSettings"), names, profile, setup);
    if (phone == Phone::Android) read_xr(assets, build, names, setup);
    return setup;
}

}  // namespace tilecost::unity
