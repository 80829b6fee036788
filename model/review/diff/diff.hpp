#pragma once

#include <vector>

#include "model/review/diff/change.hpp"
#include "model/review/diff/matching.hpp"
#include "model/review/finding.hpp"

namespace tilecost {

/// A setting that differs, so that the two frames are not like for like.
enum class Mismatch : std::uint8_t { Compiler, Platform, Resolution, Fps, PlanSource };
constexpr auto enum_names(Mismatch /*tag*/) {
    return std::to_array<std::string_view>({"compiler", "platform", "resolution", "fps", "plan_source"});
}

/// Signs that a frame is broken. Each saves bytes, and none is a gain. Ids are that frame's.
struct Losses {
    std::vector<Finding> content;
    std::vector<ResourceId> priceless;  ///< in use, but without a format or a size
    bool screen = false;                ///< nothing draws to a backbuffer
    bool reads = false;                 ///< a capture does not show what shaders read

    [[nodiscard]] bool any() const { return !content.empty() || !priceless.empty() || screen || reads; }
};

struct Diff {
    Sides<PricedFrame> sides;
    Matching matching;
    Sides<Table<PassId, std::uint32_t>> occurrences;  ///< `name_occurrences`, to tell namesakes apart
    Bytes delta_bytes = 0;                            ///< new minus old, a frame
    /// Their bytes add up to `delta_bytes`. Largest first, whatever the sign; those without bytes come last.
    std::vector<Change> changes;
    std::vector<Mismatch> mismatches;
    Losses losses;  ///< that only the new frame has

    [[nodiscard]] const Frame& frame(Side side) const { return sides[side].frame; }
    [[nodiscard]] const Plan& plan(Side side) const { return sides[side].priced.plan; }
    [[nodiscard]] const Bill& bill(Side side) const { return sides[side].priced.bill; }
    /// As the bill of `changed.side()` has it.
    [[nodiscard]] const Transfer& transfer(const TransferChange& changed) const {
        return bill(changed.side()).transfers[*changed.transfer[changed.side()]];
    }
    /// New minus old, each at its own frame rate.
    [[nodiscard]] Bytes delta_bytes_per_second() const {
        return per_second(frame(Side::New), bill(Side::New).totals.total_bytes) -
               per_second(frame(Side::Old), bill(Side::Old).totals.total_bytes);
    }
};

/// Compares the plans that ship, and blames each changed byte on the edit that caused it, not on the pass
/// that pays. Throws FrameRejected.
Diff diff_frames(Frame old_frame, Frame new_frame);

/// The same for frames that are already priced.
Diff diff_priced(PricedFrame old_side, PricedFrame new_side);

/// All but `changes` and `losses`, for a caller that knows the edits.
Diff diff_without_changes(Sides<PricedFrame> sides);

}  // namespace tilecost
