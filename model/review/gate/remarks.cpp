#include "model/review/gate/remarks.hpp"

#include <algorithm>
#include <utility>

#include "model/review/diff/false_savings.hpp"
#include "model/review/gate/derived_frames.hpp"
#include "model/review/gate/rises.hpp"
#include "model/review/gate/rule_coverage.hpp"

namespace tilecost {
namespace {

/// Whether a what-if that changed nothing found nothing to work on, rather than found it so already.
bool missed_its_mark(const Frame& frame, const WhatIfEffect& effect) {
    if (effect.kind != WhatIfEffect::Kind::Msaa) return effect.kind == WhatIfEffect::Kind::Resolution;
    return effect.value != "1" && std::ranges::none_of(frame.resources, [&](const Resource& texture) {
               return std::to_string(samples_of(frame, texture)) == effect.value;
           });
}

std::vector<std::string> textures_that_dropped(const Diff& diff, bool Resource::*flag) {
    std::vector<std::string> names;
    for (const ResourceId id : diff.frame(Side::New).resources.ids()) {
        const Resource& texture = diff.frame(Side::New).resources[id];
        const std::optional<ResourceId> old = diff.matching.now.resources[id];
        if (old && diff.frame(Side::Old).resources[*old].*flag && !(texture.*flag))
            names.push_back(texture.name);
    }
    return names;
}

class FrameRemarks {
  public:
    FrameRemarks(const FrameVerdict& frame, const Budget& budget, const GateRun& run,
                 std::vector<GateRemark>& remarks)
        : frame_(frame), budget_(budget), run_(run), remarks_(remarks) {}

    void find() {
        find_lost();
        if (frame_.checks.empty()) warn(RemarkKind::NothingToCheck);
        for (std::size_t i = 0; i < budget_.requirements.size(); ++i) find_uncovered(i);
        if (frame_.gated.derivation) {
            find_of_settings();
        } else {
            find_of_what_ifs();
        }
        if (!frame_.diff) return;
        find_other_conditions(*frame_.diff);
        if (!frame_.gated.derivation) find_dropped_rules(*frame_.diff);
        find_unjudged(*frame_.diff);
    }

  private:
    GateRemark& warn(RemarkKind kind, std::size_t index = 0) {
        return remarks_.emplace_back(GateRemark{kind, true, frame_.gated.budget, &frame_, index});
    }
    GateRemark& note(RemarkKind kind, std::size_t index = 0) {
        warn(kind, index).is_warning = false;
        return remarks_.back();
    }
    void warn_of(std::vector<std::string> names, RemarkKind kind, std::size_t index = 0) {
        if (!names.empty()) warn(kind, index).names = std::move(names);
    }
    void note_of(std::vector<std::string> names, RemarkKind kind, std::size_t index = 0) {
        if (!names.empty()) note(kind, index).names = std::move(names);
    }
    [[nodiscard]] auto check_of(GateRule rule) const {
        return std::ranges::find(frame_.checks, rule, &Check::rule);
    }

    /// An old loss was named when it entered the baseline.
    void find_lost() {
        const bool is_compared = frame_.diff && !run_.writes_baseline;
        if (!is_compared && frame_.gated.derivation) return;
        Losses losses = is_compared || (frame_.diff && frame_.diff->losses.any())
                            ? frame_.diff->losses
                            : losses_of(frame_.gated.now);
        if (losses.any()) warn(RemarkKind::Lost).losses = std::move(losses);
    }

    void find_uncovered(std::size_t index) {
        const Requirement& requirement = budget_.requirements[index];
        if (std::ranges::binary_search(frame_.skipped, index)) {
            note(RemarkKind::Skipped, index);
            return;
        }
        if (frame_.diff && !frame_.gated.derivation)
            warn_of(lost_coverage(*frame_.diff, budget_, requirement).gone, RemarkKind::CoversLess, index);
        if (requirement.rule != GateRule::Merged) return;
        std::vector<std::string> cameras;
        for (const std::uint32_t graph :
             groups_to_merge(frame_.frame(), requirement, NameLookup(frame_.gated.now)).partial_graphs)
            cameras.push_back(frame_.frame().graphs[graph]);
        note_of(std::move(cameras), RemarkKind::PartialGroup, index);
    }

    void find_of_what_ifs() {
        using Kind = WhatIfEffect::Kind;
        for (std::size_t i = 0; i < frame_.gated.effects.size(); ++i) {
            const WhatIfEffect& effect = frame_.gated.effects[i];
            if (!effect.names.empty()) {
                if (std::ranges::count(budget_.what_if.others, Override{"platform", effect.value, true}) > 0)
                    note(RemarkKind::ImpliedPlatform, i);
            } else if (missed_its_mark(frame_.frame(), effect)) {
                warn(RemarkKind::MissedWhatIf, i);
            } else if (effect.kind == Kind::Msaa || effect.kind == Kind::Format) {
                note(RemarkKind::IdleWhatIf, i);
            }
        }
    }

    void find_of_settings() {
        if (frame_.gated.recorded.is_new) warn(RemarkKind::NotInBaseline);
        note_of(unpriced_names(frame_.gated), RemarkKind::Unpriced);
        warn_of(newly_unpriced(frame_.gated).others, RemarkKind::NewlyUnpriced);
    }

    void find_other_conditions(const Diff& diff) {
        const Frame& now = frame_.frame();
        const Frame& was = diff.frame(Side::Old);
        const Recorded& recorded = frame_.gated.recorded;
        if (was.resolution != now.resolution || was.fps != now.fps) {
            warn(RemarkKind::OtherScreen);
        } else if (recorded.exported_at) {
            note(RemarkKind::OtherWindow);
        }
        if (frame_.gated.derivation) return;
        if (was.compiler != now.compiler || was.platform != now.platform) warn(RemarkKind::OtherRules);
        if (recorded.total_bytes && recorded.total_bytes != diff.bill(Side::Old).totals.total_bytes)
            warn(RemarkKind::Repriced);
        if (run_.baseline_price_model < price_model_version && diff.delta_bytes != 0 && !now.origin.empty())
            warn(RemarkKind::ReadAnew);
        warn_of(recorded.overruled_followers, RemarkKind::OverruledFollowers);
    }

    void find_dropped_rules(const Diff& diff) {
        if (check_of(GateRule::TileOnly) != frame_.checks.end()) {
            warn_of(textures_that_dropped(diff, &Resource::camera_target), RemarkKind::DroppedCameraTarget);
        } else if (diff.frame(Side::Old).tile_only) {
            warn(RemarkKind::DroppedTileOnly);
        }
        warn_of(textures_that_dropped(diff, &Resource::memoryless), RemarkKind::DroppedMemoryless);
    }

    void find_unjudged(const Diff& diff) {
        const auto rise = check_of(GateRule::MaxIncrease);
        if (rise == frame_.checks.end()) {
            if (diff.delta_bytes > 0) warn(RemarkKind::UnjudgedRise);
        } else if (hides_a_rise(frame_, budget_)) {
            warn(RemarkKind::HiddenRise);
        } else if (is_true_saving(frame_) && -diff.delta_bytes > rise->limit.value_or(0) &&
                   !run_.has_what_ifs && !run_.writes_baseline) {
            note(RemarkKind::Gain);
        }
    }

    const FrameVerdict& frame_;
    const Budget& budget_;
    const GateRun& run_;
    std::vector<GateRemark>& remarks_;
};

void remark_on_waivers(const Verdict& verdict, std::size_t budget, std::vector<GateRemark>& remarks) {
    const std::vector<Waiver>& waivers = verdict.budgets.budgets[budget].waivers;
    std::vector<bool> is_used(waivers.size());
    for (const FrameVerdict& frame : verdict.frames_of(budget)) {
        for (const Check& check : frame.checks) {
            for (const std::size_t waiver : check.waivers) is_used[waiver] = true;
            for (const std::size_t waiver : check.outgrown_waivers) {
                is_used[waiver] = true;
                if (check.value > waivers[waiver].up_to.value_or(check.value))
                    remarks.push_back({RemarkKind::OutgrownWaiver, true, budget, &frame, waiver});
            }
        }
    }
    for (std::size_t i = 0; i < waivers.size(); ++i) {
        if (!is_used[i]) remarks.push_back({RemarkKind::IdleWaiver, true, budget, nullptr, i});
    }
}

}  // namespace

std::vector<GateRemark> find_remarks(const Verdict& verdict, const GateRun& run) {
    std::vector<GateRemark> remarks;
    for (const FrameVerdict& frame : verdict.frames)
        FrameRemarks(frame, verdict.budget_of(frame), run, remarks).find();
    for (std::size_t i = 0; i < verdict.budgets.budgets.size(); ++i) remark_on_waivers(verdict, i, remarks);
    return remarks;
}

}  // namespace tilecost
