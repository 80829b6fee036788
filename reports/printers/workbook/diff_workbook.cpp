#include <algorithm>

#include "reports/commands/comparison/table_edits.hpp"
#include "reports/commands/diff/diff_report.hpp"
#include "reports/printers/workbook/comparison_book.hpp"
#include "reports/printers/workbook/workbook.hpp"

namespace tilecost {
namespace xlsx {
namespace {

void set_diff_headline(const SummarySheet& summary, const PlacedTable& totals, const DiffReport& report) {
    LiveText headline(report.units);
    for (const Side side : both_sides) {
        const Frame& frame = report.diff.frame(side);
        const Bytes bytes = report.diff.bill(side).totals.total_bytes;
        headline.words(side == Side::Old ? "Traffic goes from " : " to ");
        headline.size(bytes, totals.cell(index_of(side), "total_bytes")).words(" a frame (");
        headline.rate(per_second(frame, bytes), totals.cell(index_of(side), "bytes_per_second"));
        headline.words(" at ").frame_rate(frame.fps).words(side == Side::Old ? ")" : ").");
    }
    summary.set_headline(headline.text(), headline.formula());
}

/// The few edits that move most bytes, with their chart.
void add_largest_changes(SummarySheet& summary, const Diff& diff) {
    constexpr std::size_t most = 6;
    SheetTable table{.table = without_columns(changes_table(diff), {"change", "kind", "description"}),
                     .fps = at_fps(diff.frame(Side::New).fps)};
    const auto priced = static_cast<std::size_t>(
        std::ranges::count_if(diff.changes, [](const Change& change) { return change.delta_bytes != 0; }));
    if (priced == 0) return;
    table.table.title = "Largest changes, by their cause";
    table.table.rows.resize(std::min(most, priced));
    summary.add_chart(summary.add_table(table), {.title = "What changed the traffic, MB a frame",
                                                 .label_key = "subject",
                                                 .series = {{"delta_bytes", "Change", main_color}},
                                                 .is_change = true});
}

ReportTable passes_with_rates(const Diff& diff) {
    ReportTable table = diff_passes_table(diff);
    for (const Side side : both_sides) {
        const std::string prefix = side == Side::Old ? "old_" : "new_";
        const std::size_t total = find_column(table, prefix + "total_bytes").value();
        const std::string next_key = table.columns[total + 1].key;
        insert_column(table, next_key,
                      {prefix + "bytes_per_second", table.columns[total].title, Measure::BytesPerSecond},
                      [&](std::size_t row) {
                          const auto* bytes = std::get_if<Bytes>(&table.rows[row][total]);
                          return bytes != nullptr ? Cell(per_second(diff.frame(side), *bytes)) : Cell();
                      });
    }
    return table;
}

void write_changes(Book& book, const Diff& diff) {
    const auto fps = at_fps(diff.frame(Side::New).fps);
    write_table_sheet(book.add_sheet("Changes"),
                      {.table = changes_table(diff),
                       .fps = fps,
                       .bars = {"delta_bytes"},
                       .summed = {"delta_bytes", "delta_bytes_per_second"}},
                      "Each edit with the bytes that it causes, whichever pass pays for them.");
    write_table_sheet(
        book.add_long_sheet("Changed transfers"),
        {.table = without_columns(changed_transfers_table(diff), {"change_kind", "description"}),
         .fps = fps,
         .bars = {"delta_bytes"},
         .summed = {"delta_bytes", "delta_bytes_per_second"}},
        "The transfers behind each change.");
}

}  // namespace
}  // namespace xlsx

void write_workbook(const DiffReport& report, const std::string& path) {
    const Comparison comparison = comparison_of(report);
    const std::vector<Notice> all_notices = notices(report);
    xlsx::Book book(path, report.units);
    xlsx::SummarySheet summary(book.add_sheet("Summary"), comparison.title, comparison.settings);
    xlsx::write_changes(book, report.diff);
    const xlsx::ComparisonBook shared(book, comparison);

    summary.add_warnings(all_notices);
    xlsx::set_diff_headline(summary, shared.add_totals(summary), report);
    xlsx::add_largest_changes(summary, report.diff);
    summary.add_excerpt(changes_table(report.diff), "delta_bytes", "description");
    shared.add_breakdown(summary);
    summary.add_footnote();

    const xlsx::PlacedTable passes = shared.write_passes({xlsx::passes_with_rates(report.diff)},
                                                         {"old_index", "new_index"}, "delta_bytes");
    shared.write_last_sheets(notices_table(all_notices), passes);
    book.save();
}

}  // namespace tilecost
