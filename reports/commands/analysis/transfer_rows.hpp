#pragma once

#include <vector>

#include "model/cost/bill.hpp"
#include "reports/tree/report_table.hpp"

// `transfers_table` a row at a time.
namespace tilecost {

std::vector<Column> transfer_columns(const Frame& frame);
std::vector<Cell> transfer_row(const Frame& frame, const Transfer& transfer);

}  // namespace tilecost
