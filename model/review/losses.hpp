#pragma once

#include <vector>

#include "model/review/finding.hpp"

// Content that a frame loses. Losing content always saves bytes, so such a saving is no gain.
namespace tilecost {

inline bool is_loss(const Finding& finding) {
    return finding.rule == FindingRule::LosesContent;
}

struct ContentCheck {
    /// For any source: a picture that does not reach the screen, then each read of content that was discarded
    /// or never written.
    std::vector<Finding> losses;
    std::vector<Finding> notes;        ///< reads of a texture that was only cleared
    std::vector<LostContent> by_plan;  ///< `find_lost_content`
};

/// `shipped` is `shipped_plan(frame)`.
ContentCheck check_content(const Frame& frame, const Plan& shipped);

inline std::vector<Finding> find_losses(const Frame& frame, const Plan& shipped) {
    return check_content(frame, shipped).losses;
}

/// The losses of `frame` that `old_frame` does not have. Their ids are those of `frame`.
std::vector<Finding> new_losses(const Frame& old_frame, const Plan& old_shipped, const Frame& frame,
                                const Plan& shipped);

}  // namespace tilecost
