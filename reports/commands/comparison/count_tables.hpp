#pragma once

#include "model/review/diff/diff.hpp"
#include "reports/printers/json_writer.hpp"
#include "reports/tree/report.hpp"

// Draws, triangles and materials. The sections are left out where a frame shows none.
namespace tilecost {

/// The totals, and the same for each of `passes`. What is unknown is null.
void write_counts(JsonWriter& writer, const Frame& frame, const Plan& plan);
/// The totals of `old` and `new`, and their `delta`.
void write_count_changes(JsonWriter& writer, const Diff& diff);

void add_counts(Report& report, const Frame& frame, const Plan& plan);
void add_count_changes(Report& report, const Diff& diff);

}  // namespace tilecost
