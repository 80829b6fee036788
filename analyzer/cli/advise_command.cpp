#include <algorithm>

#include "analyzer/cli/command_list.hpp"
#include "analyzer/cli/device_choice.hpp"
#include "analyzer/cli/option_values.hpp"
#include "analyzer/cli/send_report.hpp"
#include "analyzer/cli/shared_options.hpp"
#include "analyzer/io/output_files.hpp"
#include "reports/commands/advice/advice_report.hpp"
#include "reports/stored/frame_json.hpp"

namespace tilecost {
namespace {

std::optional<std::string> read_write_option(const Arguments& arguments) {
    std::optional<std::string> path = arguments.value("write");
    if (!path) return path;
    if (path->empty() || *path == "-") {
        refuse_option_value("write", *path, "a file name",
                            "The report takes standard output; name a file, such as fixed.json.");
    }
    refuse_report_name(*path);
    refuse_overwriting_input(arguments.operands.front(), *path);
    const std::vector<std::string> reports = arguments.values("output");
    if (std::ranges::find(reports, *path) != reports.end()) {
        throw InputError({*path}, "Both --write and -o name this file.",
                         "Give the fixed frame and the report a file each.");
    }
    return path;
}

AdviceReport make_advice_report(const Arguments& arguments) {
    // Not as one braced list: g++ 12 destroys members that it has not made if a later initializer throws.
    AdviceReport report;
    report.accepted = parse_choice<Safety>("accept", arguments.value("accept").value_or("safe"));
    report.units = read_units(arguments);
    report.written_file = read_write_option(arguments);
    const std::optional<DeviceChoice> device = read_device_choice(arguments);
    EditedFrame edited = load_edited_frame(arguments.operands.front(), arguments);
    report.frame = std::move(edited.frame);
    report.what_ifs = std::move(edited.effects);
    const PricedPlan shipped = price_shipped(report.frame);
    report.advice = advise(report.frame, shipped, Search::Full);
    if (device)
        report.estimates = estimate_savings(report.frame, shipped, report.advice, report.accepted, *device);
    return report;
}

int run_advise(const Arguments& arguments, const Console& console) {
    const AdviceReport report = make_advice_report(arguments);
    OutputFiles fixed;
    if (report.written_file) {
        fixed.add(*report.written_file,
                  frame_json(fixed_frame(report.frame, report.advice, report.accepted)));
    }
    send_report(arguments, console,
                {.text = [&](bool color) { return advice_text(report, {color}); },
                 .json = [&] { return advice_json(report); },
                 .csv = [&] { return advice_csv(report); },
                 .markdown = [&] { return advice_markdown(report); }});
    fixed.commit();
    return exit_fine;
}

}  // namespace

Command advise_command() {
    const Options own{
        {.name = "write",
         .value_name = "FILE",
         .help = "Save the frame with the accepted fixes made; unchanged if there are none."},
        {.name = "accept",
         .value_name = "LEVEL",
         .help = "Which fixes --write makes and the combined saving counts: safe (the default), "
                 "check as well, or trade_off as well."}};
    return {.name = "advise",
            .summary = "Ranked fixes, each proved by making it and compiling again",
            .description =
                "Makes each fix on a copy of FRAME, compiles and prices it again, and ranks the fixes "
                "by the bytes that they save. Each is safe, right if one stated thing is true, or a "
                "trade-off that costs quality or needs hardware.",
            .operands = {"FRAME"},
            .options = own + what_if_options() + device_options() + units_options() + input_options(),
            .reports = {ReportFormat::Text, ReportFormat::Json, ReportFormat::Csv, ReportFormat::Markdown},
            .examples = {{"advise frame.json", "What should change, and what would it save?"},
                         {"advise frame.json --accept check --write fixed.json",
                          "The frame with every fix that costs no quality, to compare with tilecost diff."}},
            .run = run_advise};
}

}  // namespace tilecost
