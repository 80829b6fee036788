#pragma once

#include <optional>
#include <string>
#include <vector>

#include "model/base/bytes.hpp"
#include "reports/tree/report_table.hpp"

// The passes of a plan under their render passes, as text and Markdown list them.

namespace tilecost {

struct PassLine {
    std::size_t pass = 0;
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
    std::vector<Column> columns;  ///< amounts only
    std::vector<PassGroup> groups;
    std::vector<Cell> total;
    std::vector<std::string> graph_titles;  ///< empty for a frame of one graph
};

}  // namespace tilecost
