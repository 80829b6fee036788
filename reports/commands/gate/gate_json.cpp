#include "model/base/names.hpp"
#include "reports/commands/advice/advice_report.hpp"
#include "reports/commands/analysis/analysis_json.hpp"
#include "reports/commands/analysis/notices.hpp"
#include "reports/commands/diff/diff_report.hpp"
#include "reports/commands/gate/check_wording.hpp"
#include "reports/commands/gate/gate_report.hpp"
#include "reports/printers/json_values.hpp"
#include "reports/stored/device_json.hpp"
#include "reports/wording/phrases.hpp"

namespace tilecost {
namespace {

Json gate_check_json(const GateReport& report, CheckRef ref) {
    const Check& check = ref.check;
    const Frame& frame = ref.frame.frame();
    const CheckWords words = check_words(report, ref);
    Json json = {{"rule", name_of(check.rule)},
                 {"subject", check.subject},
                 {"result", name_of(check.outcome)},
                 {"value", check.value},
                 {"limit", json_of(check.limit)},
                 {"unit", check.rule == GateRule::MaxAgeDays     ? "days"
                          : check.rule == GateRule::MaxTriangles ? "triangles"
                          : is_per_second(check.rule)            ? "bytes_per_second"
                                                                 : "bytes"},
                 {"message", words.result},
                 {"fingerprint", check_fingerprint(report.verdict, ref)}};
    if (!check.broken()) return json;
    const ForgeLocation location = check_location(report, ref);
    json["passes"] = names_from(frame.passes, check.passes);
    json["textures"] = names_from(frame.resources, check.textures);
    json["culprit"] = name_json(frame.passes, check.culprit);
    json["location"] = {{"path", location.path}, {"line", location.line}};
    json["causes"] = words.causes;
    if (!words.detail.empty()) json["detail"] = words.detail;
    if (check.fix) json["fix"] = fix_json(frame, *check.fix);
    if (check.outcome == Outcome::Waived) json["waiver"] = words.waiver;
    json["command"] = command_for(report, check);
    return json;
}

Json gate_frame_json(const GateReport& report, const FrameVerdict& frame) {
    Json json = {{"budget", report.verdict.budget_of(frame).name},
                 {"file", frame.gated.path},
                 {"result", name_of(frame.outcome())},
                 {"frame", frame_summary_json(frame.frame())},
                 {"totals", totals_json(frame.frame(), frame.bill().totals)},
                 {"memory", memory_json(frame.bill().memory)}};
    if (frame.gated.derivation) {
        json.update(derivation_json(*frame.gated.derivation));
        json["new"] = frame.gated.recorded.is_new;
    }
    if (frame.upgraded_bytes) json["upgraded_baseline_bytes"] = *frame.upgraded_bytes;
    if (frame.estimate) {
        add_estimated_bytes(json["totals"], frame.estimate->total);
        json["estimate"] = estimate_json(frame.frame(), *frame.estimate);
    }
    if (frame.diff) {
        json["baseline_bytes"] = frame.diff->bill(Side::Old).totals.total_bytes;
        json["delta_bytes"] = frame.diff->delta_bytes;
        json["changes"] = changes_json(*frame.diff, report.units);
    }
    json["checks"] = json_list(frame.checks, [&](const Check& check) {
        return gate_check_json(report, {frame, check});
    });
    return json;
}

}  // namespace

std::string gate_json(const GateReport& report) {
    const Verdict& verdict = report.verdict;
    JsonWriter writer;
    writer.members({{"version", 1},
                    {"passed", verdict.passed()},
                    {"message", gate_headline(report)},
                    {"units", units_name(report.units)},
                    {"price_model", price_model_version}});
    writer.open_object("counts");
    for (const Outcome outcome : {Outcome::Passed, Outcome::Waived, Outcome::Warning, Outcome::Failed})
        writer.member(name_of(outcome), verdict.count(outcome));
    writer.close();
    writer.list("frames", verdict.frames,
                [&](const FrameVerdict& each) { return gate_frame_json(report, each); });
    writer.list("notices", notices(report), &Notice::text);
    return writer.finish();
}

}  // namespace tilecost
