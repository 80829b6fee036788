#pragma once

#include <functional>
#include <initializer_list>
#include <optional>
#include <string_view>

#include "reports/tree/report_table.hpp"

// The workbook and the page arrange the shared tables with these, so no column is defined twice.
namespace tilecost {

using ColumnKeys = std::initializer_list<std::string_view>;

std::optional<std::size_t> find_column(const ReportTable& table, std::string_view key);

/// None for text or an empty cell.
std::optional<double> number_in(const Cell& cell);

ReportTable without_columns(ReportTable table, ColumnKeys keys);

/// Without the columns in which no row has anything. A table without rows keeps them all.
ReportTable without_empty_columns(ReportTable table);

/// Before the column `next_key`, or last if there is none.
void insert_column(ReportTable& table, std::string_view next_key, const Column& column,
                   const std::function<Cell(std::size_t row)>& cell);

/// Matches columns by key. One that only some rows have is empty in the others.
void append_rows(ReportTable& table, ReportTable more);

}  // namespace tilecost
