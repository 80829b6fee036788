#include "reports/printers/escape.hpp"
#include "reports/printers/table_printers.hpp"
#include "reports/tree/table_cells.hpp"

namespace tilecost {

std::string table_markdown(const ReportTable& table, Units units) {
    std::string text;
    for (const Column& column : table.columns) text += "| " + markdown_escaped(column_heading(column)) + " ";
    text += "|\n";
    for (const Column& column : table.columns) text += column.measure == Measure::Text ? "| --- " : "| --: ";
    text += "|\n";
    for (const std::vector<Cell>& row : table.rows) {
        for (std::size_t i = 0; i < row.size(); ++i)
            text += "| " + markdown_escaped(cell_text(row[i], table.columns[i], units)) + " ";
        text += "|\n";
    }
    return text;
}

}  // namespace tilecost
