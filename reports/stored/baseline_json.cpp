#include "reports/stored/baseline_json.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "reports/printers/json_writer.hpp"
#include "reports/stored/frame_json.hpp"
#include "reports/stored/settings_baseline_json.hpp"

namespace tilecost {

std::string baseline_json(const Baseline& baseline) {
    Json file = {
        {"version", 1},
        {"note", "Written by tilecost check --update-baseline. After a merge conflict, run that again."},
        {"price_model", baseline.price_model},
        {"entries", Json::array()}};
    for (const BaselineEntry& entry : baseline.entries) {
        Json row = {{"budget", entry.budget}, {"file", entry.path}, {"total_bytes", entry.total_bytes}};
        if (const auto& exported = entry.exported) {
            row["exported"] = {{"resolution", {exported->resolution.width, exported->resolution.height}},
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
