// ComparisonBook's part of the Summary sheet.
#include <fmt/format.h>

#include "model/base/names.hpp"
#include "reports/commands/analysis/frame_facts.hpp"
#include "reports/printers/workbook/comparison_book.hpp"
#include "reports/tree/table_cells.hpp"
#include "reports/wording/phrases.hpp"

namespace tilecost::xlsx {
namespace {

constexpr std::size_t summary_passes = 8;

std::array<Bytes, 4> total_figures(const ComparedPlan& plan) {
    const Bill& bill = plan.bill();
    return {bill.totals.total_bytes, per_second(*plan.frame, bill.totals.total_bytes),
            bill.memory.allocated_bytes, bill.memory.peak_bytes};
}

const char* difference_title(const Comparison& comparison) {
    if (comparison.is_diff) return "Change";
    return ships_captured(*comparison.plans[0].frame) ? "Could save" : "Saved";
}

}  // namespace

PlacedTable ComparisonBook::add_totals(SummarySheet& summary) const {
    const auto& plans = comparison_.plans;
    const double fps = plans[1].frame->fps;
    summary.add_frame_rate(plans[0].frame->fps == fps ? std::optional(fps) : std::nullopt);

    SheetTable totals{{"Totals a frame",
                       {{"plan", "Plan"},
                        {"total_bytes", "Traffic", Measure::Bytes},
                        {"bytes_per_second", "Traffic", Measure::BytesPerSecond},
                        {"allocated_bytes", "Allocated", Measure::Bytes},
                        {"peak_bytes", "Peak", Measure::Bytes}}}};
    auto& rows = totals.table.rows;
    for (const ComparedPlan& plan : plans) rows.push_back({fmt::format("{} ({})", plan.label, plan.about)});
    rows.push_back({difference_title(comparison_)});
    const std::array figures{total_figures(plans[0]), total_figures(plans[1])};
    for (std::size_t index = 0; index < figures[0].size(); ++index) {
        rows[0].emplace_back(figures[0][index]);
        rows[1].emplace_back(figures[1][index]);
        rows[2].emplace_back(difference(figures[0][index], figures[1][index]));
        const std::string key = totals.table.columns[index + 1].key;
        totals.formulas[key] = [this, key](const PlacedTable& placed, std::size_t row) -> std::string {
            if (row == 2) return difference(placed.cell(0, key), placed.cell(1, key));
            if (key == "total_bytes") return plans_.traffic({{"plan", plan_literal(row)}});
            return key == "allocated_bytes" ? plans_.memory(key, plan_literal(row)) : "";
        };
    }
    totals.fps = [&](std::size_t row, std::string_view /*key*/) { return plans.at(row).frame->fps; };
    totals.style = [](std::size_t row, std::string_view /*key*/) {
        return row == 2 ? Style::Total : Style::Body;
    };
    if (comparison_.is_diff) totals.change_row = 2;
    return summary.add_table(totals);
}

SheetTable ComparisonBook::side_by_side(const std::string& title, const std::string& label_title) const {
    const auto& plans = comparison_.plans;
    const ComparedPlan& main = plans[comparison_.main];
    SheetTable table{{title,
                      {{"label", label_title},
                       {prefix(0) + "bytes", plans[0].label, Measure::Bytes},
                       {prefix(1) + "bytes", plans[1].label, Measure::Bytes},
                       {"difference", difference_title(comparison_), Measure::Bytes, comparison_.is_diff},
                       {prefix(comparison_.main) + "bytes_per_second", main.label, Measure::BytesPerSecond},
                       {"share", main.label + " share", Measure::Share}}}};
    table.formulas["difference"] = [this](const PlacedTable& placed, std::size_t row) {
        return difference(placed.cell(row, prefix(0) + "bytes"), placed.cell(row, prefix(1) + "bytes"));
    };
    table.formulas["share"] = [this](const PlacedTable& placed, std::size_t row) {
        return fmt::format("IFERROR({}/({}),0)", placed.cell(row, prefix(comparison_.main) + "bytes"),
                           plans_.traffic({{"plan", plan_literal(comparison_.main)}}));
    };
    table.fps = at_fps(main.frame->fps);
    table.bars = {"share"};
    return table;
}

void ComparisonBook::add_side_by_side_row(SheetTable& table, const std::string& label, Bytes first,
                                          Bytes second) const {
    const ComparedPlan& main = comparison_.plans[comparison_.main];
    const Bytes bytes = comparison_.main == 0 ? first : second;
    const Bytes whole = std::max<Bytes>(1, main.bill().totals.total_bytes);
    table.table.rows.push_back({label, first, second, difference(first, second),
                                per_second(*main.frame, bytes),
                                static_cast<double>(bytes) / static_cast<double>(whole)});
}

void ComparisonBook::add_dearest_passes(SummarySheet& summary) const {
    const std::vector<DearPass> dearest = dearest_passes(comparison_, summary_passes);
    if (dearest.empty()) return;
    SheetTable table = side_by_side("Top costs", "Pass");
    for (const DearPass& pass : dearest) {
        add_side_by_side_row(table, pass.name, pass.totals[0].total_bytes, pass.totals[1].total_bytes);
    }
    BarChart chart{"The costliest passes, MB a frame", "label"};
    for (const std::size_t side : {0U, 1U}) {
        table.formulas[prefix(side) + "bytes"] = [&, side](const PlacedTable& /*placed*/, std::size_t row) {
            const std::optional<PassId> pass = dearest[row].ids[side];
            return pass ? plans_.traffic(
                              {{"plan", plan_literal(side)}, {"pass_index", literal(count_cell(*pass))}})
                        : "";
        };
        chart.series.push_back({prefix(side) + "bytes", comparison_.plans[side].label,
                                side == comparison_.main ? main_color : other_color});
    }
    summary.add_chart(summary.add_table(table), chart);
}

void ComparisonBook::add_kinds(SummarySheet& summary) const {
    const auto& plans = comparison_.plans;
    SheetTable table = side_by_side("Traffic by kind", "Kind");
    for (const TransferKind kind : all_transfer_kinds) {
        add_side_by_side_row(table, capitalized(name_of(kind)), plans[0].bill().totals.of(kind),
                             plans[1].bill().totals.of(kind));
    }
    for (const std::size_t side : {0U, 1U}) {
        table.formulas[prefix(side) + "bytes"] = [this, side](const PlacedTable& /*placed*/,
                                                              std::size_t row) {
            const std::string kind(name_of(all_transfer_kinds.at(row)));
            return plans_.traffic({{"plan", plan_literal(side)}, {"kind", literal(kind)}});
        };
    }
    summary.add_table(table);
}

void ComparisonBook::add_breakdown(SummarySheet& summary) const {
    add_dearest_passes(summary);
    add_kinds(summary);
    if (comparison_.plans[0].estimate == nullptr) return;
    SheetTable estimates{estimates_table(comparison_)};
    estimates.fps = [this](std::size_t row, std::string_view /*key*/) {
        return comparison_.plans.at(row).frame->fps;
    };
    summary.add_table(estimates);
    for (const std::string& sentence : estimate_sentences(comparison_))
        summary.add_paragraph(sentence, Style::Note);
}

}  // namespace tilecost::xlsx
