#include "reports/commands/comparison/broken_checks.hpp"
#include "reports/commands/comparison/table_edits.hpp"
#include "reports/commands/gate/gate_report.hpp"
#include "reports/printers/html/comparison_panels.hpp"
#include "reports/printers/html/page.hpp"

namespace tilecost {

std::string page_html(const GateReport& report) {
    const std::vector<Notice> all_notices = notices(report);
    html::PageWriter page("Budget check", report.verdict.budgets.file, gate_headline(report), report.units);
    html::write_warnings(page, all_notices);
    page.table_section(broken_checks_table(report));
    page.table_section(without_empty_columns(gate_frames_table(report)), {"total_bytes"});
    page.table_section(
        without_empty_columns(without_columns(budgets_table(report), {"message", "cause", "fix", "waiver"})));
    page.table_section(notices_table(all_notices));
    return page.finish();
}

}  // namespace tilecost
