#include <fmt/format.h>

#include <algorithm>

#include "model/device/whole_frame.hpp"
#include "reports/commands/analysis/analysis_sections.hpp"
#include "reports/commands/analysis/notices.hpp"
#include "reports/commands/review/review_report.hpp"
#include "reports/commands/sweep/sweep_report.hpp"

namespace tilecost {
namespace {

/// Arm's guide, in whole MB.
SweepLimit default_budget(const Frame& frame, Units units) {
    return {std::max<Bytes>(1, sustainable_bytes(frame) / megabyte(units)) * megabyte(units)};
}

/// A matrix names only what varies, but a review names a lone scene or level too.
void name_lone_picks(SweepMatrix& matrix, const Sweep& sweep) {
    const auto cell =
        std::ranges::find_if(sweep.cells, [](const SweepCell& each) { return each.derived != nullptr; });
    const std::vector<SweptSetting> swept = swept_settings(sweep);
    if (std::ranges::count(swept, SettingKind::Quality, &SweptSetting::kind) == 0)
        matrix.columns.back().title = cell->derived->quality;
    if (std::ranges::count(swept, SettingKind::Scene, &SweptSetting::kind) > 0) return;
    matrix.columns.insert(matrix.columns.begin(), text_column("scene", "Scene"));
    for (std::vector<Cell>& row : matrix.rows) row.insert(row.begin(), scene_name(cell->derived->scene));
}

void add_overview(Report& report, const ReviewReport& result) {
    const Sweep& sweep = result.overview.sweep;
    const SweepLimit limit =
        result.overview.limit.value_or(default_budget(result.frame.analysis.frame, report.units));
    SweepMatrix matrix = sweep_matrices(sweep).at(limit.is_rate ? 1 : 0);
    matrix.title = "Scenes by quality level";
    name_lone_picks(matrix, sweep);
    add_main_matrix(report, sweep, matrix, limit, "cell_features");
    if (!result.overview.limit) {
        report.sections.back().say(
            "The budget starts at what Arm says a phone can sustain. That figure is after compression and "
            "for the "
            "whole GPU, and these are raw render-target bytes, so type your own.",
            Tone::Faint);
    }
    add_cell_features(report, sweep);
}

void add_settings_sheet(Report& report, SettingsReport settings) {
    std::erase_if(settings.settings,
                  [&](const SettingCost& setting) { return !changes_the_cost(settings, setting); });
    ReportTable table = setting_values_table(settings);
    table.title = "Settings";
    report.add_sheet(
        std::move(table),
        fmt::format("The settings of {} that change its cost, each with the present value first. "
                    "Each value is tried alone, by building the frame again.",
                    settings.frame.name));
}

/// The overview's cover every scene, so the frame adds only what they lack.
std::vector<Notice> review_notices(const ReviewReport& result) {
    std::vector<Notice> list;
    add_loss_notices(list, result.frame.analysis.frame, result.frame.analysis.findings, result.frame.units);
    for (Notice& notice : notices(result.overview)) list.push_back(std::move(notice));
    for (Notice& notice : notices(result.frame)) {
        const bool is_said = std::ranges::any_of(list, [&](const Notice& said) {
            return said.topic == notice.topic &&
                   (notice.severity != Severity::Note || said.text.ends_with(notice.text));
        });
        if (!is_said) list.push_back(std::move(notice));
    }
    return list;
}

}  // namespace

Report report_of(const ReviewReport& result) {
    const Sweep& sweep = result.overview.sweep;
    const Frame& frame = result.frame.analysis.frame;
    Report report{Output::Workbook, result.frame.units, "Review of " + sweep.frames.front().name,
                  source_text(frame, result.frame.derivation.get())};
    report.headline = sweep_headline(sweep, report.units);
    report.add_frame_rate(shared_fps(sweep) == frame.fps ? std::optional(frame.fps) : std::nullopt);
    add_overview(report, result);
    add_settings_sheet(report, result.settings);
    const LiveText cost = live_cost_text(result.frame);
    report.section(frame.name).add(Paragraph{cost.text(), Tone::Accent, cost.formula()});
    add_analysis_sections(report, result.frame);
    report.add_notices(review_notices(result));
    return report;
}

}  // namespace tilecost
