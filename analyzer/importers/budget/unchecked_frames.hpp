#pragma once

#include <set>
#include <string>
#include <vector>

#include "analyzer/io/files.hpp"
#include "model/review/gate/budget.hpp"

namespace tilecost {

/// Frames and captures that lie beside the `checked` ones, and that neither a budget nor "ignore" names. All
/// paths are relative to the budget file.
std::vector<std::string> find_unchecked_frames(const Files& files, const BudgetFile& budgets,
                                               const std::set<std::string>& checked);

}  // namespace tilecost
