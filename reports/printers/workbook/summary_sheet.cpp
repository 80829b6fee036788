#include "reports/printers/workbook/summary_sheet.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "reports/commands/comparison/comparison.hpp"
#include "reports/commands/comparison/table_edits.hpp"
#include "reports/tree/table_cells.hpp"
#include "reports/wording/amounts.hpp"
#include "reports/wording/phrases.hpp"

namespace tilecost::xlsx {
namespace {

constexpr std::size_t figure_columns = 5;
constexpr std::size_t chart_column = figure_columns + 2;
constexpr double label_width = 40;
constexpr double figure_width = 15;
constexpr std::array table_widths{label_width,  figure_width, figure_width,
                                  figure_width, figure_width, figure_width};
constexpr double gap_width = 1.5;
constexpr double chart_width = 80;
constexpr double summary_width = label_width + figure_columns * figure_width + gap_width + chart_width;
constexpr std::size_t headline_row = 2;
constexpr std::size_t excerpt_rows = 5;

}  // namespace

LiveText& LiveText::add(std::string_view text, const std::string& formula) {
    text_ += text;
    formula_ += formula_.empty() ? formula : "&" + formula;
    return *this;
}

LiveText& LiveText::words(std::string_view text) {
    return add(text, fmt::format("\"{}\"", text));
}

LiveText& LiveText::figure(double value, int decimals, const std::string& cell) {
    constexpr int decimals_of_little = 4;
    if (value > 0 && value < 0.1) decimals = decimals_of_little;
    // TEXT's format codes depend on the reader's language; FIXED has none.
    return add(fmt::format("{:.{}f}", value, decimals), fmt::format("FIXED({},{},TRUE)", cell, decimals));
}

LiveText& LiveText::size(Bytes bytes, const std::string& cell) {
    return figure(static_cast<double>(bytes) / static_cast<double>(megabyte(units_)), 1, cell).words(" MB");
}

LiveText& LiveText::rate(Bytes bytes_per_second, const std::string& cell) {
    return figure(static_cast<double>(bytes_per_second) / static_cast<double>(gigabyte(units_)), 2, cell)
        .words(" GB/s");
}

LiveText& LiveText::frame_rate(double fps) {
    return add(fmt::format("{}", fps), frame_rate_formula(fps)).words(" fps");
}

SummarySheet::SummarySheet(const Sheet& sheet, std::string_view title, std::string_view subtitle)
    : sheet_(sheet) {
    sheet_.print_upright();
    sheet_.set_width(0, label_width);
    for (std::size_t column = 1; column <= figure_columns; ++column) sheet_.set_width(column, figure_width);
    sheet_.set_width(chart_column - 1, gap_width);
    sheet_.set_width(chart_column, chart_width);
    sheet_.put_paragraph({0, chart_column}, summary_width, title, Style::Title);
    sheet_.put_paragraph({1, chart_column}, summary_width, subtitle, Style::Note);
}

void SummarySheet::set_headline(std::string_view text, const std::string& formula) const {
    sheet_.put_paragraph({headline_row, chart_column}, summary_width, text, Style::Headline, formula);
}

void SummarySheet::add_frame_rate(std::optional<double> fps) {
    const At cell{++row_, 1};
    sheet_.put_text({row_, 0}, "Frame rate, fps", {Style::Total});
    if (fps) {
        sheet_.put_number(cell, *fps, {Style::Input, "General"});
    } else {
        sheet_.put_text(cell, "", {Style::Input, "General"});
    }
    sheet_.require_positive(cell);
    sheet_.put_text({row_, 2},
                    fps ? "← Change this cell, and every GB/s column follows."
                        : "← Type one rate here for every GB/s column.",
                    {Style::Hint});
    sheet_.book().define_name(frame_rate_name, sheet_.range_name({cell, cell}));
    chart_row_ = row_;
    row_ += 2;
}

PlacedTable SummarySheet::add_table(const SheetTable& table) {
    if (chart_row_ == row_) chart_row_ = ++row_;
    sheet_.put_text({row_, 0}, table.table.title, {Style::Caption});
    PlacedTable placed = write_table(sheet_, row_ + 1, table, table_widths);
    row_ += placed.row_count + (table.summed.empty() ? 3 : 5);
    return placed;
}

void SummarySheet::add_chart(const PlacedTable& source, const BarChart& chart) {
    if (!source.has_amounts) return;
    chart_row_ += insert_chart(sheet_, {chart_row_, chart_column}, source, chart) + 1;
}

void SummarySheet::add_heading(std::string_view text) {
    if (chart_row_ == row_) ++row_;
    add_paragraph(text, Style::Caption);
}

void SummarySheet::add_paragraph(std::string_view text, Style style) {
    row_ = std::max(row_, chart_row_);
    sheet_.put_paragraph({row_, chart_column}, summary_width, text, style);
    chart_row_ = ++row_;
}

void SummarySheet::add_excerpt(const ReportTable& table, std::string_view label_key,
                               std::string_view text_key) {
    if (table.rows.empty()) return;
    const auto text_at = [&](const std::vector<Cell>& row, std::string_view key) {
        const std::size_t index = find_column(table, key).value();
        const Column& column = table.columns[index];
        return cell_text(row[index], column, sheet_.book().units()) +
               (column.measure == Measure::Bytes ? " MB" : "");
    };
    add_heading(table.title);
    for (std::size_t index = 0; index < std::min(excerpt_rows, table.rows.size()); ++index) {
        const std::vector<Cell>& row = table.rows[index];
        add_paragraph(capitalized(text_at(row, label_key)) + ": " + text_at(row, text_key));
    }
    if (table.rows.size() <= excerpt_rows) return;
    add_paragraph(fmt::format("The {} sheet has {} more.", table.title, table.rows.size() - excerpt_rows),
                  Style::Note);
}

void SummarySheet::add_warnings(const std::vector<Notice>& notices) {
    for (const Notice& notice : notices) {
        if (is_warning(notice)) add_paragraph("Warning: " + notice.text, Style::Bad);
    }
}

void SummarySheet::add_footnote() {
    if (chart_row_ == row_) ++row_;
    add_paragraph(fmt::format("{} {}. The Assumptions sheet has the rest.", scope_text(),
                              units_text(sheet_.book().units())),
                  Style::Note);
}

void write_assumptions(Book& book, ReportTable table) {
    table.rows.push_back(
        {"This workbook",
         "An edit in Transfers changes prices only: nothing is compiled again. Explanations, "
         "rankings, savings of fixes and estimates stay as they were written."});
    write_table_sheet(book.add_sheet("Assumptions"), {std::move(table)},
                      "Read these before you quote a figure.");
}

}  // namespace tilecost::xlsx
