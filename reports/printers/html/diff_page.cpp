#include "reports/commands/comparison/table_edits.hpp"
#include "reports/commands/diff/diff_report.hpp"
#include "reports/printers/html/comparison_panels.hpp"
#include "reports/printers/html/page.hpp"
#include "reports/printers/html/page_data.hpp"
#include "reports/wording/amounts.hpp"
#include "reports/wording/changes/change_wording.hpp"

namespace tilecost {
namespace html {
namespace {

const char* change_tag(ChangeKind kind, Side side) {
    switch (kind) {
        case ChangeKind::PassAdded: return "new";
        case ChangeKind::PassRemoved: return "removed";
        case ChangeKind::PassMoved: return side == Side::Old ? "moved away" : "moved here";
        case ChangeKind::PassRenamed: return "renamed";
        default: return "changed";
    }
}

ChangedColumns changed_columns(const DiffReport& report, const Comparison& comparison) {
    ChangedColumns columns;
    for (const Change& change : report.diff.changes) {
        for (const Side side : both_sides) {
            if (!change.pass[side]) continue;
            const std::uint32_t column = comparison.plans[index_of(side)].columns[*change.pass[side]];
            columns[column] = {change_tag(change.kind, side), change_text(report.diff, change, report.units)};
        }
    }
    return columns;
}

KeyFigure change_figure(const DiffReport& report) {
    const auto rate = [&](Side side) {
        return per_second(report.diff.frame(side), report.diff.bill(side).totals.total_bytes);
    };
    return {"Change", size_change_text(report.diff.delta_bytes, report.units),
            "a frame, " + rate_change_text(rate(Side::New) - rate(Side::Old), report.units)};
}

}  // namespace
}  // namespace html

std::string page_html(const DiffReport& report) {
    constexpr std::size_t few_changes = 4;
    const Diff& diff = report.diff;
    const Comparison comparison = comparison_of(report);
    const std::vector<Notice> all_notices = notices(report);
    html::PageWriter page(comparison.title, comparison.settings, diff_headline(diff, report.units),
                          report.units);
    html::write_warnings(page, all_notices);
    html::write_key_figures(page, comparison, html::change_figure(report));

    const auto write_changes = [&] {
        page.table_section(without_columns(changes_table(diff), {"change", "kind", "subject"}),
                           {"delta_bytes", [&](std::size_t row) {
                                const Change& change = diff.changes[row];
                                const Side side =
                                    change.pass.now || change.resource.now ? Side::New : Side::Old;
                                return html::place_in(comparison.plans[index_of(side)], change.pass[side],
                                                      change.resource[side]);
                            }});
    };
    // A long list would push the grid out of sight.
    if (diff.changes.size() <= few_changes) write_changes();
    page.grid(html::page_data(comparison, html::changed_columns(report, comparison)));
    if (diff.changes.size() > few_changes) write_changes();

    page.table_section(diff_totals_table(diff));
    html::write_estimate(page, comparison);
    page.table_section(notices_table(all_notices));
    return page.finish();
}

}  // namespace tilecost
