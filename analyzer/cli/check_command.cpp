#include <fstream>
#include <ostream>

#include "analyzer/cli/check_run.hpp"
#include "analyzer/cli/command_list.hpp"
#include "analyzer/cli/send_report.hpp"
#include "analyzer/cli/shared_options.hpp"
#include "model/base/names.hpp"
#include "reports/printers/escape.hpp"
#include "reports/printers/html/page.hpp"
#include "reports/printers/table_printers.hpp"
#include "reports/printers/workbook/workbook.hpp"

namespace tilecost {
namespace {

/// The runner reads both streams, and only the text report can share standard output.
std::ostream& annotation_stream(const Arguments& arguments, const Console& console) {
    return ascii_lower(arguments.value("format").value_or("text")) == "text" ? console.out : console.err;
}

void tell_github(const GateReport& report, const Arguments& arguments, const Console& console) {
    annotation_stream(arguments, console) << github_annotations(report);
    if (console.step_summary.empty()) return;
    std::ofstream summary(console.step_summary, std::ios::app | std::ios::binary);
    // The summary is a courtesy, so its loss does not replace the verdict.
    if (!(summary << '\n' << gate_markdown(report) << std::flush))
        console.err << printable(console.step_summary) << ": The step summary could not be written.\n";
}

int check_and_report(const Arguments& arguments, const Console& console) {
    OutputFiles files;
    const GateReport report = run_gate(arguments, files);
    send_report(arguments, console,
                {.text = [&](bool color) { return gate_text(report, {color}); },
                 .json = [&] { return gate_json(report); },
                 .csv = [&] { return table_csv(budgets_table(report)); },
                 .markdown = [&] { return gate_markdown(report); },
                 .html = [&] { return page_html(report); },
                 .workbook = [&](const std::string& path) { write_workbook(report, path); },
                 .sarif = [&] { return gate_sarif(report); },
                 .junit = [&] { return gate_junit(report); },
                 .code_quality = [&] { return gate_code_quality(report); }});
    files.commit();
    if (console.github_actions) tell_github(report, arguments, console);
    return report.verdict.passed() ? exit_fine : exit_rule_failed;
}

int run_check(const Arguments& arguments, const Console& console) {
    try {
        return check_and_report(arguments, console);
    } catch (const InputError& error) {
        if (console.github_actions) console.err << github_error_annotation(error.what());
        throw;
    }
}

}  // namespace

Command check_command() {
    const Options own = {
        {"budget", "FILE", "The budget file. The default is tilecost.json."},
        {"init", "", "Write a first budget file and baseline for the FRAMEs, with 5% of headroom."},
        {"update-baseline", "",
         "Accept what the frames cost now as the baseline. Limits and rules still apply."},
        {"ratchet", "", "Lower the baseline of each frame that got cheaper, and never raise one."},
        {"today", "YYYY-MM-DD",
         "The day from which max_age_days counts back. The default is the clock's, in UTC."},
    };
    return {
        .name = "check",
        .summary = "Hold frames to a budget file and a baseline, as a step in CI",
        .description =
            "Checks every frame of every budget, and names the change at fault. Exits with 0 if all pass, 1 "
            "if a limit or rule fails, and 2 if something could not be checked. What-ifs go over those of "
            "each budget. Budgets judge raw bytes: here --device adds its estimate and leaves the platform "
            "alone. Under GitHub Actions it also prints annotations and adds to the step summary.",
        .operands = {"[FRAME...]"},
        .options = own + what_if_options() + tile_only_options() + device_options() + units_options(),
        .reports = {ReportFormat::Text, ReportFormat::Json, ReportFormat::Csv, ReportFormat::Markdown,
                    ReportFormat::Html, ReportFormat::Workbook, ReportFormat::Sarif, ReportFormat::Junit,
                    ReportFormat::CodeQuality},
        .examples = {{"check --init frames/forest.json", "Write tilecost.json and its baseline."},
                     {"check -o comment.md -o tilecost.sarif -o junit.xml", "Gate a pull request."},
                     {"check --update-baseline", "Accept a rise."}},
        .run = run_check};
}

}  // namespace tilecost
