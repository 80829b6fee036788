#include "analyzer/cli/system/terminal.hpp"

#include <unistd.h>

#include <array>
#include <cstdlib>
#include <iostream>
#include <string_view>

#ifdef _WIN32
#include <fcntl.h>

#include "analyzer/cli/system/windows_api.hpp"
#endif

namespace tilecost {
namespace {

std::string_view environment_value(const char* name) {
    const char* value = std::getenv(name);
    return value == nullptr ? "" : value;
}

#ifdef _WIN32
constexpr bool is_windows = true;

/// Returns whether the console understands escape sequences.
bool prepare_streams() {
    for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) _setmode(stream, _O_BINARY);
    // The code page belongs to the console, which outlives the program.
    static const UINT earlier_code_page = GetConsoleOutputCP();
    SetConsoleOutputCP(CP_UTF8);
    std::atexit([] { SetConsoleOutputCP(earlier_code_page); });
    HANDLE out = GetStdHandle(STD_OUTPUT_HANDLE);
    DWORD mode = 0;
    return GetConsoleMode(out, &mode) != 0 &&
           SetConsoleMode(out, mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING) != 0;
}

bool owns_its_window() {
    std::array<DWORD, 2> processes{};
    return isatty(STDIN_FILENO) != 0 && isatty(STDOUT_FILENO) != 0 &&
           GetConsoleProcessList(processes.data(), DWORD{processes.size()}) == 1;
}
#else
constexpr bool is_windows = false;

bool prepare_streams() {
    return isatty(STDOUT_FILENO) != 0;
}

bool owns_its_window() {
    return false;
}
#endif

}  // namespace

Console standard_console() {
    const bool shows_color = prepare_streams() && environment_value("TERM") != "dumb";
    return {.out = std::cout,
            .err = std::cerr,
            .color = shows_color && environment_value("NO_COLOR").empty(),
            .own_window = owns_its_window(),
            .takes_dropped_files = is_windows,
            .github_actions = environment_value("GITHUB_ACTIONS") == "true",
            .step_summary = std::string(environment_value("GITHUB_STEP_SUMMARY"))};
}

bool standard_error_is_terminal() {
    return isatty(STDERR_FILENO) != 0;
}

}  // namespace tilecost
