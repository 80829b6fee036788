#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "model/device/device.hpp"

// The table of measured counters that `calibrate` reads (docs/devices.md).
namespace tilecost {

struct MeasuredCapture {
    Place place;
    std::string frame;  ///< a path, relative to the table
    std::string scene;
    Compression compression = Compression::Lossless;
    /// A frame; at least one is given.
    std::optional<Bytes> read_bytes;
    std::optional<Bytes> write_bytes;
};

struct CalibrationTable {
    std::vector<MeasuredCapture> captures;
    std::vector<std::string> ignored_columns;
};

/// CSV as spreadsheets save it. `units` says what KB, MB and GB are. Throws InputError.
CalibrationTable read_calibration_table(std::string_view text, const std::string& file, Units units);

}  // namespace tilecost
