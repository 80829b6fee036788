#pragma once

#include <optional>
#include <string>
#include <vector>

#include "analyzer/engine/fit_budget.hpp"
#include "analyzer/engine/inputs.hpp"
#include "reports/commands/advice/advice_report.hpp"
#include "reports/commands/analysis/analysis_report.hpp"
#include "reports/commands/diff/diff_report.hpp"
#include "reports/commands/settings/settings_report.hpp"
#include "reports/commands/sweep/sweep_report.hpp"

// What tilecost does with a scenario, for any front end. Each throws InputError.
namespace tilecost {

struct AnalysisRequest {
    Scenario scenario;
    std::optional<DeviceChoice> device;  ///< implies its platform, here and below
    Units units = Units::Binary;
    bool tile_only = false;
};
AnalysisReport run_analysis(const AnalysisRequest& request);

struct SettingsRequest {
    Scenario scenario;  ///< of a project or a settings file
    std::optional<DeviceChoice> device;
    Units units = Units::Binary;
};
SettingsReport run_settings(const SettingsRequest& request);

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

struct AdviceRequest {
    Scenario scenario;
    std::optional<DeviceChoice> device;
    Units units = Units::Binary;
    Safety accepted = Safety::Safe;
    std::optional<std::string> fixed_frame_file;
    std::optional<FitRequest> fit;
    std::vector<std::string> kept;  ///< settings to leave alone
};
struct AdviceResult {
    AdviceReport report;
    std::vector<FileToWrite> files;
};
AdviceResult run_advice(const AdviceRequest& request);

enum class ImportAs : std::uint8_t { Frame, Settings };
struct ImportResult {
    std::string text;
    std::vector<std::string> notes;  ///< what the what-ifs did, and what the file leaves out
};
ImportResult run_import(const Scenario& scenario, ImportAs kind = ImportAs::Frame);

/// With what `device` implies.
Scenario on_device(Scenario scenario, const std::optional<DeviceChoice>& device);

}  // namespace tilecost
