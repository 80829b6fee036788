#pragma once

#include <functional>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "reports/printers/workbook/book.hpp"
#include "reports/tree/report_table.hpp"

namespace tilecost::xlsx {

/// Where a table stands, for the formulas and charts that refer to it.
struct PlacedTable {
    Sheet sheet;
    std::size_t header_row = 0;
    std::size_t row_count = 0;
    std::vector<std::string> keys;
    bool has_amounts = false;  ///< some cell holds bytes, and not 0

    [[nodiscard]] At at(std::size_t row, std::string_view key) const;
    /// "C5", for formulas on the same sheet. Relative, so that it survives a sort.
    [[nodiscard]] std::string cell(std::size_t row, std::string_view key) const;
    /// The body of a column; one empty cell if there are no rows.
    [[nodiscard]] Area body(std::string_view key) const;
    /// "Transfers!$C$4:$C$90"
    [[nodiscard]] std::string range(std::string_view key) const;
};

/// The formula of a column's cell in `row`, giving what the sheet shows (MB, GB/s). Empty for a plain value.
using Formula = std::function<std::string(const PlacedTable& table, std::size_t row)>;

/// A ReportTable and what only a workbook adds to it, by column key. Its values become the cached results.
struct SheetTable {
    ReportTable table;
    std::map<std::string, Formula, std::less<>> formulas;
    /// The rate that a row's GB/s were worked out at. With it they follow the frame-rate cell.
    std::function<double(std::size_t row, std::string_view key)> fps;
    std::vector<std::string> bars;
    std::vector<std::string> summed;  ///< gets a row of totals
    std::function<Style(std::size_t row, std::string_view key)> style;
    std::size_t frozen_columns = 0;
    std::optional<std::size_t> change_row;  ///< shown with signs
};

/// For `SheetTable::fps`, where it is the same throughout.
std::function<double(std::size_t, std::string_view)> at_fps(double fps);

/// The frame-rate cell or, while that is empty, `own_fps`.
std::string frame_rate_formula(double own_fps);

/// Header, rows and totals from `header_row` down, in the first columns. Rows are made tall enough
/// for their text at `widths`, which the caller has set.
PlacedTable write_table(const Sheet& sheet, std::size_t header_row, const SheetTable& table,
                        std::span<const double> widths);

/// A sheet that is one table: its title, a note, fitted widths, a frozen header and filters.
PlacedTable write_table_sheet(const Sheet& sheet, const SheetTable& table, std::string_view note);

/// A sheet of titled tables, one below the other.
void write_stacked_tables(const Sheet& sheet, const std::vector<SheetTable>& tables);

}  // namespace tilecost::xlsx
