#pragma once

#include <string>

#include "reports/tree/report.hpp"

// One printer for each format. Each escapes all text for its format. The workbook's is a library of its own:
// workbook/workbook.hpp.

namespace tilecost {

struct TextStyle {
    bool color = false;
};

/// No line is wider than `page_width`, but for a command.
std::string to_text(const Report& report, TextStyle style = {});
/// One table of it, indented by two: long text wraps in its column, and columns that still do not fit go on
/// below, beside the first one again.
std::string table_text(const ReportTable& table, Units units, TextStyle style = {});
std::string to_markdown(const Report& report);
/// One self-contained file that needs no network.
std::string to_html(const Report& report);
/// Only the grid of passes, of a report that was made for a page. The app embeds it.
std::string to_grid_html(const Report& report);
/// The tree itself, for the app. docs/architecture.md gives its shape.
std::string to_tree_json(const Report& report);

/// A whole file, with the byte order mark that makes Excel read UTF-8. Headed by the columns' keys; numbers
/// are plain and unscaled.
std::string table_csv(const ReportTable& table);
/// Its parts, for more rows than are worth holding at once.
void add_csv_cell(std::string& csv, const Cell& cell);
void end_csv_row(std::string& csv);

}  // namespace tilecost
