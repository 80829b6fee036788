#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "analyzer/importers/unity_project/asset_store.hpp"
#include "analyzer/importers/unity_project/build_profiles.hpp"
#include "analyzer/importers/unity_project/stored_values.hpp"

namespace tilecost::unity {

struct QualityLevel {
    std::string name;  ///< unique: a second "Low" is "Low (2)"
    bool is_included = true;
    Link asset;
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

}  // namespace tilecost::unity
