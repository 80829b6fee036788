#pragma once

#include <optional>
#include <string>

#include "reports/commands/sweep/sweep_report.hpp"

// The parts of `sweep`'s report that a project's review has too.

namespace tilecost {

/// None where the cells differ in it.
std::optional<double> shared_fps(const Sweep& sweep);

/// "Within 60.0 MB a frame: 3 of 6." In a workbook it counts the table with the id `cells_id`.
LiveText limit_verdict(const Sweep& sweep, const SweepLimit& limit, const std::string& cells_id, Units units);

/// With bars, and with the cells that lose content marked. Its figures are looked up in the table with the id
/// `cells_id`, if there is one, so that they follow a workbook's edits.
ReportTable marked_matrix(const SweepMatrix& matrix, const Sweep& sweep, const std::string& cells_id);

/// The same as a section, in which each cell also says whether it fits `limit` or is only a lower bound. In a
/// workbook the limit is a cell to type in.
void add_main_matrix(Report& report, const Sweep& sweep, const SweepMatrix& matrix,
                     const std::optional<SweepLimit>& limit, const std::string& cells_id);

/// Each cell's features side by side, and their stacked chart. Nothing unless the cells were derived from
/// settings. Its id is "cell_features".
void add_cell_features(Report& report, const Sweep& sweep);

}  // namespace tilecost
