#include "analyzer/importers/budget/baseline_file.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <iterator>
#include <limits>
#include <map>
#include <memory>

#include "analyzer/importers/frame_file/frame_file.hpp"
#include "analyzer/importers/settings_file/features_file.hpp"
#include "analyzer/importers/settings_file/settings_file.hpp"
#include "model/base/limits.hpp"
#include "model/review/gate/derived_frames.hpp"
#include "model/urp/setting_paths.hpp"

namespace tilecost {
namespace {

constexpr std::size_t most_settings_entries = 20'000;

/// Sorts paths as they must be set: an object's type first, then its values, then its lists by index.
std::string setting_order(std::string_view path) {
    std::string order;
    while (!path.empty()) {
        const std::string_view step = path.substr(0, path.find('.'));
        path.remove_prefix(std::min(path.size(), step.size() + 1));
        const bool is_index = step.find_first_not_of("0123456789") == std::string_view::npos;
        const bool is_list = step == "features" || step == "overlays" || step == "other_cameras";
        order += step == "type" ? "0."
                 : is_index     ? fmt::format("{:0>8}.", step)
                                : fmt::format("{}{}.", is_list ? '2' : '1', step);
    }
    return order;
}

using SettingLayers = std::map<std::string, JsonValue>;

void lay_over(SettingLayers& values, JsonValue layer) {
    for (const JsonValue value : layer.members()) {
        if (value.key() != "at" && value.key() != "note")
            values.insert_or_assign(setting_order(value.key()), value);
    }
}

void restore_setting(JsonValue value, urp::SourcedSettings& source) {
    const std::string_view key = value.key();
    if (key == "resolution") {
        source.settings.resolution = read_resolution(value);
    } else if (key == "fps") {
        source.settings.fps = read_fps(value);
    } else if (key == "custom_features") {
        source.settings.custom_features = read_custom_features(value);
    } else if (key == "unpriced") {
        for (const JsonValue name : value.items()) source.unpriced.push_back({name.string()});
    } else if (key == "asset_file" || key == "renderer_file") {
        source.places[std::string(key.substr(0, key.find('_'))) + "."] = {value.string()};
    } else {
        urp::set(source.settings, key, setting_value(value), {value.file(), value.position()});
    }
}

/// Adds an entry for each scene at each level of one item of a baseline's "settings".
void read_settings_baseline(JsonValue object, std::vector<SettingsEntry>& entries) {
    object.allow_keys("a budget's settings", {"budget", "levels", "scenes"});
    const std::string budget = object.at("budget").string();
    if (std::ranges::count(entries, budget, &SettingsEntry::budget) > 0) {
        object.refuse(fmt::format(R"(The budget "{}" has its settings twice.)", budget),
                      "The file was badly merged. Run this check again with --update-baseline.");
    }
    for (const JsonValue level : object.at("levels").members()) {
        SettingLayers of_level;
        lay_over(of_level, level);
        for (const JsonValue scene : object.at("scenes").members()) {
            if (entries.size() == most_settings_entries) {
                scene.refuse(fmt::format("The baseline has more scenes times levels than the limit of {}.",
                                         most_settings_entries),
                             "Split the budgets over several budget files.");
            }
            SettingLayers values = of_level;
            lay_over(values, scene);
            const auto exceptions = scene.find("at");
            if (const auto own = exceptions ? exceptions->find(level.key()) : std::nullopt)
                lay_over(values, *own);
            const auto source = std::make_shared<urp::SourcedSettings>();
            source->file = object.file();
            for (const auto& each : values) {
                if (!each.second.is_null()) restore_setting(each.second, *source);
            }
            entries.push_back({budget, std::string(scene.key()), std::string(level.key()), source});
        }
    }
}

BaselineEntry read_baseline_entry(JsonValue object) {
    object.allow_keys("an entry of the baseline", {"budget", "file", "total_bytes", "exported", "frame"});
    BaselineEntry entry;
    entry.budget = object.at("budget").string();
    entry.path = object.at("file").string();
    entry.total_bytes = object.at("total_bytes").integer(0, max_bytes);
    entry.frame = read_frame(object.at("frame"));
    entry.position = object.position();
    if (const auto exported = object.find("exported")) {
        exported->allow_keys("an entry's export", {"resolution", "total_bytes"});
        entry.exported = {read_resolution(exported->at("resolution")),
                          exported->at("total_bytes").integer(0, max_bytes)};
    }
    return entry;
}

struct MergeConflict {
    std::uint32_t line = 0;  ///< of its first marker; 0 if there is none
    std::array<std::string, 2> sides;
};

MergeConflict split_merge_conflict(std::string_view text) {
    enum : std::uint8_t { both, ours, ancestor, theirs } part = both;
    MergeConflict conflict;
    for (std::uint32_t number = 1; !text.empty(); ++number) {
        const std::string_view line = text.substr(0, std::min(text.find('\n'), text.size() - 1) + 1);
        text.remove_prefix(line.size());
        if (line.starts_with("<<<<<<<")) {
            part = ours;
            if (conflict.line == 0) conflict.line = number;
        } else if (line.starts_with("|||||||")) {
            part = ancestor;
        } else if (line.starts_with("=======")) {
            part = theirs;
        } else if (line.starts_with(">>>>>>>")) {
            part = both;
        } else {
            if (part == both || part == ours) conflict.sides[0] += line;
            if (part == both || part == theirs) conflict.sides[1] += line;
        }
    }
    return conflict;
}

/// None for a baseline that is beyond reading.
std::optional<Baseline> read_if_sound(std::string text, const std::string& path, bool was_baseline) {
    bool newer = false;
    try {
        const JsonDocument document(std::move(text), path);
        const auto version = document.root().find("version");
        newer = version && version->json() != "1";
        return read_baseline(document.root());
    } catch (const InputError&) {
        if (newer || !was_baseline) throw;
        return std::nullopt;
    }
}

/// Of two totals the lower stays, so that a rise over either side shows.
void add_other_side(Baseline& baseline, Baseline other) {
    baseline = ratcheted(std::move(baseline), other);
    for (SettingsEntry& entry : baseline.settings) {
        const SettingsEntry* theirs = other.find(entry.budget, entry.path, entry.quality);
        if (theirs != nullptr && costs_less(*theirs, entry)) entry = *theirs;
    }
    std::erase_if(other.entries, [&](const BaselineEntry& entry) {
        return baseline.find(entry.budget, entry.path) != nullptr;
    });
    std::erase_if(other.settings, [&](const SettingsEntry& entry) {
        return baseline.find(entry.budget, entry.path, entry.quality) != nullptr;
    });
    std::ranges::move(other.entries, std::back_inserter(baseline.entries));
    std::ranges::move(other.settings, std::back_inserter(baseline.settings));
    baseline.sort();
}

}  // namespace

Baseline read_baseline(JsonValue object) {
    require_version_1(object, "baseline");
    if (!object.find("price_model")) {
        object.refuse(
            R"(This is not a baseline: it has no "price_model".)",
            R"(Point the budget file's "baseline" at another path; --update-baseline writes that file.)");
    }
    object.allow_keys("a baseline", {"version", "price_model", "entries", "settings"});
    Baseline baseline{.file = object.file()};
    object.read("price_model", baseline.price_model, 0, std::numeric_limits<int>::max());
    for (const JsonValue entry : object.at("entries").items())
        baseline.entries.push_back(read_baseline_entry(entry));
    for (const JsonValue budget : object.items_at("settings"))
        read_settings_baseline(budget, baseline.settings);
    baseline.sort();
    for (const BaselineEntry& entry : baseline.entries) {
        if (baseline.find(entry.budget, entry.path) == &entry) continue;
        throw InputError({baseline.file, entry.position},
                         fmt::format(R"({} in the budget "{}" has two entries.)", entry.path, entry.budget),
                         "The file was badly merged. Run this check again with --update-baseline.");
    }
    return baseline;
}

Baseline open_baseline(const Files& files, const std::string& path, const std::string& update_command) {
    std::string text = files.open(path).read_all(limits::frame_file_bytes);
    if (const std::uint32_t line = split_merge_conflict(text).line; line > 0) {
        throw InputError(
            {path, {line, 1}}, "The baseline has a merge conflict.",
            "Do not mend it by hand. This shows what has risen over either side, and writes it anew: " +
                update_command);
    }
    return read_baseline(JsonDocument(std::move(text), path).root());
}

ReplacedBaseline read_baseline_to_replace(const Files& files, const std::string& path) {
    if (!files.exists(path)) return {};
    const std::string text = files.open(path).read_all(limits::frame_file_bytes);
    if (text.empty()) return {};
    const bool was_baseline = text.find(R"("price_model")") != std::string::npos;
    MergeConflict conflict = split_merge_conflict(text);
    std::optional<Baseline> baseline = read_if_sound(std::move(conflict.sides[0]), path, was_baseline);
    if (conflict.line > 0) {
        std::optional<Baseline> theirs = read_if_sound(std::move(conflict.sides[1]), path, was_baseline);
        if (baseline && theirs) add_other_side(*baseline, std::move(*theirs));
        if (!baseline) baseline = std::move(theirs);
    }
    if (!baseline) return {.state = BaselineState::Unreadable};
    return {std::move(*baseline), conflict.line > 0 ? BaselineState::Conflicted : BaselineState::Sound};
}

}  // namespace tilecost
