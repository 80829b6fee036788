#pragma once

#include <optional>
#include <string>
#include <vector>

#include "analyzer/engine/inputs.hpp"
#include "analyzer/importers/budget/budget_file.hpp"
#include "reports/commands/advice/advice_report.hpp"
#include "reports/commands/analysis/analysis_report.hpp"
#include "reports/commands/device/device_reports.hpp"
#include "reports/commands/diff/diff_report.hpp"
#include "reports/commands/review/review_report.hpp"
#include "reports/commands/settings/settings_report.hpp"
#include "reports/commands/sweep/sweep_report.hpp"

// What tilecost does with a scenario, for any front end. Each throws InputError.
namespace tilecost {

/// With what `device` implies.
Scenario on_device(Scenario scenario, const std::optional<DeviceChoice>& device);

struct FrameRequest {
    Scenario scenario;
    std::optional<DeviceChoice> device;  ///< implies its platform, here and below
    Units units = Units::Binary;
    bool tile_only = false;  ///< for an analysis
};
AnalysisReport run_analysis(const FrameRequest& request, Search advice = Search::Quick);
/// Of a project or a settings file.
SettingsReport run_settings(const FrameRequest& request);

struct DiffRequest {
    Sides<Scenario> scenarios;
    std::optional<DeviceChoice> device;
    Units units = Units::Binary;
};
DiffReport run_diff(const DiffRequest& request);

struct SweepRequest {
    std::vector<std::shared_ptr<const Source>> sources;
    Overrides values;  ///< several of one knob are an axis
    std::vector<Device> devices;
    std::vector<Compression> compressions;
    Units units = Units::Binary;
    std::optional<SweepLimit> limit;
};
/// With no axis, a project gives its overview: every build scene by every quality level.
SweepReport run_sweep(const SweepRequest& request);

// A project's workbook is its review, whether `analyze` or `sweep` asks for it.

/// Adds every scene and quality level. None unless the source is a project.
std::optional<ReviewReport> run_review(const FrameRequest& request);
/// Adds one frame in full: the first that the request names, else the project's default. None unless
/// `overview` is of one project, and differs only by scene and quality level.
std::optional<ReviewReport> run_review(const SweepRequest& request, const SweepReport& overview);

struct AdviceOptions {
    Safety accepted = Safety::Safe;
    std::optional<std::string> fixed_frame_file;
    std::optional<Amount> limit;           ///< to fit the frame into
    std::vector<std::string> patch_files;  ///< for the first plan that fits; they need a project
    std::vector<std::string> kept;         ///< settings to leave alone
};
WithFiles<AdviceReport> run_advice(const FrameRequest& request, const AdviceOptions& options = {});
/// Its part for a `limit`. `built` is the frame of `scenario`, and has settings.
FitReport run_fit(const Scenario& scenario, const Built& built, const AdviceOptions& options);

enum class ImportAs : std::uint8_t { Frame, Settings };
struct ImportResult {
    std::string text;
    std::vector<std::string> notes;  ///< what the what-ifs did, and what the file leaves out
};
ImportResult run_import(const Scenario& scenario, ImportAs kind = ImportAs::Frame);

struct CalibrationRequest {
    std::string table_file;
    Device base;
    std::optional<Platform> platform;  ///< that the frames ran on, if not their own
    bool keep_uncompressed_ratio = false;
    Units units = Units::Binary;
    std::optional<std::string> device_file;  ///< to write
};
WithFiles<CalibrationReport> run_calibration(Inputs& inputs, const CalibrationRequest& request);

}  // namespace tilecost
