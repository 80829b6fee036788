#include "analyzer/cli/system/temporary_path.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <unistd.h>

#include <cerrno>
#include <csignal>
#include <random>
#include <system_error>

#include "analyzer/cli/system/run_program.hpp"
#include "analyzer/io/paths.hpp"
#include "model/base/input_error.hpp"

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

TemporaryPath::TemporaryPath(std::string_view suffix) {
    try {
        create(std::filesystem::temp_directory_path(), suffix, 0600);
    } catch (const std::system_error& error) {
        throw InputError(
            {}, "Cannot make a file in the folder for temporary files: " + error.code().message() + ".",
            "Set TMPDIR (on Windows, TMP) to a folder that exists and has room.");
    }
}

TemporaryPath::TemporaryPath(const std::filesystem::path& folder, std::string_view suffix) {
    create(folder, suffix, 0666);
}

void TemporaryPath::create(const std::filesystem::path& folder, std::string_view suffix, int permissions) {
    std::random_device random;
    path_ = path_to_utf8(folder / fmt::format(".tilecost-{:08x}{:08x}{}", random(), random(), suffix));
    // Listed before it exists, so that no moment is left in which an interrupt would miss it.
    older_ = newest_.load();
    newest_ = this;
    const int file = open(path_.c_str(), O_WRONLY | O_CREAT | O_EXCL, permissions);
    if (file < 0) {
        const int error = errno;
        leave_list();
        throw std::system_error(error, std::generic_category(),
                                "cannot make a file in " + path_to_utf8(folder));
    }
    close(file);
}

TemporaryPath::~TemporaryPath() {
    unlink(path_.c_str());
    leave_list();
}

void TemporaryPath::leave_list() {
    std::atomic<TemporaryPath*>* link = &newest_;
    while (link->load() != this) link = &link->load()->older_;
    *link = older_.load();
}

void TemporaryPath::remove_all() {
    for (const TemporaryPath* file = newest_; file != nullptr; file = file->older_)
        unlink(file->path_.c_str());
}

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
