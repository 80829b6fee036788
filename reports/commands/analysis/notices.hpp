#pragma once

#include <span>
#include <string>
#include <vector>

#include "model/scenario/derivation.hpp"
#include "reports/commands/analysis/analysis_report.hpp"
#include "reports/printers/json_writer.hpp"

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

/// A note for each of `texts`.
void add_topic(std::vector<Notice>& list, const char* topic, const std::vector<std::string>& texts);

/// Whether a part of the frame is not priced. `derivation` may be null.
inline bool is_lower_bound(const Derivation* derivation) {
    return derivation != nullptr && !derivation->unpriced.empty();
}

// What every report on frames that were derived from settings says, once.

/// That the figures are derived, what was assumed, and what they leave out. The warnings among them change
/// what the headline means: an editor without a render graph, and anything unpriced.
void add_derived_notices(std::vector<Notice>& list, std::span<const std::string> assumptions,
                         std::span<const urp::Unpriced> unpriced);

/// For any frame: those, or else what its importer inferred.
void add_source_notices(std::vector<Notice>& list, const Frame& frame, const Derivation* derivation);

/// The keys "quality", "scene" and "profile" of a project, and "unpriced".
Json derivation_json(const Derivation& derivation);

}  // namespace tilecost
