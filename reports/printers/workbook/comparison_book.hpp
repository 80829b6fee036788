#pragma once

#include <array>
#include <string>

#include "reports/commands/comparison/comparison.hpp"
#include "reports/printers/workbook/plan_sheets.hpp"
#include "reports/printers/workbook/summary_sheet.hpp"

namespace tilecost::xlsx {

/// The parts that the workbooks of `analyze` and `diff` share.
class ComparisonBook {
  public:
    /// Adds Passes and the PlanSheets after the sheets that `book` already has.
    ComparisonBook(Book& book, const Comparison& comparison);

    /// The frame-rate cell, then a row for each plan and one for their difference: plan, total_bytes,
    /// bytes_per_second, allocated_bytes, peak_bytes.
    PlacedTable add_totals(SummarySheet& summary) const;
    /// The dearest passes with their chart, traffic by kind, and any device's estimate.
    void add_breakdown(SummarySheet& summary) const;

    /// `table` has each plan's bytes by kind, behind its label in lower case. `index_keys` are the columns of
    /// the pass numbers, and `difference_key` that of the saving or change.
    PlacedTable write_passes(SheetTable table, const std::array<std::string, 2>& index_keys,
                             const std::string& difference_key) const;
    /// The estimate's sheets, where there is a device, then Assumptions and the data of the Passes chart.
    void write_last_sheets(ReportTable assumptions, const PlacedTable& passes) const;

  private:
    [[nodiscard]] std::string plan_literal(std::size_t side) const;
    [[nodiscard]] std::string prefix(std::size_t side) const;
    [[nodiscard]] Bytes difference(Bytes first, Bytes second) const;
    [[nodiscard]] std::string difference(const std::string& first, const std::string& second) const;
    [[nodiscard]] SheetTable side_by_side(const std::string& title, const std::string& label_title) const;
    void add_side_by_side_row(SheetTable& table, const std::string& label, Bytes first, Bytes second) const;
    void add_dearest_passes(SummarySheet& summary) const;
    void add_kinds(SummarySheet& summary) const;
    void add_stacked_chart(const PlacedTable& passes) const;

    Book& book_;
    const Comparison& comparison_;
    Sheet passes_;
    PlanSheets plans_;
};

}  // namespace tilecost::xlsx
