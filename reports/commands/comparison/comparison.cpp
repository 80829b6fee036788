#include "reports/commands/comparison/comparison.hpp"

#include <algorithm>
#include <numeric>

#include "reports/commands/analysis/analysis_report.hpp"
#include "reports/commands/diff/diff_report.hpp"
#include "reports/wording/reasons.hpp"

namespace tilecost {
namespace {

template <class Id>
Table<Id, std::uint32_t> own_places(std::size_t count) {
    Table<Id, std::uint32_t> places(count);
    std::iota(places.begin(), places.end(), 0U);
    return places;
}

ComparedPlan compared_plan(const char* label, std::string about, const Frame& frame,
                           const PricedPlan& priced) {
    return {.label = label,
            .about = std::move(about),
            .frame = &frame,
            .priced = &priced,
            .columns = own_places<PassId>(frame.passes.size()),
            .rows = own_places<ResourceId>(frame.resources.size())};
}

void align_by_matching(Comparison& comparison, const Matching& matching) {
    auto& [was, now] = comparison.plans;
    was.columns = matching.was.places;
    now.columns = matching.now.places;
    auto next_row = static_cast<std::uint32_t>(now.rows.size());
    for (const ResourceId id : was.rows.ids()) {
        const std::optional<ResourceId> kept = matching.was.resources[id];
        was.rows[id] = kept ? now.rows[*kept] : next_row++;
    }
    for (const PassId id : now.columns.ids()) comparison.passes.push_back({matching.now.passes[id], id});
    for (const PassId id : was.columns.ids()) {
        if (!matching.was.passes[id]) comparison.passes.push_back({id, std::nullopt});
    }
    // Removed passes stand where they were.
    std::ranges::sort(comparison.passes, {}, [&](const PassPair& pair) {
        return pair[1] ? matching.now.places[*pair[1]] : matching.was.places[*pair[0]];
    });
}

}  // namespace

Comparison comparison_of(const AnalysisReport& report) {
    const Analysis& analysis = report.analysis;
    const Frame& frame = analysis.frame;
    const auto plan = [&](const char* label, const PricedPlan& priced) {
        return compared_plan(label, std::string(plan_title(priced.plan.source)), frame, priced);
    };
    Comparison comparison{
        .units = report.units,
        .plans = {plan("Before", analysis.before), plan("After", analysis.after)},
        .shows_rise = analysis.after.bill.totals.total_bytes > analysis.before.bill.totals.total_bytes,
        .main = ships_captured(frame) ? 0U : 1U};
    if (report.estimates) {
        comparison.plans[0].estimate = &report.estimates->before;
        comparison.plans[1].estimate = &report.estimates->after;
    }
    for (const PassId id : frame.passes.ids()) comparison.passes.push_back({id, id});
    return comparison;
}

Comparison comparison_of(const DiffReport& report) {
    const Diff& diff = report.diff;
    const auto plan = [&](const char* label, Side side) {
        ComparedPlan compared =
            compared_plan(label, side_title(diff, side), diff.frame(side), diff.sides[side].priced);
        if (report.estimates) compared.estimate = &(*report.estimates)[side];
        return compared;
    };
    Comparison comparison{.units = report.units,
                          .plans = {plan("Old", Side::Old), plan("New", Side::New)},
                          .is_diff = true,
                          .shows_rise = true};
    align_by_matching(comparison, diff.matching);
    return comparison;
}

GridPlace place_in(const ComparedPlan& plan, std::optional<PassId> pass, std::optional<ResourceId> resource) {
    GridPlace place;
    if (pass) place.column = plan.columns[*pass];
    if (resource) place.row = plan.rows[*resource];
    return place;
}

}  // namespace tilecost
