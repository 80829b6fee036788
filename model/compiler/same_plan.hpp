#pragma once

#include "model/frame/frame.hpp"

namespace tilecost {

/// Whether the frames are sure to get the same plan, and to lose the same content by it. The rules ask of two
/// sizes only whether they are equal, so the steps of a trade-off or a sweep seldom need a compile of their
/// own. False says nothing.
bool share_their_plan(const Frame& first, const Frame& second);

/// To keep a larger frame for that question would take more memory than a compile is worth.
inline bool is_worth_keeping(const Frame& frame) {
    return frame.passes.size() + frame.resources.size() <= 4'000;
}

}  // namespace tilecost
