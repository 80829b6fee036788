#pragma once

#include <string>

#include "model/advice/advice.hpp"
#include "reports/commands/analysis/frame_facts.hpp"
#include "reports/printers/json_writer.hpp"
#include "reports/tree/report.hpp"

// Fixes, as the reports of several commands show them. Savings overlap: never total them.

namespace tilecost {

/// "Settings to change"
const char* group_title(FixGroup group);

/// Its saving, title and safety; then how to make it, and on what condition.
Item fix_item(const Frame& frame, const Fix& fix, Units units);

/// The columns of the Fixes sheet and of the CSV. They refer to their arguments.
Fields<Fix> fix_fields(const Frame& frame, const Advice& advice);

/// Every fix by rank, in a workbook. Nothing in another output.
void add_fixes_sheet(Report& report, const Frame& frame, const Advice& advice, const Fields<Fix>& fields);

/// "What to change", for a report that is not about fixes.
void add_top_fixes(Report& report, const Frame& frame, const Advice& advice, const PlaceInGrid& place);

/// One element of a JSON report's `fixes`.
Json fix_json(const Frame& frame, const Fix& fix);

}  // namespace tilecost
