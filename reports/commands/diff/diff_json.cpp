#include "model/base/names.hpp"
#include "reports/commands/analysis/analysis_json.hpp"
#include "reports/commands/analysis/notices.hpp"
#include "reports/commands/comparison/comparison.hpp"
#include "reports/commands/diff/diff_report.hpp"
#include "reports/printers/json_values.hpp"
#include "reports/stored/settings_json.hpp"
#include "reports/wording/changes/change_wording.hpp"

namespace tilecost {
namespace {

/// The new name, or else the old one; null for neither.
template <class Id, class Row>
Json latest_name(const Diff& diff, const Sides<std::optional<Id>>& id, Table<Id, Row> Frame::*table) {
    const Side side = id.now ? Side::New : Side::Old;
    return name_json(diff.frame(side).*table, id[side]);
}

Json difference_json(const Diff& diff, const Difference& difference) {
    Json row = {{"property", difference.name()},
                {"resource", latest_name(diff, difference.resource, &Frame::resources)}};
    for (const Side side : both_sides) {
        // Where one resource took the place of another, they are the two values.
        const std::string& value = difference.property == Property::Target
                                       ? diff.frame(side).resources[*difference.resource[side]].name
                                       : difference.value[side];
        row[side == Side::Old ? "old" : "new"] = null_if_empty(value);
    }
    return row;
}

Json consequence_json(const Frame& frame, const Consequence& consequence) {
    Json row = {{"kind", name_of(consequence.kind)}};
    if (consequence.pass) row["pass"] = frame.passes[*consequence.pass].name;
    if (consequence.next_pass) row["next_pass"] = frame.passes[*consequence.next_pass].name;
    if (consequence.texture) row["resource"] = frame.resources[*consequence.texture].name;
    return row;
}

Json transfer_change_json(const Diff& diff, const TransferChange& changed) {
    const Frame& frame = diff.frame(changed.side());
    const Transfer& transfer = diff.transfer(changed);
    return {{"pass", frame.passes[transfer.pass].name},
            {"resource", frame.resources[transfer.resource].name},
            {"kind", name_of(transfer.kind)},
            {"delta_bytes", changed.delta_bytes},
            {"old_index", json_of(changed.transfer.was)},
            {"new_index", json_of(changed.transfer.now)}};
}

void add_setting_keys(Json& object, const SettingChange& setting) {
    object["setting"] = setting.path;
    object["old"] = setting_value_json(setting.value.was);
    object["new"] = setting_value_json(setting.value.now);
    object["file"] = null_if_empty(setting.place.file);
    object["line"] = line_json(setting.place.position.line);
    object["unpriced"] = setting.is_unpriced;
}

Json change_json(const Diff& diff, const Change& change, Units units) {
    Json object = Json::object();
    object["kind"] = name_of(change.kind);
    object["pass"] = latest_name(diff, change.pass, &Frame::passes);
    object["resource"] = latest_name(diff, change.resource, &Frame::resources);
    object["old_index"] = json_of(change.pass.was);
    object["new_index"] = json_of(change.pass.now);
    object["delta_bytes"] = change.delta_bytes;
    object["delta_bytes_per_second"] = per_second(diff.frame(Side::New), change.delta_bytes);
    object["message"] = change_text(diff, change, units);
    if (change.setting) add_setting_keys(object, *change.setting);
    object["differences"] = json_list(change.differences, std::bind_front(difference_json, std::cref(diff)));
    object["consequences"] = json_list(change.consequences, [&](const Consequence& each) {
        return consequence_json(diff.frame(Side::New), each);
    });
    object["transfers"] = json_list(change.transfers, std::bind_front(transfer_change_json, std::cref(diff)));
    return object;
}

void write_settings_members(JsonWriter& writer, const DiffReport& report) {
    for (const Side side : both_sides) {
        if (const auto& derivation = report.derivations[side])
            writer.member(side == Side::Old ? "old_derived" : "new_derived", derivation_json(*derivation));
    }
    if (report.running_game) writer.member("running_game", changes_json(*report.running_game, report.units));
    if (!report.derivations.was || !report.derivations.now) return;
    writer.list("other_frames", report.others, [&](const OtherFrames& other) {
        const Json frames = json_list(other.members, [](const OtherFrames::Member& each) {
            return Json{{"scene", each.scene}, {"quality", each.quality}, {"delta_bytes", each.delta_bytes}};
        });
        return Json{{"frames", frames}, {"changes", changes_json(other.diff, report.units)}};
    });
}

}  // namespace

Json changes_json(const Diff& diff, Units units) {
    return json_list(diff.changes, [&](const Change& change) { return change_json(diff, change, units); });
}

std::string diff_json(const DiffReport& report) {
    const Diff& diff = report.diff;
    JsonWriter writer;
    writer.member("version", 1);
    writer.member("old_frame", frame_summary_json(diff.frame(Side::Old)));
    writer.member("new_frame", frame_summary_json(diff.frame(Side::New)));
    writer.member("units", units_name(report.units));
    writer.member("old_what_ifs", what_ifs_json(report.what_ifs.was));
    writer.member("new_what_ifs", what_ifs_json(report.what_ifs.now));
    writer.member("delta_bytes", diff.delta_bytes);
    writer.member("delta_bytes_per_second", diff.delta_bytes_per_second());
    write_count_changes(writer, diff);
    writer.list("warnings", diff_warnings(report), [](const Notice& warning) {
        return Json{{"setting", warning.rule}, {"message", warning.text}};
    });
    writer.list("changes", diff.changes,
                [&](const Change& each) { return change_json(diff, each, report.units); });
    write_settings_members(writer, report);
    for (const Side side : both_sides) {
        write_priced_plan(writer, side == Side::Old ? "old" : "new", diff.frame(side),
                          diff.sides[side].priced, report.estimates ? &(*report.estimates)[side] : nullptr);
    }
    writer.list("notes", notices(report), &Notice::text);
    return writer.finish();
}

}  // namespace tilecost
