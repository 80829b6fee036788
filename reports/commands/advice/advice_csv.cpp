#include <algorithm>

#include "model/base/names.hpp"
#include "reports/commands/advice/advice_report.hpp"
#include "reports/commands/advice/fixes_table.hpp"
#include "reports/printers/table_printers.hpp"

namespace tilecost {

std::string advice_csv(const AdviceReport& report) {
    ReportTable table = fixes_table(report.frame, report.advice);
    const auto safety_column = static_cast<std::size_t>(
        std::ranges::find(table.columns, "safety", &Column::key) - table.columns.begin());
    table.columns.push_back({"in_combined"});
    if (report.estimates) table.columns.push_back({"estimated_saving_bytes", "", Measure::Bytes});
    for (std::size_t i = 0; i < table.rows.size(); ++i) {
        std::vector<Cell>& row = table.rows[i];
        row[safety_column] = std::string(name_of(report.advice.fixes[i].safety));  // as scripts know it
        const bool combined = report.is_combined(i);
        row.emplace_back(std::string(combined ? "true" : "false"));
        if (report.estimates) row.emplace_back(report.estimates->fixes[i].bytes);
    }
    return table_csv(table);
}

}  // namespace tilecost
