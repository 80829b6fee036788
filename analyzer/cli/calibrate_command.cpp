#include <filesystem>
#include <ostream>

#include "analyzer/cli/command_list.hpp"
#include "analyzer/cli/option_values.hpp"
#include "analyzer/cli/send_report.hpp"
#include "analyzer/cli/shared_options.hpp"
#include "analyzer/importers/calibration/calibration_table.hpp"
#include "analyzer/importers/device/device_file.hpp"
#include "analyzer/importers/frame_file/frame_file.hpp"
#include "analyzer/io/input_stream.hpp"
#include "analyzer/io/output_files.hpp"
#include "analyzer/io/quoted.hpp"
#include "reports/commands/device/calibration_report.hpp"
#include "reports/printers/escape.hpp"
#include "reports/printers/utf8.hpp"
#include "reports/stored/device_json.hpp"

namespace tilecost {
namespace {

constexpr std::string_view default_calibration_device = "mali-g76";
constexpr auto calibration_formats = std::to_array<std::string_view>({"text", "json", "markdown"});

std::string measured_frame_path(const MeasuredCapture& capture, const std::string& table_path) {
    const std::filesystem::path folder = std::filesystem::path(table_path).parent_path();
    const std::filesystem::path path = (folder.empty() ? "." : folder) / capture.frame;
    std::error_code unreadable;
    if (!std::filesystem::is_regular_file(path, unreadable)) {
        throw InputError(
            capture.place, "There is no frame file " + in_quotes(path.generic_string()) + ".",
            "A frame's path starts from the table's folder. Remove a row that is not a capture.");
    }
    return path.generic_string();
}

std::vector<Reading> readings_of(const CalibrationTable& table, const Arguments& arguments,
                                 const Device& device) {
    std::vector<Reading> readings;
    for (std::size_t index = 0; index < table.captures.size(); ++index) {
        const MeasuredCapture& capture = table.captures[index];
        const std::string path = measured_frame_path(capture, arguments.operands.front());
        if (const auto output = arguments.value("output")) refuse_overwriting_input(path, *output);
        Frame frame = load_frame(path);
        const auto platform = arguments.value("platform");
        if (platform || arguments.has("device"))
            frame.platform = platform ? parse_choice<Platform>("platform", *platform) : device.platform;
        const Bill bill = price_shipped(frame).bill;
        const std::vector<Packing> packing = packings(frame, bill, device, capture.compression);
        for (const Direction direction : {Direction::Read, Direction::Write}) {
            const auto measured = direction == Direction::Read ? capture.read_bytes : capture.write_bytes;
            if (!measured) continue;
            readings.push_back({index, capture.frame, capture.scene, direction, *measured});
            add_raw_bytes(readings.back(), bill, packing);
        }
    }
    return readings;
}

std::string calibration_printed(const CalibrationReport& report, std::string_view format, bool color) {
    if (format == "json") return calibration_json(report);
    const auto written = [&](auto document) {
        write_calibration(report, document);
        return document.take();
    };
    return format == "text" ? written(TextDocument(report.units, {color}))
                            : written(MarkdownDocument(report.units));
}

int run_calibrate(const Arguments& arguments, const Console& console) {
    constexpr std::uint64_t most_table_bytes = 1 << 20;
    const std::string& path = arguments.operands.front();
    const auto output = arguments.value("output");
    if (output) refuse_overwriting_input(path, *output);
    const std::string_view format = calibration_formats[parse_one_of(
        "format", arguments.value("format").value_or("text"), calibration_formats)];
    CalibrationReport report;
    report.base = load_device(arguments.value("device").value_or(std::string(default_calibration_device)));
    report.units = read_units(arguments);

    InputStream input = InputStream::open(path);
    const CalibrationTable table =
        read_calibration_table(input.read_all(most_table_bytes), input.name(), report.units);
    report.calibration = calibrate(
        {input.name(), readings_of(table, arguments, report.base), arguments.has("keep-uncompressed-ratio")},
        report.base);
    report.ignored_columns = table.ignored_columns;

    const std::string printed = calibration_printed(report, format, console.color);
    if (output) {
        const std::string table_name = std::filesystem::path(input.name()).filename().string();
        write_file(*output,
                   device_file_text(calibrated_device(report, repair_utf8(frame_name_from_file(*output)),
                                                      repair_utf8(table_name))));
    }
    console.out << printed;
    if (output) console.err << "Wrote " << printable(*output) << "; give it to --device.\n";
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
        .run = run_calibrate};
}

}  // namespace tilecost
