#pragma once

#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "model/base/input_error.hpp"
#include "model/urp/settings.hpp"

namespace tilecost::urp {

/// Work that the frame leaves out, so that its total is a lower bound.
struct Unpriced {
    std::string name;
    std::string why;  ///< a sentence
    bool operator==(const Unpriced&) const = default;
};

/// What a project or a settings file gives for one frame.
struct SourcedSettings {
    Settings settings;
    std::string file;  ///< the settings file or the scene, for messages
    /// By path, as `list_values` spells it. A value that no file holds has none.
    std::map<std::string, Place, std::less<>> places;
    std::vector<std::string> assumptions;  ///< sentences
    /// Local volumes, cameras in absent prefabs. Custom features are added by `all_unpriced`.
    std::vector<Unpriced> unpriced;
    /// A volume has an effect on that the table of settings lacks, such as White Balance.
    bool has_other_effects = false;
    /// Another scene of the build has bloom or grading under the same URP Asset. Only advice looks for one.
    bool other_scene_needs_hdr = false;
    /// By path, where a change belongs if that is not where the value stands: the Volume Profile that has the
    /// effect on, and not the default profile that every scene shares.
    std::map<std::string, Place, std::less<>> override_places;

    /// Null if no file holds it.
    [[nodiscard]] const Place* place_of(std::string_view path) const {
        const auto found = places.find(path);
        return found == places.end() ? nullptr : &found->second;
    }
};

/// The active custom features of enabled cameras that nobody has described, each once.
std::vector<const RendererFeature*> undescribed_features(const Settings& settings);

/// Those, and what the source itself could not price.
std::vector<Unpriced> all_unpriced(const SourcedSettings& source);

}  // namespace tilecost::urp
