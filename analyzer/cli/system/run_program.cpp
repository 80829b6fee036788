#include "analyzer/cli/system/run_program.hpp"

#include <algorithm>
#include <array>
#include <atomic>
#include <cerrno>
#include <cstdlib>
#include <string_view>

#ifdef _WIN32
#include "analyzer/cli/system/windows_api.hpp"
#elif defined(__EMSCRIPTEN__)
#include <emscripten.h>
#else
#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>

#ifdef __APPLE__
extern char** environ;
#endif
#endif

namespace tilecost {
namespace {

#ifdef _WIN32
std::atomic<HANDLE> running_program = nullptr;
constexpr std::string_view plain_punctuation = "-_./:\\";

/// A Windows file name holds no quote and does not end in a backslash, so nothing needs escaping.
std::string shell_quoted(const std::string& word) {
    return '"' + word + '"';
}
#else
constexpr std::string_view plain_punctuation = "-_./:+";

std::string shell_quoted(const std::string& word) {
    std::string quoted = "'";
    for (const char c : word) quoted += c == '\'' ? std::string(R"('\'')") : std::string(1, c);
    return quoted + "'";
}
#endif

bool is_plain_in_shell(char c) {
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || (c >= '0' && c <= '9') ||
           plain_punctuation.find(c) != std::string_view::npos;
}

}  // namespace

std::string command_text(const std::vector<std::string>& words) {
    std::string text;
    for (const std::string& word : words) {
        if (!text.empty()) text += ' ';
        text += !word.empty() && std::ranges::all_of(word, is_plain_in_shell) ? word : shell_quoted(word);
    }
    return text;
}

#ifdef _WIN32

std::optional<int> run_program(std::vector<std::string> words, const std::string& log_path) {
    // Searched for here, because Windows would look in the current folder first.
    const char* folders = std::getenv("PATH");
    std::array<char, 4096> program{};
    if (folders == nullptr ||
        SearchPathA(folders, words[0].c_str(), ".exe", DWORD{program.size()}, program.data(), nullptr) == 0) {
        return std::nullopt;
    }
    SECURITY_ATTRIBUTES inherited{.nLength = sizeof(SECURITY_ATTRIBUTES), .bInheritHandle = TRUE};
    HANDLE log = CreateFileA(log_path.c_str(), GENERIC_WRITE, FILE_SHARE_READ | FILE_SHARE_DELETE, &inherited,
                             OPEN_EXISTING, FILE_ATTRIBUTE_NORMAL, nullptr);
    STARTUPINFOA startup{
        .cb = sizeof(STARTUPINFOA), .dwFlags = STARTF_USESTDHANDLES, .hStdOutput = log, .hStdError = log};
    PROCESS_INFORMATION process{};
    std::string line = command_text(words);
    const bool started = CreateProcessA(program.data(), line.data(), nullptr, nullptr, TRUE, 0, nullptr,
                                        nullptr, &startup, &process) != 0;
    CloseHandle(log);
    if (!started) return std::nullopt;
    running_program = process.hProcess;
    WaitForSingleObject(process.hProcess, INFINITE);
    running_program = nullptr;
    DWORD status = 1;
    GetExitCodeProcess(process.hProcess, &status);
    CloseHandle(process.hThread);
    CloseHandle(process.hProcess);
    return static_cast<int>(status);
}

void end_running_program() {
    if (HANDLE program = running_program) {
        TerminateProcess(program, 1);
        WaitForSingleObject(program, INFINITE);
    }
}

#elif defined(__EMSCRIPTEN__)

// WebAssembly starts no process itself: analyzer/web/cli/main.ts does. A browser has no such function.
// clang-format off
EM_JS(int, run_in_host, (const char* words, std::size_t size, const char* log_path), {
    const text = new TextDecoder().decode(HEAPU8.subarray(words, words + size));
    return Module["runProgram"]?.(text, UTF8ToString(log_path)) ?? -1;
})
// clang-format on

std::optional<int> run_program(std::vector<std::string> words, const std::string& log_path) {
    std::string joined;
    for (const std::string& word : words) joined += word + '\0';
    const int status = run_in_host(joined.data(), joined.size() - 1, log_path.c_str());
    return status < 0 ? std::nullopt : std::optional(status);
}

void end_running_program() {}

#else

namespace {
std::atomic<pid_t> running_program = 0;
}  // namespace

std::optional<int> run_program(std::vector<std::string> words, const std::string& log_path) {
    std::vector<char*> argv(words.size() + 1, nullptr);
    std::ranges::transform(words, argv.begin(), [](std::string& word) { return word.data(); });
    posix_spawn_file_actions_t streams;
    posix_spawn_file_actions_init(&streams);
    posix_spawn_file_actions_addopen(&streams, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
    posix_spawn_file_actions_addopen(&streams, STDOUT_FILENO, log_path.c_str(), O_WRONLY, 0);
    posix_spawn_file_actions_adddup2(&streams, STDOUT_FILENO, STDERR_FILENO);
    pid_t program = 0;
    const int error = posix_spawnp(&program, argv[0], &streams, nullptr, argv.data(), environ);
    posix_spawn_file_actions_destroy(&streams);
    if (error != 0) return std::nullopt;
    running_program = program;
    int status = 0;
    while (waitpid(program, &status, 0) < 0 && errno == EINTR) {
    }
    running_program = 0;
    constexpr int killed_by_signal = 128;
    return WIFEXITED(status) ? WEXITSTATUS(status) : killed_by_signal + WTERMSIG(status);
}

void end_running_program() {
    if (const pid_t program = running_program; program != 0) {
        kill(program, SIGKILL);
        waitpid(program, nullptr, 0);
    }
}

#endif

}  // namespace tilecost
