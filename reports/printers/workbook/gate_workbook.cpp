#include "reports/commands/comparison/broken_checks.hpp"
#include "reports/commands/comparison/comparison.hpp"
#include "reports/commands/comparison/table_edits.hpp"
#include "reports/commands/diff/diff_report.hpp"
#include "reports/commands/gate/gate_report.hpp"
#include "reports/printers/workbook/plan_sheets.hpp"
#include "reports/printers/workbook/summary_sheet.hpp"
#include "reports/printers/workbook/workbook.hpp"
#include "reports/tree/table_cells.hpp"

// The gate's workbook has no frame-rate cell: its verdicts could not follow one.
namespace tilecost {
namespace xlsx {
namespace {

std::string gated_label(const Verdict& verdict, const FrameVerdict& frame) {
    return verdict.budget_of(frame).name + ": " + frame.gated.path;
}

/// The words stay; the colour only repeats them.
void color_results(SheetTable& table) {
    const std::size_t result = find_column(table.table, "result").value();
    table.style = [&table, result](std::size_t row, std::string_view key) {
        if (key != "result") return Style::Body;
        const Cell& outcome = table.table.rows[row][result];
        return outcome == Cell("passed")   ? Style::Good
               : outcome == Cell("failed") ? Style::Bad
                                           : Style::Total;
    };
}

void write_gated_frames(const Sheet& sheet, const GateReport& report, const PlanSheets& plans) {
    SheetTable table{.table = without_empty_columns(gate_frames_table(report)),
                     .bars = {"total_bytes", "used"}};
    insert_column(table.table, table.table.columns.front().key, {"number", "#", Measure::Count},
                  [](std::size_t row) { return count_cell(row + 1); });
    table.formulas["total_bytes"] = [&](const PlacedTable& placed, std::size_t row) {
        return plans.traffic({{"plan", placed.cell(row, "number")}});
    };
    color_results(table);
    write_table_sheet(sheet, table,
                      "Each frame under each budget. The later sheets name a frame by its number here.");
}

void write_gated_changes(Book& book, const Verdict& verdict) {
    ReportTable all{"Changes since the baseline"};
    for (const FrameVerdict& frame : verdict.frames) {
        if (!frame.diff) continue;
        ReportTable changes = changes_table(*frame.diff);
        insert_column(changes, "change", {"frame", "Frame"},
                      [&](std::size_t /*row*/) { return gated_label(verdict, frame); });
        append_rows(all, std::move(changes));
    }
    if (all.rows.empty()) return;
    write_table_sheet(book.add_sheet("Changes"), {.table = std::move(all), .bars = {"delta_bytes"}},
                      "Each edit with the bytes that it causes, whichever pass pays for them.");
}

void add_gated_frames(SummarySheet& summary, const GateReport& report) {
    constexpr std::size_t most = 24;
    const Verdict& verdict = report.verdict;
    SheetTable table{without_empty_columns(without_columns(
        gate_frames_table(report), {"budget", "frame", "allocated_bytes", "estimated_bytes"}))};
    insert_column(table.table, "result", {"label", "Frame"},
                  [&](std::size_t row) { return gated_label(verdict, verdict.frames[row]); });
    if (table.table.rows.size() > most) {
        table.table.rows.resize(most);
        table.table.title = "The first frames";
    }
    color_results(table);
    summary.add_chart(summary.add_table(table),
                      {"Traffic, MB a frame", "label", {{"total_bytes", "Traffic", main_color}}});
}

}  // namespace
}  // namespace xlsx

void write_workbook(const GateReport& report, const std::string& path) {
    const Verdict& verdict = report.verdict;
    const std::vector<Notice> all_notices = notices(report);
    xlsx::Book book(path, report.units);
    xlsx::SummarySheet summary(book.add_sheet("Summary"), "Budget check", verdict.budgets.file);
    summary.set_headline(gate_headline(report));
    summary.add_warnings(all_notices);
    xlsx::add_gated_frames(summary, report);
    const ReportTable broken = broken_checks_table(report);
    summary.add_excerpt(broken, "result", "story");
    summary.add_footnote();

    if (!broken.rows.empty()) {
        xlsx::SheetTable stories{broken};
        xlsx::color_results(stories);
        xlsx::write_table_sheet(
            book.add_sheet("Broken rules"), stories,
            "A cause or fix that several rules of a frame share is given with the first.");
    }
    xlsx::SheetTable budgets{
        without_empty_columns(without_columns(budgets_table(report), {"cause", "fix", "waiver"}))};
    xlsx::color_results(budgets);
    xlsx::write_table_sheet(book.add_sheet("Budgets"), budgets, gate_headline(report));
    const xlsx::Sheet frames = book.add_sheet("Frames");
    xlsx::write_gated_changes(book, verdict);

    std::vector<xlsx::ListedPlan> plans;
    plans.reserve(verdict.frames.size());
    for (const FrameVerdict& frame : verdict.frames) {
        plans.push_back(
            {count_cell(plans.size() + 1), &frame.frame(), &frame.gated.now.priced, frame.frame().fps});
    }
    xlsx::write_gated_frames(frames, report, xlsx::PlanSheets(book, plans, "Frame", false));
    xlsx::write_assumptions(book, notices_table(all_notices));
    book.save();
}

}  // namespace tilecost
