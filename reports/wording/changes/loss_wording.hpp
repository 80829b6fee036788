#pragma once

#include <string>
#include <vector>

#include "model/review/diff/diff.hpp"

namespace tilecost {

/// A few sentences for each of the first few things that `frame` has lost.
std::vector<std::string> loss_sentences(const Frame& frame, const Losses& losses, Units units);

}  // namespace tilecost
