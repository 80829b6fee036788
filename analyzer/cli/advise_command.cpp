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

AdviceOptions read_advice_options(const Arguments& arguments) {
    AdviceOptions options;
    options.accepted = parse_choice<Safety>("accept", arguments.value("accept").value_or("safe"));
    const Units units = read_units(arguments);
    options.fixed_frame_file = read_write_option(arguments);
    options.kept = arguments.values("keep");
    options.patch_files = outputs_in(arguments, ReportFormat::Patch);
    if (const auto limit = arguments.value("fit")) options.limit = parse_amount("fit", *limit, units);
    if (options.limit || options.patch_files.empty()) return options;
    throw InputError({options.patch_files.front()},
                     "A patch holds a plan, and there is no limit to plan for.",
                     R"(Add one, such as --fit "60 MB".)");
}

int run_advise_command(const Invocation& call) {
    const AdviceOptions options = read_advice_options(call.arguments);
    WithFiles<AdviceReport> result = run_advice(read_frame_request(call), options);
    result.report.shows_package = call.arguments.has("package");
    Printers printers = printers_of(result.report, advice_json, advice_csv);
    printers.others[ReportFormat::Patch] = [&] { return result.report.fit->patch->text; };
    send_report(call, printers, result.files);
    return exit_fine;
}

}  // namespace

Command advise_command() {
    const Options own{
        {"fit", "AMOUNT",
         R"(Find the settings that show least and bring the frame to "60 MB", or to "3 GB/s". )"
         "-o NAME.patch writes the first plan."},
        {.name = "keep",
         .value_name = "NAME",
         .help = "Leave this setting alone, such as bloom.",
         .repeatable = true},
        {"package", "", "Also list the fixes that mean editing Unity's package."},
        {"write", "FILE", "Save the frame with the accepted fixes made; unchanged if there are none."},
        {"accept", "LEVEL",
         "Which fixes --write makes and the combined saving counts: safe (the default), "
         "check as well, or trade_off as well."}};
    return {
        .name = "advise",
        .summary = "Ranked fixes, each proved by making it and compiling again",
        .description =
            "Makes each fix on a copy of FRAME, compiles and prices it again, and ranks the fixes "
            "by the bytes that they save. Each is safe, right if one stated thing is true, or a "
            "trade-off that costs quality or needs hardware.",
        .operands = {"FRAME"},
        .options = own + what_if_options() + shared_options({"device", "compression", "units", "frame"}),
        .reports = full_reports({ReportFormat::Patch}),
        .examples = {{"advise frame.json", "What should change, and what would it save?"},
                     {R"(advise MyGame --fit "60 MB" -o fit.patch)", "What do I tick to get under 60 MB?"},
                     {"advise frame.json --accept check --write fixed.json",
                      "The frame with every fix that costs no quality, to compare with tilecost diff."}},
        .run = run_advise_command};
}

}  // namespace tilecost
