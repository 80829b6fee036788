#include <chrono>
#include <fstream>
#include <ostream>

#include "analyzer/cli/command.hpp"
#include "analyzer/cli/send_report.hpp"
#include "analyzer/cli/shared_options.hpp"
#include "analyzer/engine/check.hpp"
#include "analyzer/io/paths.hpp"
#include "model/scenario/values.hpp"
#include "reports/printers/escape.hpp"
#include "reports/printers/printers.hpp"

namespace tilecost {
namespace {

GateMode read_gate_mode(const Arguments& arguments) {
    const bool init = arguments.has("init");
    if (!init && !arguments.operands.empty()) {
        throw InputError({arguments.operands.front()}, "check takes its frames from the budget file.",
                         "Name a budget file with --budget FILE, or write one with --init FRAME...");
    }
    if (init && arguments.has("ratchet"))
        throw InputError({}, "--init writes a first baseline, so --ratchet has none to lower.",
                         "Leave out --ratchet.");
    if (init) return GateMode::Init;
    if (arguments.has("ratchet")) return GateMode::Ratchet;
    return arguments.has("update-baseline") ? GateMode::Update : GateMode::Judge;
}

/// The one place where tilecost reads the clock.
Day read_today(const Arguments& arguments) {
    const auto text = arguments.value("today");
    if (!text)
        return std::chrono::floor<std::chrono::days>(std::chrono::system_clock::now())
            .time_since_epoch()
            .count();
    if (const std::optional<Day> day = parse_day(*text)) return *day;
    refuse_option_value("today", *text, "a date", "Write year, month and day, such as 2026-03-14.");
}

GateRequest read_gate_request(const Arguments& arguments) {
    GateRequest request;
    request.mode = read_gate_mode(arguments);
    request.budget_file = arguments.value("budget").value_or(request.budget_file);
    request.operands = arguments.operands;
    request.overrides = read_overrides(arguments);
    request.device = arguments.value("device");
    request.compression = read_compression(arguments);
    if (arguments.has("units")) request.units = read_units(arguments);
    request.tile_only = arguments.has("tile-only");
    request.today = read_today(arguments);
    request.today_as_given = arguments.value("today");
    request.version = program_version;
    return request;
}

void tell_github(const GateReport& report, const Arguments& arguments, const Console& console) {
    // The runner reads both streams, and only the text report can share standard output.
    (printed_format(arguments) == ReportFormat::Text ? console.out : console.err)
        << github_annotations(report);
    if (console.step_summary.empty()) return;
    std::ofstream summary(path_from_utf8(console.step_summary), std::ios::app | std::ios::binary);
    // The summary is a courtesy, so its loss does not replace the verdict.
    if (!(summary << '\n' << to_markdown(report_of(report, Output::Markdown)) << std::flush))
        console.err << printable(console.step_summary) << ": The step summary could not be written.\n";
}

int check_and_report(const Invocation& call) {
    const GateResult result = run_gate(call.inputs, read_gate_request(call.arguments));
    const GateReport& report = result.report;
    Printers printers = printers_of(report, gate_json, gate_csv);
    printers.others[ReportFormat::Sarif] = [&] { return gate_sarif(report); };
    printers.others[ReportFormat::Junit] = [&] { return gate_junit(report); };
    printers.others[ReportFormat::CodeQuality] = [&] { return gate_code_quality(report); };
    send_report(call, printers, result.files);
    if (call.console.github_actions) tell_github(report, call.arguments, call.console);
    return report.verdict.passed() ? exit_fine : exit_rule_failed;
}

int run_check_command(const Invocation& call) {
    try {
        return check_and_report(call);
    } catch (const InputError& error) {
        if (call.console.github_actions) call.console.err << github_error_annotation(error.what());
        throw;
    }
}

}  // namespace

Command check_command() {
    const Options own = {
        {"budget", "FILE", "The budget file. The default is tilecost.json."},
        {"init", "",
         "Write a first budget file and baseline for the FRAMEs or the Unity project, with 5% of headroom."},
        {"update-baseline", "",
         "Accept what the frames cost now as the baseline. Limits and rules still apply."},
        {"ratchet", "", "Lower the baseline of each frame that got cheaper, and never raise one."},
        {"today", "YYYY-MM-DD",
         "The day from which max_age_days counts back. The default is the clock's, in UTC."},
    };
    return {
        .name = "check",
        .summary = "Hold frames or a Unity project to a budget file and a baseline, as a step in CI",
        .description =
            "Checks every frame of every budget, and names the change at fault. Exits with 0 if all pass, 1 "
            "if a limit or rule fails, and 2 if something could not be checked. What-ifs go over those of "
            "each budget. Budgets judge raw bytes: here --device adds its estimate and leaves the platform "
            "alone. Under GitHub Actions it also prints annotations and adds to the step summary.",
        .operands = {"[FRAME...]"},
        .options = own + what_if_options() + shared_options({"tile-only", "device", "compression", "units"}),
        .reports = full_reports({ReportFormat::Sarif, ReportFormat::Junit, ReportFormat::CodeQuality}),
        .examples = {{"check --init MyGame", "Gate every scene of a Unity project, at every quality level."},
                     {"check --init frames/forest.json", "Write tilecost.json and its baseline."},
                     {"check -o comment.md -o tilecost.sarif -o junit.xml", "Gate a pull request."},
                     {"check --update-baseline", "Accept a rise."}},
        .run = run_check_command};
}

}  // namespace tilecost
