#include "analyzer/cli/command_list.hpp"

namespace tilecost {

std::vector<Command> all_commands() {
    // clang-format off
    return {
        analyze_command(),
        diff_command(),
        sweep_command(),
        advise_command(),
        check_command(),
        import_command(),
        calibrate_command(),
        devices_command(),
        formats_command(),
    };
    // clang-format on
}

}  // namespace tilecost
