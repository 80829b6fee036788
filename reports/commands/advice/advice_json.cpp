#include <algorithm>
#include <nlohmann/json.hpp>

#include "model/base/names.hpp"
#include "reports/commands/advice/advice_report.hpp"
#include "reports/commands/advice/fit_report.hpp"
#include "reports/commands/advice/fix_lists.hpp"
#include "reports/commands/analysis/notices.hpp"
#include "reports/commands/analysis/priced_plan_json.hpp"
#include "reports/commands/device/estimate_wording.hpp"
#include "reports/wording/fixes/fix_wording.hpp"

namespace tilecost {
namespace {

/// The names of what the changes edit, each once, in the frame's order.
template <class Id, class Row>
Json edited_names(const Table<Id, Row>& table, const Fix& fix, std::vector<Id> advice::Change::*ids_of) {
    std::vector<Id> ids;
    for (const advice::Change& change : fix.changes) {
        ids.insert(ids.end(), (change.*ids_of).begin(), (change.*ids_of).end());
    }
    std::ranges::sort(ids);
    ids.erase(std::unique(ids.begin(), ids.end()), ids.end());
    Json names = Json::array();
    for (const Id id : ids) names.push_back(table[id].name);
    return names;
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

Json estimated_saving_json(const EstimatedBytes& saving) {
    return {{"estimated_saving_bytes", saving.bytes},
            {"estimated_saving_low_bytes", saving.low_bytes},
            {"estimated_saving_high_bytes", saving.high_bytes}};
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
    estimate.update(estimated_saving_json(report.estimates->combined));
    estimate["caveats"] = device_caveats(report.estimates->choice);
    writer.member("estimate", estimate);
}

}  // namespace

Json fix_json(const Frame& frame, const Fix& fix) {
    const FixWords words = fix_words(frame, fix);
    const Pass* pass = fix.changes.empty() ? nullptr : &frame.passes[fix.pass()];
    const std::optional<ResourceId> resource = fix.resource();
    Json json = {{"kind", name_of(fix.kind)},
                 {"safety", name_of(fix.safety)},
                 {"pass", pass != nullptr ? Json(pass->name) : Json()},
                 {"resource", resource ? Json(frame.resources[*resource].name) : Json()},
                 {"saving_bytes", fix.saving_bytes},
                 {"saving_bytes_per_second", per_second(frame, fix.saving_bytes)},
                 {"message", fix_text(words)},
                 {"title", words.title},
                 {"how", words.how},
                 {"condition", words.condition},
                 {"pass_index", pass != nullptr ? Json(index_of(fix.pass())) : Json()},
                 {"passes", edited_names(frame.passes, fix, &advice::Change::passes)},
                 {"resources", edited_names(frame.resources, fix, &advice::Change::resources)},
                 {"whole_kind", fix.is_whole_kind()},
                 {"group", name_of(fix.group)},
                 {"rank", fix.rank}};
    if (pass != nullptr && frame.graphs.size() > 1) json["graph"] = frame.graphs[pass->graph];
    if (pass != nullptr && !pass->source.empty()) json["source"] = pass->source;
    for (const SettingEdit& setting : fix.settings) {
        json["settings"].push_back(setting_edit_json(setting));
        // An export does not show which of the renderer's features SSAO is, so its short name stands in.
        json["set"][setting.key == "feature.m_Settings.Downsample" ? "ssao-downsample" : setting.key] =
            setting.new_value;
    }
    return json;
}

std::string advice_json(const AdviceReport& report) {
    JsonWriter writer;
    writer.members({{"version", 1},
                    {"frame", frame_summary_json(report.frame)},
                    {"units", units_name(report.units)},
                    {"what_ifs", what_ifs_json(report.what_ifs)}});
    write_advice_totals(writer, report);
    if (report.fit) writer.member("fit", fit_json(*report.fit));
    writer.open_array("fixes");
    for (std::size_t i = 0; i < report.advice.fixes.size(); ++i) {
        Json fix = fix_json(report.frame, report.advice.fixes[i]);
        fix["in_combined"] = report.is_combined(i);
        if (report.estimates) fix.update(estimated_saving_json(report.estimates->fixes[i]));
        writer.element(fix);
    }
    writer.close();
    writer.member("scope", scope_text());
    return writer.finish();
}

}  // namespace tilecost
