#pragma once

#include <string>

#include "model/device/calibration.hpp"
#include "reports/tree/report.hpp"

namespace tilecost {

struct CalibrationReport {
    Device base;  ///< whose rules said which images compress
    Calibration calibration;
    Units units = Units::Binary;
    std::vector<std::string> ignored_columns;
};

/// `base` with the fitted ratios, each naming `table_name` as its source.
Device calibrated_device(const CalibrationReport& report, const std::string& name,
                         const std::string& table_name);

Report report_of(const CalibrationReport& result, Output output);

std::string calibration_json(const CalibrationReport& report);

}  // namespace tilecost
