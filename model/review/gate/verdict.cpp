#include "model/review/gate/verdict.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>

#include "model/base/names.hpp"
#include "model/review/gate/blame.hpp"
#include "model/review/gate/derived_frames.hpp"
#include "model/review/gate/feature_limits.hpp"
#include "model/review/gate/rises.hpp"
#include "model/review/gate/rule_checks.hpp"
#include "model/review/gate/rule_coverage.hpp"
#include "model/review/gate/waivers.hpp"

namespace tilecost {
namespace {

NameKind kind_named_by(const Requirement& requirement) {
    return requirement.rule == GateRule::Memoryless ? NameKind::Texture : NameKind::Pass;
}

/// `remedy` is added to the fix.
[[noreturn]] void refuse_missing_name(const std::string& file, const Requirement& requirement,
                                      const Pattern& name, std::span<const Frame* const> frames,
                                      const std::string& where, std::string_view remedy) {
    const NameKind kind = kind_named_by(requirement);
    const std::vector<std::string_view> declared = declared_names(frames, kind);
    const bool idle = matches_any(name.text, declared);
    const char* what = kind == NameKind::Pass ? "pass" : "texture";
    const char* state = !idle ? "is not" : kind == NameKind::Pass ? "is culled" : "is used by no live pass";
    throw InputError(
        {file, name.position},
        fmt::format(R"(The rule "{}" is about the {} "{}", which {} in {}, so it checks nothing.)",
                    name_of(requirement.rule), what, name.text, state, where),
        fmt::format("Correct or remove the rule{}.{}", remedy,
                    idle ? "" : " " + spelling_hint(name.text, declared)));
}

/// A budget over many frames may name what only some of them have, but not what none has, nor what a frame
/// has lost since the baseline.
void require_names_present(const std::string& file, const Budget& budget,
                           std::span<const FrameVerdict> frames) {
    std::vector<const Frame*> all;
    std::vector<std::size_t> skips(budget.requirements.size());
    for (const FrameVerdict& frame : frames) {
        all.push_back(&frame.frame());
        for (const std::size_t index : frame.skipped) ++skips[index];
    }
    for (const FrameVerdict& frame : frames) {
        for (const std::size_t index : frame.skipped) {
            const Requirement& requirement = budget.requirements[index];
            const Pattern& name = *NameLookup(frame.gated.now).missing_name(requirement);
            const std::array only{&frame.frame()};
            if (skips[index] == frames.size()) {
                const bool in_others =
                    matches_any(name.text, declared_names(all, kind_named_by(requirement)));
                if (frames.size() == 1 || in_others)
                    refuse_missing_name(file, requirement, name, only, frame.gated.path, "");
                refuse_missing_name(file, requirement, name, all, "any frame of this budget", "");
            }
            if (frame.diff && NameLookup(frame.diff->sides.was).missing_name(requirement) == nullptr) {
                refuse_missing_name(file, requirement, name, only, frame.gated.path + " any more",
                                    ", or accept the change with --update-baseline");
            }
        }
    }
}

/// Test reports and fingerprints need each check of a frame to have a name of its own.
void number_repeated_subjects(std::vector<Check>& checks) {
    std::set<std::pair<GateRule, std::string>> taken;
    std::map<std::pair<GateRule, std::string>, std::size_t> repeats;
    for (Check& check : checks) {
        const std::pair key{check.rule, check.subject};
        while (!taken.emplace(check.rule, check.subject).second)
            check.subject = fmt::format("{} ({})", key.second, ++repeats[key] + 1);
    }
}

void check_frame(FrameVerdict& frame, const Budget& budget, Day today) {
    const auto add = [&](std::vector<Check> checks, Position position) {
        for (Check& check : checks) frame.checks.emplace_back(std::move(check)).position = position;
    };
    const NameLookup names(frame.gated.now);
    for (std::size_t i = 0; i < budget.requirements.size(); ++i) {
        if (names.missing_name(budget.requirements[i]) != nullptr) {
            frame.skipped.push_back(i);
        } else {
            add(check_requirement(frame, budget.requirements[i], names, today),
                budget.requirements[i].position);
        }
    }
    add(check_own_rules(frame, budget), {});
    number_repeated_subjects(frame.checks);
    apply_levels_and_waivers(frame, budget);
}

}  // namespace

Outcome FrameVerdict::outcome() const {
    Outcome worst = Outcome::Passed;
    for (const Check& check : checks) worst = std::max(worst, check.outcome);
    return worst;
}

std::size_t Verdict::count(Outcome outcome) const {
    std::size_t sum = 0;
    for (const FrameVerdict& frame : frames)
        sum += static_cast<std::size_t>(std::ranges::count(frame.checks, outcome, &Check::outcome));
    return sum;
}

Verdict judge(BudgetFile budgets, std::vector<GateFrame> frames, std::vector<PricedFrame> old_sides,
              Day today) {
    Verdict verdict{.budgets = std::move(budgets)};
    for (std::size_t i = 0; i < frames.size(); ++i) {
        FrameVerdict& frame = verdict.frames.emplace_back(FrameVerdict{.gated = std::move(frames[i])});
        const Budget& budget = verdict.budget_of(frame);
        if (frame.gated.derivation) {
            frame.diff = diff_from_recorded(frame.gated);
        } else if (!old_sides.empty()) {
            frame.diff = diff_priced(std::move(old_sides[i]), frame.gated.now);
            frame.upgraded_bytes = bytes_under_new_rules(*frame.diff);
        }
        if (budget.device) frame.estimate = estimate(frame.frame(), frame.gated.now.priced, *budget.device);
        check_frame(frame, budget, today);
    }
    for (std::size_t i = 0; i < verdict.budgets.budgets.size(); ++i) {
        require_names_present(verdict.budgets.file, verdict.budgets.budgets[i], verdict.frames_of(i));
        require_limited_features(verdict.budgets.file, verdict.budgets.budgets[i], verdict.frames_of(i));
        require_waiver_targets(verdict.budgets.file, verdict.budgets.budgets[i], verdict.frames_of(i));
    }
    group_alike_frames(verdict.frames);
    mark_new_frames_of_risen_levels(verdict.frames);
    for (FrameVerdict& frame : verdict.frames) {
        if (!frame.gated.derivation)
            require_same_coverage(verdict.budgets.file, verdict.budget_of(frame), frame);
        blame_broken_checks(frame, verdict.budget_of(frame));
    }
    return verdict;
}

std::span<const FrameVerdict> Verdict::frames_of(std::size_t budget) const {
    const auto budget_index = [](const FrameVerdict& frame) { return frame.gated.budget; };
    return {std::ranges::lower_bound(frames, budget, {}, budget_index),
            std::ranges::upper_bound(frames, budget, {}, budget_index)};
}

}  // namespace tilecost
