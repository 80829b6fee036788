#include "reports/tree/report_table.hpp"

#include <algorithm>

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

}  // namespace tilecost
