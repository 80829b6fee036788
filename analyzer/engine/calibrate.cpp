#include "analyzer/engine/use_cases.hpp"
#include "analyzer/importers/calibration/calibration_table.hpp"
#include "analyzer/importers/frame_file/frame_file.hpp"
#include "analyzer/io/paths.hpp"
#include "model/base/quoted.hpp"
#include "reports/printers/utf8.hpp"
#include "reports/stored/device_json.hpp"

namespace tilecost {
namespace {

Frame measured_frame(Inputs& inputs, const MeasuredCapture& capture, const std::string& table_file) {
    const std::string folder = folder_of(table_file);
    const std::string path =
        path_to_utf8(path_from_utf8(folder.empty() ? "." : folder) / path_from_utf8(capture.frame));
    if (inputs.files().kind(path) != FileKind::File) {
        throw InputError(
            capture.place, "There is no frame file " + in_quotes(path) + ".",
            "A frame's path starts from the table's folder. Remove a row that is not a capture.");
    }
    return inputs.open(path)->build({}).frame;
}

std::vector<Reading> readings_of(Inputs& inputs, const CalibrationTable& table,
                                 const CalibrationRequest& request) {
    std::vector<Reading> readings;
    for (std::size_t index = 0; index < table.captures.size(); ++index) {
        const MeasuredCapture& capture = table.captures[index];
        Frame frame = measured_frame(inputs, capture, request.table_file);
        frame.platform = request.platform.value_or(frame.platform);
        const Bill bill = price_shipped(frame).bill;
        const std::vector<Packing> packing = packings(frame, bill, request.base, capture.compression);
        for (const Direction direction : {Direction::Read, Direction::Write}) {
            const auto measured = direction == Direction::Read ? capture.read_bytes : capture.write_bytes;
            if (!measured) continue;
            readings.push_back({index, capture.frame, capture.scene, direction, *measured});
            add_raw_bytes(readings.back(), bill, packing);
        }
    }
    return readings;
}

}  // namespace

WithFiles<CalibrationReport> run_calibration(Inputs& inputs, const CalibrationRequest& request) {
    constexpr std::uint64_t most_table_bytes = 1 << 20;
    WithFiles<CalibrationReport> result;
    CalibrationReport& report = result.report;
    report.base = request.base;
    report.units = request.units;
    InputStream input = inputs.files().open(request.table_file);
    const CalibrationTable table =
        read_calibration_table(input.read_all(most_table_bytes), input.name(), report.units);
    report.calibration = calibrate(
        {input.name(), readings_of(inputs, table, request), request.keep_uncompressed_ratio}, report.base);
    report.ignored_columns = table.ignored_columns;
    if (request.device_file) {
        const Device fitted = calibrated_device(report, frame_name_from_file(*request.device_file),
                                                repair_utf8(file_name_of(input.name())));
        result.files.push_back({*request.device_file, device_file_text(fitted)});
    }
    return result;
}

}  // namespace tilecost
