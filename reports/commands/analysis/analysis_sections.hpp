#pragma once

#include "reports/commands/analysis/analysis_report.hpp"
#include "reports/commands/comparison/comparison.hpp"
#include "reports/commands/comparison/ledger.hpp"

// The parts of `analyze`'s report. Each adds nothing where it has nothing to say.

namespace tilecost {

/// "Where it goes".
void add_features(Report& report, const AnalysisReport& result, const ComparedPlan& shipped);

/// The pass that causes most, as a sentence.
std::string largest_pass_text(const AnalysisReport& result);

/// The passes that cause most; then all of them, as lines or as the page's grid.
void add_passes(Report& report, const AnalysisReport& result, const PlanPair& comparison);

/// For text and Markdown. Leaves out the passes that move nothing in either plan and break no merge; of more
/// than `most_passes` others, keeps the most expensive.
void add_pass_outline(Report& report, const AnalysisReport& result, std::size_t most_passes);

void add_largest_transfers(Report& report, const ComparedPlan& shipped);
void add_largest_resources(Report& report, const ComparedPlan& shipped);

/// Before beside after, the steps between them, and what is memoryless.
void add_compiler_saving(Report& report, const AnalysisReport& result, const PlanPair& comparison);

/// A workbook's long sheets, and the app's tables of all passes and transfers.
void add_long_tables(Report& report, const AnalysisReport& result, const PlanPair& comparison);

/// The frame's cost as a sentence that follows a workbook's edits.
LiveText live_cost_text(const AnalysisReport& result);

/// All of the above in reading order, with the lines under the headline and the fixes.
void add_analysis_sections(Report& report, const AnalysisReport& result);

}  // namespace tilecost
