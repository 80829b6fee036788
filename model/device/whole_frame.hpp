#pragma once

#include "model/device/estimate.hpp"

namespace tilecost {

inline void add_estimated(EstimatedBytes& sum, const EstimatedBytes& part) {
    sum = {checked_sum(sum.bytes, part.bytes), checked_sum(sum.low_bytes, part.low_bytes),
           checked_sum(sum.high_bytes, part.high_bytes)};
}

/// Adds geometry, material textures and the reads that no counter explains to the estimate of `targets`.
/// docs/devices.md has the formulas and their evidence.
WholeFrame estimate_whole_frame(const Frame& frame, const Plan& plan, const Device& device,
                                const EstimatedBytes& targets);

/// What Arm says that a phone can keep up, at this frame's rate: all of the GPU's traffic, after compression.
Bytes sustainable_bytes(const Frame& frame);

}  // namespace tilecost
