#include <nlohmann/json.hpp>

#include "model/base/names.hpp"
#include "reports/commands/advice/fix_lists.hpp"
#include "reports/commands/analysis/analysis_report.hpp"
#include "reports/commands/analysis/derived_notices.hpp"
#include "reports/commands/analysis/frame_facts.hpp"
#include "reports/commands/analysis/notices.hpp"
#include "reports/commands/analysis/priced_plan_json.hpp"
#include "reports/commands/comparison/count_tables.hpp"
#include "reports/commands/tile_only/tile_only_report.hpp"
#include "reports/stored/settings_json.hpp"
#include "reports/wording/findings.hpp"

namespace tilecost {
namespace {

Json saving_json(const Analysis& analysis) {
    return {{"total_bytes", analysis.before.bill.totals.total_bytes - analysis.after.bill.totals.total_bytes},
            {"culling_bytes", analysis.saving.culling_bytes},
            {"actions_bytes", analysis.saving.actions_bytes},
            {"merging_bytes", analysis.saving.merging_bytes},
            {"memoryless_bytes", analysis.saving.memoryless_bytes}};
}

void write_finding_rows(JsonWriter& writer, const AnalysisReport& report) {
    const Frame& frame = report.analysis.frame;
    writer.open_array("findings");
    for (const Finding& finding : report.analysis.findings) {
        JsonRow row;
        row.text("rule", name_of(finding.rule))
            .text("severity", name_of(finding.severity))
            .whole("pass", finding.pass);
        if (finding.resource) {
            row.text("resource", frame.resources[*finding.resource].name);
        } else {
            row.null("resource");
        }
        if (has_several_graphs(frame) && (finding.pass || finding.resource))
            row.text("graph", frame.graphs[finding.pass ? frame.passes[*finding.pass].graph
                                                        : frame.resources[*finding.resource].graph]);
        row.whole("other_pass", finding.other_pass).whole("bytes", finding.bytes);
        writer.element(row.text("message", finding_text(frame, finding, report.units)));
    }
    writer.close();
}

void write_advice_summary(JsonWriter& writer, const Frame& frame, const Advice& advice) {
    writer.open_object("advice");
    writer.member("avoidable_bytes", advice.avoidable_bytes());
    writer.member("avoidable_without_package_bytes", advice.own_avoidable_bytes());
    writer.member("safely_avoidable_bytes", advice.combined(Safety::Safe).saving_bytes);
    writer.member("cut_short", advice.cut_short);
    writer.open_array("fixes");
    for (const Fix* fix : top_fixes(advice)) writer.element(fix_json(frame, *fix));
    writer.close();
    writer.close();
}

}  // namespace

std::string analysis_json(const AnalysisReport& report) {
    const Analysis& analysis = report.analysis;
    const Frame& frame = analysis.frame;
    JsonWriter writer;
    writer.member("version", 1);
    writer.member("frame", frame_summary_json(frame));
    writer.member("units", units_name(report.units));
    writer.member("what_ifs", what_ifs_json(report.what_ifs));
    if (report.derivation) {
        writer.members(derivation_json(*report.derivation));
        writer.member("settings", settings_json(report.derivation->source.settings));
    }
    writer.open_array("features");
    for (const urp::FeatureCost& feature : report.features) {
        writer.element(JsonRow()
                           .text("name", feature.name)
                           .whole("bytes", feature.bytes)
                           .whole("saving_bytes", feature.saving_bytes)
                           .whole("undeclared_bytes", feature.undeclared_bytes));
    }
    writer.close();
    write_priced_plan(writer, "before", frame, analysis.before,
                      report.estimates ? &report.estimates->before : nullptr);
    write_priced_plan(writer, "after", frame, analysis.after,
                      report.estimates ? &report.estimates->after : nullptr);
    writer.member("saving", saving_json(analysis));
    write_counts(writer, frame, analysis.shipped().plan);
    write_finding_rows(writer, report);
    if (report.tile_only) writer.member("tile_only", tile_only_json(frame, *report.tile_only, report.units));
    if (report.advice) write_advice_summary(writer, frame, *report.advice);
    writer.open_array("notes");
    for (const Notice& notice : notices(report)) writer.element(notice.text);
    return writer.finish();
}

}  // namespace tilecost
