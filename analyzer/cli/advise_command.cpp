#include <algorithm>

#include "analyzer/cli/command.hpp"
#include "analyzer/cli/send_report.hpp"
#include "analyzer/cli/shared_options.hpp"
#include "analyzer/engine/use_cases.hpp"
#include "model/scenario/values.hpp"
#include "reports/commands/advice/advice_report.hpp"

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
    const std::vector<std::string> reports = arguments.values("output");
    if (std::ranges::find(reports, *path) != reports.end()) {
        throw InputError({*path}, "Both --write and -o name this file.",
                         "Give the fixed frame and the report a file each.");
    }
    return path;
}

std::optional<FitRequest> read_fit_options(const Arguments& arguments, Units units) {
    std::vector<std::string> patches = outputs_in(arguments, ReportFormat::Patch);
    if (const auto limit = arguments.value("fit"))
        return FitRequest{parse_amount("fit", *limit, units), std::move(patches)};
    if (patches.empty()) return std::nullopt;
    throw InputError({patches.front()}, "A patch holds a plan, and there is no limit to plan for.",
                     R"(Add one, such as --fit "60 MB".)");
}

int run_advise_command(const Invocation& call) {
    const Arguments& arguments = call.arguments;
    AdviceRequest request;
    request.accepted = parse_choice<Safety>("accept", arguments.value("accept").value_or("safe"));
    request.units = read_units(arguments);
    request.fixed_frame_file = read_write_option(arguments);
    request.fit = read_fit_options(arguments, request.units);
    request.kept = arguments.values("keep");
    request.device = read_device_choice(call);
    request.scenario = read_scenario(call, arguments.operands.front());
    AdviceResult result = run_advice(request);
    result.report.shows_package = arguments.has("package");
    const AdviceReport& report = result.report;
    send_report(call,
                {.report = [&](Output output) { return report_of(report, output); },
                 .json = [&] { return advice_json(report); },
                 .csv = [&] { return advice_csv(report); },
                 .patch = [&] { return report.fit->patch->text; }},
                result.files);
    return exit_fine;
}

}  // namespace

Command advise_command() {
    const Options own{
        {.name = "fit",
         .value_name = "AMOUNT",
         .help = R"(Find the settings that show least and bring the frame to "60 MB", or to "3 GB/s". )"
                 "-o NAME.patch writes the first plan."},
        {.name = "keep",
         .value_name = "NAME",
         .help = "Leave this setting alone, such as bloom.",
         .repeatable = true},
        {.name = "package", .help = "Also list the fixes that mean editing Unity's package."},
        {.name = "write",
         .value_name = "FILE",
         .help = "Save the frame with the accepted fixes made; unchanged if there are none."},
        {.name = "accept",
         .value_name = "LEVEL",
         .help = "Which fixes --write makes and the combined saving counts: safe (the default), "
                 "check as well, or trade_off as well."}};
    return {
        .name = "advise",
        .summary = "Ranked fixes, each proved by making it and compiling again",
        .description =
            "Makes each fix on a copy of FRAME, compiles and prices it again, and ranks the fixes "
            "by the bytes that they save. Each is safe, right if one stated thing is true, or a "
            "trade-off that costs quality or needs hardware.",
        .operands = {"FRAME"},
        .options = own + what_if_options() + device_options() + units_options() + input_options(),
        .reports = {ReportFormat::Text, ReportFormat::Json, ReportFormat::Csv, ReportFormat::Markdown,
                    ReportFormat::Html, ReportFormat::Workbook, ReportFormat::Patch},
        .examples = {{"advise frame.json", "What should change, and what would it save?"},
                     {R"(advise MyGame --fit "60 MB" -o fit.patch)", "What do I tick to get under 60 MB?"},
                     {"advise frame.json --accept check --write fixed.json",
                      "The frame with every fix that costs no quality, to compare with tilecost diff."}},
        .run = run_advise_command};
}

}  // namespace tilecost
