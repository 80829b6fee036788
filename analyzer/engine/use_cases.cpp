#include "analyzer/engine/use_cases.hpp"

#include <fmt/format.h>

#include "model/base/limits.hpp"
#include "model/review/sweep/sweep_sources.hpp"
#include "reports/stored/frame_json.hpp"

namespace tilecost {

Scenario on_device(Scenario scenario, const std::optional<DeviceChoice>& device) {
    if (device) scenario.overrides = with_device(scenario.overrides, device->device);
    return scenario;
}

AnalysisReport run_analysis(const AnalysisRequest& request) {
    Built built = on_device(request.scenario, request.device).build();
    if (request.tile_only) built.frame.tile_only = true;
    AnalysisReport report{analyze(std::move(built.frame)), request.units, std::move(built.effects)};
    const Analysis& analysis = report.analysis;
    const Frame& frame = analysis.frame;
    report.advice = advise(frame, analysis.shipped(), Search::Quick);
    if (frame.tile_only) report.tile_only = validate_tile_only(frame, analysis.shipped());
    if (request.device) {
        report.estimates = {estimate(frame, analysis.before, *request.device),
                            estimate(frame, analysis.after, *request.device)};
    }
    return report;
}

DiffReport run_diff(const DiffRequest& request) {
    Built was = on_device(request.scenarios.was, request.device).build();
    Built now = on_device(request.scenarios.now, request.device).build();
    DiffReport report{diff_frames(std::move(was.frame), std::move(now.frame)),
                      request.units,
                      {std::move(was.effects), std::move(now.effects)}};
    if (request.device) {
        const Sides<PricedFrame>& sides = report.diff.sides;
        report.estimates = {estimate(sides.was.frame, sides.was.priced, *request.device),
                            estimate(sides.now.frame, sides.now.priced, *request.device)};
    }
    return report;
}

SweepReport run_sweep(const SweepRequest& request) {
    SweepAxes axes = sweep_axes_of(request.values);
    axes.devices = request.devices;
    axes.compressions = request.compressions;
    expand_project_axes(axes, request.sources);
    return {sweep_sources(request.sources, std::move(axes)), request.units, request.limit};
}

AdviceResult run_advice(const AdviceRequest& request) {
    Built built = on_device(request.scenario, request.device).build();
    // Not as one braced list: g++ 12 destroys members that it has not made if a later initializer throws.
    AdviceResult result;
    AdviceReport& report = result.report;
    report.accepted = request.accepted;
    report.units = request.units;
    report.written_file = request.fixed_frame_file;
    report.frame = std::move(built.frame);
    report.what_ifs = std::move(built.effects);
    const PricedPlan shipped = price_shipped(report.frame);
    report.advice = advise(report.frame, shipped, Search::Full);
    if (request.device)
        report.estimates =
            estimate_savings(report.frame, shipped, report.advice, report.accepted, *request.device);
    if (report.written_file) {
        result.files.push_back(
            {*report.written_file, frame_json(fixed_frame(report.frame, report.advice, report.accepted))});
    }
    return result;
}

ImportResult run_import(const Scenario& scenario) {
    Built built = scenario.build();
    std::string text = frame_json(built.frame);
    if (text.size() > limits::frame_file_bytes) {
        throw InputError({built.frame.file},
                         fmt::format("Its frame file would be larger than the limit of {} MB.",
                                     limits::frame_file_bytes >> 20U),
                         "Give the other commands this file itself.");
    }
    return {std::move(text), std::move(built.effects)};
}

}  // namespace tilecost
