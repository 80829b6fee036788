#include <nlohmann/json.hpp>

#include "model/base/names.hpp"
#include "reports/commands/analysis/derived_notices.hpp"
#include "reports/commands/analysis/priced_plan_json.hpp"
#include "reports/commands/comparison/count_tables.hpp"
#include "reports/commands/diff/diff_report.hpp"
#include "reports/stored/settings_json.hpp"
#include "reports/wording/changes/change_wording.hpp"

namespace tilecost {
namespace {

template <class Id>
Json index_or_null(const std::optional<Id>& id) {
    return id ? Json(index_of(*id)) : Json();
}

/// The new name, or else the old one; null for neither.
template <class Id, class Row>
Json latest_name(const Diff& diff, const Sides<std::optional<Id>>& id, Table<Id, Row> Frame::*table) {
    const Side side = id.now ? Side::New : Side::Old;
    return id[side] ? Json((diff.frame(side).*table)[*id[side]].name) : Json();
}

Json difference_json(const Diff& diff, const Difference& difference) {
    Json row = Json::object();
    row["property"] = difference.name();
    row["resource"] = latest_name(diff, difference.resource, &Frame::resources);
    for (const Side side : both_sides) {
        // Where one resource took the place of another, they are the two values.
        const std::string& value = difference.property == Property::Target
                                       ? diff.frame(side).resources[*difference.resource[side]].name
                                       : difference.value[side];
        row[side == Side::Old ? "old" : "new"] = value.empty() ? Json() : Json(value);
    }
    return row;
}

Json consequence_json(const Frame& frame, const Consequence& consequence) {
    Json row = Json::object();
    row["kind"] = name_of(consequence.kind);
    if (consequence.pass) row["pass"] = frame.passes[*consequence.pass].name;
    if (consequence.next_pass) row["next_pass"] = frame.passes[*consequence.next_pass].name;
    if (consequence.texture) row["resource"] = frame.resources[*consequence.texture].name;
    return row;
}

Json transfer_change_json(const Diff& diff, const TransferChange& changed) {
    const Frame& frame = diff.frame(changed.side());
    const Transfer& transfer = diff.transfer(changed);
    Json row = Json::object();
    row["pass"] = frame.passes[transfer.pass].name;
    row["resource"] = frame.resources[transfer.resource].name;
    row["kind"] = name_of(transfer.kind);
    row["delta_bytes"] = changed.delta_bytes;
    row["old_index"] = index_or_null(changed.transfer.was);
    row["new_index"] = index_or_null(changed.transfer.now);
    return row;
}

void add_setting_keys(Json& object, const SettingChange& setting) {
    const Place& place = setting.place;
    object["setting"] = setting.path;
    object["old"] = setting_value_json(setting.value.was);
    object["new"] = setting_value_json(setting.value.now);
    object["file"] = place.file.empty() ? Json() : Json(place.file);
    object["line"] = place.position.line == 0 ? Json() : Json(place.position.line);
    object["unpriced"] = setting.is_unpriced;
}

Json changes_json(const Diff& diff, Units units) {
    Json changes = Json::array();
    for (const Change& change : diff.changes) changes.push_back(change_json(diff, change, units));
    return changes;
}

void write_settings_members(JsonWriter& writer, const DiffReport& report) {
    for (const Side side : both_sides) {
        if (const auto& derivation = report.derivations[side])
            writer.member(side == Side::Old ? "old_derived" : "new_derived", derivation_json(*derivation));
    }
    if (report.running_game) writer.member("running_game", changes_json(*report.running_game, report.units));
    if (!report.derivations.was || !report.derivations.now) return;
    writer.open_array("other_frames");
    for (const OtherFrames& other : report.others) {
        Json frames = Json::array();
        for (const OtherFrames::Member& member : other.members)
            frames.push_back(
                {{"scene", member.scene}, {"quality", member.quality}, {"delta_bytes", member.delta_bytes}});
        writer.element({{"frames", frames}, {"changes", changes_json(other.diff, report.units)}});
    }
    writer.close();
}

}  // namespace

Json change_json(const Diff& diff, const Change& change, Units units) {
    Json object = Json::object();
    object["kind"] = name_of(change.kind);
    object["pass"] = latest_name(diff, change.pass, &Frame::passes);
    object["resource"] = latest_name(diff, change.resource, &Frame::resources);
    object["old_index"] = index_or_null(change.pass.was);
    object["new_index"] = index_or_null(change.pass.now);
    object["delta_bytes"] = change.delta_bytes;
    object["delta_bytes_per_second"] = per_second(diff.frame(Side::New), change.delta_bytes);
    object["message"] = change_text(diff, change, units);
    if (change.setting) add_setting_keys(object, *change.setting);
    for (const char* key : {"differences", "consequences", "transfers"}) object[key] = Json::array();
    for (const Difference& each : change.differences)
        object["differences"].push_back(difference_json(diff, each));
    for (const Consequence& each : change.consequences) {
        object["consequences"].push_back(consequence_json(diff.frame(Side::New), each));
    }
    for (const TransferChange& each : change.transfers)
        object["transfers"].push_back(transfer_change_json(diff, each));
    return object;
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
    writer.open_array("warnings");
    for (const DiffWarning& warning : frame_warnings(report))
        writer.element(JsonRow().text("setting", warning.setting).text("message", warning.text));
    for (const Mismatch mismatch : diff.mismatches) {
        writer.element(
            JsonRow().text("setting", name_of(mismatch)).text("message", mismatch_text(diff, mismatch)));
    }
    writer.close();
    writer.open_array("changes");
    for (const Change& change : diff.changes) writer.element(change_json(diff, change, report.units));
    writer.close();
    write_settings_members(writer, report);
    for (const Side side : both_sides) {
        write_priced_plan(writer, side == Side::Old ? "old" : "new", diff.frame(side),
                          diff.sides[side].priced, report.estimates ? &(*report.estimates)[side] : nullptr);
    }
    writer.open_array("notes");
    for (const Notice& notice : notices(report)) writer.element(notice.text);
    return writer.finish();
}

}  // namespace tilecost
