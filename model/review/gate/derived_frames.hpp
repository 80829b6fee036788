#pragma once

#include <string>
#include <vector>

#include "model/review/gate/verdict.hpp"

// The gate on frames that are derived from settings: a project's scenes at its quality levels.
namespace tilecost {

std::vector<std::string> unpriced_names(const GateFrame& gated);

/// What is unpriced now and was not in the baseline.
struct NewlyUnpriced {
    std::vector<std::string> features;  ///< which a team can describe
    std::vector<std::string> others;
};

NewlyUnpriced newly_unpriced(const GateFrame& gated);

}  // namespace tilecost
