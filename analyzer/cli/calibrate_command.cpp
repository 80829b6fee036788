#include <ostream>

#include "analyzer/cli/command.hpp"
#include "analyzer/cli/send_report.hpp"
#include "analyzer/cli/shared_options.hpp"
#include "analyzer/engine/calibrate.hpp"
#include "analyzer/importers/device/device_file.hpp"
#include "model/scenario/values.hpp"
#include "reports/commands/device/calibration_report.hpp"
#include "reports/printers/escape.hpp"
#include "reports/printers/printers.hpp"

namespace tilecost {
namespace {

constexpr std::string_view default_calibration_device = "mali-g76";
constexpr auto calibration_formats = std::to_array<std::string_view>({"text", "json", "markdown"});

std::string calibration_printed(const CalibrationReport& report, std::string_view format, bool color) {
    if (format == "json") return calibration_json(report);
    return print_report(report_of(report, format == "text" ? Output::Text : Output::Markdown), {color});
}

int run_calibrate_command(const Invocation& call) {
    const Arguments& arguments = call.arguments;
    const std::string_view format = calibration_formats[parse_one_of(
        "format", arguments.value("format").value_or("text"), calibration_formats)];
    CalibrationRequest request;
    request.table_file = arguments.operands.front();
    request.base = load_device(call.inputs.files(),
                               arguments.value("device").value_or(std::string(default_calibration_device)));
    if (arguments.has("device")) request.platform = request.base.platform;
    if (const auto name = arguments.value("platform"))
        request.platform = platform_named(parse_platform_name("platform", *name));
    request.keep_uncompressed_ratio = arguments.has("keep-uncompressed-ratio");
    request.units = read_units(arguments);
    request.device_file = arguments.value("output");
    const CalibrationResult result = run_calibration(call.inputs, request);

    const std::string printed = calibration_printed(result.report, format, call.console.color);
    write_files(call, result.files);
    call.console.out << printed;
    if (request.device_file)
        call.console.err << "Wrote " << printable(*request.device_file) << "; give it to --device.\n";
    return exit_fine;
}

}  // namespace

Command calibrate_command() {
    const Options options{
        {.name = "output", .value_name = "DEVICE", .help = "The device file to write.", .letter = 'o'},
        {"device", "NAME|FILE",
         "The profile to start from, which says which images compress. The default is mali-g76."},
        {"platform", "NAME",
         "The platform that the frames ran on. The default is the device's, else their own."},
        {"keep-uncompressed-ratio", "", "Fit the compressed ratio alone."},
        {"format", "FORMAT", "What goes to standard output: text, json or markdown. The default is text."}};
    return {
        .name = "calibrate",
        .summary = "Fit a device profile to counters that you measured",
        .description =
            "TABLE is CSV with a row for each capture, and the columns frame, scene, read, write, and fps "
            "where counters are per second. Units such as MiB/s or MB/frame go in the headings. Captures of "
            "one scene share their camera path and differ in their frame. Fits the compression ratios and a "
            "baseline for each scene, or says what to capture next.",
        .operands = {"TABLE"},
        .options = options + units_options(),
        .examples = {{"calibrate counters.csv --device mali-g78 -o our-phone.json",
                      "A profile to give to --device from now on."}},
        .run = run_calibrate_command};
}

}  // namespace tilecost
