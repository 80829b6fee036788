#include "model/review/gate/fix_finder.hpp"

#include "model/review/gate/rule_checks.hpp"
#include "model/tuning/setting_fixes.hpp"

namespace tilecost {
namespace {

/// A fix to the change at fault if there is one, and else to what pays for it.
const Fix* find_fix(const FrameVerdict& frame, const Check& check, const Advice& advice) {
    std::vector<PassId> passes;
    std::vector<ResourceId> resources;
    for (const std::size_t cause : check.causes) {
        const Change& change = frame.diff->changes[cause];
        if (change.pass.now) passes.push_back(*change.pass.now);
        if (change.resource.now) resources.push_back(*change.resource.now);
    }
    if (check.causes.empty() && !check.limit && check.culprit) passes.push_back(*check.culprit);
    if (const Fix* fix = best_fix_touching(advice, passes, resources)) return fix;
    if (check.rule == GateRule::MaxPerFrame || check.rule == GateRule::MaxPerSecond) {
        const std::vector<const Fix*> best = top_fixes(advice, 1);
        return best.empty() ? nullptr : best.front();
    }
    resources = check.textures;
    if (check.rule == GateRule::MaxIncrease && !check.causes.empty()) {
        for (const TransferChange& moved : frame.diff->changes[check.causes.front()].transfers) {
            if (moved.transfer.now && moved.delta_bytes > 0)
                resources.push_back(frame.bill().transfers[*moved.transfer.now].resource);
        }
    }
    return best_fix_touching(advice, check.passes, resources);
}

/// How many passes and textures break a rule about structure.
std::size_t count_offenders(const FrameVerdict& frame, const Budget& budget, GateRule rule) {
    std::size_t count = 0;
    const auto add = [&](const std::vector<Check>& checks) {
        for (const Check& check : checks)
            count += check.rule == rule ? check.passes.size() + check.textures.size() : 0;
    };
    const NameLookup names(frame.gated.now);
    for (const Requirement& requirement : budget.requirements) {
        if (requirement.rule == rule && names.missing_name(requirement) == nullptr)
            add(check_requirement(frame, requirement, names, Day{}));
    }
    add(check_own_rules(frame, budget));
    return count;
}

}  // namespace

FixFinder::FixFinder(const FrameVerdict& frame, const Budget& budget)
    : frame_(frame),
      budget_(budget),
      advice_(tuning::advise_with_settings(frame.frame(), frame.gated.now.priced, Search::Full,
                                           frame.gated.derivation.get())) {}

std::optional<Fix> FixFinder::best_for(const Check& check) {
    if (check.limit) {
        const Fix* fix = find_fix(frame_, check, advice_);
        return fix == nullptr ? std::nullopt : std::optional(*fix);
    }
    Advice& candidates = candidates_.try_emplace(check.rule, advice_).first->second;
    while (trials_left_ > 0) {
        const Fix* fix = find_fix(frame_, check, candidates);
        if (fix == nullptr) break;
        --trials_left_;
        if (mends(*fix, check.rule)) return *fix;
        candidates.fixes.erase(candidates.fixes.begin() + (fix - candidates.fixes.data()));
    }
    return std::nullopt;
}

bool FixFinder::mends(const Fix& fix, GateRule rule) const {
    FrameVerdict fixed;
    fixed.gated.now.frame = fixed_frame(frame_.frame(), fix);
    fixed.gated.now.priced = price_shipped(fixed.frame());
    try {
        return count_offenders(fixed, budget_, rule) < count_offenders(frame_, budget_, rule);
    } catch (const InputError&) {
        // The fix has removed what the rule is about.
        return false;
    }
}

}  // namespace tilecost
