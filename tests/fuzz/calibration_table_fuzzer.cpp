#include <cstdint>

#include "analyzer/importers/calibration/calibration_table.hpp"
#include "analyzer/importers/device/device_file.hpp"
#include "reports/commands/device/device_reports.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace tilecost;
    try {
        const CalibrationTable table =
            read_calibration_table({reinterpret_cast<const char*>(data), size}, "fuzz.csv", Units::Binary);
        CalibrationInput input{"fuzz.csv"};
        for (std::size_t i = 0; i < table.captures.size(); ++i) {
            // No file is opened: a frame's raw bytes follow from its name.
            const MeasuredCapture& row = table.captures[i];
            const auto raw = static_cast<Bytes>(row.frame.size()) << 23;
            const Bytes other = row.compression == Compression::None ? raw : 0;
            if (row.read_bytes)
                input.readings.push_back(
                    {i, row.frame, row.scene, Direction::Read, *row.read_bytes, raw - other, other});
            if (row.write_bytes)
                input.readings.push_back(
                    {i, row.frame, row.scene, Direction::Write, *row.write_bytes, raw, other});
        }
        const Device base = *find_built_in_device("mali-g76");
        calibration_json({base, calibrate(input, base)});
    } catch (const InputError&) {
        return 0;
    }
    return 0;
}
