#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "model/advice/advice.hpp"
#include "model/device/estimate.hpp"
#include "model/review/diff/diff.hpp"
#include "model/review/gate/baseline.hpp"
#include "model/review/gate/date.hpp"
#include "model/review/tile_only/tile_only.hpp"

namespace tilecost {

/// From best to worst. Only `Failed` fails the gate.
enum class Outcome : std::uint8_t { Passed, Waived, Warning, Failed };
constexpr auto enum_names(Outcome /*tag*/) {
    return std::to_array<std::string_view>({"passed", "waived", "warning", "failed"});
}

/// What a check of `MaxIncrease` compares.
enum class RiseOf : std::uint8_t {
    Frame,
    EditsAlone,  ///< with the baseline under the new compiler and platform, whose saving would hide the rise
    Export,      ///< before the pinned resolution, which would make a fall of it
};

/// One rule on one frame.
struct Check {
    GateRule rule{};
    /// What tells it from the frame's other checks of that rule. It holds no line number and no amount.
    std::string subject;
    Position position;  ///< in the budget file; none for what the frame asks of itself
    Outcome outcome = Outcome::Passed;
    /// Bytes, bytes a second or days. For `MaxIncrease` the rise; for a rule about structure, the bytes that
    /// breaking it moves.
    std::int64_t value = 0;
    std::optional<std::int64_t> limit;  ///< none for a rule about structure
    /// Those that a per-pass limit adds up, that begin another render pass, or that leave the tile.
    std::vector<PassId> passes;
    /// Those that break the rule; for a limit on memory, the largest.
    std::vector<ResourceId> textures;
    std::vector<std::size_t> transfers;  ///< the largest few behind `value`, as indices into the bill
    /// The first that ends too soon: inside a `Merged` group, or before a texture is loaded again.
    std::optional<std::size_t> ended_render_pass;
    /// Of `Merged`: the passes on either side of its splits lie from here to there.
    PassId first_pass{};
    PassId last_pass{};
    std::optional<TileOnlyViolation> violation;

    // The rest is only filled in for a broken rule.
    std::vector<std::size_t> causes;  ///< indices into the diff's changes, most to blame first
    std::optional<PassId> culprit;
    std::optional<Fix> fix;
    /// The waivers that would together excuse it, were it not past an `up_to`.
    std::vector<std::size_t> outgrown_waivers;
    std::vector<std::size_t> waivers;  ///< indices into the budget's

    RiseOf rise_of = RiseOf::Frame;
    Bytes rise_from = 0;

    [[nodiscard]] bool broken() const { return outcome != Outcome::Passed; }
};

struct FrameVerdict {
    GateFrame gated;
    std::optional<Diff> diff;  ///< from the baseline
    std::optional<Estimate> estimate;
    std::vector<Check> checks;
    /// The budget's requirements that name something which only its other frames have.
    std::vector<std::size_t> skipped;
    /// After an upgrade: the baseline's frame under the new compiler and platform.
    std::optional<Bytes> upgraded_bytes;
    /// One setting can fail hundreds of a project's frames in the same way. The worst is told, and
    /// lists the others here, as indices into the verdict's frames.
    std::vector<std::size_t> alike;
    bool is_told_by_another = false;
    /// It has no baseline to show a cause, but a setting of its level has made other scenes more expensive.
    bool is_new_in_risen_level = false;

    [[nodiscard]] const Frame& frame() const { return gated.now.frame; }
    [[nodiscard]] const Plan& plan() const { return gated.now.priced.plan; }
    [[nodiscard]] const Bill& bill() const { return gated.now.priced.bill; }
    [[nodiscard]] Outcome outcome() const;
};

struct Verdict {
    BudgetFile budgets;
    std::vector<FrameVerdict> frames;  ///< by budget, then path

    [[nodiscard]] const Budget& budget_of(const FrameVerdict& frame) const {
        return budgets.budgets[frame.gated.budget];
    }
    [[nodiscard]] std::span<const FrameVerdict> frames_of(std::size_t budget) const;
    [[nodiscard]] std::size_t count(Outcome outcome) const;
    [[nodiscard]] bool passed() const { return count(Outcome::Failed) == 0; }
};

/// `old_sides` is `baseline_sides`, or empty where no budget has `MaxIncrease`. Throws InputError for a rule
/// that would check nothing, so that a gate is never green for want of something to look at.
Verdict judge(BudgetFile budgets, std::vector<GateFrame> frames, std::vector<PricedFrame> old_sides,
              Day today);

}  // namespace tilecost
