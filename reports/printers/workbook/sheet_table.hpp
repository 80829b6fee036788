#pragma once

#include <map>
#include <span>
#include <string>
#include <vector>

#include "reports/printers/workbook/book.hpp"
#include "reports/tree/report_table.hpp"

namespace tilecost::xlsx {

/// Where a table stands, for the formulas and charts that refer to it.
struct PlacedTable {
    Sheet sheet;
    const ReportTable* table = nullptr;
    std::size_t header_row = 0;

    [[nodiscard]] At at(std::size_t row, std::string_view key) const;
    /// Of a column; one empty cell if there are no rows.
    [[nodiscard]] Area body(std::string_view key) const;
    /// With its header and totals.
    [[nodiscard]] std::size_t height() const;
};

using TablesById = std::map<std::string, PlacedTable, std::less<>>;

/// A formula of reports/tree/formulas.hpp, with its references as Excel names them.
class BoundFormula {
  public:
    /// `own` is the table that it stands in, if any.
    BoundFormula(std::string_view formula, const TablesById& tables, const PlacedTable* own);

    /// Cells of its own row are relative, so that it survives a sort.
    [[nodiscard]] std::string in_row(std::size_t sheet_row) const;

  private:
    std::vector<std::string> parts_{1};  ///< between them stands the row's number
};

Style style_of(Tone tone);

/// Wide enough for every cell and for the heading. Long text wraps instead.
std::vector<double> fitted_widths(const ReportTable& table, Units units);

/// Header, rows and totals. Rows are made tall enough for their text at `widths`, which the caller has set.
void write_table(const PlacedTable& placed, const TablesById& tables, std::span<const double> widths);

/// How many rows of the default height the table's chart covers: 0 if it has none, or every bar would be
/// empty.
std::size_t chart_rows(const ReportTable& table);

void insert_chart(const PlacedTable& source, At corner, double width);

}  // namespace tilecost::xlsx
