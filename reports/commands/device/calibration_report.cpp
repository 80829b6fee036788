#include <fmt/format.h>

#include <map>
#include <set>

#include "model/base/names.hpp"
#include "reports/commands/device/device_reports.hpp"
#include "reports/commands/device/estimate_wording.hpp"
#include "reports/printers/json_values.hpp"
#include "reports/tree/report_table.hpp"
#include "reports/wording/phrases.hpp"

namespace tilecost {
namespace {

ReportTable residual_table(const Calibration& calibration) {
    using R = const FittedReading&;
    return table_of<FittedReading>(
        {}, calibration.readings,
        {{text_column("frame", "Frame"), [](R r) { return r.reading.frame; }},
         {text_column("scene", "Scene"), [](R r) { return r.reading.scene; }},
         {text_column("direction", "Counter"), [](R r) { return r.reading.direction; }},
         {bytes_column("measured_bytes", "Measured"), [](R r) { return r.reading.measured_bytes; }},
         {bytes_column("fitted_bytes", "Fitted"), &FittedReading::fitted_bytes},
         {bytes_column("residual_bytes", "Residual").with_sign(),
          [](R r) { return r.fitted_bytes - r.reading.measured_bytes; }},
         {bytes_column("left_out_error_bytes", "Left out").with_sign(), [](R r) {
              return r.left_out_bytes ? Cell(*r.left_out_bytes - r.reading.measured_bytes) : Cell();
          }}});
}

ReportTable scene_baseline_table(const Calibration& calibration) {
    using R = const SceneBaseline&;
    return table_of<SceneBaseline>(
        {}, calibration.baselines,
        {{text_column("scene", "Scene"), [](R r) { return r.scene.empty() ? "(all)" : r.scene; }},
         {text_column("direction", "Counter"), &SceneBaseline::direction},
         {bytes_column("bytes", "Baseline"), &SceneBaseline::bytes}});
}

std::string fitted_ratio_text(std::string_view title, const std::optional<Spread>& fitted,
                              const Spread& base) {
    if (fitted) return fmt::format("{}: {}", title, spread_text(*fitted));
    return fmt::format("{}: not fitted, and stays at {}", title, spread_text(base));
}

std::string fit_error_text(const CalibrationReport& report) {
    const Calibration& calibration = report.calibration;
    if (!calibration.left_out_error_bytes)
        return "No capture can be predicted from the others, so nothing checks this fit.";
    return fmt::format("The leave-one-out error is {} a frame and the residual {} (root mean squares).",
                       size_text(*calibration.left_out_error_bytes, report.units),
                       size_text(calibration.residual_bytes, report.units));
}

std::vector<std::string> calibration_warnings(const Calibration& calibration) {
    std::vector<std::string> warnings;
    // Published devices stay well inside these bounds.
    if (calibration.compressed_ratio && calibration.compressed_ratio->likely > 1.1)
        warnings.emplace_back("Compressed images cost more than raw ones. Check the units and frame rates.");
    const double raw = calibration.uncompressed_ratio ? calibration.uncompressed_ratio->likely : 1;
    if (raw < 0.8 || raw > 1.3) {
        warnings.emplace_back(
            "Uncompressed images are far from their raw size. Check the units, and that "
            "--device names a GPU that compresses the same images as yours.");
    }
    std::map<std::string, std::set<std::size_t>> captures_by_scene;
    for (const FittedReading& row : calibration.readings)
        captures_by_scene[row.reading.scene].insert(row.reading.capture);
    for (const auto& [scene, captures] : captures_by_scene) {
        if (captures.size() > 1) continue;
        warnings.push_back(fmt::format(
            "The scene \"{}\" has one capture, which says nothing of the ratios. Check its spelling.",
            scene));
    }
    if (!calibration.left_out_error_bytes)
        warnings.emplace_back("Capture the same scene with one more frame, to learn the fit's error.");
    return warnings;
}

Json ratio_fit_json(const std::optional<Spread>& fitted, const Spread& base) {
    const Spread ratio = fitted.value_or(base);
    return {
        {"value", ratio.likely}, {"low", ratio.low}, {"high", ratio.high}, {"fitted", fitted.has_value()}};
}

}  // namespace

Device calibrated_device(const CalibrationReport& report, const std::string& name,
                         const std::string& table_name) {
    const Calibration& calibration = report.calibration;
    const Basis basis{false, fmt::format("tilecost calibrate on {}.", table_name)};
    Device device = report.base;
    device.name = name;
    device.title = fmt::format("{} (calibrated {})", name, report.base.name);
    device.measured =
        fmt::format("Fitted to {} in {}. {}", counted(calibration.captures, "capture", "captures"),
                    table_name, fit_error_text(report));
    if (calibration.compressed_ratio) device.compressed_ratio = {*calibration.compressed_ratio, basis};
    if (calibration.uncompressed_ratio) device.uncompressed_ratio = {*calibration.uncompressed_ratio, basis};
    return device;
}

Report report_of(const CalibrationReport& result, Output output) {
    const Calibration& calibration = result.calibration;
    const Device& base = result.base;
    Report report{output, result.units,
                  "Calibration on " + counted(calibration.captures, "capture", "captures"),
                  fmt::format("Which images compress follows {}; --device chooses another. {}.", base.title,
                              units_text(result.units))};
    if (!result.ignored_columns.empty())
        report.section().say("Columns that were not read: " + listed(result.ignored_columns, 8) + ".");

    Section& ratios = report.section("Bytes moved for each raw byte");
    if (!base.compression_scheme.empty())
        ratios.item({.text = fitted_ratio_text("Compressed", calibration.compressed_ratio,
                                               base.compressed_ratio.value)});
    ratios.item({.text = fitted_ratio_text("Uncompressed", calibration.uncompressed_ratio,
                                           base.uncompressed_ratio.value)});
    ratios.say(fit_error_text(result));
    for (const std::string& warning : calibration_warnings(calibration))
        ratios.item({"warning", warning, {}, Tone::Warning});

    report.section("Baselines")
        .say("Geometry, material textures and all else outside the frame. Estimates leave it out.")
        .add(scene_baseline_table(calibration));
    report.section("Residuals")
        .say(
            "Fitted minus measured, a frame. \"Left out\" is the same for a fit without that capture; "
            "it is blank where the others allow no fit.")
        .add(residual_table(calibration));
    return report;
}

std::string calibration_json(const CalibrationReport& report) {
    const Calibration& calibration = report.calibration;
    const Device& base = report.base;
    Json object = {
        {"version", 1},
        {"based_on", base.name},
        {"compressed_ratio", ratio_fit_json(calibration.compressed_ratio, base.compressed_ratio.value)},
        {"uncompressed_ratio", ratio_fit_json(calibration.uncompressed_ratio, base.uncompressed_ratio.value)},
        {"residual_bytes", calibration.residual_bytes},
        {"left_out_error_bytes", json_of(calibration.left_out_error_bytes)},
        {"warnings", calibration_warnings(calibration)}};
    for (const SceneBaseline& baseline : calibration.baselines) {
        object["baselines"].push_back({{"scene", baseline.scene},
                                       {"direction", name_of(baseline.direction)},
                                       {"bytes", baseline.bytes}});
    }
    for (const FittedReading& row : calibration.readings) {
        const Reading& reading = row.reading;
        object["readings"].push_back({{"frame", reading.frame},
                                      {"scene", reading.scene},
                                      {"direction", name_of(reading.direction)},
                                      {"compressible_bytes", reading.compressible_bytes},
                                      {"other_bytes", reading.other_bytes},
                                      {"measured_bytes", reading.measured_bytes},
                                      {"fitted_bytes", row.fitted_bytes},
                                      {"left_out_bytes", json_of(row.left_out_bytes)}});
    }
    return json_text(object);
}

}  // namespace tilecost
