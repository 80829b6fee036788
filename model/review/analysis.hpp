#pragma once

#include <vector>

#include "model/cost/bill.hpp"
#include "model/review/finding.hpp"

namespace tilecost {

/// The three traffic steps add up to before minus after. Each is the difference between two priced plans.
struct Saving {
    Bytes culling_bytes = 0;
    Bytes actions_bytes = 0;
    Bytes merging_bytes = 0;     ///< with framebuffer fetch
    Bytes memoryless_bytes = 0;  ///< memory, not traffic
};

struct Analysis {
    Frame frame;
    PricedPlan before;  ///< unoptimized; for a capture, what ran
    PricedPlan after;   ///< compiled
    Saving saving;
    std::vector<Finding> findings;  ///< by severity, then largest first

    [[nodiscard]] const PricedPlan& shipped() const { return ships_captured(frame) ? before : after; }
};

/// Throws FrameRejected.
Analysis analyze(Frame frame);

}  // namespace tilecost
