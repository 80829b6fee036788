#include "reports/commands/comparison/table_edits.hpp"

#include <algorithm>

namespace tilecost {
namespace {

void erase_column(ReportTable& table, std::size_t index) {
    const auto offset = static_cast<std::ptrdiff_t>(index);
    table.columns.erase(table.columns.begin() + offset);
    for (std::vector<Cell>& row : table.rows) row.erase(row.begin() + offset);
}

bool is_blank(const Cell& cell) {
    const auto* text = std::get_if<std::string>(&cell);
    return text != nullptr ? text->empty() : std::holds_alternative<std::monostate>(cell);
}

/// Gives `table` the columns of `other` that it lacks, at the same places.
void add_missing_columns(ReportTable& table, const ReportTable& other) {
    std::string next_key;
    for (auto column = other.columns.rbegin(); column != other.columns.rend(); ++column) {
        if (!find_column(table, column->key)) {
            insert_column(table, next_key, *column, [](std::size_t /*row*/) { return Cell(); });
        }
        next_key = column->key;
    }
}

}  // namespace

std::optional<std::size_t> find_column(const ReportTable& table, std::string_view key) {
    const auto found = std::ranges::find(table.columns, key, &Column::key);
    if (found == table.columns.end()) return std::nullopt;
    return static_cast<std::size_t>(found - table.columns.begin());
}

std::optional<double> number_in(const Cell& cell) {
    if (const auto* whole = std::get_if<std::int64_t>(&cell)) return static_cast<double>(*whole);
    if (const auto* number = std::get_if<double>(&cell)) return *number;
    return std::nullopt;
}

ReportTable without_columns(ReportTable table, ColumnKeys keys) {
    for (const std::string_view key : keys) {
        if (const auto index = find_column(table, key)) erase_column(table, *index);
    }
    return table;
}

ReportTable without_empty_columns(ReportTable table) {
    if (table.rows.empty()) return table;
    for (std::size_t index = table.columns.size(); index-- > 0;) {
        const auto is_blank_here = [index](const std::vector<Cell>& row) { return is_blank(row[index]); };
        if (std::ranges::all_of(table.rows, is_blank_here)) erase_column(table, index);
    }
    return table;
}

void insert_column(ReportTable& table, std::string_view next_key, const Column& column,
                   const std::function<Cell(std::size_t row)>& cell) {
    const auto offset =
        static_cast<std::ptrdiff_t>(find_column(table, next_key).value_or(table.columns.size()));
    for (std::size_t row = 0; row < table.rows.size(); ++row) {
        table.rows[row].reserve(table.columns.size() + 1);
        table.rows[row].insert(table.rows[row].begin() + offset, cell(row));
    }
    table.columns.insert(table.columns.begin() + offset, column);
}

void append_rows(ReportTable& table, ReportTable more) {
    add_missing_columns(table, more);
    add_missing_columns(more, table);
    std::ranges::move(more.rows, std::back_inserter(table.rows));
}

}  // namespace tilecost
