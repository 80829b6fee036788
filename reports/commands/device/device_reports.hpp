#pragma once

#include <span>
#include <string>

#include "model/device/calibration.hpp"
#include "model/device/estimate.hpp"
#include "reports/tree/report.hpp"

namespace tilecost {

/// A row a resource: raw bytes, the estimate with its range, and whether it compresses or why not.
ReportTable compression_table(const Frame& frame, const Estimate& estimate);

/// A row a render pass: bits against the budget, or bins. `plan` is the one that was estimated.
ReportTable tile_table(const Frame& frame, const Plan& plan, const Estimate& estimate);

/// A row a figure of the profile, with its source or the word that it is assumed.
ReportTable device_figures_table(const Device& device);

/// A row a device.
ReportTable device_list_table(std::span<const Device> devices);

/// "Whole frame": the estimate with geometry and material textures, beside what a phone sustains.
void add_whole_frame(Report& report, const Frame& frame, const WholeFrame& whole);

// The reports of the `devices` command.
Report report_of(std::span<const Device> devices, std::span<const Device> phones, Output output);
Report report_of(const Device& device, Output output);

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
