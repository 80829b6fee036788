#pragma once

#include <span>
#include <string>
#include <vector>

#include "model/scenario/derivation.hpp"
#include "reports/commands/analysis/notices.hpp"
#include "reports/printers/json_writer.hpp"

// What every report on frames that were derived from settings says, once.
namespace tilecost {

/// That the figures are derived, what was assumed, and what they leave out. The warnings among them change
/// what the headline means: an editor without a render graph, and anything unpriced.
void add_derived_notices(std::vector<Notice>& list, std::span<const std::string> assumptions,
                         std::span<const urp::Unpriced> unpriced);

/// For any frame: those, or else what its importer inferred.
void add_source_notices(std::vector<Notice>& list, const Frame& frame, const Derivation* derivation);

/// The keys "quality", "scene" and "profile" of a project, and "unpriced".
Json derivation_json(const Derivation& derivation);

}  // namespace tilecost
