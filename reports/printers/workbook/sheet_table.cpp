#include "reports/printers/workbook/sheet_table.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <stdexcept>

#include "reports/tree/formulas.hpp"
#include "reports/tree/report_table.hpp"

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
std::string number_format(const Column& column, double shown) {
    const std::string plus = column.is_change ? "+" : "";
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
std::string column_formula(const ReportTable& table, const Column& column, Units units) {
    if (!column.formula.empty() || column.measure != Measure::BytesPerSecond) return column.formula;
    const bool has_own_rates = table.find("fps").has_value();
    const std::string stem = column.key.substr(0, column.key.rfind("bytes_per_second"));
    const std::string source = stem + (table.find(stem + "bytes") ? "bytes" : "total_bytes");
    if ((!has_own_rates && table.fps == 0) || !table.find(source)) return {};
    return rate_formula("[" + source + "]", has_own_rates ? "[fps]" : fmt::format("{}", table.fps), units);
}

void write_cell(const Sheet& sheet, At at, const Cell& cell, const Column& column, Style style,
                const std::string& formula) {
    const std::optional<double> number = number_in(cell);
    if (!number || !std::isfinite(*number)) {
        const auto* text = std::get_if<std::string>(&cell);
        sheet.put_text(at, text != nullptr ? *text : "", {style});
        return;
    }
    const double shown = shown_value(*number, column.measure, sheet.book().units());
    sheet.put_number(at, shown, {style, number_format(column, shown)}, formula);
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

/// A thin empty row keeps the totals out of the filter, and so out of a sort.
void write_totals(const PlacedTable& placed, const std::vector<Cell>& totals) {
    const std::size_t row = placed.header_row + placed.height() - 1;
    placed.sheet.set_lines(row - 1, 0.2);
    for (std::size_t index = 0; index < totals.size(); ++index) {
        const Column& column = placed.table->columns[index];
        const Area body = placed.body(column.key);
        write_cell(placed.sheet, {row, index}, totals[index], column, Style::Total,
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

/// "id.key" or "id.key.row"
std::string other_tables_cells(std::string_view reference, const TablesById& tables) {
    const std::size_t dot = reference.find('.');
    const std::size_t second_dot = reference.find('.', dot + 1);
    const PlacedTable& placed = tables.at(std::string(reference.substr(0, dot)));
    const std::string_view key = reference.substr(dot + 1, second_dot - dot - 1);
    if (second_dot == std::string_view::npos) return placed.sheet.range_name(placed.body(key));
    const At cell = placed.at(std::stoul(std::string(reference.substr(second_dot + 1))), key);
    return placed.sheet.range_name({cell, cell});
}

}  // namespace

At PlacedTable::at(std::size_t row, std::string_view key) const {
    const std::optional<std::size_t> column = table->find(key);
    if (!column) throw std::logic_error(fmt::format("The table {} has no column {}", table->id, key));
    return {header_row + 1 + row, *column};
}

Area PlacedTable::body(std::string_view key) const {
    return {at(0, key), at(std::max<std::size_t>(table->rows.size(), 1) - 1, key)};
}

std::size_t PlacedTable::height() const {
    const bool has_totals = !table->rows.empty() && std::ranges::any_of(table->columns, &Column::is_summed);
    return 1 + std::max<std::size_t>(table->rows.size(), 1) + (has_totals ? 2 : 0);
}

BoundFormula::BoundFormula(std::string_view formula, const TablesById& tables, const PlacedTable* own) {
    for (std::size_t open = 0; (open = formula.find('[')) != std::string_view::npos;) {
        const std::size_t close = formula.find(']', open);
        const std::string_view reference = formula.substr(open + 1, close - open - 1);
        parts_.back() += formula.substr(0, open);
        formula.remove_prefix(close + 1);
        if (own == nullptr || reference.find('.') != std::string_view::npos) {
            parts_.back() += other_tables_cells(reference, tables);
        } else {
            parts_.back() += column_letters(own->at(0, reference).column);
            parts_.emplace_back();
        }
    }
    parts_.back() += formula;
}

std::string BoundFormula::in_row(std::size_t sheet_row) const {
    std::string formula = parts_.front();
    for (std::size_t i = 1; i < parts_.size(); ++i)
        formula.append(std::to_string(sheet_row + 1)).append(parts_[i]);
    return formula;
}

Style style_of(Tone tone) {
    switch (tone) {
        case Tone::Strong: return Style::Total;
        case Tone::Faint: return Style::Note;
        case Tone::Good: return Style::Good;
        case Tone::Warning: return Style::Warning;
        case Tone::Bad: return Style::Bad;
        case Tone::Accent: return Style::Headline;
        default: return Style::Body;
    }
}

std::vector<double> fitted_widths(const ReportTable& table, Units units) {
    const std::vector<Cell> totals = table.totals();
    std::vector<double> widths;
    for (std::size_t index = 0; index < table.columns.size(); ++index) {
        const Column& column = table.columns[index];
        double width = narrowest_column;
        const auto fit = [&](const Cell& cell) {
            width = std::max(width, text_width(cell_text(cell, column, units)));
        };
        for (const std::vector<Cell>& row : table.rows) fit(row[index]);
        if (!totals.empty()) fit(totals[index]);
        // Room for a higher frame rate or a larger texture, and for a bar or the word "over".
        if (column.measure != Measure::Text) width += column.has_bar || !column.limit.empty() ? 7 : 2;
        width = std::max(width, heading_width(column_heading(column)));

        const bool is_last = index + 1 == table.columns.size();
        const bool holds_sentences = is_last || width > 3 * widest_name_column;
        widths.push_back(std::min(width, is_last && index == 1 ? 2 * widest_sentence_column
                                         : holds_sentences     ? widest_sentence_column
                                                               : widest_name_column));
    }
    return widths;
}

void write_table(const PlacedTable& placed, const TablesById& tables, std::span<const double> widths) {
    const ReportTable& table = *placed.table;
    const Sheet& sheet = placed.sheet;
    std::vector<BoundFormula> formulas;
    for (const Column& column : table.columns) {
        sheet.put_text({placed.header_row, formulas.size()}, column_heading(column),
                       {Style::Header, column.measure == Measure::Text ? "" : "General"});
        formulas.emplace_back(column_formula(table, column, sheet.book().units()), tables, &placed);
    }
    for (std::size_t row = 0; row < table.rows.size(); ++row) {
        const std::size_t sheet_row = placed.header_row + 1 + row;
        fit_row(sheet, sheet_row, table.rows[row], widths);
        for (std::size_t index = 0; index < table.columns.size(); ++index) {
            const Column& column = table.columns[index];
            const CellMark& mark = table.mark_at(row, index);
            write_cell(sheet, {sheet_row, index}, table.rows[row][index], column,
                       column.limit.empty() ? style_of(mark.tone) : Style::Body,
                       mark.formula.empty() ? formulas[index].in_row(sheet_row)
                                            : BoundFormula(mark.formula, tables, &placed).in_row(sheet_row));
        }
    }
    if (const std::vector<Cell> totals = table.totals(); !totals.empty()) write_totals(placed, totals);
    for (const Column& column : table.columns) {
        if (!column.limit.empty()) {
            sheet.mark_over_limit(
                placed.body(column.key), column.limit,
                column.measure == Measure::Bytes ? R"x(#,##0.0" (over)"_))x" : R"x(#,##0.00" (over)"_))x");
        } else if (column.has_bar) {
            sheet.add_data_bars(placed.body(column.key), column.is_change);
        }
    }
}

}  // namespace tilecost::xlsx
