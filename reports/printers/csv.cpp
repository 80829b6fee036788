#include <fmt/format.h>

#include "reports/printers/escape.hpp"
#include "reports/printers/printers.hpp"

namespace tilecost {

void add_csv_cell(std::string& csv, const Cell& cell) {
    if (const auto* text = std::get_if<std::string>(&cell)) csv += csv_field(*text);
    if (const auto* whole = std::get_if<std::int64_t>(&cell)) csv += fmt::format_int(*whole).c_str();
    if (const auto* number = std::get_if<double>(&cell)) csv += fmt::format("{}", *number);
    csv += ',';
}

void end_csv_row(std::string& csv) {
    csv.pop_back();
    csv += "\r\n";
}

std::string table_csv(const ReportTable& table) {
    std::string csv = "\uFEFF";
    for (std::size_t line = 0; line <= table.rows.size(); ++line) {
        for (std::size_t i = 0; i < table.columns.size(); ++i) {
            if (is_among(Output::Csv, table.columns[i].shown_in))
                add_csv_cell(csv, line == 0 ? table.columns[i].key : table.rows[line - 1][i]);
        }
        end_csv_row(csv);
    }
    return csv;
}

}  // namespace tilecost
