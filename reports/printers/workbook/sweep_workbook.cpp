#include <algorithm>

#include "reports/commands/comparison/comparison.hpp"
#include "reports/commands/comparison/table_edits.hpp"
#include "reports/commands/sweep/sweep_report.hpp"
#include "reports/printers/workbook/plan_sheets.hpp"
#include "reports/printers/workbook/summary_sheet.hpp"
#include "reports/printers/workbook/workbook.hpp"
#include "reports/tree/table_cells.hpp"

namespace tilecost {
namespace xlsx {
namespace {

/// Each look-up reads every combination.
constexpr std::size_t most_cells_looked_up = 4000;

/// None for a sweep that is too large to keep its bills.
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

PlacedTable write_combinations(const Sheet& sheet, const Sweep& sweep,
                               const std::optional<PlanSheets>& plans) {
    SheetTable table{.table = without_empty_columns(sweep_cells_table(sweep)),
                     .fps = [&](std::size_t row, std::string_view /*key*/) { return sweep.cells[row].fps; },
                     .bars = {"total_bytes", "allocated_bytes"},
                     .frozen_columns = 1};
    table.table.title = "Combinations";
    insert_column(table.table, table.table.columns.front().key, {"number", "#", Measure::Count},
                  [](std::size_t row) { return count_cell(row + 1); });
    const bool is_live = plans && plans->can_serve(sweep.cells.size());
    add_kind_formulas(table, "", [&](const PlacedTable& placed, std::size_t row, Where kind) {
        return is_live ? plans->traffic({{"plan", placed.cell(row, "number")}, std::move(kind)}) : "";
    });
    return write_table_sheet(sheet, table,
                             is_live ? "A row for each combination, summed from Transfers."
                                     : "A row for each combination. The sweep is too large for sums over "
                                       "Transfers, so the amounts by kind are plain values.");
}

void add_first_combinations(SummarySheet& summary, const Sweep& sweep, const PlacedTable& combinations) {
    constexpr std::size_t most = 32;
    SheetTable table{{sweep.cells.size() > most ? "The first combinations" : "Combinations",
                      {{"label", "Combination"},
                       {"total_bytes", "Traffic", Measure::Bytes},
                       {"bytes_per_second", "Traffic", Measure::BytesPerSecond},
                       {"allocated_bytes", "Allocated", Measure::Bytes},
                       {"render_passes", "Render passes", Measure::Count},
                       {"estimated_bytes", "Estimate", Measure::Bytes}}}};
    std::vector<std::size_t> shown;
    for (std::size_t index = 0; index < sweep.cells.size() && shown.size() < most; ++index) {
        const std::optional<CellPrice>& price = sweep.cells[index].price;
        if (!price) continue;
        shown.push_back(index);
        table.table.rows.push_back({cell_label(sweep, sweep.cells[index]), price->totals.total_bytes,
                                    price->bytes_per_second, price->allocated_bytes,
                                    count_cell(price->render_passes),
                                    price->estimated ? Cell(price->estimated->bytes) : Cell()});
    }
    table.table = without_empty_columns(std::move(table.table));
    table.formulas["total_bytes"] = [&](const PlacedTable& /*placed*/, std::size_t row) {
        return sum_where(combinations, "total_bytes", {{"number", literal(count_cell(shown[row] + 1))}});
    };
    table.fps = [&](std::size_t row, std::string_view /*key*/) { return sweep.cells[shown[row]].fps; };
    // Where the frame rate is swept, bytes a frame would not tell the bars apart.
    const bool by_rate = sweep.axes.fps.size() > 1;
    summary.add_chart(summary.add_table(table),
                      {by_rate ? "Traffic, GB/s" : "Traffic, MB a frame",
                       "label",
                       {{by_rate ? "bytes_per_second" : "total_bytes", "Traffic", main_color}}});
}

/// One below the other. Traffic is looked up in Combinations, so it follows Transfers and the frame rate.
void write_matrices(const Sheet& sheet, const Sweep& sweep, const PlacedTable& combinations) {
    const std::vector<SweepMatrix> matrices = sweep_matrices(sweep);
    std::vector<SheetTable> tables;
    for (const SweepMatrix& matrix : matrices) {
        SheetTable& table = tables.emplace_back(SheetTable{matrix});
        const std::vector<Column>& columns = table.table.columns;
        const bool is_rate = columns.back().measure == Measure::BytesPerSecond;
        const bool is_live = (is_rate || tables.size() == 1) && sweep.cells.size() <= most_cells_looked_up;
        const std::size_t labels = columns.size() - matrix.cells.front().size();
        for (std::size_t index = labels; is_live && index < columns.size(); ++index) {
            table.formulas[columns[index].key] = [&, is_rate, across = index - labels](
                                                     const PlacedTable& /*placed*/, std::size_t row) {
                return sum_where(combinations, is_rate ? "bytes_per_second" : "total_bytes",
                                 {{"number", literal(count_cell(matrix.cells[row][across] + 1))}});
            };
        }
    }
    write_stacked_tables(sheet, tables);
}

}  // namespace
}  // namespace xlsx

void write_workbook(const SweepReport& report, const std::string& path) {
    const Sweep& sweep = report.sweep;
    xlsx::Book book(path, report.units);
    xlsx::SummarySheet summary(
        book.add_sheet("Summary"), sweep_title(sweep),
        "Each combination is worked out anew, since MSAA and formats change what merges.");
    const xlsx::Sheet matrix = book.add_sheet("Matrix");
    const xlsx::Sheet combinations = book.add_sheet("Combinations");
    std::optional<xlsx::PlanSheets> plans;
    if (const auto listed_plans = xlsx::swept_plans(sweep); !listed_plans.empty()) {
        plans.emplace(book, listed_plans, "Combination");
    }

    summary.set_headline(sweep_headline(sweep, report.units));
    const double fps = sweep.cells.front().fps;
    const bool has_one_rate =
        std::ranges::all_of(sweep.cells, [&](const SweepCell& cell) { return cell.fps == fps; });
    summary.add_frame_rate(has_one_rate ? std::optional(fps) : std::nullopt);
    const xlsx::PlacedTable placed = xlsx::write_combinations(combinations, sweep, plans);
    xlsx::add_first_combinations(summary, sweep, placed);
    summary.add_footnote();
    xlsx::write_matrices(matrix, sweep, placed);
    xlsx::write_assumptions(book, notices_table(notices(report)));
    book.save();
}

}  // namespace tilecost
