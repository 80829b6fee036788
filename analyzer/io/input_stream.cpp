#include "analyzer/io/input_stream.hpp"

#include <fmt/format.h>
#include <unistd.h>
#include <zlib.h>

#include <algorithm>
#include <cerrno>
#include <chrono>
#include <cstdio>
#include <filesystem>
#include <system_error>

#include "analyzer/io/terminal.hpp"
#include "model/base/input_error.hpp"
#include "model/base/limits.hpp"

namespace tilecost {
namespace {

constexpr std::size_t read_block_bytes = std::size_t{1} << 16U;

[[noreturn]] void refuse_unreadable(const std::string& name, int error) {
    throw InputError({name}, "Cannot read it: " + std::generic_category().message(error) + ".",
                     error == ENOENT ? "Check the path; put it in quotes if it has a space."
                                     : "Check that it is a file which you may read.");
}

}  // namespace

/// One line on a terminal, from the first half second on, wiped at the end.
class ReadProgress {
    using Clock = std::chrono::steady_clock;

  public:
    ReadProgress() = default;
    ReadProgress(const ReadProgress&) = delete;
    ReadProgress& operator=(const ReadProgress&) = delete;
    ~ReadProgress() { wipe(); }

    void show(std::uint64_t unpacked_bytes) {
        if (!on_terminal_ || Clock::now() < due_) return;
        due_ = Clock::now() + std::chrono::milliseconds(100);
        std::fputs(fmt::format("\rReading: {} MB", unpacked_bytes >> 20U).c_str(), stderr);
        shown_ = true;
    }
    void wipe() {
        if (shown_) std::fputs("\r                    \r", stderr);
        shown_ = false;
    }

  private:
    bool on_terminal_ = standard_error_is_terminal();
    bool shown_ = false;
    Clock::time_point due_ = Clock::now() + std::chrono::milliseconds(500);
};

struct InputStream::State {
    std::string name;
    std::unique_ptr<gzFile_s, int (*)(gzFile)> file{nullptr, gzclose};  ///< null for memory
    std::string ahead;  ///< fetched, and from `ahead_used` on not yet read
    std::size_t ahead_used = 0;
    std::uint64_t fetched_bytes = 0;
    ReadProgress progress;

    std::size_t fetch(std::span<char> buffer);
    void check_archive() const;
};

/// A cut archive ends like a whole one: only gzerror tells.
void InputStream::State::check_archive() const {
    const int system_error = errno;
    int status = Z_OK;
    gzerror(file.get(), &status);
    if (status == Z_OK) return;
    if (status == Z_ERRNO) refuse_unreadable(name, system_error);
    if (status == Z_MEM_ERROR) throw std::bad_alloc();
    throw InputError(
        {name}, status == Z_BUF_ERROR ? "The gzip archive is cut short." : "The gzip archive is corrupt.",
        "Copy or compress the file again.");
}

std::size_t InputStream::State::fetch(std::span<char> buffer) {
    if (!file || buffer.empty()) return 0;
    const std::size_t count = gzfread(buffer.data(), 1, buffer.size(), file.get());
    if (count < buffer.size()) {
        check_archive();
        progress.wipe();
    } else {
        progress.show(fetched_bytes);
    }
    fetched_bytes += count;
    if (fetched_bytes > limits::capture_bytes) {
        throw InputError(
            {name}, fmt::format("It unpacks to more than the limit of {} GB.", limits::capture_bytes >> 30U),
            "Capture fewer frames.");
    }
    return count;
}

InputStream::InputStream(std::unique_ptr<State> state) : state_(std::move(state)) {}
InputStream::InputStream(InputStream&&) noexcept = default;
InputStream& InputStream::operator=(InputStream&&) noexcept = default;
InputStream::~InputStream() = default;

InputStream InputStream::open(const std::string& path) {
    auto state = std::make_unique<State>();
    state->name = path == "-" ? "standard input" : path;
    if (std::error_code ignored; std::filesystem::is_directory(path, ignored)) {
        throw InputError({path}, "This is a folder.", "Name a file in it.");
    }
    state->file.reset(path == "-" ? gzdopen(dup(STDIN_FILENO), "rb") : gzopen(path.c_str(), "rb"));
    if (!state->file) refuse_unreadable(state->name, errno);
    gzbuffer(state->file.get(), read_block_bytes);
    return InputStream(std::move(state));
}

InputStream InputStream::from_memory(std::string name, std::string content) {
    auto state = std::make_unique<State>();
    state->name = std::move(name);
    state->ahead = std::move(content);
    return InputStream(std::move(state));
}

const std::string& InputStream::name() const {
    return state_->name;
}

void InputStream::set_name(std::string name) {
    state_->name = std::move(name);
}

std::string_view InputStream::peek(std::size_t count) {
    std::string& ahead = state_->ahead;
    if (state_->file && ahead.size() - state_->ahead_used < count) {
        const std::size_t known = ahead.size();
        ahead.resize(state_->ahead_used + count);
        ahead.resize(known + state_->fetch(std::span(ahead).subspan(known)));
    }
    return std::string_view(ahead).substr(state_->ahead_used, count);
}

std::size_t InputStream::read(std::span<char> buffer) {
    const std::size_t copied = state_->ahead.copy(buffer.data(), buffer.size(), state_->ahead_used);
    state_->ahead_used += copied;
    return copied + state_->fetch(buffer.subspan(copied));
}

std::string InputStream::read_all(std::uint64_t limit_bytes) {
    std::string content;
    for (std::size_t count = read_block_bytes; count == read_block_bytes;) {
        const std::size_t known = content.size();
        content.resize(known + read_block_bytes);
        count = read(std::span(content).subspan(known));
        content.resize(known + count);
        if (content.size() > limit_bytes) {
            throw InputError({name()},
                             fmt::format("It holds more than the limit of {} MB.", limit_bytes >> 20U),
                             "Check that it is the right file, or split it.");
        }
    }
    return content;
}

}  // namespace tilecost
