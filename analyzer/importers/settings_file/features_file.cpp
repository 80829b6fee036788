#include "analyzer/importers/settings_file/features_file.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "analyzer/importers/frame_file/frame_file.hpp"
#include "analyzer/importers/settings_file/settings_file.hpp"
#include "analyzer/io/paths.hpp"
#include "model/base/names.hpp"
#include "model/urp/setting_paths.hpp"
#include "model/urp/value_words.hpp"

namespace tilecost {
namespace {

RunTimeValues read_run_time_values(JsonValue object) {
    object.allow_keys("what scripts set", {"quality", "scene", "set", "fps"});
    RunTimeValues values;
    object.read("quality", values.quality);
    object.read("scene", values.scene);
    if (const auto fps = object.find("fps")) {
        values.fps = read_fps(*fps);
        values.fps_place = fps->place();
    }
    if (const auto set = object.find("set")) {
        for (const JsonValue member : set->members()) {
            if (const urp::Setting* setting = urp::find_short_name(member.key()))
                urp::checked_value(*setting, setting_value(member), member.place());
            if (member.key() != "note")
                values.set.push_back(
                    {std::string(member.key()), urp::stored_text(setting_value(member)), member.place()});
        }
    }
    return values;
}

/// By its path, or by its name without folder and ending.
bool is_run_time_scene(std::string_view pattern, std::string_view path) {
    return glob_matches(pattern, path) || glob_matches(pattern, file_name_of(path)) ||
           glob_matches(pattern, stem_of(path));
}

}  // namespace

FeaturesFile read_features_file(const JsonDocument& document) {
    const JsonValue top = document.root();
    require_version_1(top, "features file");
    top.allow_keys("a features file", {"version", "features", "run_time"});
    FeaturesFile file;
    top.read("features", file.features, read_custom_features);
    for (const JsonValue item : top.items_at("run_time")) file.run_time.push_back(read_run_time_values(item));
    return file;
}

void apply_features_file(const FeaturesFile& file, urp::SourcedSettings& source, std::string_view quality,
                         std::string_view scene) {
    urp::Settings& settings = source.settings;
    settings.custom_features = file.features;
    std::vector<std::string> told;
    for (const RunTimeValues& values : file.run_time) {
        if (!glob_matches(values.quality, quality) || !is_run_time_scene(values.scene, scene)) continue;
        if (values.fps) {
            settings.fps = *values.fps;
            source.places["fps"] = values.fps_place;
        }
        for (const RunTimeValues::Typed& typed : values.set) {
            for (const urp::Entry& entry : urp::set_by_name(settings, typed.name, typed.value, typed.place)) {
                source.places[entry.path] = typed.place;
                told.push_back(fmt::format("{} to {}", urp::entry_label(settings, entry),
                                           urp::value_words(*entry.setting, entry.value)));
            }
        }
    }
    if (!told.empty())
        source.assumptions.push_back(
            fmt::format("{} says that scripts set {}.", features_file_name, fmt::join(told, ", ")));
}

}  // namespace tilecost
