#include "analyzer/cli/command.hpp"

namespace tilecost {

std::vector<Command> all_commands() {
    return {analyze_command(), settings_command(), diff_command(),      sweep_command(),   advise_command(),
            check_command(),   import_command(),   calibrate_command(), devices_command(), formats_command()};
}

Options operator+(Options first, const Options& second) {
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

bool Arguments::has(std::string_view name) const {
    return options.contains(name);
}

std::optional<std::string> Arguments::value(std::string_view name) const {
    const std::vector<std::string> given = values(name);
    return given.empty() ? std::nullopt : std::optional(given.back());
}

std::vector<std::string> Arguments::values(std::string_view name) const {
    const auto found = options.find(name);
    return found == options.end() ? std::vector<std::string>{} : found->second;
}

}  // namespace tilecost
