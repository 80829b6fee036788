#include "analyzer/cli/system/signals.hpp"

#include <csignal>

#include "analyzer/cli/system/run_program.hpp"
#include "analyzer/cli/system/temporary_path.hpp"

namespace tilecost {
namespace {

/// Dies of the same signal afterwards, so that a calling script stops too.
void clean_up_and_die(int signal_number) {
    end_running_program();
    TemporaryPath::remove_all();
    std::signal(signal_number, SIG_DFL);
    std::raise(signal_number);
}

void clean_up_on(int signal_number) {
    // A signal that the caller ignores, as nohup does, stays ignored.
    if (std::signal(signal_number, clean_up_and_die) == SIG_IGN) std::signal(signal_number, SIG_IGN);
}

}  // namespace

void clean_up_on_signals() {
    clean_up_on(SIGINT);
    clean_up_on(SIGTERM);
#ifdef _WIN32
    clean_up_on(SIGBREAK);
#else
    clean_up_on(SIGHUP);
    clean_up_on(SIGQUIT);
    std::signal(SIGPIPE, SIG_IGN);
    std::signal(SIGXFSZ, SIG_IGN);
#endif
}

}  // namespace tilecost
