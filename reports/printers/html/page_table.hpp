#pragma once

#include <string>
#include <vector>

#include "model/base/bytes.hpp"
#include "reports/tree/report_table.hpp"

namespace tilecost::html {

/// With its bars and its stacked chart. A long table is cut, and says so.
std::string table_html(const ReportTable& table, Units units);

/// A button that marks these places in the grid. Nothing for none.
std::string grid_link(const std::vector<GridPlace>& places);

}  // namespace tilecost::html
