#pragma once

#include <optional>

#include "analyzer/engine/use_cases.hpp"
#include "reports/commands/review/review_report.hpp"

// A project's workbook is its review, whether `analyze` or `sweep` asks for it. Both throw InputError.

namespace tilecost {

/// Adds every scene and quality level. None unless the source is a project.
std::optional<ReviewReport> run_review(const AnalysisRequest& request);

/// Adds one frame in full: the first that the request names, else the project's default. None unless
/// `overview` is of one project, and differs only by scene and quality level.
std::optional<ReviewReport> run_review(const SweepRequest& request, const SweepReport& overview);

}  // namespace tilecost
