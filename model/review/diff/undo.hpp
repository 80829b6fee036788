#pragma once

#include <optional>

#include "model/review/diff/change.hpp"
#include "model/review/diff/comparison.hpp"

namespace tilecost::diffing {

/// The frame of `side`, with the pass, resource or rules of `change` as the other side has it. None where
/// that leaves a use without its mip or layer. Neither frame may be a Vulkan capture, and both have the same
/// graphs.
std::optional<Frame> frame_without(const Comparison& both, Side side, const Change& change);

}  // namespace tilecost::diffing
