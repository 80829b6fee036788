#include "reports/commands/comparison/comparison.hpp"
#include "reports/commands/sweep/sweep_report.hpp"
#include "reports/printers/html/page.hpp"
#include "reports/printers/html/page_writer.hpp"

namespace tilecost {

std::string page_html(const SweepReport& report) {
    const Sweep& sweep = report.sweep;
    html::PageWriter page(sweep_title(sweep), "", sweep_headline(sweep, report.units), report.units);
    for (const ReportTable& matrix : sweep_matrices(sweep)) page.table_section(matrix, {html::every_figure});
    page.table_section(notices_table(notices(report)));
    return page.finish();
}

}  // namespace tilecost
