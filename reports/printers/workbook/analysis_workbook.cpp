#include <fmt/format.h>

#include "reports/commands/advice/fixes_table.hpp"
#include "reports/commands/analysis/analysis_report.hpp"
#include "reports/commands/analysis/analysis_tables.hpp"
#include "reports/commands/comparison/table_edits.hpp"
#include "reports/commands/tile_only/tile_only_report.hpp"
#include "reports/printers/workbook/comparison_book.hpp"
#include "reports/printers/workbook/workbook.hpp"
#include "reports/wording/amounts.hpp"
#include "reports/wording/fixes/fix_wording.hpp"
#include "reports/wording/phrases.hpp"

namespace tilecost {
namespace xlsx {
namespace {

void set_analysis_headline(const SummarySheet& summary, const PlacedTable& totals,
                           const AnalysisReport& report, std::size_t shipped_row) {
    const Frame& frame = report.analysis.frame;
    const Bytes bytes = report.analysis.shipped().bill.totals.total_bytes;
    LiveText headline(report.units);
    headline.words("This frame moves ")
        .size(bytes, totals.cell(shipped_row, "total_bytes"))
        .words(", which is ");
    headline.rate(per_second(frame, bytes), totals.cell(shipped_row, "bytes_per_second"));
    headline.words(" at ").frame_rate(frame.fps).words(". " + saving_remark(report));
    summary.set_headline(headline.text(), headline.formula());
}

/// From before down to after, with what each step leaves.
void add_saving_steps(SummarySheet& summary, const PlacedTable& totals, const Analysis& analysis) {
    SheetTable steps{.table = saving_table(analysis), .fps = at_fps(analysis.frame.fps)};
    auto& rows = steps.table.rows;
    rows.insert(rows.begin(), {"Before", Cell(), Cell()});
    const std::size_t saved = find_column(steps.table, "saved_bytes").value();
    Bytes left = analysis.before.bill.totals.total_bytes;
    insert_column(steps.table, "", {"left_bytes", "Leaves", Measure::Bytes},
                  [&](std::size_t row) { return left -= row == 0 ? 0 : std::get<Bytes>(rows[row][saved]); });
    steps.formulas["left_bytes"] = [&](const PlacedTable& placed, std::size_t row) {
        if (row == 0) return totals.cell(0, "total_bytes");
        if (row + 1 == placed.row_count) return totals.cell(1, "total_bytes");
        return placed.cell(row - 1, "left_bytes") + "-" + placed.cell(row, "saved_bytes");
    };
    // The plans between the two are not in Transfers, so the last step takes up any edit made there.
    steps.formulas["saved_bytes"] = [](const PlacedTable& placed, std::size_t row) {
        if (row + 1 < placed.row_count) return std::string();
        return placed.cell(row - 1, "left_bytes") + "-" + placed.cell(row, "left_bytes");
    };
    summary.add_chart(
        summary.add_table(steps),
        {"Traffic left after each step, MB a frame", "step", {{"left_bytes", "Traffic", main_color}}});
}

void add_fixes(Book& book, SummarySheet& summary, const AnalysisReport& report) {
    const Frame& frame = report.analysis.frame;
    const std::string avoidable = avoidable_text(*report.advice, report.units);
    summary.add_heading("Fixes");
    summary.add_paragraph(avoidable);
    for (const Fix* fix : top_fixes(*report.advice)) {
        summary.add_paragraph(fmt::format("Saves {} ({}): {}", size_text(fix->saving_bytes, report.units),
                                          safety_text(fix->safety), fix_text(frame, *fix)));
    }
    write_table_sheet(book.add_sheet("Fixes"),
                      {.table = without_empty_columns(
                           without_columns(fixes_table(frame, *report.advice), {"kind", "pass", "resource"})),
                       .fps = at_fps(frame.fps),
                       .bars = {"saving_bytes"},
                       .frozen_columns = 2},
                      avoidable +
                          " Trade-offs change the picture, and are not counted in that. Savings overlap, so "
                          "do not add them up.");
}

void add_tile_only(Book& book, SummarySheet& summary, const AnalysisReport& report) {
    const Frame& frame = report.analysis.frame;
    const std::string verdict = tile_only_verdict_text(frame, *report.tile_only, report.units);
    summary.add_heading("Tile-Only validation");
    summary.add_paragraph(verdict, report.tile_only->passed() ? Style::Good : Style::Bad);
    write_table_sheet(book.add_sheet("Tile-Only"),
                      {.table = tile_only_table(frame, *report.tile_only, report.units), .bars = {"bytes"}},
                      verdict + " " + tile_only_blind_spots_text());
}

}  // namespace
}  // namespace xlsx

void write_workbook(const AnalysisReport& report, const std::string& path) {
    const Comparison comparison = comparison_of(report);
    xlsx::Book book(path, report.units);
    xlsx::SummarySheet summary(book.add_sheet("Summary"), comparison.title, comparison.settings);
    const xlsx::ComparisonBook shared(book, comparison);

    const xlsx::PlacedTable totals = shared.add_totals(summary);
    xlsx::set_analysis_headline(summary, totals, report, comparison.main);
    xlsx::add_saving_steps(summary, totals, report.analysis);
    shared.add_breakdown(summary);

    const ReportTable findings = findings_table(report);
    summary.add_excerpt(findings, "severity", "message");
    if (!findings.rows.empty()) {
        xlsx::write_table_sheet(book.add_sheet("Findings"), {.table = findings, .bars = {"bytes"}},
                                "Findings can be about the same bytes, so do not add them up.");
    }
    if (report.advice) xlsx::add_fixes(book, summary, report);
    if (report.tile_only) xlsx::add_tile_only(book, summary, report);
    summary.add_footnote();

    const xlsx::PlacedTable passes = shared.write_passes(
        {without_empty_columns(passes_table(report.analysis))}, {"index", "index"}, "saved_bytes");
    shared.write_last_sheets(assumptions_table(report), passes);
    book.save();
}

}  // namespace tilecost
