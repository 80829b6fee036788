#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "analyzer/importers/unity_project/asset_store.hpp"

namespace tilecost::unity {

enum class Phone : std::uint8_t { Android, Ios };

struct BuildProfile {
    std::string path;
    Phone phone = Phone::Android;
    Fields fields;
    Fields quality;  ///< empty unless it has quality levels of its own
};

enum class ProfileSearch : std::uint8_t {
    UsualPlaces,  ///< assets with "profile" or "build" in their paths, so that few files are opened
    Everywhere,
};

/// Those for Android and iOS. No file lists them, so they are told by their first lines.
std::vector<BuildProfile> find_build_profiles(ProjectTree& tree, AssetStore& assets, ProfileSearch search);

/// Empty unless it has player settings of its own.
Fields player_settings_of(const BuildProfile& profile);

}  // namespace tilecost::unity
