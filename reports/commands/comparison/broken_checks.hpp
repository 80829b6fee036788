#pragma once

#include "reports/tree/report_table.hpp"

namespace tilecost {

struct GateReport;

/// The rows of `budgets_table` that did not pass, failures first, each told in one cell: result, story.
ReportTable broken_checks_table(const GateReport& report);

}  // namespace tilecost
