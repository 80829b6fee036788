#include <fmt/format.h>

#include <algorithm>

#include "reports/commands/comparison/ledger.hpp"
#include "reports/commands/sweep/sweep_report.hpp"
#include "reports/commands/sweep/sweep_sections.hpp"
#include "reports/commands/sweep/sweep_settings.hpp"
#include "reports/tree/table_cells.hpp"

namespace tilecost {
namespace {

/// Numbered as in the Combinations sheet. None for a sweep that is too large to keep its bills.
std::vector<ListedPlan> swept_plans(const Sweep& sweep) {
    std::vector<ListedPlan> plans;
    for (std::size_t index = 0; index < sweep.cells.size(); ++index) {
        const SweepCell& cell = sweep.cells[index];
        if (!cell.price || !cell.price->detail) continue;
        plans.push_back(
            {count_cell(index + 1), &cell.price->detail->frame, &cell.price->detail->priced, cell.fps});
    }
    return plans;
}

void add_combination_sheets(Report& report, const SweepReport& result) {
    const Sweep& sweep = result.sweep;
    const std::vector<ListedPlan> plans = swept_plans(sweep);
    const bool is_live = can_be_live(sweep.cells.size(), plans);
    ReportTable table = sweep_cells_table(result);
    table.id = "cells";
    table.columns.insert(table.columns.begin(), count_column("number", "#"));
    for (std::size_t row = 0; row < table.rows.size(); ++row)
        table.rows[row].insert(table.rows[row].begin(), count_cell(row + 1));
    const std::vector<Where> own_transfers{{"plan", "[number]"}};
    for (const Column& column : kind_columns("", "", is_live ? own_transfers : std::vector<Where>()))
        table.columns[table.find(column.key).value()] = column;
    report.add_sheet(std::move(table), "A row for each combination. " + liveness_text(is_live));
    if (!plans.empty()) add_ledger(report, plans, "Combination");
}

}  // namespace

Report report_of(const SweepReport& result, Output output) {
    const Sweep& sweep = result.sweep;
    Report report{output, result.units, sweep_title(sweep)};
    report.headline = sweep_headline(sweep, result.units);
    if (result.limit && report.is_for(Output::Prose))
        report.headline += " " + limit_verdict(sweep, *result.limit, "", result.units).text();
    report.add_frame_rate(shared_fps(sweep));

    Section& lead = report.section().with_id("lead");
    for (std::size_t frame = 0; frame < sweep.frames.size(); ++frame) {
        const std::string shared =
            shared_settings_text(sweep, sweep.cells[frame * sweep.cells.size() / sweep.frames.size()]);
        if (sweep.frames.size() == 1) {
            report.subtitle = shared;
        } else if (!shared.empty()) {
            lead.item({.text = fmt::format("{}: {}", sweep_frame_title(sweep, frame), shared)});
        }
    }
    const std::vector<SweepMatrix> matrices = sweep_matrices(sweep);
    const SweepMatrix& main = matrices.at(result.limit && result.limit->is_rate ? 1 : 0);
    add_main_matrix(report, sweep, main, result.limit, "cells");
    add_cell_features(report, sweep);
    for (const SweepMatrix& matrix : matrices) {
        if (&matrix != &main)
            report.section(matrix.title)
                .add(marked_matrix(matrix, sweep, report.is_for(Output::Workbook) ? "cells" : ""));
    }
    if (report.is_for(Output::Workbook)) add_combination_sheets(report, result);
    report.add_notices(notices(result));
    return report;
}

}  // namespace tilecost
