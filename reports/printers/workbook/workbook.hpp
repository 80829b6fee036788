#pragma once

#include <string>

#include "reports/tree/report.hpp"

// This folder is the library tilecost_workbook, the only one that links libxlsxwriter.

namespace tilecost {

/// Writes an .xlsx file straight to `path`, so callers name a temporary file and rename it afterwards. The
/// same report gives the same bytes. Throws InputError if the file cannot be written whole, or if the report
/// does not fit in Excel's 1,048,576 rows.
void write_workbook(const Report& report, const std::string& path);

}  // namespace tilecost
