#pragma once

#include <cstddef>

#include "reports/tree/report_table.hpp"

namespace tilecost {

/// Removes each column for whose index `unwanted` is true.
template <class Predicate>
void drop_columns(ReportTable& table, Predicate unwanted) {
    for (std::size_t i = table.columns.size(); i-- > 0;) {
        if (!unwanted(i)) continue;
        const auto offset = static_cast<std::ptrdiff_t>(i);
        table.columns.erase(table.columns.begin() + offset);
        for (std::vector<Cell>& row : table.rows) row.erase(row.begin() + offset);
    }
}

}  // namespace tilecost
