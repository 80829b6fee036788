#pragma once

#include "reports/commands/analysis/analysis_report.hpp"
#include "reports/tree/report_table.hpp"

// Comments list the columns' keys. Passes and render passes are numbered from 0, as in the JSON report.
// [graph] is there only where the frame has several.
namespace tilecost {

/// The three traffic steps: step, saved_bytes, saved_bytes_per_second.
ReportTable saving_table(const Analysis& analysis);

/// A row for each pass, in order: index, [graph], pass, type, state ("culled", "folded" or empty),
/// render_pass (of `after`), then for each of before_ and after_: load_bytes, store_bytes, resolve_bytes,
/// sample_bytes, storage_bytes, total_bytes, bytes_per_second; then saved_bytes.
ReportTable passes_table(const Analysis& analysis);

/// A row for each attachment: render_pass, [graph], passes, attachment, format, size, samples, load,
/// load_reason, store, store_reason, bytes, ended_because.
ReportTable render_passes_table(const Frame& frame, const PricedPlan& priced);

/// A row for each of `bill.transfers`, in that order: pass_index, [graph], pass, render_pass, resource, mip,
/// format, kind, direction, width, height, layers, pixel_bytes, samples, coverage, bytes, bytes_per_second,
/// assumed ("yes" or "no"), reason, caused_by, cause.
ReportTable transfers_table(const Frame& frame, const Bill& bill);

/// The `count` largest: pass, resource, kind, factors, bytes, bytes_per_second, cause.
ReportTable dearest_transfers_table(const Frame& frame, const Bill& bill, std::size_t count);

/// A row for each of `memory.allocations`, in that order: texture, [graph], format, size, layers, mips,
/// samples, first_pass, last_pass, allocated_bytes, memoryless_bytes, traffic_bytes.
ReportTable memory_table(const Frame& frame, const Bill& bill);

/// severity, rule, pass, resource, bytes, message
ReportTable findings_table(const AnalysisReport& report);

/// topic, text: the frame's settings and origin, then `notices`.
ReportTable assumptions_table(const AnalysisReport& report);

}  // namespace tilecost
