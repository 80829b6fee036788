#include "reports/tree/report_table.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "reports/wording/phrases.hpp"

namespace tilecost {
namespace {

bool is_blank_cell(const Cell& cell) {
    const auto* text = std::get_if<std::string>(&cell);
    return text != nullptr ? text->empty() : std::holds_alternative<std::monostate>(cell);
}

/// A column that a formula reads stays, even when it is empty.
bool says_nothing(const ReportTable& table, std::size_t index) {
    const std::string reference = "[" + table.columns[index].key + "]";
    return !table.rows.empty() &&
           std::ranges::all_of(table.rows, [&](const auto& row) { return is_blank_cell(row[index]); }) &&
           std::ranges::all_of(table.columns, [&](const Column& column) {
               return column.formula.find(reference) == std::string::npos;
           });
}

std::string rounded_amount(double value, int decimals, bool is_change) {
    if (value == 0) return "0";
    const char* sign = value < 0 ? "-" : is_change ? "+" : "";
    const double step = decimals == 0 ? 1 : decimals == 1 ? 0.1 : 0.01;
    const bool is_tiny = std::abs(value) <= step / 2;
    return fmt::format("{}{}{:.{}f}", sign, is_tiny ? "<" : "", is_tiny ? step : std::abs(value), decimals);
}

}  // namespace

Column text_column(std::string key, std::string title) {
    return {std::move(key), std::move(title)};
}

Column count_column(std::string key, std::string title) {
    return {std::move(key), std::move(title), Measure::Count};
}

Column bytes_column(std::string key, std::string title) {
    return {std::move(key), std::move(title), Measure::Bytes};
}

Column rate_column(std::string key, std::string title) {
    return {std::move(key), std::move(title), Measure::BytesPerSecond};
}

Column share_column(std::string key, std::string title) {
    return {std::move(key), std::move(title), Measure::Share};
}

Column csv_column(std::string key) {
    return {.key = std::move(key), .shown_in = Output::Csv};
}

std::optional<std::size_t> ReportTable::find(std::string_view key) const {
    const auto found = std::ranges::find(columns, key, &Column::key);
    if (found == columns.end()) return std::nullopt;
    return static_cast<std::size_t>(found - columns.begin());
}

const CellMark& ReportTable::mark_at(std::size_t row, std::size_t column) const {
    static const CellMark none;
    if (marks.empty()) return none;
    const auto found = marks.find({row, columns[column].key});
    return found == marks.end() ? none : found->second;
}

std::vector<Cell> ReportTable::totals() const {
    if (rows.empty() || std::ranges::none_of(columns, &Column::is_summed)) return {};
    std::vector<Cell> sums(columns.size());
    sums[label_column()] = "Total";
    for (std::size_t index = 0; index < columns.size(); ++index) {
        if (!columns[index].is_summed) continue;
        double sum = 0;
        for (const std::vector<Cell>& row : rows) sum += number_in(row[index]).value_or(0);
        sums[index] = sum;
    }
    return sums;
}

std::size_t ReportTable::label_column() const {
    const auto found = std::ranges::find(columns, Measure::Text, &Column::measure);
    return found == columns.end() ? 0 : static_cast<std::size_t>(found - columns.begin());
}

ReportTable shown_part(ReportTable table, Output output) {
    for (std::size_t index = table.columns.size(); index-- > 0;) {
        const bool is_spared = output != Output::Csv && says_nothing(table, index);
        if (is_among(output, table.columns[index].shown_in) && !is_spared) continue;
        const auto offset = static_cast<std::ptrdiff_t>(index);
        table.columns.erase(table.columns.begin() + offset);
        for (std::vector<Cell>& row : table.rows) row.erase(row.begin() + offset);
    }
    if (table.chart)
        std::erase_if(table.chart->keys, [&](const std::string& key) { return !table.find(key); });
    return table;
}

std::optional<double> number_in(const Cell& cell) {
    if (const auto* whole = std::get_if<std::int64_t>(&cell)) return static_cast<double>(*whole);
    if (const auto* number = std::get_if<double>(&cell)) return *number;
    return std::nullopt;
}

std::string column_heading(const Column& column) {
    const char* unit = column.measure == Measure::Bytes            ? "MB"
                       : column.measure == Measure::BytesPerSecond ? "GB/s"
                                                                   : nullptr;
    if (unit == nullptr) return column.title;
    return column.title.empty() ? unit : column.title + " " + unit;
}

std::string cell_text(const Cell& cell, const Column& column, Units units) {
    if (const auto* text = std::get_if<std::string>(&cell)) return *text;
    if (!number_in(cell)) return {};
    const auto* whole = std::get_if<std::int64_t>(&cell);
    const double value = *number_in(cell);
    switch (column.measure) {
        case Measure::Bytes:
            return rounded_amount(value / static_cast<double>(megabyte(units)), 1, column.is_change);
        case Measure::BytesPerSecond:
            return rounded_amount(value / static_cast<double>(gigabyte(units)), 2, column.is_change);
        case Measure::Share: return rounded_amount(value * 100, 0, column.is_change) + "%";
        default:
            return (column.is_change && value > 0 ? "+" : "") +
                   (whole != nullptr ? grouped_digits(*whole) : fmt::format("{:g}", value));
    }
}

}  // namespace tilecost
