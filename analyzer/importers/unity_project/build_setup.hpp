#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "analyzer/importers/unity_project/fields.hpp"
#include "analyzer/importers/unity_project/stored_values.hpp"

namespace tilecost::unity {

enum class Phone : std::uint8_t { Android, Ios };
constexpr auto enum_names(Phone /*tag*/) {
    return std::to_array<std::string_view>({"Android", "iOS"});
}

struct BuildProfile {
    std::string path;
    Phone phone = Phone::Android;
    ObjectFields fields;
    ObjectFields quality;  ///< empty unless it has quality levels of its own
};

enum class ProfileSearch : std::uint8_t {
    UsualPlaces,  ///< assets with "profile" or "build" in their paths, so that few files are opened
    Everywhere,
};

/// Those for Android and iOS. No file lists them, so they are told by their first lines.
std::vector<BuildProfile> find_build_profiles(ProjectTree& tree, AssetStore& assets, ProfileSearch search);

struct QualityLevel {
    std::string name;  ///< unique: a second "Low" is "Low (2)"
    bool is_included = true;
    ObjectLink asset;
};

/// What ProjectSettings, and a build profile over them, say about a build for Android or for iOS.
struct BuildSetup {
    std::vector<QualityLevel> levels;
    /// An included level, if there is one.
    std::size_t default_level = 0;
    /// The name of the level that the files give as the default, if the build leaves that one out.
    std::string excluded_default;

    /// Those of the build's list that exist.
    std::vector<std::string> scenes;
    std::vector<std::string> gone_scenes;

    StoredValues player;
    bool prefers_gles = false;
    bool has_vulkan = true;
    bool defines_compatibility_mode = false;
    bool scales_to_fixed_dpi = false;
    bool has_headset = false;
    StoredValues xr;
};

BuildSetup read_build_setup(ProjectTree& tree, AssetStore& assets, Phone phone, const BuildProfile* profile);

/// What every quality level and scene shares.
struct GraphicsSettings {
    ObjectLink default_asset;
    ObjectLink default_volume_profile;
    /// Where it is ticked, if it is.
    std::optional<Place> compatibility_mode;
    std::vector<std::int32_t> sorting_layer_ids;  ///< back to front
    Place sorting_layers_place;
    std::size_t rendering_layers = 0;
};

GraphicsSettings read_graphics_settings(AssetStore& assets);

}  // namespace tilecost::unity
