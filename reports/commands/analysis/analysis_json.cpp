#include "model/base/names.hpp"
#include "reports/commands/advice/advice_report.hpp"
#include "reports/commands/analysis/analysis_report.hpp"
#include "reports/commands/analysis/frame_facts.hpp"
#include "reports/commands/analysis/notices.hpp"
#include "reports/commands/analysis/priced_plan_json.hpp"
#include "reports/commands/comparison/comparison.hpp"
#include "reports/commands/tile_only/tile_only_report.hpp"
#include "reports/printers/json_values.hpp"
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

JsonRow finding_row(const Frame& frame, const Finding& finding, Units units) {
    JsonRow row;
    row.text("rule", name_of(finding.rule)).text("severity", name_of(finding.severity));
    row.whole("pass", finding.pass);
    if (finding.resource) {
        row.text("resource", frame.resources[*finding.resource].name);
    } else {
        row.null("resource");
    }
    if (has_several_graphs(frame) && (finding.pass || finding.resource))
        row.text("graph", frame.graphs[finding.pass ? frame.passes[*finding.pass].graph
                                                    : frame.resources[*finding.resource].graph]);
    row.whole("other_pass", finding.other_pass).whole("bytes", finding.bytes);
    row.text("message", finding_text(frame, finding, units));
    return row;
}

void write_advice_summary(JsonWriter& writer, const Frame& frame, const Advice& advice) {
    writer.open_object("advice");
    writer.member("avoidable_bytes", advice.avoidable_bytes());
    writer.member("avoidable_without_package_bytes", advice.own_avoidable_bytes());
    writer.member("safely_avoidable_bytes", advice.combined(Safety::Safe).saving_bytes);
    writer.member("cut_short", advice.cut_short);
    writer.list("fixes", top_fixes(advice), [&](const Fix* fix) { return fix_json(frame, *fix); });
    writer.close();
}

}  // namespace

std::string analysis_json(const AnalysisReport& report) {
    const Analysis& analysis = report.analysis;
    const Frame& frame = analysis.frame;
    JsonWriter writer = begin_frame_report(frame, report.units, report.what_ifs);
    if (report.derivation) {
        writer.members(derivation_json(*report.derivation));
        writer.member("settings", settings_json(report.derivation->source.settings));
    }
    writer.list("features", report.features, [](const urp::FeatureCost& feature) {
        return Json{{"name", feature.name},
                    {"bytes", feature.bytes},
                    {"saving_bytes", json_of(feature.saving_bytes)},
                    {"undeclared_bytes", feature.undeclared_bytes}};
    });
    write_priced_plan(writer, "before", frame, analysis.before,
                      report.estimates ? &report.estimates->before : nullptr);
    write_priced_plan(writer, "after", frame, analysis.after,
                      report.estimates ? &report.estimates->after : nullptr);
    writer.member("saving", saving_json(analysis));
    write_counts(writer, frame, analysis.shipped().plan);
    writer.list("findings", analysis.findings,
                [&](const Finding& each) { return finding_row(frame, each, report.units); });
    if (report.tile_only) writer.member("tile_only", tile_only_json(frame, *report.tile_only, report.units));
    if (report.advice) write_advice_summary(writer, frame, *report.advice);
    writer.list("notes", notices(report), &Notice::text);
    return writer.finish();
}

}  // namespace tilecost
