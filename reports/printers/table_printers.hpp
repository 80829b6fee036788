#pragma once

#include <span>
#include <string>

#include "model/base/bytes.hpp"
#include "reports/printers/text_style.hpp"
#include "reports/tree/report_table.hpp"

// Each escapes every cell and heading for its format, and leaves the table's title to the caller.
namespace tilecost {

/// Indented by two and at most `page_width` wide: long text wraps in its column, and columns that still do
/// not fit go on below, beside the first one again.
std::string table_text(const ReportTable& table, Units units, TextStyle style = {});

std::string table_markdown(const ReportTable& table, Units units);

/// A whole file, with the byte order mark that makes Excel read UTF-8. Headed by the columns' keys; numbers
/// are plain and unscaled.
std::string table_csv(const ReportTable& table);

/// Its parts, for more rows than are worth holding at once.
std::string csv_heading(std::span<const Column> columns);
std::string csv_row(std::span<const Cell> cells);

}  // namespace tilecost
