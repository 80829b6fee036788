#include "analyzer/cli/command.hpp"
#include "analyzer/cli/send_report.hpp"
#include "analyzer/cli/shared_options.hpp"
#include "analyzer/engine/use_cases.hpp"
#include "reports/commands/diff/diff_report.hpp"

namespace tilecost {
namespace {

int run_diff_command(const Invocation& call) {
    DiffRequest request;
    request.units = read_units(call.arguments);
    request.device = read_device_choice(call);
    request.scenarios.was = read_scenario(call, call.arguments.operands[0]);
    request.scenarios.now = read_scenario(call, call.arguments.operands[1]);
    const DiffReport report = run_diff(request);
    send_report(call, {.report = [&](Output output) { return report_of(report, output); },
                       .json = [&] { return diff_json(report); },
                       .csv = [&] { return diff_csv(report); }});
    return exit_fine;
}

}  // namespace

Command diff_command() {
    return {
        .name = "diff",
        .summary = "What changed between two frames or projects, and which edit caused each byte",
        .description =
            "Compares the plans that ship: the compiled one, or what ran for a capture. Each changed "
            "byte is charged to the edit that caused it, not to the pass that pays. Two projects or settings "
            "files are told as the settings that differ. What-ifs apply to both "
            "frames. It exits with 0 whatever it finds; `tilecost check` is the one that fails.",
        .operands = {"OLD", "NEW"},
        .options = what_if_options() + device_options() + units_options() + input_options(),
        .reports = {ReportFormat::Text, ReportFormat::Json, ReportFormat::Csv, ReportFormat::Markdown,
                    ReportFormat::Html, ReportFormat::Workbook},
        .examples = {{"diff old.json new.json", "What changed, and why?"},
                     {"diff ../before/MyGame MyGame", "Which settings changed, and what does each cost?"},
                     {"diff MyGame export.json", "What do the project's files not show?"},
                     {"diff old.rdc new.rdc -o review.xlsx -o review.html",
                      "A workbook and a page for the performance review."},
                     {"diff old.json new.json --resolution 1080p --format markdown",
                      "Both at one resolution, to paste into a pull request."}},
        .run = run_diff_command};
}

}  // namespace tilecost
