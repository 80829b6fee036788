#include "model/review/gate/rises.hpp"

#include <algorithm>

#include "model/review/gate/derived_frames.hpp"
#include "model/scenario/knobs.hpp"

namespace tilecost {
namespace {

Check rise_check(const Requirement& requirement, RiseOf what, Sides<Bytes> bytes) {
    const double share = static_cast<double>(bytes.was) * requirement.percent / 100;
    const Bytes limit =
        std::max(static_cast<Bytes>(std::min(share, static_cast<double>(max_bytes))), requirement.limit);
    const Bytes rise = bytes.now - bytes.was;
    return {.rule = GateRule::MaxIncrease,
            .outcome = rise > limit ? Outcome::Failed : Outcome::Passed,
            .value = rise,
            .limit = limit,
            .rise_of = what,
            .rise_from = bytes.was};
}

/// The other pins replace or remove the very thing that was edited, which is what they are for.
bool pins_at_most_the_resolution(const GateFrame& gated) {
    return std::ranges::none_of(gated.effects, [](const WhatIfEffect& effect) {
        return !effect.names.empty() && knob_of(effect.kind).reach == Reach::Declarations;
    });
}

}  // namespace

std::optional<Bytes> bytes_under_new_rules(const Diff& diff) {
    const Frame& now = diff.frame(Side::New);
    const Frame& was = diff.frame(Side::Old);
    if (was.compiler == now.compiler && was.platform == now.platform) return std::nullopt;
    Frame upgraded = was;
    upgraded.compiler = now.compiler;
    upgraded.platform = now.platform;
    try {
        return price_shipped(upgraded).bill.totals.total_bytes;
    } catch (const InputError&) {
        return std::nullopt;
    }
}

Check check_increase(const FrameVerdict& frame, const Requirement& requirement) {
    const Diff& diff = frame.diff.value();
    const Bytes now = frame.bill().totals.total_bytes;
    Check whole = rise_check(requirement, RiseOf::Frame, {now - diff.delta_bytes, now});
    if (whole.broken()) return whole;
    if (frame.upgraded_bytes) {
        Check own = rise_check(requirement, RiseOf::EditsAlone, {*frame.upgraded_bytes, now});
        if (own.broken()) return own;
    }
    const auto& exported = frame.gated.recorded.exported_bytes;
    if (exported && diff.delta_bytes < 0 && pins_at_most_the_resolution(frame.gated)) {
        Check own = rise_check(requirement, RiseOf::Export, *exported);
        if (own.broken()) return own;
    }
    return whole;
}

bool hides_a_rise(const FrameVerdict& frame, const Budget& budget) {
    const Requirement* requirement = budget.find(GateRule::MaxIncrease);
    const auto check = std::ranges::find(frame.checks, GateRule::MaxIncrease, &Check::rule);
    const auto& exported = frame.gated.recorded.exported_bytes;
    return requirement != nullptr && check != frame.checks.end() && !check->broken() && exported &&
           rise_check(*requirement, RiseOf::Export, *exported).broken();
}

bool is_true_saving(const FrameVerdict& frame) {
    const auto& exported = frame.gated.recorded.exported_bytes;
    // What can no longer be priced has not become free.
    if (frame.gated.derivation && !newly_unpriced(frame.gated).others.empty()) return false;
    const auto adds_to_it = [](const Check& check) { return check.broken() && accepts_baseline(check.rule); };
    return frame.diff && frame.diff->delta_bytes < 0 && !frame.diff->losses.any() &&
           (!exported || exported->now <= exported->was) && std::ranges::none_of(frame.checks, adds_to_it);
}

}  // namespace tilecost
