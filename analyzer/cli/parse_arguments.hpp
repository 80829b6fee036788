#pragma once

#include <string>
#include <vector>

#include "analyzer/cli/command.hpp"

// What is made from a command's description: its help, and the parsing of its words.
namespace tilecost {

/// The command's own options, with those for its reports and --help.
Options options_of(const Command& command);

/// "tilecost diff OLD NEW [options]"
std::string usage_line(const Command& command);

std::string program_help(const std::vector<Command>& commands);
std::string command_help(const Command& command);

/// `words` follow the command's name. Throws InputError.
Arguments parse_arguments(const Command& command, const std::vector<std::string>& words);

/// Refuses too few or too many.
void check_operands(const Command& command, const std::vector<std::string>& given);

}  // namespace tilecost
