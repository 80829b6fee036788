#pragma once

#include <cstdint>
#include <vector>

#include "model/review/diff/matching.hpp"

namespace tilecost::diffing {

/// A number for each graph of each frame; equal for graphs that are the same camera.
using GraphKeys = Sides<std::vector<std::uint64_t>>;

/// A capture's passes and images are numbered as they come, so one insertion renames all that follow.
inline bool names_are_numbered(const Sides<PricedFrame>& sides) {
    return ships_captured(sides.was.frame) || ships_captured(sides.now.frame);
}

/// Fills in `passes`, `moved` and `places`, given the resources that are matched so far.
void match_passes(const Sides<PricedFrame>& sides, const GraphKeys& graphs, Matching& matching);

}  // namespace tilecost::diffing
