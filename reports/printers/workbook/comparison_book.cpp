#include "reports/printers/workbook/comparison_book.hpp"

#include <fmt/format.h>

#include "model/base/names.hpp"
#include "model/device/estimate.hpp"
#include "reports/commands/analysis/frame_facts.hpp"
#include "reports/commands/comparison/table_edits.hpp"
#include "reports/commands/device/device_tables.hpp"
#include "reports/tree/table_cells.hpp"
#include "reports/wording/phrases.hpp"

namespace tilecost::xlsx {
namespace {

constexpr std::size_t stacked_passes = 10;
/// As on the page: load, store, resolve, sample, storage.
constexpr std::array<std::uint32_t, 5> kind_colors = {0x0072B2, 0xE07B28, 0xA8488A, 0x00825F, 0x8A8F9C};

/// The main plan comes first, since it is the one that people look for.
std::array<ListedPlan, 2> listed_plans(const Comparison& comparison) {
    const auto listed_plan = [&](std::size_t side) {
        const ComparedPlan& plan = comparison.plans.at(side);
        return ListedPlan{plan.label, plan.frame, plan.priced, plan.frame->fps};
    };
    return {listed_plan(comparison.main), listed_plan(1 - comparison.main)};
}

void add_pass_estimates(ReportTable& table, const ComparedPlan& plan, const std::string& index_key,
                        const std::string& key) {
    const std::size_t index = find_column(table, index_key).value();
    insert_column(table, "", {key, plan.label + " device estimate", Measure::Bytes}, [&](std::size_t row) {
        const auto* pass = std::get_if<std::int64_t>(&table.rows[row][index]);
        return pass != nullptr ? Cell(plan.estimate->passes[static_cast<PassId>(*pass)].bytes) : Cell();
    });
}

}  // namespace

ComparisonBook::ComparisonBook(Book& book, const Comparison& comparison)
    : book_(book),
      comparison_(comparison),
      passes_(book.add_long_sheet("Passes")),
      plans_(book, listed_plans(comparison), "Plan") {}

std::string ComparisonBook::plan_literal(std::size_t side) const {
    return literal(comparison_.plans.at(side).label);
}

std::string ComparisonBook::prefix(std::size_t side) const {
    return ascii_lower(comparison_.plans.at(side).label) + "_";
}

Bytes ComparisonBook::difference(Bytes first, Bytes second) const {
    return comparison_.is_diff ? second - first : first - second;
}

std::string ComparisonBook::difference(const std::string& first, const std::string& second) const {
    return comparison_.is_diff ? second + "-" + first : first + "-" + second;
}

PlacedTable ComparisonBook::write_passes(SheetTable table, const std::array<std::string, 2>& index_keys,
                                         const std::string& difference_key) const {
    const bool is_live = plans_.can_serve(table.table.rows.size());
    for (const std::size_t side : {0U, 1U}) {
        const ComparedPlan& plan = comparison_.plans[side];
        if (plan.estimate != nullptr) {
            add_pass_estimates(table.table, plan, index_keys[side], prefix(side) + "estimated_bytes");
        }
        const std::size_t index = find_column(table.table, index_keys[side]).value();
        add_kind_formulas(table, prefix(side),
                          [&, side, index](const PlacedTable& placed, std::size_t row, Where kind) {
                              if (!is_live || !number_in(table.table.rows[row][index])) return std::string();
                              const Where pass{"pass_index", placed.cell(row, index_keys[side])};
                              return plans_.traffic({{"plan", plan_literal(side)}, pass, std::move(kind)});
                          });
        table.bars.push_back(prefix(side) + "total_bytes");
    }
    table.formulas[difference_key] = [this](const PlacedTable& placed, std::size_t row) {
        return difference(placed.cell(row, prefix(0) + "total_bytes"),
                          placed.cell(row, prefix(1) + "total_bytes"));
    };
    table.fps = [this](std::size_t /*row*/, std::string_view key) {
        return comparison_.plans[key.starts_with(prefix(0)) ? 0 : 1].frame->fps;
    };
    table.bars.push_back(difference_key);
    for (const Column& column : table.table.columns) {
        const bool is_amount = column.measure == Measure::Bytes || column.measure == Measure::BytesPerSecond;
        // Edits of textures and settings have no row, so the causes here would not add up to the change.
        if (is_amount && column.key != "caused_bytes") table.summed.push_back(column.key);
    }
    table.frozen_columns = find_column(table.table, "pass").value() + 1;
    return write_table_sheet(passes_, table,
                             is_live ? "What each pass pays a frame, summed from Transfers."
                                     : "What each pass pays a frame. The frame is too large for a sum over "
                                       "Transfers in every cell, so the amounts by kind are plain values.");
}

void ComparisonBook::add_stacked_chart(const PlacedTable& passes) const {
    const std::vector<DearPass> dearest = dearest_passes(comparison_, stacked_passes);
    if (dearest.empty()) return;
    SheetTable table{{"Chart data", {{"label", "Pass"}}}};
    BarChart chart{.title = "The costliest passes by kind of traffic, MB a frame",
                   .label_key = "label",
                   .stacked = true,
                   .width_pixels = 960};
    for (const TransferKind kind : all_transfer_kinds) {
        const std::string name(name_of(kind));
        table.table.columns.push_back({name + "_bytes", capitalized(name), Measure::Bytes});
        chart.series.push_back({name + "_bytes", capitalized(name), kind_colors.at(index_of(kind))});
    }
    table.table.columns.push_back({"total_bytes", "Total", Measure::Bytes});
    for (const DearPass& pass : dearest) {
        for (const std::size_t side : {0U, 1U}) {
            const std::string label =
                chart_label(pass.name) + ": " + ascii_lower(comparison_.plans[side].label);
            std::vector<Cell>& row = table.table.rows.emplace_back(1, label);
            for (const TransferKind kind : all_transfer_kinds) row.emplace_back(pass.totals[side].of(kind));
            row.emplace_back(pass.totals[side].total_bytes);
        }
    }
    add_kind_formulas(table, "", [&](const PlacedTable& /*placed*/, std::size_t row, Where kind) {
        const std::optional<PassId> pass = dearest[row / 2].ids[row % 2];
        if (!pass) return std::string();
        return plans_.traffic(
            {{"plan", plan_literal(row % 2)}, {"pass_index", literal(count_cell(*pass))}, std::move(kind)});
    });
    const PlacedTable source =
        write_table_sheet(book_.add_sheet("Chart data"), table, "What the chart on the Passes sheet draws.");
    insert_chart_near(passes, source, chart);
}

void ComparisonBook::write_last_sheets(ReportTable assumptions, const PlacedTable& passes) const {
    const ComparedPlan& main = comparison_.plans[comparison_.main];
    if (main.estimate != nullptr) {
        const std::string subject = estimates_table(comparison_).title + ", " + ascii_lower(main.label);
        write_table_sheet(
            book_.add_sheet("Estimate"),
            {.table = compression_table(*main.frame, *main.estimate),
             .bars = {"raw_bytes", "estimated_bytes"},
             .summed = {"raw_bytes", "estimated_bytes", "estimated_low_bytes", "estimated_high_bytes"}},
            subject + ". Not a measurement: Assumptions says what it rests on.");
        write_table_sheet(book_.add_sheet("Tile memory"),
                          {without_empty_columns(tile_table(*main.frame, main.priced->plan, *main.estimate))},
                          subject + ".");
        for (const std::vector<Cell>& figure : device_figures_table(main.estimate->choice.device).rows) {
            const auto text = [&](std::size_t index) { return std::get<std::string>(figure[index]); };
            assumptions.rows.push_back({"Device: " + text(0), text(1) + ". " + text(2)});
        }
    }
    write_assumptions(book_, std::move(assumptions));
    add_stacked_chart(passes);
}

}  // namespace tilecost::xlsx
