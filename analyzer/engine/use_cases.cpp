#include "analyzer/engine/use_cases.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "analyzer/engine/project_source.hpp"
#include "model/base/limits.hpp"
#include "model/review/losses.hpp"
#include "model/review/sweep/sweep_sources.hpp"
#include "model/tuning/setting_fixes.hpp"
#include "reports/commands/analysis/notices.hpp"
#include "reports/stored/frame_json.hpp"
#include "reports/stored/settings_json.hpp"

namespace tilecost {

namespace {

const Derivation& settings_behind(const Built& built) {
    if (built.derivation) return *built.derivation;
    throw InputError({built.frame.file}, "This is a finished frame, so it has no settings.",
                     "Give tilecost the Unity project's folder, or a settings file.");
}

std::vector<urp::FeatureCost> features_of(const Frame& frame, const Bill& bill,
                                          const Derivation* derivation) {
    // A saving is found on a frame that is built anew, which would lack an edit of its passes or textures.
    const auto is_by_name = [](const Override& edit) { return knob_named(edit.option).type.is_repeatable(); };
    if (derivation == nullptr || std::ranges::any_of(derivation->edits, is_by_name))
        return urp::cost_by_feature(frame, bill);
    return urp::cost_by_feature(derivation->source.settings, frame, bill);
}

}  // namespace

Scenario on_device(Scenario scenario, const std::optional<DeviceChoice>& device) {
    if (device) scenario.overrides = with_device(scenario.overrides, device->device);
    return scenario;
}

AnalysisReport run_analysis(const FrameRequest& request, Search advice) {
    const Scenario scenario = on_device(request.scenario, request.device);
    Built built = scenario.build();
    consider_other_scenes(scenario, built);
    if (request.tile_only) built.frame.tile_only = true;
    AnalysisReport report{analyze(std::move(built.frame)), request.units, std::move(built.effects)};
    const Analysis& analysis = report.analysis;
    const Frame& frame = analysis.frame;
    report.advice = tuning::advise_with_settings(frame, analysis.shipped(), advice, built.derivation.get());
    report.derivation = built.derivation;
    report.features = features_of(frame, analysis.shipped().bill, built.derivation.get());
    if (frame.tile_only) report.tile_only = validate_tile_only(frame, analysis.shipped());
    if (request.device) {
        report.estimates = {estimate(frame, analysis.before, *request.device),
                            estimate(frame, analysis.after, *request.device)};
    }
    return report;
}

SettingsReport run_settings(const FrameRequest& request) {
    Built built = on_device(request.scenario, request.device).build();
    SettingsReport report;
    report.settings = setting_costs(settings_behind(built));
    report.total_bytes = price_shipped(built.frame).bill.totals.total_bytes;
    report.frame = std::move(built.frame);
    report.derivation = built.derivation;
    report.what_ifs = std::move(built.effects);
    report.units = request.units;
    return report;
}

SweepReport run_sweep(const SweepRequest& request) {
    SweepAxes axes = sweep_axes_of(request.values);
    axes.devices = request.devices;
    axes.compressions = request.compressions;
    expand_project_axes(axes, request.sources);
    SweepReport report{sweep_sources(request.sources, std::move(axes)), request.units, request.limit};
    for (const auto& source : request.sources) {
        for (std::string& warning : source->warnings(Overrides{} + request.values))
            report.sweep.assumptions.push_back(std::move(warning));
    }
    return report;
}

WithFiles<AdviceReport> run_advice(const FrameRequest& request, const AdviceOptions& options) {
    const Scenario scenario = on_device(request.scenario, request.device);
    Built built = scenario.build();
    if (options.limit || !options.kept.empty()) settings_behind(built);
    consider_other_scenes(scenario, built);
    // Not as one braced list: g++ 12 destroys members that it has not made if a later initializer throws.
    WithFiles<AdviceReport> result;
    AdviceReport& report = result.report;
    report.accepted = options.accepted;
    report.units = request.units;
    report.written_file = options.fixed_frame_file;
    if (options.limit) report.fit = std::make_shared<FitReport>(run_fit(scenario, built, options));
    report.frame = std::move(built.frame);
    report.what_ifs = std::move(built.effects);
    report.derivation = built.derivation;
    const PricedPlan shipped = price_shipped(report.frame);
    report.advice = tuning::advise_with_settings(report.frame, shipped, Search::Full, built.derivation.get(),
                                                 options.kept);
    report.losses = find_losses(report.frame, shipped.plan);
    if (request.device)
        report.estimates =
            estimate_savings(report.frame, shipped, report.advice, report.accepted, *request.device);
    if (report.written_file) {
        result.files.push_back(
            {*report.written_file, frame_json(fixed_frame(report.frame, report.advice, report.accepted))});
    }
    return result;
}

ImportResult run_import(const Scenario& scenario, ImportAs kind) {
    const ExportParts parts = parts_of_export(scenario.source);
    Built built = parts.frame->build(scenario.overrides);
    std::vector<std::string> notes;
    for (const WhatIfEffect& effect : built.effects) notes.push_back(what_if_text(effect));
    std::vector<Notice> notices;
    add_source_notices(notices, built.frame, built.derivation.get());
    if (kind == ImportAs::Settings) {
        const Derivation& derivation = settings_behind(built);
        if (!derivation.edits.empty()) {
            throw InputError({},
                             fmt::format("--{} changes the frame, so a settings file cannot hold it.",
                                         derivation.edits.front().option),
                             "Leave it out here, and give it to the commands that read the file.");
        }
        for (const Notice& notice : notices) notes.push_back(notice.text);
        return {settings_file_text(derivation.source.settings), std::move(notes)};
    }
    // The file is all that a later reader has.
    built.frame.assumptions.clear();
    for (const Notice& notice : notices) built.frame.assumptions.push_back(notice.text);
    Json file = frame_json_value(built.frame);
    // Copied, not written anew: a value that an export leaves out is unknown, which differs from its default.
    if (!parts.settings_json.empty()) file["settings"] = Json::parse(parts.settings_json);
    std::string text = json_text(file);
    if (text.size() > limits::frame_file_bytes) {
        throw InputError({built.frame.file},
                         fmt::format("Its frame file would be larger than the limit of {} MB.",
                                     limits::frame_file_bytes >> 20U),
                         "Give the other commands this file itself.");
    }
    return {std::move(text), std::move(notes)};
}

}  // namespace tilecost
