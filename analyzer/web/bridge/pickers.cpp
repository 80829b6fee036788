#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <nlohmann/json.hpp>
#include <optional>

#include "analyzer/cli/shared_options.hpp"
#include "analyzer/engine/project_source.hpp"
#include "analyzer/importers/device/device_file.hpp"
#include "analyzer/web/bridge/answers.hpp"
#include "model/base/names.hpp"

namespace tilecost::app {
namespace {

/// A scene that cannot be built is no reason to hide the pickers that lead to another.
std::optional<Built> built_if_possible(const Scenario& scenario) {
    try {
        return scenario.build();
    } catch (const InputError&) {
        return std::nullopt;
    }
}

std::string value_in(const Built& built, std::string_view option) {
    const Frame& frame = built.frame;
    const Derivation* derived = built.derivation.get();
    if (option == "resolution") return fmt::format("{}x{}", frame.resolution.width, frame.resolution.height);
    if (option == "fps") return fmt::format("{:g}", frame.fps);
    if (option == "compiler") return std::string(name_of(frame.compiler));
    if (option == "platform")
        return std::string(derived != nullptr ? name_of(derived->source.settings.target)
                                              : name_of(frame.platform));
    if (derived == nullptr) return {};
    if (option == "scene") return derived->scene;
    return option == "quality" ? derived->quality : "";
}

Json choice_json(std::string_view value, std::string_view label, std::string_view group = {}) {
    return {{"value", value}, {"label", label}, {"group", group}};
}

Json plain_choices(const auto& names) {
    Json choices = Json::array();
    for (const std::string_view name : names) choices.push_back(choice_json(name, name));
    return choices;
}

Json scene_choices(const Scenario& scenario) {
    const std::vector<std::string> built = scenario.source->choices("scene", "", scenario.overrides);
    if (built.empty()) return Json::array();
    const std::vector<std::string> all = scenario.source->choices("scene", "*", scenario.overrides);
    std::map<std::string, int> namesakes;
    for (const std::string& path : all) ++namesakes[scene_name(path)];
    const auto label = [&](const std::string& path) {
        return namesakes[scene_name(path)] > 1 ? path : scene_name(path);
    };
    Json choices = Json::array();
    for (const std::string& path : built) choices.push_back(choice_json(path, label(path)));
    for (const std::string& path : all) {
        if (std::ranges::find(built, path) == built.end())
            choices.push_back(choice_json(path, label(path), "Not in the build"));
    }
    return choices;
}

Json knob_choices(const Knob& knob, const Scenario& scenario, bool has_settings) {
    if (knob.option == "scene") return scene_choices(scenario);
    if (knob.picks_a_frame())
        return plain_choices(scenario.source->choices(knob.option, "", scenario.overrides));
    if (knob.option == "platform" && has_settings) return plain_choices(enum_names(urp::Target{}));
    return plain_choices(knob.type.choices);
}

Json device_choices() {
    Json choices = Json::array();
    std::vector<const Device*> phones;
    for (const Device& phone : built_in_phones()) phones.push_back(&phone);
    std::ranges::sort(phones, {}, &Device::name);
    for (const Device* phone : phones) choices.push_back(choice_json(phone->name, phone->title, "Phones"));
    for (const Device& gpu : built_in_devices())
        choices.push_back(choice_json(gpu.name, gpu.title, "GPUs and headsets"));
    return choices;
}

Json picker_json(std::string_view key, std::string_view label, std::string_view otherwise, Json choices) {
    const Options options = analyze_command().options;
    const Option& option = *std::ranges::find(options, key, &Option::name);
    return {{"key", key},
            {"label", label},
            {"help", option.help},
            {"form", option.value_name},
            {"otherwise", otherwise},
            {"choices", std::move(choices)}};
}

}  // namespace

Json describe_source(const Invocation& call) {
    const Scenario scenario = scenario_on_device(call);
    const bool is_project = as_project(*scenario.source) != nullptr;
    const std::optional<Built> built = built_if_possible(scenario);
    const std::optional<Built> any = built ? built : built_if_possible({scenario.source});
    const bool has_settings = is_project || !any || any->derivation;

    Json pickers = Json::array();
    for (const Knob& knob : knobs()) {
        // Settings have their own controls.
        if (knob.option == "set" || (knob.option == "msaa" && has_settings)) continue;
        Json choices = knob_choices(knob, scenario, has_settings);
        if (knob.picks_a_frame() && choices.empty()) continue;
        const std::optional<Built> other = call.arguments.has(knob.option)
                                               ? built_if_possible(without_option(scenario, knob.option))
                                               : std::nullopt;
        const std::optional<Built>& unturned = other ? other : any;
        pickers.push_back(picker_json(knob.option, knob.label,
                                      unturned ? value_in(*unturned, knob.option) : "", std::move(choices)));
    }
    pickers.push_back(picker_json("device", "Device", "", device_choices()));
    if (call.arguments.has("device")) {
        pickers.push_back(picker_json("compression", "Compression", name_of(Compression::Lossless),
                                      plain_choices(enum_names(Compression{}))));
    }
    if (any && ships_captured(any->frame))
        pickers.push_back(picker_json("frame", "Frame number", "", Json::array()));
    pickers.push_back(
        picker_json("units", "Units", name_of(Units::Binary), plain_choices(enum_names(Units{}))));
    return {{"name", scenario.source->name()},
            {"is_project", is_project},
            {"has_settings", has_settings},
            {"pickers", std::move(pickers)}};
}

}  // namespace tilecost::app
