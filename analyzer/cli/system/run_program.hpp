#pragma once

#include <optional>
#include <string>
#include <vector>

namespace tilecost {

/// Runs `words[0]` from PATH, with no shell, and waits for it. It reads nothing, and all that it prints goes
/// to the file `log_path`. Returns its exit status, or nothing if it could not be started.
std::optional<int> run_program(std::vector<std::string> words, const std::string& log_path);

/// Ends the program that `run_program` is waiting for, if any. Safe in a signal handler.
void end_running_program();

/// `words` as the user would type them in this system's shell: for messages only.
std::string command_text(const std::vector<std::string>& words);

}  // namespace tilecost
