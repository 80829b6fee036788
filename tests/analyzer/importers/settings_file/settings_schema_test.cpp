#include <gtest/gtest.h>

#include <algorithm>
#include <cstdlib>
#include <fstream>
#include <nlohmann/json.hpp>

#include "model/base/names.hpp"
#include "model/urp/setting_table.hpp"
#include "reports/printers/json_writer.hpp"
#include "tests/support/test_files.hpp"

// The schema's definitions of fields are made from the table of settings; the rest of it is written by hand.
namespace tilecost::urp {
namespace {

Json schema_of_value(const Setting& setting) {
    if (setting.storage.get == nullptr)
        return {{"description", "Accepted; it changes no frame."}, {"type", {"number", "boolean", "string"}}};
    const Values& values = setting.values;
    Json schema{{"description", inspector_place(setting)}};
    Json listed =
        values.type == Type::Flag ? Json{0, 1, false, true, "Off", "On", "off", "on"} : Json::array();
    for (const Choice& choice : values.choices) {
        if (values.type == Type::Choice) listed.push_back(json_number(choice.value));
        for (const std::string_view word : {choice.word, choice.alias}) {
            if (!word.empty() && std::ranges::count(listed, Json(word)) == 0) listed.push_back(word);
        }
    }
    const Json range{{"type", values.type == Type::Whole ? "integer" : "number"},
                     {"minimum", json_number(values.least)},
                     {"maximum", json_number(values.most)}};
    if (values.type == Type::Text) {
        schema["type"] = "string";
    } else if (values.type == Type::Layers) {
        schema["anyOf"] = {{{"const", "all"}}, {{"type", "array"}, {"items", {{"type", "integer"}}}}};
    } else if (values.type != Type::Whole && values.type != Type::Number) {
        schema["enum"] = listed;
    } else if (listed.empty()) {
        schema.update(range);
    } else {
        schema["anyOf"] = {range, {{"enum", listed}}};
    }
    return schema;
}

Json schema_of_sections(Section first, Section last) {
    Json object{{"properties", Json::object()}};
    for (const Setting& setting : all_settings()) {
        if (setting.section < first || setting.section > last ||
            (setting.section == Section::Feature && setting.key == "type"))
            continue;
        Json* parent = &object;
        std::string_view key = setting.key;
        for (std::size_t dot = key.find('.'); dot != std::string_view::npos; dot = key.find('.')) {
            parent = &(*parent)["properties"][std::string(key.substr(0, dot))];
            if (parent->is_null())
                *parent = {
                    {"type", "object"}, {"additionalProperties", false}, {"properties", {{"note", true}}}};
            key.remove_prefix(dot + 1);
        }
        (*parent)["properties"][std::string(key)] = schema_of_value(setting);
    }
    return object;
}

TEST(SettingsSchema, HasTheFieldsOfTheTable) {
    const std::string path = test::source_path("corpus/schemas/settings.schema.json");
    const Json stored = Json::parse(test::read_file(path));
    Json made = stored;
    const auto define = [&](const std::string& name, Section first, Section last) {
        made["$defs"][name + "_fields"] = schema_of_sections(first, last);
    };
    define("asset", Section::Asset, Section::Asset);
    define("renderer", Section::Renderer, Section::Renderer2D);
    define("feature", Section::Feature, Section::CustomFeature);
    define("camera", Section::Camera, Section::TargetTexture);
    define("volume", Section::Volume, Section::Volume);
    define("player", Section::Player, Section::Player);
    define("scene", Section::Scene, Section::Scene);
    define("light_2d", Section::Light2D, Section::Light2D);
    define("xr", Section::Xr, Section::Xr);
    define("device", Section::Device, Section::Device);
    if (std::getenv("TILECOST_REFRESH_SNAPSHOTS") != nullptr)
        std::ofstream(path, std::ios::binary) << json_text(made);
    EXPECT_TRUE(made == stored)
        << "Run this test with TILECOST_REFRESH_SNAPSHOTS=1 to bring the schema up to date.";
}

}  // namespace
}  // namespace tilecost::urp
