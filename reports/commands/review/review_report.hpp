#pragma once

#include "reports/commands/analysis/analysis_report.hpp"
#include "reports/commands/settings/settings_report.hpp"
#include "reports/commands/sweep/sweep_report.hpp"

namespace tilecost {

/// What goes to a project's performance review: all of its frames in brief, and one of them in full.
struct ReviewReport {
    SweepReport overview;  ///< scenes by quality levels
    AnalysisReport frame;
    SettingsReport settings;  ///< of that frame
};

/// It is made for a workbook. The other formats show each part under its own command.
Report report_of(const ReviewReport& result);

}  // namespace tilecost
