#include <utility>

#include "analyzer/engine/use_cases.hpp"
#include "model/frame/screen_followers.hpp"
#include "model/review/diff/shared_followers.hpp"

namespace tilecost {
namespace {

/// Builds the new side again with the old side's answers to which textures follow the screen. Returns what
/// traffic changes by at the frames' own resolution, if they have the same.
Bytes scale_both_alike(const Sides<Scenario>& scenarios, Built& now) {
    Sides<Frame> own;
    for (const Side side : both_sides) own[side] = scenarios[side].source->build({}).frame;
    state_screen_followers(own.was);
    share_screen_followers(own.was, own.now, OldAnswers::Decide);
    now = source_of(own.now)->build(scenarios.now.overrides);
    if (own.was.resolution != own.now.resolution) return 0;
    try {
        return price_shipped(own.now).bill.totals.total_bytes -
               price_shipped(own.was).bill.totals.total_bytes;
    } catch (const InputError&) {
        return 0;  // only another what-if makes it valid
    }
}

}  // namespace

DiffReport run_diff(const DiffRequest& request) {
    Sides<Scenario> scenarios;
    Sides<Built> built;
    for (const Side side : both_sides) {
        scenarios[side] = on_device(request.scenarios[side], request.device);
        built[side] = scenarios[side].build();
    }
    DiffReport report;
    report.units = request.units;
    if (!built.was.derivation && !built.now.derivation &&
        find_override(scenarios.now.overrides, "resolution") != nullptr)
        report.unpinned_delta_bytes = scale_both_alike(scenarios, built.now);
    report.diff = diff_frames(std::move(built.was.frame), std::move(built.now.frame));
    report.what_ifs = {std::move(built.was.effects), std::move(built.now.effects)};
    if (request.device) {
        const Sides<PricedFrame>& sides = report.diff.sides;
        report.estimates = {estimate(sides.was.frame, sides.was.priced, *request.device),
                            estimate(sides.now.frame, sides.now.priced, *request.device)};
    }
    return report;
}

}  // namespace tilecost
