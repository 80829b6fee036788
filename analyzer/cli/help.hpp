#pragma once

#include <string>
#include <vector>

#include "analyzer/cli/command.hpp"

namespace tilecost {

std::string program_help(const std::vector<Command>& commands);
std::string command_help(const Command& command);

}  // namespace tilecost
