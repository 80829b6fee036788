#pragma once

#include <string>
#include <vector>

#include "reports/commands/analysis/analysis_report.hpp"

// What a reader must know before quoting a report's figures. Names stand in the text unescaped.
namespace tilecost {

/// Which plan is before and after, what the what-ifs changed, the assumed share, what the importer inferred,
/// what is outside these figures, and the units.
std::vector<Notice> notices(const AnalysisReport& report);

/// "2400x1080 at 60 fps, 4x MSAA, unity-6.5 rules on android-vulkan"
std::string settings_text(const Frame& frame);

/// "--msaa 4 changed Color and Depth." or "--fps 60 changed nothing."
std::string what_if_text(const WhatIfEffect& effect);

/// "set-format"
std::string_view what_if_option(WhatIfEffect::Kind kind);

}  // namespace tilecost
