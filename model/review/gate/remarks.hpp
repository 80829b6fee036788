#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "model/review/gate/verdict.hpp"

// What the gate did not check, or may not notice. Reports put these into words.
namespace tilecost {

/// Each says what `GateRemark::index` and `names` hold.
enum class RemarkKind : std::uint8_t {
    NothingToCheck,
    Skipped,         ///< a requirement whose name matches nothing in this frame
    PartialGroup,    ///< a requirement, and the cameras that have only a part of its group
    CoversLess,      ///< a requirement, and what it covered in the baseline that is gone
    IdleWaiver,      ///< a waiver; it is about no frame
    OutgrownWaiver,  ///< a waiver
    Lost,            ///< `losses`
    OtherScreen,
    OtherWindow,  ///< exported at another size than the baseline, which the pinned resolution evens out
    OtherRules,
    Repriced,
    ReadAnew,  ///< since the baseline's release, a frame of this kind is imported or scaled more exactly
    DroppedTileOnly,
    DroppedMemoryless,    ///< textures
    DroppedCameraTarget,  ///< textures
    OverruledFollowers,   ///< textures
    HiddenRise,
    UnjudgedRise,
    Gain,
    MissedWhatIf,     ///< an effect that found nothing to work on
    IdleWhatIf,       ///< an effect that found it so already
    ImpliedPlatform,  ///< an effect
    NotInBaseline,
    Unpriced,       ///< features and the like
    NewlyUnpriced,  ///< those that no check is about
};

struct GateRemark {
    RemarkKind kind{};
    bool is_warning = true;
    std::size_t budget = 0;
    const FrameVerdict* frame = nullptr;
    std::size_t index = 0;
    std::vector<std::string> names;
    Losses losses;
};

struct GateRun {
    bool has_what_ifs = false;  ///< from the command line
    bool writes_baseline = false;
    int baseline_price_model = price_model_version;
};

/// They point into `verdict`.
std::vector<GateRemark> find_remarks(const Verdict& verdict, const GateRun& run);

}  // namespace tilecost
