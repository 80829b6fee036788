#include "reports/stored/settings_json.hpp"

#include <algorithm>

#include "model/base/names.hpp"
#include "model/urp/feature_templates.hpp"
#include "model/urp/setting_paths.hpp"
#include "model/urp/setting_values.hpp"
#include "model/urp/sourced_settings.hpp"
#include "reports/printers/json_values.hpp"

namespace tilecost {
namespace {

Json settings_entry_json(const urp::Entry& entry) {
    if (entry.setting->values.type != urp::Type::Layers) return setting_value_json(entry.value);
    std::string text = std::get<std::string>(entry.value);
    std::ranges::replace(text, ' ', ',');
    return Json::parse('[' + text + ']');
}

/// An absent key says the same.
bool goes_unwritten(const urp::Settings& settings, const urp::Entry& entry) {
    const urp::Setting& setting = *entry.setting;
    if (setting.values.type == urp::Type::Layers) return entry.value == urp::Value{"all"};
    if (setting.key == "m_Active") return false;
    return (setting.values.type == urp::Type::Text && entry.value == urp::Value{""} &&
            setting.key != "type" && setting.key != "settings.passTag") ||
           (settings.version < setting.since && entry.value == urp::Value{0.0});
}

Json custom_use_json(const urp::CustomUse& use, Access usual) {
    Json object{{"texture", use.texture}};
    if (use.access != usual) object["access"] = name_of(use.access);
    if (use.coverage != 1) object["coverage"] = json_number(use.coverage);
    if (use.same_pixel) object["same_pixel"] = *use.same_pixel;
    if (use.full_screen) object["full_screen"] = *use.full_screen;
    return object.size() == 1 ? Json(use.texture) : object;
}

Json event_json(std::int32_t event) {
    for (const urp::Choice& choice : urp::rows::events) {
        if (choice.value == event) return choice.word;
    }
    return event;
}

Json custom_pass_json(const urp::CustomPass& pass) {
    Json object{{"name", pass.name}};
    if (pass.event) object["event"] = event_json(*pass.event);
    if (pass.type != PassType::Raster) object["type"] = name_of(pass.type);
    for (const urp::CustomUse& use : pass.color)
        object["color"].push_back(custom_use_json(use, Access::Write));
    if (pass.depth) object["depth"] = custom_use_json(*pass.depth, Access::Write);
    for (const urp::CustomUse& use : pass.inputs)
        object["inputs"].push_back(custom_use_json(use, Access::Read));
    for (const urp::CustomUse& use : pass.textures)
        object["textures"].push_back(custom_use_json(use, Access::Read));
    if (!pass.set_globals.empty()) object["set_globals"] = pass.set_globals;
    if (pass.use_all_globals) object["use_all_globals"] = true;
    if (!pass.allow_culling) object["allow_culling"] = false;
    if (pass.replaces_camera_color) object["replaces_camera_color"] = true;
    return object;
}

Json custom_texture_json(const urp::CustomTexture& texture) {
    Json object{{"name", texture.name}};
    if (texture.format != nullptr) object["format"] = texture.format->name;
    if (texture.size) object["size"] = {texture.size->width, texture.size->height};
    if (texture.scale != 1) object["scale"] = json_number(texture.scale);
    if (texture.samples != 1)
        object["samples"] = texture.samples == Resource::frame_msaa ? Json("msaa") : Json(texture.samples);
    if (texture.clear) object["clear"] = true;
    if (texture.imported) object["imported"] = true;
    if (texture.persistent) object["persistent"] = *texture.persistent;
    return object;
}

Json custom_feature_json(const urp::CustomFeature& feature, const std::string& note = {}) {
    Json object{{"script", feature.script}};
    if (!note.empty()) object["note"] = note;
    object["event"] = event_json(feature.event);
    if (feature.passes.empty() && feature.needs == 0) object["free"] = true;
    for (std::size_t bit = 0; bit < urp::needs::names.size(); ++bit) {
        if ((feature.needs >> bit & 1U) != 0) object["needs"].push_back(urp::needs::names[bit]);
    }
    if (feature.base_camera_only) object["base_camera_only"] = true;
    for (const urp::CustomTexture& texture : feature.textures)
        object["textures"].push_back(custom_texture_json(texture));
    for (const urp::CustomPass& pass : feature.passes) object["passes"].push_back(custom_pass_json(pass));
    return object;
}

}  // namespace

Json setting_value_json(const urp::Value& value) {
    const double* number = std::get_if<double>(&value);
    return number != nullptr ? json_number(*number) : Json(std::get<std::string>(value));
}

Json settings_json(const urp::Settings& settings) {
    Json file{{"version", 1}, {"urp", nullptr}, {"platform", nullptr}};
    if (!settings.name.empty()) file["name"] = settings.name;
    file["resolution"] = {settings.resolution.width, settings.resolution.height};
    file["fps"] = json_number(settings.fps);
    for (const urp::Entry& entry : urp::list_values(settings)) {
        if (goes_unwritten(settings, entry)) continue;
        std::string pointer = '/' + entry.path;
        std::ranges::replace(pointer, '.', '/');
        const Json::json_pointer place(pointer);
        file[place] = settings_entry_json(entry);
        Json& object = file[place.parent_pointer()];
        if (entry.setting->section == urp::Section::CustomFeature) object["custom"] = 1;
        if (entry.setting->section == urp::Section::Feature && entry.path.ends_with(".type") &&
            entry.value == urp::Value{""})
            object["type"] = nullptr;
    }
    file["renderer"].emplace("features", Json::array());
    file.emplace("overlays", Json::array());
    if (!settings.custom_features.empty())
        file["custom_features"] = custom_features_json(settings.custom_features);
    return file;
}

Json custom_features_json(const std::vector<urp::CustomFeature>& features) {
    return json_list(features, [](const urp::CustomFeature& each) { return custom_feature_json(each); });
}

std::string settings_file_text(const urp::Settings& settings) {
    return json_text(settings_json(settings));
}

std::string features_file_start(const urp::Settings& settings) {
    Json features = Json::array();
    for (const urp::RendererFeature* feature : urp::undescribed_features(settings)) {
        const std::string_view title = urp::shown_name(*feature);
        const std::string script = !feature->script.empty()        ? feature->script
                                   : !feature->script_guid.empty() ? feature->script_guid
                                                                   : std::string(title);
        if (std::ranges::any_of(features, [&](const Json& earlier) { return earlier["script"] == script; }))
            continue;
        const urp::FeatureTemplate shape = urp::likely_template(*feature);
        features.push_back(custom_feature_json(urp::from_template(shape, script, title),
                                               "A guess from its name (" + std::string(name_of(shape)) +
                                                   "). Compare it with the Render Graph Viewer."));
    }
    if (features.empty()) return "";
    // A line for each key, since this is there to be edited.
    JsonWriter writer;
    writer.member("version", 1);
    writer.open_array("features");
    for (const Json& feature : features) {
        writer.open_object();
        writer.members(feature);
        writer.close();
    }
    return writer.finish();
}

}  // namespace tilecost
