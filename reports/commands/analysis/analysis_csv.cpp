#include "model/base/names.hpp"
#include "reports/commands/analysis/analysis_report.hpp"
#include "reports/commands/analysis/transfer_rows.hpp"
#include "reports/printers/table_printers.hpp"

namespace tilecost {
namespace {

void add_csv_plan(std::string& csv, const Frame& frame, const char* name, const PricedPlan& priced) {
    for (const Transfer& transfer : priced.bill.transfers) {
        std::vector<Cell> row = transfer_row(frame, transfer);
        row.insert(row.begin(), {name, std::string(name_of(priced.plan.source))});
        csv += csv_row(row);
    }
}

}  // namespace

std::string analysis_csv(const AnalysisReport& report) {
    const Analysis& analysis = report.analysis;
    std::vector<Column> columns = transfer_columns(analysis.frame);
    columns.insert(columns.begin(), {Column{"plan"}, Column{"source"}});
    std::string csv = csv_heading(columns);
    add_csv_plan(csv, analysis.frame, "before", analysis.before);
    add_csv_plan(csv, analysis.frame, "after", analysis.after);
    return csv;
}

}  // namespace tilecost
