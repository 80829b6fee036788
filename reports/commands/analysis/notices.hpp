#pragma once

#include <span>
#include <string>
#include <vector>

#include "reports/commands/analysis/analysis_report.hpp"

// What a reader must know before quoting a report's figures. Names stand in the text unescaped.
namespace tilecost {

/// Which plan is before and after, what the what-ifs changed, the assumed share, what the importer inferred,
/// what is outside these figures, and the units.
std::vector<Notice> notices(const AnalysisReport& report);

bool loses_content(const Analysis& analysis);

/// The first few of `findings` that are losses, as errors. They come first in every report.
void add_loss_notices(std::vector<Notice>& list, const Frame& frame, std::span<const Finding> findings,
                      Units units);

/// `settings_text`, and that the frame was derived if it was. `derivation` may be null.
std::string source_text(const Frame& frame, const Derivation* derivation);

/// "2400x1080 at 60 fps, 4x MSAA, unity-6.5 rules on android-vulkan"
std::string settings_text(const Frame& frame);

/// "--msaa 4 changed Color and Depth." or "--fps 60 changed nothing."
std::string what_if_text(const WhatIfEffect& effect);

/// "set-format"
std::string_view what_if_option(WhatIfEffect::Kind kind);

}  // namespace tilecost
