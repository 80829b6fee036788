#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "analyzer/io/json_document.hpp"
#include "model/urp/sourced_settings.hpp"

// tilecost.features.json: what a project's own files cannot tell (docs/settings.md).
namespace tilecost {

inline constexpr std::string_view features_file_name = "tilecost.features.json";

/// Values that scripts set while the game runs.
struct RunTimeValues {
    struct Typed {
        std::string name;  ///< a short name or a path
        std::string value;
        Place place;
    };
    std::string quality = "*";  ///< globs
    std::string scene = "*";
    std::vector<Typed> set;
    std::optional<double> fps;
    Place fps_place;
};

struct FeaturesFile {
    std::vector<urp::CustomFeature> features;
    std::vector<RunTimeValues> run_time;
};

/// Throws InputError.
FeaturesFile read_features_file(const JsonDocument& document);
/// Its `features`, which a settings file has as `custom_features`.
std::vector<urp::CustomFeature> read_custom_features(JsonValue list);

/// Gives the source its descriptions, and the run-time values that are for this quality level and scene,
/// which is a path. Those values then have their place in the features file. Throws InputError for one that
/// cannot be set.
void apply_features_file(const FeaturesFile& file, urp::SourcedSettings& source,
                         std::string_view quality = {}, std::string_view scene = {});

}  // namespace tilecost
