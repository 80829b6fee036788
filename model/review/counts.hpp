#pragma once

#include <vector>

#include "model/frame/frame.hpp"

namespace tilecost {

struct PassCounts {
    PassId pass{};  ///< of a capture, the first of its render pass
    Counts counts;
};

struct FrameCounts {
    Counts totals;
    std::vector<PassCounts> passes;
};

/// What a capture shows; else what the frame and the passes that run in `plan` state of their draws.
FrameCounts counts_of(const Frame& frame, const Plan& plan);

}  // namespace tilecost
