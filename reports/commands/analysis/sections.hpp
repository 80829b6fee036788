#pragma once

#include "reports/commands/analysis/analysis_report.hpp"
#include "reports/tree/document.hpp"

namespace tilecost {

/// What the text and Markdown reports have below their transfers: the dearest resources, findings, Tile-Only
/// validation, the top fixes and the device estimate, each where there is any, and the notes.
void write_closing_sections(Document& document, const AnalysisReport& report);

}  // namespace tilecost
