#include <algorithm>
#include <nlohmann/json.hpp>

#include "analyzer/cli/send_report.hpp"
#include "analyzer/cli/shared_options.hpp"
#include "analyzer/engine/project_source.hpp"
#include "analyzer/engine/use_cases.hpp"
#include "analyzer/web/bridge/answers.hpp"
#include "model/urp/value_words.hpp"

namespace tilecost::app {
namespace {

/// A slider over more than this could not be aimed.
constexpr double widest_slider = 100;

std::string words_of(const urp::Entry& entry) {
    return urp::value_words(*entry.setting, entry.value);
}

/// Empty for a setting of a feature that an edit added.
std::string words_in(const urp::Settings& settings, const urp::Entry& entry) {
    if (const std::optional<urp::Entry> found = urp::get(settings, entry.path)) return words_of(*found);
    return entry.setting->key == "m_Active" ? urp::value_words(*entry.setting, 0.0) : "";
}

Json choices_json(const SettingCost& cost, const SettingsReport& result) {
    std::vector<ValueCost> values = cost.others;
    values.push_back({cost.entry.value, result.total_bytes});
    const urp::Setting& setting = *cost.entry.setting;
    // The Inspector's order for named values, and else rising.
    std::ranges::sort(values, {}, [&](const ValueCost& value) {
        const double* number = std::get_if<double>(&value.value);
        const auto listed = setting.values.choices;
        if (number == nullptr || setting.values.type != urp::Type::Choice)
            return number == nullptr ? 0 : *number;
        return static_cast<double>(std::ranges::find(listed, *number, &urp::Choice::value) - listed.begin());
    });
    Json choices = Json::array();
    for (const ValueCost& value : values) {
        Json choice{{"value", urp::value_words(setting, value.value)}};
        if (value.total_bytes)
            choice["change"] = change_json(*value.total_bytes - result.total_bytes, result.units);
        if (!value.rejection.empty()) choice["refusal"] = value.rejection;
        choices.push_back(std::move(choice));
    }
    return choices;
}

Json control_json(const SettingCost& cost, const SettingsReport& result, const urp::Settings& own) {
    const urp::Setting& setting = *cost.entry.setting;
    const urp::Values& values = setting.values;
    const std::string place = urp::inspector_place(setting);
    const bool has_words =
        std::ranges::any_of(values.choices, [](const urp::Choice& one) { return !one.word.empty(); });
    const bool is_typed = (values.type == urp::Type::Number || values.type == urp::Type::Whole) && !has_words;
    Json control{{"name", cost.name},
                 {"label", cost.label},
                 {"object", place.substr(0, place.find(" > "))},
                 {"group", setting.group},
                 {"type", values.type == urp::Type::Flag ? "flag"
                          : is_typed                     ? "number"
                                                         : "choice"},
                 {"is_basic", setting.section == urp::Section::Asset && !setting.short_name.empty()},
                 {"own_value", words_in(own, cost.entry)},
                 {"place", cost.place.file.empty() ? place : place + '\n' + cost.place.file},
                 {"choices", choices_json(cost, result)}};
    if (is_typed && values.most - values.least <= widest_slider) {
        control["range"] = {{"least", values.least},
                            {"most", values.most},
                            {"step", values.type == urp::Type::Whole ? 1 : 0.01}};
    }
    return control;
}

/// Those of the files, or the edited ones where the files' own cannot be built.
urp::Settings own_settings(const Scenario& scenario, const urp::Settings& edited) {
    try {
        return without_option(scenario, "set").build().derivation->source.settings;
    } catch (const InputError&) {
        return edited;
    }
}

/// Its steps, each under the name of its control.
Json plan_json(const Json& plan, const SettingsReport& start) {
    urp::Settings settings = start.derivation->source.settings;
    Json steps = Json::array();
    for (const auto& step : plan.at("set").items()) {
        const auto control = std::ranges::find(start.settings, step.key(),
                                               [](const SettingCost& cost) { return cost.entry.path; });
        const std::string typed =
            step.value().is_string() ? step.value().get<std::string>() : step.value().dump();
        steps.push_back(
            apply_edit(settings, control == start.settings.end() ? step.key() : control->name, typed));
    }
    return steps;
}

}  // namespace

Json apply_edit(urp::Settings& settings, const std::string& name, const std::string& typed) {
    const urp::Settings before = settings;
    const std::vector<urp::Entry> entries = urp::set_by_name(settings, name, typed);
    // A feature that the renderer lacks was turned off.
    if (entries.empty()) return {{"name", name}, {"label", name}, {"from", typed}, {"to", typed}};
    const urp::Entry& entry = entries.back();
    return {{"name", name},
            {"label", urp::entry_label(settings, entry)},
            {"from", words_in(before, entry)},
            {"to", words_of(entry)}};
}

Json controls_answer(const Invocation& call) {
    const SettingsReport result = run_settings(read_frame_request(call));
    const urp::Settings own = own_settings(scenario_on_device(call), result.derivation->source.settings);
    Json controls = Json::array();
    for (const SettingCost& cost : result.settings) {
        const urp::Setting& setting = *cost.entry.setting;
        if (setting.is_adjustable() && setting.values.type <= urp::Type::Number)
            controls.push_back(control_json(cost, result, own));
    }
    return controls;
}

Json fit_answer(const Invocation& call) {
    Json answer{{"plans", Json::array()}};
    Invocation taking = call;
    taking.take_report = [&](const Printers& printers) {
        answer["report"] = tree_of(printers.report(Output::App));
        const Json json = Json::parse(printers.others.at(ReportFormat::Json)());
        const SettingsReport start = run_settings(read_frame_request(call));
        for (const Json& plan : json.at("fit").at("plans")) {
            if (!plan.at("set").empty()) answer["plans"].push_back(plan_json(plan, start));
        }
    };
    advise_command().run(taking);
    return answer;
}

Json patch_answer(const Invocation& call) {
    const Scenario scenario = scenario_on_device(call);
    const ProjectSource* project = as_project(*scenario.source);
    if (project == nullptr) throw InputError({}, "Only a project has files to patch.", {});
    const Built built = scenario.build();
    const PlanPatch patch = project->patch(project->resolve(scenario.overrides),
                                           built.derivation->source.settings, built.derivation->set);
    Report notes{Output::App};
    add_patch_notes(notes.section(), patch, call.arguments.values("output"));
    // Bytes, since a project's files need not be UTF-8.
    return {{"bytes", std::vector<unsigned char>(patch.text.begin(), patch.text.end())},
            {"notes", tree_of(notes)}};
}

}  // namespace tilecost::app
