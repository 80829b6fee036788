#include <set>

#include "model/base/names.hpp"
#include "reports/commands/advice/advice_report.hpp"
#include "reports/commands/analysis/analysis_json.hpp"
#include "reports/commands/device/estimate_wording.hpp"
#include "reports/printers/json_values.hpp"
#include "reports/stored/device_json.hpp"
#include "reports/wording/fixes/fix_wording.hpp"
#include "reports/wording/phrases.hpp"

namespace tilecost {
namespace {

/// The names of what the changes edit, each once, in the frame's order.
template <class Id, class Row>
Json edited_names(const Table<Id, Row>& table, const Fix& fix, std::vector<Id> advice::Change::*ids_of) {
    std::set<Id> ids;
    for (const advice::Change& change : fix.changes)
        ids.insert((change.*ids_of).begin(), (change.*ids_of).end());
    return names_from(table, ids);
}

Json setting_edit_json(const SettingEdit& setting) {
    Json json = {{"key", setting.key},
                 {"label", setting.label},
                 {"place", setting.place},
                 {"new_value", setting.new_value}};
    if (!setting.old_value.empty()) json["old_value"] = setting.old_value;
    if (!setting.file.empty()) json["file"] = setting.file;
    if (setting.line > 0) json["line"] = setting.line;
    return json;
}

void write_advice_totals(JsonWriter& writer, const AdviceReport& report) {
    const Advice& advice = report.advice;
    Json by_safety = Json::object();
    for (const Safety safety : {Safety::Safe, Safety::Check, Safety::TradeOff}) {
        by_safety[std::string(name_of(safety))] = advice.combined(safety).saving_bytes;
    }
    writer.members({{"total_bytes", advice.total_bytes},
                    {"accept", name_of(report.accepted)},
                    {"combined_saving_bytes", advice.combined(report.accepted).saving_bytes},
                    {"combined_saving_bytes_by_accept", by_safety},
                    {"avoidable_bytes", advice.avoidable_bytes()},
                    {"avoidable_without_package_bytes", advice.own_avoidable_bytes()},
                    {"cut_short", advice.cut_short},
                    {"candidates", advice.candidates},
                    {"candidates_tried", advice.candidates_tried}});
    if (!report.estimates) return;
    Json estimate = {{"device", device_choice_text(report.estimates->choice)}};
    add_estimated_bytes(estimate, report.estimates->combined, "estimated_saving");
    estimate["caveats"] = device_caveats(report.estimates->choice);
    writer.member("estimate", estimate);
}

}  // namespace

Json fix_json(const Frame& frame, const Fix& fix) {
    const FixWords words = fix_words(frame, fix);
    const std::optional<PassId> pass = fix.changes.empty() ? std::nullopt : std::optional(fix.pass());
    Json json = {{"kind", name_of(fix.kind)},
                 {"safety", name_of(fix.safety)},
                 {"pass", name_json(frame.passes, pass)},
                 {"resource", name_json(frame.resources, fix.resource())},
                 {"saving_bytes", fix.saving_bytes},
                 {"saving_bytes_per_second", per_second(frame, fix.saving_bytes)},
                 {"message", fix_text(words)},
                 {"title", words.title},
                 {"how", words.how},
                 {"condition", words.condition},
                 {"pass_index", json_of(pass)},
                 {"passes", edited_names(frame.passes, fix, &advice::Change::passes)},
                 {"resources", edited_names(frame.resources, fix, &advice::Change::resources)},
                 {"whole_kind", fix.is_whole_kind()},
                 {"group", name_of(fix.group)},
                 {"rank", fix.rank}};
    if (pass && has_several_graphs(frame)) json["graph"] = frame.graphs[frame.passes[*pass].graph];
    if (pass && !frame.passes[*pass].source.empty()) json["source"] = frame.passes[*pass].source;
    for (const SettingEdit& setting : fix.settings) {
        json["settings"].push_back(setting_edit_json(setting));
        // An export does not show which of the renderer's features SSAO is, so its short name stands in.
        json["set"][setting.key == "feature.m_Settings.Downsample" ? "ssao-downsample" : setting.key] =
            setting.new_value;
    }
    return json;
}

std::string advice_json(const AdviceReport& report) {
    JsonWriter writer = begin_frame_report(report.frame, report.units, report.what_ifs);
    write_advice_totals(writer, report);
    if (report.fit) writer.member("fit", fit_json(*report.fit));
    writer.list("fixes", report.advice.fixes, [&](const Fix& fix) {
        Json json = fix_json(report.frame, fix);
        json["in_combined"] = report.is_combined(fix);
        if (report.estimates)
            add_estimated_bytes(json, report.estimates->fixes[report.place_of(fix)], "estimated_saving");
        return json;
    });
    writer.member("scope", scope_text());
    return writer.finish();
}

}  // namespace tilecost
