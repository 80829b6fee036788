#include "analyzer/engine/review.hpp"

#include <algorithm>

#include "analyzer/engine/project_source.hpp"
#include "reports/commands/sweep/sweep_settings.hpp"

namespace tilecost {
namespace {

Overrides without_scene_and_quality(Overrides overrides) {
    std::erase_if(overrides,
                  [](const Override& each) { return each.option == "scene" || each.option == "quality"; });
    return overrides;
}

ReviewReport review_of(SweepReport overview, const AnalysisRequest& request) {
    ReviewReport review;
    review.overview = std::move(overview);
    review.frame = run_analysis(request);
    review.frame.advice = run_advice({request.scenario, request.device, request.units}).report.advice;
    review.settings = run_settings({request.scenario, request.device, request.units});
    return review;
}

}  // namespace

std::optional<ReviewReport> run_review(const AnalysisRequest& request) {
    const Scenario& scenario = request.scenario;
    if (as_project(*scenario.source) == nullptr) return std::nullopt;
    SweepRequest all{{scenario.source},
                     without_scene_and_quality(on_device(scenario, request.device).overrides)};
    all.units = request.units;
    try {
        return review_of(run_sweep(all), request);
    } catch (const InputError&) {
        // The frame's own scene may be the only one that can be priced: it need not be in the build.
        all.values = on_device(scenario, request.device).overrides;
        return review_of(run_sweep(all), request);
    }
}

std::optional<ReviewReport> run_review(const SweepRequest& request, const SweepReport& overview) {
    const Sweep& sweep = overview.sweep;
    const bool is_overview = std::ranges::all_of(swept_settings(sweep), [](const SweptSetting& setting) {
        return setting.kind == SettingKind::Scene || setting.kind == SettingKind::Quality;
    });
    if (!is_overview || as_project(*request.sources.front()) == nullptr) return std::nullopt;

    const SweepCell& first =
        *std::ranges::find_if(sweep.cells, [](const SweepCell& cell) { return cell.price.has_value(); });
    AnalysisRequest one{{request.sources.front(), without_scene_and_quality(request.values)}};
    one.units = request.units;
    if (first.device) one.device = DeviceChoice{sweep.axes.devices[*first.device], first.compression};
    const bool has_rejections =
        std::ranges::any_of(sweep.cells, [](const SweepCell& cell) { return !cell.price; });
    for (const Override& pick :
         {Override{"scene", first.derived->scene}, Override{"quality", first.derived->quality}}) {
        if (has_rejections || find_override(request.values, pick.option) != nullptr)
            one.scenario.overrides.push_back(pick);
    }
    return review_of(overview, one);
}

}  // namespace tilecost
