#pragma once

#include <optional>
#include <vector>

#include "model/frame/frame.hpp"

namespace tilecost {

struct LostContent {
    /// The plan checker finds the first five. The others are faults of the frame, whatever its plan.
    enum class Cause : std::uint8_t {
        WriterCulled,
        NotStored,
        NotLoaded,
        NotResolved,
        StillOnTile,
        NeverWritten,
        DiscardedImport,  ///< a later graph, or the next frame, reads it
        ScreenNotDrawn,
        SceneNotShown,
    };
    ResourceId resource{};
    Cause cause{};
    std::optional<PassId> reader;   ///< none: an import does not end the frame with its last version
    std::optional<PassId> lost_at;  ///< the culled writer, or the pass at which the plan gave the content up
    bool operator==(const LostContent&) const = default;
};

/// Plays any plan symbolically, per mip and layer. Empty if every read sees the content that the frame
/// declared and every import ends with its last version. Each loss is listed once, at its first reader.
std::vector<LostContent> find_lost_content(const Frame& frame, const Plan& plan);

}  // namespace tilecost
