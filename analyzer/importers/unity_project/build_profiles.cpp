#include "analyzer/importers/unity_project/build_profiles.hpp"

#include <algorithm>
#include <memory>

#include "model/base/names.hpp"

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

}  // namespace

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

Fields player_settings_of(const BuildProfile& profile) {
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

}  // namespace tilecost::unity
