#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>
#include <span>

#include "reports/commands/device/estimate_wording.hpp"
#include "reports/commands/diff/diff_report.hpp"
#include "reports/printers/table_printers.hpp"
#include "reports/tree/document.hpp"
#include "reports/wording/amounts.hpp"
#include "reports/wording/changes/change_wording.hpp"
#include "reports/wording/phrases.hpp"

namespace tilecost {
namespace {

// Markdown must fit a pull request's comment; the JSON, the CSV and the workbook leave nothing out.
constexpr std::size_t most_changes_shown = 20;
constexpr std::size_t most_transfers_shown = 6;
constexpr std::size_t most_payers_shown = 20;

void write_diff_lead(Document& document, const DiffReport& report) {
    const Diff& diff = report.diff;
    document.title("What changed");
    for (const Side side : both_sides) {
        const Frame& frame = diff.frame(side);
        document.item(
            side == Side::Old ? "Old:" : "New:",
            fmt::format("{} ({})", side_title(diff, side),
                        ships_captured(frame) ? fmt::format("{} at {:g} fps, as captured",
                                                            extent_text(frame.resolution), frame.fps)
                                              : settings_text(frame)),
            Tone::Plain);
    }
    for (const Notice& notice : notices(report)) {
        if (notice.topic == warning_topic || notice.topic == what_if_topic) {
            document.paragraph(fmt::format("{}: {}", notice.topic, notice.text), Tone::Warning);
        }
    }
    document.lead(diff_headline(diff, report.units));
    if (diff.changes.empty()) document.paragraph("No pass or resource differs.");
    if (report.estimates) {
        const Sides<Estimate>& estimates = *report.estimates;
        document.paragraph(fmt::format("Estimate for {}: from {} to {} a frame.",
                                       device_choice_text(estimates.now.choice),
                                       estimated_size_text(estimates.was.total, report.units),
                                       estimated_size_text(estimates.now.total, report.units)));
    }
}

template <class Row>
Bytes bytes_in(std::span<const Row> rows) {
    Bytes bytes = 0;
    for (const Row& row : rows) bytes += row.delta_bytes;
    return bytes;
}

/// Calls `write(amount, text)` for the largest transfers of a change, then for the rest together.
template <class Write>
void list_transfers(const DiffReport& report, const Change& change, Write write) {
    const std::span all(change.transfers);
    const std::size_t shown = all.size() <= most_transfers_shown + 1 ? all.size() : most_transfers_shown;
    for (const TransferChange& each : all.first(shown)) {
        write(size_change_text(each.delta_bytes, report.units), transfer_change_text(report.diff, each));
    }
    if (shown < all.size()) {
        write(size_change_text(bytes_in(all.subspan(shown)), report.units),
              "in " + counted(all.size() - shown, "more transfer", "more transfers"));
    }
}

std::span<const Change> shown_changes(const Diff& diff) {
    return std::span(diff.changes).first(std::min(diff.changes.size(), most_changes_shown));
}

void write_change(Document& document, const DiffReport& report, const Change& change) {
    const Tone tone = change.delta_bytes > 0 ? Tone::Bad : change.delta_bytes < 0 ? Tone::Good : Tone::Faint;
    document.item(fmt::format("{}.", &change - report.diff.changes.data() + 1),
                  change_text(report.diff, change, report.units), tone);
}

void write_other_changes(Document& document, const DiffReport& report) {
    const auto rest = std::span(report.diff.changes).subspan(shown_changes(report.diff).size());
    if (rest.empty()) return;
    document.paragraph(fmt::format("{}: {} a frame in all. The JSON, CSV and workbook list them.",
                                   counted(rest.size(), "smaller change", "smaller changes"),
                                   size_change_text(bytes_in(rest), report.units)));
}

/// The passes whose own bytes changed most, in recorded order.
ReportTable payers_table(const Diff& diff) {
    const ReportTable all = diff_passes_table(diff);
    ReportTable table{"Who pays"};
    std::vector<std::size_t> picked;
    for (const std::string_view key :
         {"pass", "status", "old_total_bytes", "new_total_bytes", "delta_bytes"}) {
        const auto column = std::ranges::find(all.columns, key, &Column::key);
        picked.push_back(static_cast<std::size_t>(column - all.columns.begin()));
        table.columns.push_back(*column);
    }
    const auto step_of = [&](std::size_t row) {
        return std::abs(std::get<Bytes>(all.rows[row][picked.back()]));
    };
    std::vector<std::size_t> rows;
    for (std::size_t row = 0; row < all.rows.size(); ++row) {
        if (step_of(row) != 0) rows.push_back(row);
    }
    if (rows.size() > most_payers_shown) {
        table.title += fmt::format(" most, of {}", counted(rows.size(), "pass", "passes"));
        std::ranges::stable_sort(rows, std::greater{}, step_of);
        rows.resize(most_payers_shown);
        std::ranges::sort(rows);
    }
    for (const std::size_t row : rows) {
        std::vector<Cell>& cells = table.rows.emplace_back();
        for (const std::size_t column : picked) cells.push_back(all.rows[row][column]);
    }
    return table;
}

void write_diff_tables(Document& document, const Diff& diff) {
    if (diff.changes.empty()) return;
    ReportTable totals = diff_totals_table(diff);
    std::erase_if(totals.rows, [](const std::vector<Cell>& row) {
        return std::get<Bytes>(row[1]) == 0 && std::get<Bytes>(row[2]) == 0;
    });
    for (const ReportTable& table : {payers_table(diff), totals}) {
        if (table.rows.empty()) continue;
        document.heading(table.title);
        document.table(table);
    }
}

void write_diff_notes(Document& document, const DiffReport& report) {
    for (const Notice& notice : notices(report)) {
        if (notice.topic != warning_topic && notice.topic != what_if_topic) document.item(notice.text);
    }
}

}  // namespace

std::string diff_text(const DiffReport& report, TextStyle style) {
    TextDocument document(report.units, style);
    write_diff_lead(document, report);
    if (!report.diff.changes.empty()) document.heading("Causes");
    for (const Change& change : shown_changes(report.diff)) {
        write_change(document, report, change);
        list_transfers(report, change, [&](const std::string& amount, const std::string& text) {
            document.item(fmt::format("{:>12}", amount), text, Tone::Faint);
        });
    }
    write_other_changes(document, report);
    write_diff_tables(document, report.diff);
    document.heading("Notes");
    write_diff_notes(document, report);
    return document.take();
}

std::string diff_markdown(const DiffReport& report) {
    MarkdownDocument document(report.units);
    write_diff_lead(document, report);
    if (!report.diff.changes.empty()) document.heading("Causes");
    ReportTable transfers{
        .columns = {{.title = "#", .measure = Measure::Count}, {.title = "Change"}, {.title = "Transfer"}}};
    std::int64_t number = 0;
    for (const Change& change : shown_changes(report.diff)) {
        write_change(document, report, change);
        ++number;
        list_transfers(report, change, [&](const std::string& amount, const std::string& text) {
            transfers.rows.push_back({number, amount, text});
        });
    }
    write_other_changes(document, report);
    if (!transfers.rows.empty()) {
        document.begin_fold("The transfers behind each cause");
        document.table(transfers);
        document.end_fold();
    }
    write_diff_tables(document, report.diff);
    document.begin_fold("Notes");
    write_diff_notes(document, report);
    document.end_fold();
    return document.take();
}

std::string diff_csv(const DiffReport& report) {
    return table_csv(changed_transfers_table(report.diff));
}

}  // namespace tilecost
