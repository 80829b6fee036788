#pragma once

#include <optional>
#include <string_view>

#include "model/advice/change.hpp"

// Nobody edits the builder calls of URP's own passes. They are known by their names, with or without the
// spaces that the Render Graph Viewer adds.
namespace tilecost::advice {

/// Phrases for `fill_blanks`.
struct UrpSetting {
    std::string_view title;
    std::string_view how;
    std::string_view to_check;  ///< empty: as for any pass
};

/// The setting that makes this change, if there is one.
std::optional<UrpSetting> urp_setting_for(const Frame& frame, const Change& change);

bool edits_urp_pass(const Frame& frame, const Change& change);

}  // namespace tilecost::advice
