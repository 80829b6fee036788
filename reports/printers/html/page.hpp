#pragma once

#include <string>

namespace tilecost {

struct AnalysisReport;
struct DiffReport;
struct SweepReport;
struct GateReport;

// One self-contained HTML file that needs no network. Its size grows with the frame's uses and transfers,
// not with passes times resources.
std::string page_html(const AnalysisReport& report);
std::string page_html(const DiffReport& report);
std::string page_html(const SweepReport& report);
std::string page_html(const GateReport& report);

}  // namespace tilecost
