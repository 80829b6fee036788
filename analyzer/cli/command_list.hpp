#pragma once

#include <vector>

#include "analyzer/cli/command.hpp"

namespace tilecost {

Command analyze_command();
Command diff_command();
Command sweep_command();
Command advise_command();
Command check_command();
Command import_command();
Command calibrate_command();
Command devices_command();
Command formats_command();

/// In the order of `tilecost --help`.
std::vector<Command> all_commands();

}  // namespace tilecost
