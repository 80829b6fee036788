#pragma once

#include <string>

namespace tilecost {

struct AnalysisReport;
struct DiffReport;
struct SweepReport;
struct GateReport;

// Each writes an .xlsx file straight to `path`, so callers name a temporary file and rename it afterwards.
// The same report gives the same bytes. Throws InputError if the file cannot be written, or if the report
// does not fit in Excel's 1,048,576 rows.
void write_workbook(const AnalysisReport& report, const std::string& path);
void write_workbook(const DiffReport& report, const std::string& path);
void write_workbook(const SweepReport& report, const std::string& path);
void write_workbook(const GateReport& report, const std::string& path);

}  // namespace tilecost
