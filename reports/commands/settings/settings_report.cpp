#include "reports/commands/settings/settings_report.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <sstream>

#include "model/urp/value_words.hpp"
#include "reports/commands/analysis/analysis_json.hpp"
#include "reports/commands/analysis/notices.hpp"
#include "reports/printers/json_values.hpp"
#include "reports/printers/printers.hpp"
#include "reports/stored/settings_json.hpp"
#include "reports/tree/report_table.hpp"
#include "reports/wording/phrases.hpp"

namespace tilecost {
namespace {

/// A setting at one of its values.
struct SettingAtValue {
    const SettingCost* setting;
    ValueCost cost;
    bool is_present = false;
};

std::string setting_words(const SettingCost& setting, const urp::Value& value) {
    return urp::value_words(*setting.entry.setting, value);
}

Cell line_cell(const SettingCost& setting) {
    return setting.place.position.line == 0 ? Cell() : cell_of(setting.place.position.line);
}

/// Why it fails, or what URP then ignores.
std::string value_remark(const ValueCost& cost) {
    return cost.total_bytes ? joined(cost.remarks, " ") : cost.rejection;
}

std::vector<Notice> settings_notices(const SettingsReport& result) {
    std::vector<Notice> list;
    add_source_notices(list, result.frame, result.derivation.get());
    add_topic(list, what_if_topic, texts_from(result.what_ifs, what_if_text));
    list.push_back({"Method",
                    "Each value is tried alone, by building the frame again. Some save only together: "
                    "`tilecost advise` finds those."});
    add_closing_notices(list, result.units, false);
    return list;
}

/// A row for each value. A terminal has no room for a column of names, so there each stands under its label.
ReportTable file_settings_table(const SettingsReport& result, const std::vector<SettingCost>& settings,
                                bool is_narrow) {
    ReportTable table{{},
                      {count_column("line", "Line"),
                       text_column("label", is_narrow ? "Setting, and its name for --set" : "Setting"),
                       text_column("words", "Value"), bytes_column("delta_bytes", "Change").with_sign(),
                       text_column("name", "Name for --set")}};
    for (const SettingCost& setting : settings) {
        table.mark(table.rows.size(), "label").tone = Tone::Strong;
        table.rows.push_back(
            {line_cell(setting),
             setting.label,
             setting_words(setting, setting.entry.value) + (setting.was_set ? " (set here)" : " (now)"),
             {},
             is_narrow ? Cell() : Cell(setting.name)});
        for (const ValueCost& other : setting.others) {
            const bool shows_name = is_narrow && &other == setting.others.data();
            if (shows_name) table.mark(table.rows.size(), "label").tone = Tone::Faint;
            table.rows.push_back(
                {{},
                 shows_name ? Cell("  " + setting.name) : Cell(),
                 setting_words(setting, other.value) + (value_remark(other).empty() ? "" : " *"),
                 other.total_bytes ? Cell(*other.total_bytes - result.total_bytes) : Cell("fails"),
                 {}});
        }
    }
    return table;
}

void add_value_remarks(Section& section, const std::vector<SettingCost>& settings) {
    for (const SettingCost& setting : settings) {
        std::vector<std::string> values;
        for (auto other = setting.others.begin(); other != setting.others.end(); ++other) {
            const std::string remark = value_remark(*other);
            if (remark.empty()) continue;
            values.push_back(setting_words(setting, other->value));
            if (other + 1 != setting.others.end() && value_remark(other[1]) == remark) continue;
            section.item({"*", fmt::format("{} at {}: {}", setting.label, joined(values, " or "), remark)});
            values.clear();
        }
    }
}

/// The first sheet of a workbook, whose other sheet is too long to take in.
void add_largest_savings(Report& report, const SettingsReport& result) {
    std::vector<SettingAtValue> rows;
    const auto total = [&](const ValueCost& cost) { return cost.total_bytes.value_or(result.total_bytes); };
    for (const SettingCost& setting : result.settings) {
        const auto least = std::ranges::min_element(setting.others, {}, total);
        if (least != setting.others.end() && total(*least) < result.total_bytes)
            rows.push_back({&setting, *least});
    }
    using R = const SettingAtValue&;
    std::ranges::stable_sort(rows, {}, [&](R r) { return total(r.cost); });
    report.section("The most that each setting saves alone", Output::Workbook)
        .add(table_of<SettingAtValue>(
            {}, rows,
            {{text_column("label", "Setting"), [](R r) { return r.setting->label; }},
             {text_column("now", "Now"),
              [](R r) { return setting_words(*r.setting, r.setting->entry.value); }},
             {text_column("words", "Set to"), [](R r) { return setting_words(*r.setting, r.cost.value); }},
             {bytes_column("saving_bytes", "Saves").with_bar(),
              [&](R r) { return result.total_bytes - total(r.cost); }},
             {text_column("remarks", "Remarks"), [](R r) { return value_remark(r.cost); }}}));
}

/// A section for each file, in the order in which they first come.
void add_settings_by_file(Report& report, const SettingsReport& result) {
    std::vector<std::string> files;
    for (const SettingCost& setting : result.settings) {
        if (changes_the_cost(result, setting)) add_if_new(files, setting.place.file);
    }
    std::stable_partition(files.begin(), files.end(), [](const std::string& file) { return !file.empty(); });
    using R = const SettingCost&;
    for (const std::string& file : files) {
        std::vector<SettingCost> rows = result.settings;
        std::erase_if(rows, [&](R r) { return r.place.file != file || !changes_the_cost(result, r); });
        std::ranges::stable_sort(rows, {}, [](R r) { return r.place.position.line; });
        Section& section =
            report.section(file.empty() ? "At their defaults, in no file" : file, Output::Prose);
        add_value_remarks(section.add(file_settings_table(result, rows, report.is_for(Output::Text))), rows);
    }
}

void add_idle_settings(Report& report, const SettingsReport& result) {
    using R = const SettingCost&;
    const auto where = [](R r) {
        if (r.place.position.line == 0) return r.place.file;
        return fmt::format("{}:{}", r.place.file.substr(r.place.file.rfind('/') + 1), r.place.position.line);
    };
    for (const bool was_tried : {true, false}) {
        std::vector<SettingCost> rows = result.settings;
        std::erase_if(rows,
                      [&](R r) { return r.others.empty() == was_tried || changes_the_cost(result, r); });
        Section& section =
            report.section(was_tried ? "Settings that change nothing alone" : "Also read", Output::Prose)
                .folded()
                .add(table_of<SettingCost>(
                    {}, rows,
                    {{text_column("label", "Setting"), [](R r) { return r.label; }},
                     {text_column("words", "Now"), [](R r) { return setting_words(r, r.entry.value); }},
                     {text_column("where", "Where"), where},
                     {text_column("name", "Name for --set").only_in(Output::Markdown | Output::Screen),
                      [](R r) { return r.name; }}}));
        std::erase_if(rows, [](R r) {
            return std::ranges::all_of(r.others,
                                       [](const ValueCost& other) { return other.total_bytes.has_value(); });
        });
        add_value_remarks(section, rows);
    }
}

void add_features_start(Report& report, const SettingsReport& result) {
    const std::string start = features_file_start(result.derivation->source.settings);
    if (start.empty()) return;
    Section& section =
        report.section("Custom features", Output::Prose)
            .with_id("features_start")
            .say(
                "To price them, save this as tilecost.features.json at the project's top. Each template is a "
                "guess: check it against the feature's code (docs/settings.md).");
    section.add(ShellCommand{{}, Json::parse(start).dump()}, Output::Markdown | Output::Screen);
    std::istringstream lines(start);
    for (std::string line; std::getline(lines, line);) section.add(ShellCommand{{}, line}, Output::Text);
}

Json setting_cost_json(const SettingsReport& result, const SettingCost& setting) {
    const auto other_json = [&](const ValueCost& other) {
        return Json{
            {"value", setting_value_json(other.value)},
            {"words", setting_words(setting, other.value)},
            {"total_bytes", json_of(other.total_bytes)},
            {"delta_bytes", other.total_bytes ? Json(*other.total_bytes - result.total_bytes) : Json()},
            {"rejected", other.total_bytes ? Json() : Json(other.rejection)},
            {"remarks", other.remarks}};
    };
    return {{"path", setting.entry.path},
            {"name", setting.name},
            {"label", setting.label},
            {"inspector", urp::inspector_place(*setting.entry.setting)},
            {"value", setting_value_json(setting.entry.value)},
            {"words", setting_words(setting, setting.entry.value)},
            {"file", null_if_empty(setting.place.file)},
            {"line", line_json(setting.place.position.line)},
            {"was_set", setting.was_set},
            {"others", json_list(setting.others, other_json)}};
}

}  // namespace

bool changes_the_cost(const SettingsReport& result, const SettingCost& setting) {
    return std::ranges::any_of(setting.others, [&](const ValueCost& other) {
        return other.total_bytes && *other.total_bytes != result.total_bytes;
    });
}

ReportTable setting_values_table(const SettingsReport& result) {
    std::vector<SettingAtValue> rows;
    for (const SettingCost& setting : result.settings) {
        rows.push_back({&setting, {setting.entry.value, result.total_bytes}, true});
        for (const ValueCost& other : setting.others) rows.push_back({&setting, other});
    }
    using R = const SettingAtValue&;
    const auto change = [&](R r) {
        return r.cost.total_bytes ? Cell(*r.cost.total_bytes - result.total_bytes) : Cell();
    };
    return table_of<SettingAtValue>(
        {"Values"}, rows,
        {{text_column("label", "Setting"), [](R r) { return r.setting->label; }},
         {text_column("words", "Value"), [](R r) { return setting_words(*r.setting, r.cost.value); }},
         {text_column("present", "Now"), [](R r) { return r.is_present ? "yes" : ""; }},
         {bytes_column("total_bytes", "Frame"), [](R r) { return r.cost.total_bytes; }},
         {bytes_column("delta_bytes", "Change").with_sign(), change},
         {text_column("inspector", "In the Inspector"),
          [](R r) { return urp::inspector_place(*r.setting->entry.setting); }},
         {text_column("file", "File"), [](R r) { return r.setting->place.file; }},
         {count_column("line", "Line"), [](R r) { return line_cell(*r.setting); }},
         {text_column("name", "Name for --set"), [](R r) { return r.setting->name; }},
         {text_column("path", "Path").only_in(Output::Csv), [](R r) { return r.setting->entry.path; }},
         {text_column("value", "Stored value").only_in(Output::Csv),
          [](R r) { return urp::stored_text(r.cost.value); }},
         {text_column("rejected", "Fails because"), [](R r) { return r.cost.rejection; }},
         {text_column("remarks", "Remarks"),
          [](R r) { return r.cost.total_bytes ? value_remark(r.cost) : ""; }}});
}

Report report_of(const SettingsReport& result, Output output) {
    Report report{output, result.units, "Settings of " + result.frame.name, settings_text(result.frame)};
    const auto count = std::ranges::count_if(
        result.settings, [&](const SettingCost& setting) { return changes_the_cost(result, setting); });
    report.headline = fmt::format("This frame moves {}{}. {} would change that.",
                                  is_lower_bound(result.derivation.get()) ? "at least " : "",
                                  size_text(result.total_bytes, result.units),
                                  counted(static_cast<std::size_t>(count), "setting", "settings"));
    add_largest_savings(report, result);
    add_settings_by_file(report, result);
    add_idle_settings(report, result);
    add_features_start(report, result);
    if (report.is_for(Output::Workbook))
        report.add_sheet(setting_values_table(result),
                         "A row for each value of each setting, the present one first.");
    report.add_notices(settings_notices(result));
    return report;
}

std::string settings_report_json(const SettingsReport& result) {
    JsonWriter writer = begin_frame_report(result.frame, result.units, result.what_ifs);
    writer.members(derivation_json(*result.derivation));
    writer.member("total_bytes", result.total_bytes);
    writer.list("settings", result.settings,
                [&](const SettingCost& each) { return setting_cost_json(result, each); });
    if (const std::string start = features_file_start(result.derivation->source.settings); !start.empty())
        writer.member("features_file_start", Json::parse(start));
    writer.list("notes", settings_notices(result), &Notice::text);
    return writer.finish();
}

std::string settings_csv(const SettingsReport& result) {
    return table_csv(setting_values_table(result));
}

}  // namespace tilecost
