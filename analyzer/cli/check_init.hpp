#pragma once

#include <string>

#include "analyzer/cli/command.hpp"

namespace tilecost {

/// The text of a first budget file at `budget_file`: a budget for each operand, with the command line's
/// what-ifs and a little headroom over what the frame costs under them.
std::string first_budget_text(const std::string& budget_file, const Arguments& arguments);

}  // namespace tilecost
