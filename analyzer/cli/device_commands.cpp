// The commands about GPUs and their formats.
#include <ostream>

#include "analyzer/cli/command.hpp"
#include "analyzer/cli/send_report.hpp"
#include "analyzer/cli/shared_options.hpp"
#include "analyzer/engine/use_cases.hpp"
#include "analyzer/importers/device/device_file.hpp"
#include "model/base/names.hpp"
#include "model/base/quoted.hpp"
#include "model/scenario/values.hpp"
#include "reports/commands/device/device_reports.hpp"
#include "reports/commands/formats/formats_report.hpp"
#include "reports/printers/escape.hpp"
#include "reports/printers/printers.hpp"
#include "reports/stored/device_json.hpp"

namespace tilecost {
namespace {

int run_calibrate_command(const Invocation& call) {
    const Arguments& arguments = call.arguments;
    parse_one_of("format", arguments.value("format").value_or("text"),
                 std::to_array<std::string_view>({"text", "json", "markdown"}));
    CalibrationRequest request;
    request.table_file = arguments.operands.front();
    request.base = load_device(call.inputs.files(), arguments.value("device").value_or("mali-g76"));
    if (arguments.has("device")) request.platform = request.base.platform;
    if (const auto name = arguments.value("platform"))
        request.platform = platform_named(parse_platform_name("platform", *name));
    request.keep_uncompressed_ratio = arguments.has("keep-uncompressed-ratio");
    request.units = read_units(arguments);
    request.device_file = arguments.value("output");
    const WithFiles<CalibrationReport> result = run_calibration(call.inputs, request);

    const Printers printers = printers_of<CalibrationReport>(result.report, calibration_json, nullptr);
    const std::string printed = printed_report(printers, printed_format(arguments), call.console.color);
    write_files(call, result.files);
    call.console.out << printed;
    if (request.device_file)
        call.console.err << "Wrote " << printable(*request.device_file) << "; give it to --device.\n";
    return exit_fine;
}

int run_devices_command(const Invocation& call) {
    if (call.arguments.operands.empty()) {
        const std::vector<Device>& all = built_in_devices();
        send_report(call, {[&](Output output) { return report_of(all, built_in_phones(), output); },
                           {{ReportFormat::Json, [&] { return device_list_json(all); }},
                            {ReportFormat::Csv, [&] { return table_csv(device_list_table(all)); }}}});
    } else {
        const auto csv = [](const Device& device) { return table_csv(device_figures_table(device)); };
        const Device device = load_device(call.inputs.files(), call.arguments.operands.front());
        send_report(call, printers_of<Device>(device, device_file_text, csv));
    }
    return exit_fine;
}

/// The format of that name, or else all whose Unity name holds it.
FormatList formats_called(const std::string& typed) {
    if (const Format* format = find_format(typed)) return {format};
    FormatList formats;
    for (const Format& format : all_formats()) {
        if (glob_matches(ascii_lower('*' + typed + '*'), ascii_lower(format.name)))
            formats.push_back(&format);
    }
    if (formats.empty()) throw InputError({}, "Unknown format " + in_quotes(typed) + ".", format_hint(typed));
    return formats;
}

int run_formats_command(const Invocation& call) {
    const FormatList formats =
        formats_called(call.arguments.operands.empty() ? "*" : call.arguments.operands.front());
    send_report(call, printers_of(formats, formats_json, formats_csv));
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
        .options = options + shared_options({"units"}),
        .examples = {{"calibrate counters.csv --device mali-g78 -o our-phone.json",
                      "A profile to give to --device from now on."}},
        .run = run_calibrate_command};
}

Command devices_command() {
    return {.name = "devices",
            .summary = "List the built-in devices, or show the figures of one with their sources",
            .description =
                "Lists the GPUs that --device knows. DEVICE, a name or a device file, shows each "
                "figure of that one with its source; as JSON it is a device file to edit.",
            .operands = {"[DEVICE]"},
            .reports = plain_reports(),
            .examples = {{"devices quest-3", "What is known of one device, and what is assumed."},
                         {"devices mali-g78 -o our-phone.json", "The start of a profile of your own."}},
            .run = run_devices_command};
}

Command formats_command() {
    return {
        .name = "formats",
        .summary = "List the texture formats, with their sizes and names",
        .description =
            "Lists the built-in formats under their Unity, short, Vulkan, Metal and DXGI names. Any of those "
            "works in a frame file or an option, in any letter case. NAME picks one format, or those whose "
            "Unity name holds it.",
        .operands = {"[NAME]"},
        .reports = plain_reports(),
        .examples = {{"formats RGBA16F", "The size and the other names of one format."},
                     {"formats astc", "All ASTC formats."}},
        .run = run_formats_command};
}

}  // namespace tilecost
