#include <nlohmann/json.hpp>

#include "model/base/names.hpp"
#include "reports/commands/advice/fix_lists.hpp"
#include "reports/commands/analysis/derived_notices.hpp"
#include "reports/commands/analysis/priced_plan_json.hpp"
#include "reports/commands/diff/diff_report.hpp"
#include "reports/commands/gate/check_location.hpp"
#include "reports/commands/gate/command_text.hpp"
#include "reports/commands/gate/gate_report.hpp"
#include "reports/printers/json_writer.hpp"
#include "reports/stored/device_json.hpp"

namespace tilecost {
namespace {

template <class Id, class Row>
Json names_as_json(const Table<Id, Row>& table, const std::vector<Id>& ids) {
    Json names = Json::array();
    for (const Id id : ids) names.push_back(table[id].name);
    return names;
}

Json gate_check_json(const GateReport& report, CheckRef ref) {
    const Check& check = ref.check;
    const Frame& frame = ref.frame.frame();
    const CheckWords words = check_words(report, ref);
    Json json = {{"rule", name_of(check.rule)},
                 {"subject", check.subject},
                 {"result", name_of(check.outcome)},
                 {"value", check.value},
                 {"limit", check.limit ? Json(*check.limit) : Json()},
                 {"unit", check.rule == GateRule::MaxAgeDays     ? "days"
                          : check.rule == GateRule::MaxTriangles ? "triangles"
                          : is_per_second(check.rule)            ? "bytes_per_second"
                                                                 : "bytes"},
                 {"message", words.result},
                 {"fingerprint", check_fingerprint(report.verdict, ref)}};
    if (!check.broken()) return json;
    const ForgeLocation location = check_location(report, ref);
    json["passes"] = names_as_json(frame.passes, check.passes);
    json["textures"] = names_as_json(frame.resources, check.textures);
    json["culprit"] = check.culprit ? Json(frame.passes[*check.culprit].name) : Json();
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
        Json& changes = json["changes"] = Json::array();
        for (const Change& change : frame.diff->changes)
            changes.push_back(change_json(*frame.diff, change, report.units));
    }
    Json& checks = json["checks"] = Json::array();
    for (const Check& check : frame.checks) checks.push_back(gate_check_json(report, {frame, check}));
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
    writer.open_array("frames");
    for (const FrameVerdict& frame : verdict.frames) writer.element(gate_frame_json(report, frame));
    writer.close();
    writer.open_array("notices");
    for (const Notice& notice : notices(report)) writer.element(notice.text);
    return writer.finish();
}

}  // namespace tilecost
