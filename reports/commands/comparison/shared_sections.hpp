#pragma once

#include <array>
#include <string>

#include "reports/commands/comparison/comparison.hpp"
#include "reports/commands/comparison/ledger.hpp"

// What the reports of `analyze` and `diff` have in common.

namespace tilecost {

/// The main plan first, since it is the one that people look for.
std::array<ListedPlan, 2> listed_plans(const Comparison& comparison);

Where is_plan(const ComparedPlan& plan);

/// A row for each plan, and one for their difference. Its id is "totals".
ReportTable totals_table(const Comparison& comparison, const std::string& difference_title);

/// A row for each kind of transfer that either plan has.
ReportTable kinds_table(const Comparison& comparison, const std::string& difference_title);

/// A row for each pass of either plan. Its id is "passes".
ReportTable passes_table(const Comparison& comparison, Fields<PassPair> first_fields,
                         const std::string& difference_title, bool is_live);

/// Nothing without a device.
void add_estimate(Report& report, const Comparison& comparison);

}  // namespace tilecost
