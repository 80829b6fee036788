#pragma once

#include "model/review/diff/diff.hpp"

// Bytes that a frame does not move because it is broken. Such a fall is never a gain.
namespace tilecost {

/// All that the frame shows on its own.
Losses losses_of(const PricedFrame& side);

/// What the new frame has lost since the old one.
Losses losses_between(const Sides<PricedFrame>& sides, const Matching& matching);

}  // namespace tilecost
