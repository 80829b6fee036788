#pragma once

#include <optional>
#include <string>
#include <vector>

#include "analyzer/engine/inputs.hpp"
#include "reports/commands/device/calibration_report.hpp"

namespace tilecost {

struct CalibrationRequest {
    std::string table_file;
    Device base;
    std::optional<Platform> platform;  ///< that the frames ran on, if not their own
    bool keep_uncompressed_ratio = false;
    Units units = Units::Binary;
    std::optional<std::string> device_file;  ///< to write
};

struct CalibrationResult {
    CalibrationReport report;
    std::vector<FileToWrite> files;
};

/// Throws InputError.
CalibrationResult run_calibration(Inputs& inputs, const CalibrationRequest& request);

}  // namespace tilecost
