#include "reports/commands/analysis/analysis_report.hpp"
#include "reports/commands/analysis/analysis_tables.hpp"
#include "reports/commands/analysis/frame_facts.hpp"
#include "reports/commands/analysis/headline.hpp"
#include "reports/commands/analysis/pass_outline.hpp"
#include "reports/commands/analysis/sections.hpp"
#include "reports/tree/table_cells.hpp"

namespace tilecost {
namespace {

ReportTable outline_table(const PassOutline& outline) {
    ReportTable table{.columns = {{.title = "#", .measure = Measure::Count},
                                  {.title = "Pass"},
                                  {.title = "Render pass", .measure = Measure::Count}}};
    table.columns.insert(table.columns.end(), outline.columns.begin(), outline.columns.end());
    const auto add = [&](std::vector<Cell> row, const std::vector<Cell>& amounts) {
        row.insert(row.end(), amounts.begin(), amounts.end());
        row.resize(table.columns.size());
        table.rows.push_back(std::move(row));
    };
    const PassGroup* previous = nullptr;
    for (const PassGroup& group : outline.groups) {
        if (!outline.graph_titles.empty() && (previous == nullptr || previous->graph != group.graph))
            add({Cell(), outline.graph_titles[group.graph]}, {});
        for (const PassLine& line : group.lines)
            add({count_cell(line.pass), line.name, count_cell(line.render_pass)}, line.cells);
        previous = &group;
    }
    add({Cell(), "Whole frame", Cell()}, outline.total);
    return table;
}

void write_markdown_passes(MarkdownDocument& document, const AnalysisReport& report) {
    // GitHub refuses a comment of more than 65,536 characters.
    constexpr std::size_t most_passes = 60;
    const PassOutline outline = pass_outline(report, most_passes);
    if (outline.groups.empty()) return;
    document.heading(outline.caption);
    document.table(outline_table(outline));
    if (!outline.left_out.empty()) document.paragraph(outline.left_out);
    document.begin_fold("Why each render pass ends");
    for (const PassGroup& group : outline.groups) {
        if (!group.ending.empty()) document.item(group.title + "; " + group.ending + ".");
    }
    document.end_fold();
}

}  // namespace

std::string analysis_markdown(const AnalysisReport& report) {
    MarkdownDocument document(report.units);
    write_headline(document, report);
    write_markdown_passes(document, report);
    const ReportTable dearest = dearest_transfers_table(report.analysis.frame, report.analysis.shipped().bill,
                                                        dearest_transfers_shown);
    if (!dearest.rows.empty()) {
        document.heading(dearest.title);
        document.table(dearest);
    }
    write_closing_sections(document, report);
    return document.take();
}

}  // namespace tilecost
