#include "analyzer/cli/command_list.hpp"
#include "analyzer/cli/device_choice.hpp"
#include "analyzer/cli/send_report.hpp"
#include "analyzer/cli/shared_options.hpp"
#include "reports/commands/diff/diff_report.hpp"
#include "reports/printers/html/page.hpp"
#include "reports/printers/workbook/workbook.hpp"

namespace tilecost {
namespace {

DiffReport make_diff_report(const Arguments& arguments) {
    const Units units = read_units(arguments);
    const std::optional<DeviceChoice> device = read_device_choice(arguments);
    EditedFrame was = load_edited_frame(arguments.operands[0], arguments);
    EditedFrame now = load_edited_frame(arguments.operands[1], arguments);
    DiffReport report{diff_frames(std::move(was.frame), std::move(now.frame)),
                      units,
                      {std::move(was.effects), std::move(now.effects)}};
    if (device) {
        const Sides<PricedFrame>& sides = report.diff.sides;
        report.estimates = {estimate(sides.was.frame, sides.was.priced, *device),
                            estimate(sides.now.frame, sides.now.priced, *device)};
    }
    return report;
}

int run_diff(const Arguments& arguments, const Console& console) {
    const DiffReport report = make_diff_report(arguments);
    send_report(arguments, console,
                {.text = [&](bool color) { return diff_text(report, {color}); },
                 .json = [&] { return diff_json(report); },
                 .csv = [&] { return diff_csv(report); },
                 .markdown = [&] { return diff_markdown(report); },
                 .html = [&] { return page_html(report); },
                 .workbook = [&](const std::string& path) { write_workbook(report, path); }});
    return exit_fine;
}

}  // namespace

Command diff_command() {
    return {
        .name = "diff",
        .summary = "What changed between two frames, and which edit caused each byte",
        .description =
            "Compares the plans that ship: the compiled one, or what ran for a Vulkan capture. Each changed "
            "byte is charged to the edit that caused it, not to the pass that pays. What-ifs apply to both "
            "frames. It exits with 0 whatever it finds; `tilecost check` is the one that fails.",
        .operands = {"OLD", "NEW"},
        .options = what_if_options() + device_options() + units_options() + input_options(),
        .reports = {ReportFormat::Text, ReportFormat::Json, ReportFormat::Csv, ReportFormat::Markdown,
                    ReportFormat::Html, ReportFormat::Workbook},
        .examples = {{"diff old.json new.json", "What changed, and why?"},
                     {"diff old.rdc new.rdc -o review.xlsx -o review.html",
                      "A workbook and a page for the performance review."},
                     {"diff old.json new.json --resolution 1080p --format markdown",
                      "Both at one resolution, to paste into a pull request."}},
        .run = run_diff};
}

}  // namespace tilecost
