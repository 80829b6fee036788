#pragma once

#include <vector>

#include "model/review/finding.hpp"

// Content that a frame loses. Losing content always saves bytes, so such a saving is no gain.
namespace tilecost {

inline bool is_loss(const Finding& finding) {
    return finding.rule == FindingRule::LosesContent;
}

/// For any source: a picture that does not reach the screen, then each read of content that was discarded or
/// never written. `shipped` is `shipped_plan(frame)`.
std::vector<Finding> find_losses(const Frame& frame, const Plan& shipped);

/// The losses of `frame` that `old_frame` does not have. Their ids are those of `frame`.
std::vector<Finding> new_losses(const Frame& old_frame, const Plan& old_shipped, const Frame& frame,
                                const Plan& shipped);

/// The first read of each resource that no pass has written: a loss, or a note if the texture is cleared.
std::vector<Finding> find_unwritten_reads(const Frame& frame, const Plan& shipped);

}  // namespace tilecost
