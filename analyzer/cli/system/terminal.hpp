#pragma once

#include <iosfwd>
#include <string>

namespace tilecost {

/// Where a command's report and messages go.
struct Console {
    std::ostream& out;
    std::ostream& err;
    bool color = false;  ///< `out` is a terminal that shows colour, and NO_COLOR is not set
    /// Started from Explorer, in a window that closes when the program ends. Only ever true on Windows.
    bool own_window = false;
    /// `tilecost FILE` is taken for a file dropped on the program. True on Windows.
    bool takes_dropped_files = false;
    bool github_actions = false;
    std::string step_summary;  ///< the file that GITHUB_STEP_SUMMARY names, if any
};

/// The process's own streams, set up to write UTF-8 and "\n" unchanged on every system.
Console standard_console();

bool standard_error_is_terminal();

}  // namespace tilecost
