#include "reports/printers/workbook/sheet_table.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <stdexcept>
#include <utility>

#include "reports/commands/comparison/table_edits.hpp"
#include "reports/tree/table_cells.hpp"

namespace tilecost::xlsx {
namespace {

constexpr double narrowest_column = 6;
constexpr double widest_name_column = 42;
constexpr double widest_sentence_column = 62;

double shown_value(double plain, Measure measure, Units units) {
    if (measure == Measure::Bytes) return plain / static_cast<double>(megabyte(units));
    if (measure == Measure::BytesPerSecond) return plain / static_cast<double>(gigabyte(units));
    return plain;
}

/// "_)" keeps a number clear of the next column. LibreOffice draws an indent unevenly.
std::string number_format(const Column& column, double shown, bool is_change_row = false) {
    const std::string plus = column.is_change || is_change_row ? "+" : "";
    const auto signed_format = [&](const char* digits, const char* zero) {
        return fmt::format("{0}{1}_);-{1}_);{2}_)", plus, digits, zero);
    };
    // An amount too small for its digits must not read as nothing.
    const auto amount_format = [&](const char* digits, double step) {
        if (shown == 0 || std::abs(shown) >= step / 2) return signed_format(digits, "\"–\"");
        return fmt::format("[>={0}]{1}{2}_);[<=-{0}]-{2}_);\"<{3}\"_)", step / 2, plus, digits, step);
    };
    switch (column.measure) {
        case Measure::Bytes: return amount_format("#,##0.0", 0.1);
        case Measure::BytesPerSecond: return amount_format("#,##0.00", 0.01);
        case Measure::Share: return signed_format("0%", "0%");
        case Measure::Count: return signed_format("#,##0", "0");
        default: return "General_)";
    }
}

/// A rate is the row's bytes a frame, from the column of the same name, times the frame rate.
std::string rate_formula(const SheetTable& table, const PlacedTable& placed, std::size_t row,
                         const Column& column, double shown) {
    const double fps = table.fps(row, column.key);
    const std::string stem = column.key.substr(0, column.key.rfind("bytes_per_second"));
    for (const std::string& key : {stem + "bytes", stem + "total_bytes"}) {
        const std::optional<std::size_t> source = find_column(table.table, key);
        if (!source || table.table.columns[*source].measure != Measure::Bytes) continue;
        return fmt::format("{}*{}/{}", placed.cell(row, key), frame_rate_formula(fps),
                           kilobyte(placed.sheet.book().units()));
    }
    return fmt::format("{}*{}", shown / fps, frame_rate_formula(fps));
}

void write_cell(const SheetTable& table, const PlacedTable& placed, std::size_t row, std::size_t index) {
    const Column& column = table.table.columns[index];
    const Cell& cell = table.table.rows[row][index];
    const At at{placed.header_row + 1 + row, index};
    const Style style = table.style ? table.style(row, column.key) : Style::Body;
    const std::optional<double> number = number_in(cell);
    if (!number || !std::isfinite(*number)) {
        const auto* text = std::get_if<std::string>(&cell);
        placed.sheet.put_text(at, text != nullptr ? *text : "", {style});
        return;
    }
    const double shown = shown_value(*number, column.measure, placed.sheet.book().units());
    std::string formula;
    if (const auto own = table.formulas.find(column.key); own != table.formulas.end()) {
        formula = own->second(placed, row);
    }
    if (formula.empty() && column.measure == Measure::BytesPerSecond && table.fps) {
        formula = rate_formula(table, placed, row, column, shown);
    }
    placed.sheet.put_number(at, shown, {style, number_format(column, shown, table.change_row == row)},
                            formula);
}

/// LibreOffice does not fit rows to wrapped text when it opens a file.
void fit_row(const Sheet& sheet, std::size_t row, const std::vector<Cell>& cells,
             std::span<const double> widths) {
    double lines = 1;
    for (std::size_t index = 0; index < cells.size(); ++index) {
        const auto* text = std::get_if<std::string>(&cells[index]);
        if (text != nullptr) lines = std::max(lines, lines_at(*text, widths[index]));
    }
    if (lines > 1) sheet.set_lines(row, lines + 0.1);
}

double column_sum(const ReportTable& table, std::size_t index) {
    double sum = 0;
    for (const std::vector<Cell>& row : table.rows) sum += number_in(row[index]).value_or(0);
    return sum;
}

bool is_summed(const SheetTable& table, const Column& column) {
    return std::ranges::find(table.summed, column.key) != table.summed.end();
}

/// A thin empty row keeps the totals out of the filter, and so out of a sort.
void write_totals(const SheetTable& table, const PlacedTable& placed) {
    const std::size_t row = placed.header_row + placed.row_count + 2;
    placed.sheet.set_lines(row - 1, 0.2);
    bool is_labelled = false;
    for (std::size_t index = 0; index < table.table.columns.size(); ++index) {
        const Column& column = table.table.columns[index];
        if (!is_summed(table, column)) {
            const bool takes_label = column.measure == Measure::Text && !std::exchange(is_labelled, true);
            placed.sheet.put_text({row, index}, takes_label ? "Total" : "", {Style::Total});
            continue;
        }
        const double sum =
            shown_value(column_sum(table.table, index), column.measure, placed.sheet.book().units());
        const Area body = placed.body(column.key);
        placed.sheet.put_number(
            {row, index}, sum, {Style::Total, number_format(column, sum)},
            fmt::format("SUM({}:{})", relative_name(body.first), relative_name(body.last)));
    }
}

/// A short heading takes one line, and a longer one two.
double heading_width(const std::string& heading) {
    constexpr double widest_on_one_line = 14;
    double width = text_width(heading);
    if (width <= widest_on_one_line) return width;
    for (std::size_t gap = heading.find(' '); gap != std::string::npos; gap = heading.find(' ', gap + 1)) {
        width = std::min(width,
                         std::max(text_width(heading.substr(0, gap)), text_width(heading.substr(gap + 1))));
    }
    return width;
}

/// Wide enough for every cell and for the heading. Long text wraps instead.
double fitted_width(const SheetTable& table, std::size_t index, Units units) {
    const Column& column = table.table.columns[index];
    double width = narrowest_column;
    for (const std::vector<Cell>& row : table.table.rows) {
        width = std::max(width, text_width(cell_text(row[index], column, units)));
    }
    if (is_summed(table, column)) {
        width = std::max(width, text_width(cell_text(column_sum(table.table, index), column, units)));
    }
    // Room for a higher frame rate or a larger texture, and for a bar.
    if (column.measure != Measure::Text) width += 2;
    if (std::ranges::find(table.bars, column.key) != table.bars.end()) width += 5;
    width = std::max(width, heading_width(column_heading(column)));
    const bool is_last = index + 1 == table.table.columns.size();
    if (is_last && index == 1) return std::min(width, 2 * widest_sentence_column);
    const bool holds_sentences = is_last || width > 3 * widest_name_column;
    return std::min(width, holds_sentences ? widest_sentence_column : widest_name_column);
}

}  // namespace

At PlacedTable::at(std::size_t row, std::string_view key) const {
    const auto found = std::ranges::find(keys, key);
    if (found == keys.end()) throw std::logic_error(fmt::format("The table has no column {}", key));
    return {header_row + 1 + row, static_cast<std::size_t>(found - keys.begin())};
}

std::string PlacedTable::cell(std::size_t row, std::string_view key) const {
    return relative_name(at(row, key));
}

Area PlacedTable::body(std::string_view key) const {
    return {at(0, key), at(std::max<std::size_t>(row_count, 1) - 1, key)};
}

std::string PlacedTable::range(std::string_view key) const {
    return sheet.range_name(body(key));
}

std::function<double(std::size_t, std::string_view)> at_fps(double fps) {
    return [fps](std::size_t /*row*/, std::string_view /*key*/) { return fps; };
}

std::string frame_rate_formula(double own_fps) {
    return fmt::format("IF({0}>0,{0},{1})", frame_rate_name, own_fps);
}

PlacedTable write_table(const Sheet& sheet, std::size_t header_row, const SheetTable& table,
                        std::span<const double> widths) {
    const std::vector<Column>& columns = table.table.columns;
    PlacedTable placed{sheet, header_row, table.table.rows.size(), {}};
    require_room(header_row + placed.row_count + 3, columns.size());
    for (const Column& column : columns) {
        sheet.put_text({header_row, placed.keys.size()}, column_heading(column),
                       {Style::Header, column.measure == Measure::Text ? "" : "General"});
        placed.keys.push_back(column.key);
    }
    if (placed.row_count == 0) return placed;
    for (std::size_t row = 0; row < placed.row_count; ++row) {
        fit_row(sheet, header_row + 1 + row, table.table.rows[row], widths);
        for (std::size_t index = 0; index < columns.size(); ++index) {
            write_cell(table, placed, row, index);
            placed.has_amounts |= columns[index].measure == Measure::Bytes &&
                                  number_in(table.table.rows[row][index]).value_or(0) != 0;
        }
    }
    for (const std::string& key : table.bars) {
        const std::optional<std::size_t> index = find_column(table.table, key);
        if (index) sheet.add_data_bars(placed.body(key), columns[*index].is_change);
    }
    if (!table.summed.empty()) write_totals(table, placed);
    return placed;
}

PlacedTable write_table_sheet(const Sheet& sheet, const SheetTable& table, std::string_view note) {
    constexpr std::size_t header_row = 2;
    // About a screen, so that a title or note is read without scrolling.
    constexpr double widest_paragraph = 130;

    const std::vector<Column>& columns = table.table.columns;
    std::vector<double> widths;
    bool header_wraps = false;
    double paragraph_width = 0;
    std::size_t paragraph_end = 0;
    for (std::size_t index = 0; index < columns.size(); ++index) {
        const double width = widths.emplace_back(fitted_width(table, index, sheet.book().units()));
        sheet.set_width(index, width);
        header_wraps = header_wraps || text_width(column_heading(columns[index])) > width;
        if (paragraph_width >= widest_paragraph) continue;
        paragraph_width += width;
        paragraph_end = index;
    }
    sheet.put_paragraph({0, paragraph_end}, paragraph_width, table.table.title, Style::Title);
    sheet.put_paragraph({1, paragraph_end}, paragraph_width, note, Style::Note);
    // The filter buttons take the last line.
    sheet.set_lines(header_row, header_wraps ? 3 : 2);
    // Before the rows: a long sheet refuses a filter over rows that it has already written.
    sheet.freeze_and_filter({{header_row, 0}, {header_row + table.table.rows.size(), columns.size() - 1}},
                            table.frozen_columns);
    PlacedTable placed = write_table(sheet, header_row, table, widths);
    if (placed.row_count == 0)
        sheet.put_paragraph({header_row + 2, paragraph_end}, paragraph_width, "None.", Style::Note);
    return placed;
}

void write_stacked_tables(const Sheet& sheet, const std::vector<SheetTable>& tables) {
    std::vector<double> widths;
    for (const SheetTable& table : tables) {
        const std::vector<Column>& columns = table.table.columns;
        widths.resize(std::max(widths.size(), columns.size()));
        for (std::size_t index = 0; index < columns.size(); ++index) {
            const double heading = text_width(column_heading(columns[index])) + 1;
            widths[index] =
                std::max({widths[index], heading, fitted_width(table, index, sheet.book().units())});
        }
    }
    std::size_t row = 0;
    for (const SheetTable& table : tables) {
        sheet.put_text({row, 0}, table.table.title, {Style::Caption});
        row += write_table(sheet, row + 1, table, widths).row_count + 3;
    }
    for (std::size_t index = 0; index < widths.size(); ++index) sheet.set_width(index, widths[index]);
}

}  // namespace tilecost::xlsx
