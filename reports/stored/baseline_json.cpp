#include "reports/stored/baseline_json.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <set>
#include <span>

#include "model/review/diff/settings_diff.hpp"
#include "model/review/gate/baseline.hpp"
#include "model/urp/setting_paths.hpp"
#include "reports/printers/json_values.hpp"
#include "reports/printers/json_writer.hpp"
#include "reports/stored/frame_json.hpp"
#include "reports/stored/settings_json.hpp"

namespace tilecost {
namespace {

using FlatSettings = std::map<std::string, Json>;

FlatSettings flat_settings(const urp::SourcedSettings& source) {
    const urp::Settings& settings = source.settings;
    FlatSettings flat{{"resolution", json_of(settings.resolution)}, {"fps", json_number(settings.fps)}};
    urp::Settings rebuilt;
    for (const urp::Entry& entry : urp::list_values(settings)) {
        if (entry.setting->storage.get == nullptr) continue;
        const std::optional<urp::Entry> given = urp::get(rebuilt, entry.path);
        if (given && given->value == entry.value && entry.setting->section != urp::Section::Top) continue;
        urp::set(rebuilt, entry.path, entry.value);
        flat[entry.path] = setting_value_json(entry.value);
    }
    for (const std::string section : {"asset", "renderer"}) {
        if (const std::string file = asset_holding(source, section + "."); !file.empty())
            flat[section + "_file"] = file;
    }
    for (const urp::Unpriced& part : source.unpriced) flat["unpriced"].push_back(part.name);
    if (!settings.custom_features.empty())
        flat["custom_features"] = custom_features_json(settings.custom_features);
    return flat;
}

bool belongs_to_scene(std::string_view key) {
    constexpr auto starts = std::to_array<std::string_view>(
        {"camera.", "volume.", "overlays.", "other_cameras.", "scene.", "unpriced"});
    return std::ranges::any_of(starts, [&](std::string_view start) { return key.starts_with(start); });
}

/// Null where it has none.
const Json& flat_value(const FlatSettings& flat, const std::string& key) {
    static const Json none;
    const auto found = flat.find(key);
    return found == flat.end() ? none : found->second;
}

/// The value that more than half of `frames` have, for each key that is `wanted`.
template <class Wanted>
FlatSettings usual_values(const std::vector<const FlatSettings*>& frames, Wanted wanted) {
    std::set<std::string> keys;
    for (const FlatSettings* frame : frames) {
        for (const auto& member : *frame) {
            if (wanted(member.first)) keys.insert(member.first);
        }
    }
    FlatSettings usual;
    for (const std::string& key : keys) {
        // Boyer and Moore's vote. Any other winner is as right, and only makes the file longer.
        const Json* leader = nullptr;
        std::size_t lead = 0;
        for (const FlatSettings* frame : frames) {
            const Json& value = flat_value(*frame, key);
            if (lead == 0) leader = &value;
            lead = value == *leader ? lead + 1 : lead - 1;
        }
        if (leader != nullptr && !leader->is_null()) usual[key] = *leader;
    }
    return usual;
}

/// What `frame` has otherwise than its level and its scene; null for a default.
Json own_values(const FlatSettings& frame, const FlatSettings& level, const FlatSettings& scene) {
    FlatSettings own;
    for (const FlatSettings* layer : {&frame, &level, &scene}) {
        for (const auto& member : *layer) {
            const std::string& key = member.first;
            const Json& value = flat_value(frame, key);
            if (value != flat_value(belongs_to_scene(key) ? scene : level, key)) own[key] = value;
        }
    }
    return own;
}

/// One budget's entries, as the members of an object. It holds only the values that are not URP's defaults,
/// each once: those of a quality level under "levels", and those of a scene under "scenes". It holds no
/// total, since any two changes would both rewrite the totals, and so conflict.
void write_settings_baseline(JsonWriter& writer, std::span<const SettingsEntry> entries) {
    std::vector<FlatSettings> frames;
    frames.reserve(entries.size());
    std::map<std::string, std::vector<const FlatSettings*>> of_level;
    std::map<std::string, std::vector<const FlatSettings*>> of_scene;
    for (const SettingsEntry& entry : entries) {
        frames.push_back(flat_settings(*entry.settings));
        of_level[entry.quality].push_back(&frames.back());
        of_scene[entry.path].push_back(&frames.back());
    }
    std::map<std::string, FlatSettings> levels;
    writer.open_object("levels");
    for (const auto& [quality, those] : of_level) {
        levels[quality] = usual_values(those, [](std::string_view key) { return !belongs_to_scene(key); });
        writer.open_object(quality);
        for (const auto& [key, value] : levels[quality]) writer.member(key, value);
        writer.close();
    }
    writer.close();
    writer.open_object("scenes");
    for (const auto& [path, those] : of_scene) {
        const FlatSettings scene = usual_values(those, belongs_to_scene);
        writer.open_object(path);
        for (const auto& [key, value] : scene) writer.member(key, value);
        Json exceptions;
        for (const FlatSettings* frame : those) {
            const std::string& quality = entries[static_cast<std::size_t>(frame - frames.data())].quality;
            if (Json own = own_values(*frame, levels[quality], scene); !own.empty())
                exceptions[quality] = std::move(own);
        }
        if (!exceptions.empty()) writer.member("at", exceptions);
        writer.close();
    }
    writer.close();
}

}  // namespace

std::string baseline_json(const Baseline& baseline) {
    Json file = {
        {"version", 1},
        {"note", "Written by tilecost check --update-baseline. After a merge conflict, run that again."},
        {"price_model", baseline.price_model},
        {"entries", Json::array()}};
    for (const BaselineEntry& entry : baseline.entries) {
        Json row = {{"budget", entry.budget}, {"file", entry.path}, {"total_bytes", entry.total_bytes}};
        if (const auto& exported = entry.exported) {
            row["exported"] = {{"resolution", json_of(exported->resolution)},
                               {"total_bytes", exported->total_bytes}};
        }
        row["frame"] = frame_json_value(entry.frame);
        file["entries"].push_back(std::move(row));
    }
    JsonWriter writer;
    writer.members(file);
    if (!baseline.settings.empty()) writer.open_array("settings");
    for (auto first = baseline.settings.begin(); first != baseline.settings.end();) {
        const auto stop = std::find_if(first, baseline.settings.end(), [&](const SettingsEntry& entry) {
            return entry.budget != first->budget;
        });
        writer.open_object();
        writer.member("budget", first->budget);
        write_settings_baseline(writer, {first, stop});
        writer.close();
        first = stop;
    }
    return writer.finish();
}

}  // namespace tilecost
