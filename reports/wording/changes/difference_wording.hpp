#pragma once

#include <string>
#include <vector>

#include "model/review/diff/diff.hpp"

// Predicates to follow the name of a pass or resource: "now samples Color".
namespace tilecost {

/// Differences of one kind share a phrase: "no longer sets Albedo and Normal as globals".
std::vector<std::string> difference_phrases(const Diff& diff, const Change& change);

/// "draws to Color and Depth", "samples Shadow"
std::vector<std::string> use_phrases(const Frame& frame, const Pass& pass);

}  // namespace tilecost
