#include <fmt/format.h>

#include <algorithm>

#include "reports/commands/comparison/ledger.hpp"
#include "reports/commands/sweep/sweep_report.hpp"
#include "reports/commands/sweep/sweep_settings.hpp"
#include "reports/tree/table_cells.hpp"

namespace tilecost {
namespace {

/// Each look-up reads every combination.
constexpr std::size_t most_cells_looked_up = 4000;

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

void add_combination_sheets(Report& report, const Sweep& sweep) {
    const std::vector<ListedPlan> plans = swept_plans(sweep);
    const bool is_live = can_be_live(sweep.cells.size(), plans);
    ReportTable table = sweep_cells_table(sweep);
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

/// With its figures looked up in Combinations under `key`, so that they follow Transfers and the frame rate.
ReportTable shown_matrix(const SweepMatrix& matrix, const Sweep& sweep, std::string_view key, bool is_live) {
    ReportTable table = matrix;
    const std::size_t labels = table.columns.size() - matrix.cells.front().size();
    for (std::size_t index = labels; index < table.columns.size(); ++index) {
        table.columns[index].has_bar = true;
        if (key.empty() || !is_live || sweep.cells.size() > most_cells_looked_up) continue;
        for (std::size_t row = 0; row < table.rows.size(); ++row) {
            const std::string number = std::to_string(matrix.cells[row][index - labels] + 1);
            table.mark(row, table.columns[index].key).formula =
                sum_formula("cells", key, {{"number", number}});
        }
    }
    return table;
}

}  // namespace

Report report_of(const SweepReport& result, Output output) {
    const Sweep& sweep = result.sweep;
    Report report{output, result.units, sweep_title(sweep)};
    report.headline = sweep_headline(sweep, result.units);
    const double fps = sweep.cells.front().fps;
    const bool has_one_rate =
        std::ranges::all_of(sweep.cells, [&](const SweepCell& cell) { return cell.fps == fps; });
    report.add_frame_rate(has_one_rate ? std::optional(fps) : std::nullopt);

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
    for (std::size_t i = 0; i < matrices.size(); ++i) {
        const std::string_view key = i == 0 ? "total_bytes" : i == 1 ? "bytes_per_second" : "";
        report.section(matrices[i].title)
            .add(shown_matrix(matrices[i], sweep, key, report.is_for(Output::Workbook)));
    }
    if (report.is_for(Output::Workbook)) add_combination_sheets(report, sweep);
    report.add_notices(notices(result));
    return report;
}

}  // namespace tilecost
