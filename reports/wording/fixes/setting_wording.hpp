#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "model/advice/advice.hpp"

namespace tilecost::advice {

/// "Turn off HDR and set Intermediate Texture to Auto"
std::string settings_title(const std::vector<SettingEdit>& settings);

/// Sentences: where each field is, and where the source shows them, its value and line.
std::string settings_places(const std::vector<SettingEdit>& settings);

/// Phrases for `fill_blanks`, about a setting that was told from the frame alone.
struct SettingPhrases {
    std::string_view key;
    std::string_view effect;
    std::string_view to_check;  ///< empty: as for any pass
    std::string_view cost;      ///< likewise
};

SettingPhrases phrases_of(const SettingEdit& setting);

}  // namespace tilecost::advice
