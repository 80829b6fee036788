#include <fmt/format.h>

#include <algorithm>

#include "reports/commands/advice/fixes_table.hpp"
#include "reports/commands/analysis/analysis_report.hpp"
#include "reports/commands/analysis/analysis_tables.hpp"
#include "reports/commands/analysis/frame_facts.hpp"
#include "reports/commands/comparison/table_edits.hpp"
#include "reports/commands/tile_only/tile_only_report.hpp"
#include "reports/printers/html/comparison_panels.hpp"
#include "reports/printers/html/page.hpp"
#include "reports/printers/html/page_data.hpp"
#include "reports/wording/amounts.hpp"
#include "reports/wording/fixes/fix_wording.hpp"

namespace tilecost {
namespace html {
namespace {

std::string analysis_page_headline(const AnalysisReport& report) {
    const Frame& frame = report.analysis.frame;
    const Bytes bytes = report.analysis.shipped().bill.totals.total_bytes;
    return fmt::format("This frame moves {}, which is {} at {:g} fps. {}", size_text(bytes, report.units),
                       rate_text(per_second(frame, bytes), report.units), frame.fps, saving_remark(report));
}

KeyFigure saved_figure(const AnalysisReport& report) {
    const Analysis& analysis = report.analysis;
    const Bytes saved = analysis.before.bill.totals.total_bytes - analysis.after.bill.totals.total_bytes;
    return {ships_captured(analysis.frame) ? "A compiler would save" : "Saved by the compiler",
            size_text(saved, report.units),
            "a frame, " + rate_text(per_second(analysis.frame, saved), report.units)};
}

void write_fixes_panel(PageWriter& page, const AnalysisReport& report, const ComparedPlan& shipped) {
    constexpr std::size_t most = 8;
    std::vector<const Fix*> fixes = top_fixes(*report.advice, most);
    // Safest first, as in the sentence above the table, which does not count trade-offs.
    std::ranges::stable_sort(fixes, {}, [](const Fix* fix) { return fix->safety; });
    page.section("Fixes");
    page.paragraph(avoidable_text(*report.advice, report.units));
    page.table(without_columns(fixes_table(report.analysis.frame, *report.advice, fixes),
                               {"rank", "share", "kind", "pass", "resource", "source"}),
               {"saving_bytes", [&](std::size_t row) {
                    return place_in(shipped, fixes[row]->pass(), fixes[row]->resource());
                }});
}

void write_tile_only_panel(PageWriter& page, const AnalysisReport& report, const ComparedPlan& shipped) {
    const Frame& frame = report.analysis.frame;
    const TileOnlyResult& result = *report.tile_only;
    page.section("Tile-Only validation");
    page.paragraph(tile_only_verdict_text(frame, result, report.units));
    page.table(without_columns(tile_only_table(frame, result, report.units), {"pass", "texture", "feature"}),
               {"bytes", [&](std::size_t row) {
                    return place_in(shipped, result.violations[row].pass, result.violations[row].texture);
                }});
    page.paragraph(tile_only_blind_spots_text());
}

void write_dearest_panel(PageWriter& page, const ComparedPlan& shipped) {
    constexpr std::size_t most = 10;
    const std::vector<const Transfer*> dearest = dearest_transfers(shipped.bill(), most);
    page.table_section(dearest_transfers_table(*shipped.frame, shipped.bill(), most),
                       {"bytes", [&](std::size_t row) {
                            return place_in(shipped, dearest[row]->pass, dearest[row]->resource);
                        }});
}

}  // namespace
}  // namespace html

std::string page_html(const AnalysisReport& report) {
    const Analysis& analysis = report.analysis;
    const Comparison comparison = comparison_of(report);
    const ComparedPlan& shipped = comparison.plans[comparison.main];
    html::PageWriter page(comparison.title, comparison.settings, html::analysis_page_headline(report),
                          report.units);
    html::write_key_figures(page, comparison, html::saved_figure(report));
    page.grid(html::page_data(comparison, {}));

    if (report.advice) html::write_fixes_panel(page, report, shipped);
    page.table_section(without_columns(findings_table(report), {"rule", "pass", "resource"}),
                       {"bytes", [&](std::size_t row) {
                            return html::place_in(shipped, analysis.findings[row].pass,
                                                  analysis.findings[row].resource);
                        }});
    if (report.tile_only) html::write_tile_only_panel(page, report, shipped);
    html::write_dearest_panel(page, shipped);
    page.table_section(saving_table(analysis), {"saved_bytes"});
    html::write_estimate(page, comparison);
    page.table_section(assumptions_table(report));
    return page.finish();
}

}  // namespace tilecost
