#pragma once

#include "reports/commands/analysis/analysis_report.hpp"
#include "reports/tree/document.hpp"

namespace tilecost {

/// The top of the text and Markdown reports: the frame and its what-ifs, its cost before and after, and a
/// line for each thing further down that needs the reader's attention.
void write_headline(Document& document, const AnalysisReport& report);

}  // namespace tilecost
