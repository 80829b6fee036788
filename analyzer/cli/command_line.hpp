#pragma once

#include <string>
#include <vector>

#include "analyzer/io/terminal.hpp"

namespace tilecost {

/// The whole program but for `main`. `words` follow the program's name. Returns the exit status, and turns
/// every exception into a message and status 2.
int run_command_line(const std::vector<std::string>& words, const Console& console);

}  // namespace tilecost
