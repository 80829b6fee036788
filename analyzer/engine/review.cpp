#include <algorithm>

#include "analyzer/engine/project_source.hpp"
#include "analyzer/engine/use_cases.hpp"
#include "reports/commands/sweep/sweep_report.hpp"

namespace tilecost {
namespace {

ReviewReport review_of(SweepReport overview, const FrameRequest& request) {
    ReviewReport review;
    review.overview = std::move(overview);
    review.frame = run_analysis(request, Search::Full);
    review.settings = run_settings(request);
    return review;
}

}  // namespace

std::optional<ReviewReport> run_review(const FrameRequest& request) {
    const Scenario scenario = on_device(request.scenario, request.device);
    if (as_project(*scenario.source) == nullptr) return std::nullopt;
    SweepRequest all{{scenario.source}, without_options(scenario.overrides, {"scene", "quality"})};
    all.units = request.units;
    try {
        return review_of(run_sweep(all), request);
    } catch (const InputError&) {
        // The frame's own scene may be the only one that can be priced: it need not be in the build.
        all.values = scenario.overrides;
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
    FrameRequest one{{request.sources.front(), without_options(request.values, {"scene", "quality"})}};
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
