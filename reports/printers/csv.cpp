#include <fmt/format.h>

#include "reports/printers/escape.hpp"
#include "reports/printers/printers.hpp"

namespace tilecost {
namespace {

std::string csv_cell(const Cell& cell) {
    if (const auto* text = std::get_if<std::string>(&cell)) return csv_field(*text);
    if (const auto* whole = std::get_if<std::int64_t>(&cell)) return std::to_string(*whole);
    if (const auto* number = std::get_if<double>(&cell)) return fmt::format("{}", *number);
    return {};
}

}  // namespace

std::string csv_heading(std::span<const Column> columns) {
    std::vector<Cell> keys;
    for (const Column& column : columns) keys.emplace_back(column.key);
    return "\uFEFF" + csv_row(columns, keys);
}

std::string csv_row(std::span<const Column> columns, std::span<const Cell> cells) {
    std::string line;
    for (std::size_t i = 0; i < cells.size(); ++i) {
        if (is_among(Output::Csv, columns[i].shown_in)) line.append(csv_cell(cells[i])).append(",");
    }
    return line.replace(line.size() - 1, 1, "\r\n");
}

std::string table_csv(const ReportTable& table) {
    std::string text = csv_heading(table.columns);
    for (const std::vector<Cell>& row : table.rows) text += csv_row(table.columns, row);
    return text;
}

}  // namespace tilecost
