#pragma once

#include <span>
#include <string>
#include <vector>

#include "model/review/gate/verdict.hpp"

namespace tilecost {

/// Whether each of the bill's transfers belongs to a feature that `pattern` matches, in any letter case.
std::vector<bool> transfers_of_features(const PricedFrame& side, std::string_view pattern);

/// A stock feature that is turned off costs nothing, and passes. Throws InputError for a limit that could
/// never fail: on a name that nothing has, on an unpriced feature, or on a setting that owns no bytes.
void require_limited_features(const std::string& file, const Budget& budget,
                              std::span<const FrameVerdict> frames);

}  // namespace tilecost
