#include "analyzer/cli/command.hpp"
#include "analyzer/cli/send_report.hpp"
#include "analyzer/cli/shared_options.hpp"
#include "analyzer/engine/use_cases.hpp"

namespace tilecost {
namespace {

int run_settings_command(const Invocation& call) {
    SettingsRequest request;
    request.units = read_units(call.arguments);
    request.device = read_device_choice(call);
    request.scenario = read_scenario(call, call.arguments.operands.front());
    const SettingsReport report = run_settings(request);
    send_report(call, {.report = [&](Output output) { return report_of(report, output); },
                       .json = [&] { return settings_report_json(report); },
                       .csv = [&] { return settings_csv(report); }});
    return exit_fine;
}

}  // namespace

Command settings_command() {
    const Options device{
        {"device", "NAME|FILE", "Take the platform and the screen of this device. The bytes stay raw."}};
    return {.name = "settings",
            .summary = "Each setting of a project: its value, its file and line, and what others would cost",
            .description =
                "Lists the settings that decide the frame of PROJECT, a Unity project's folder or a settings "
                "file. "
                "Each other value is tried by building the frame again. The names work in --set.",
            .operands = {"PROJECT"},
            .options = what_if_options() + device + units_options(),
            .reports = {ReportFormat::Text, ReportFormat::Json, ReportFormat::Csv, ReportFormat::Markdown,
                        ReportFormat::Html, ReportFormat::Workbook},
            .examples = {{"settings MyGame", "What does each tick box cost?"},
                         {"settings MyGame --quality Low --scene Harbor -o settings.xlsx",
                          "For one level and scene, as a workbook."}},
            .run = run_settings_command};
}

}  // namespace tilecost
