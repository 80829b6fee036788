#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "reports/commands/analysis/analysis_report.hpp"
#include "reports/tree/report_table.hpp"

// The passes of the plan that ships, as the text and Markdown reports list them.
namespace tilecost {

struct PassLine {
    PassId pass{};
    std::optional<std::uint32_t> render_pass;  ///< none for a culled pass, whatever its group
    std::string name;                          ///< with "(compute)", "(culled)" and the like
    std::vector<Cell> cells;                   ///< under `PassOutline::columns`
    Bytes bytes = 0;
};

/// A render pass, or a run of passes that are in none.
struct PassGroup {
    std::uint32_t graph = 0;
    std::optional<std::uint32_t> render_pass;
    std::string title;   ///< "Render pass 3: 1920x864, 3 passes merged"
    std::string ending;  ///< a clause on why it ends; empty if there is nothing to say
    std::vector<PassLine> lines;
};

struct PassOutline {
    std::string caption;          ///< says which plan each column shows
    std::vector<Column> columns;  ///< amounts only
    std::vector<PassGroup> groups;
    std::vector<Cell> total;
    std::vector<std::string> graph_titles;  ///< empty for a frame of one graph
    std::string left_out;                   ///< sentences on the passes that are not listed
};

/// Leaves out the passes that move nothing in either plan and break no merge. Of more than `most_passes`
/// others, keeps the dearest.
PassOutline pass_outline(const AnalysisReport& report, std::size_t most_passes);

}  // namespace tilecost
