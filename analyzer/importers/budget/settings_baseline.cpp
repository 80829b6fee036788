#include "analyzer/importers/budget/settings_baseline.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <memory>

#include "analyzer/importers/frame_file/frame_file.hpp"
#include "analyzer/importers/settings_file/features_file.hpp"
#include "analyzer/importers/settings_file/settings_file.hpp"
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

}  // namespace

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

}  // namespace tilecost
