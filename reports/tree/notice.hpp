#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "model/base/bytes.hpp"
#include "model/review/finding.hpp"

namespace tilecost {

/// What a reader must know before quoting a report's figures. Names stand in the text unescaped.
struct Notice {
    std::string topic;                   ///< a word or two: "Assumed", "What-if", "Units"
    std::string text;                    ///< whole sentences
    Severity severity = Severity::Note;  ///< any other stands above the headline
    std::string rule;                    ///< where JSON names it: "over_tile_budget"
    std::optional<PassId> pass;
    bool is_routine = false;  ///< true of every such report, so only JSON and a workbook list it
};

inline constexpr const char* warning_topic = "Warning";
inline constexpr const char* lost_content_topic = "Lost content";
/// These too stand above the headline.
inline constexpr const char* what_if_topic = "What-if";

constexpr std::string_view units_name(Units units) {
    return units == Units::Binary ? "binary" : "decimal";
}

/// That geometry and material textures are outside the figures.
std::string scope_text();

Notice routine_notice(std::string topic, std::string text);

/// The scope, that raw bytes are not measurements, and the units. A report's footer says the same in a line.
void add_closing_notices(std::vector<Notice>& list, Units units, bool has_estimates);

}  // namespace tilecost
