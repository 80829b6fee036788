#include "analyzer/cli/disk_files.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <chrono>
#include <cstdio>
#include <filesystem>

#include "analyzer/cli/system/terminal.hpp"
#include "analyzer/io/paths.hpp"

namespace tilecost {
namespace {

#ifdef O_BINARY
constexpr int read_only_flags = O_RDONLY | O_BINARY;
#else
constexpr int read_only_flags = O_RDONLY;
#endif

/// One line on a terminal, from the first half second on, wiped at the end.
class ReadProgress {
    using Clock = std::chrono::steady_clock;

  public:
    ReadProgress() = default;
    ReadProgress(const ReadProgress&) = delete;
    ReadProgress& operator=(const ReadProgress&) = delete;
    ~ReadProgress() {
        if (shown_) std::fputs("\r                    \r", stderr);
    }

    void add(std::size_t count) {
        static const bool on_terminal = standard_error_is_terminal();
        bytes_ += count;
        if (!on_terminal || Clock::now() < due_) return;
        due_ = Clock::now() + std::chrono::milliseconds(100);
        std::fputs(fmt::format("\rReading: {} MB", bytes_ >> 20U).c_str(), stderr);
        shown_ = true;
    }

  private:
    std::uint64_t bytes_ = 0;
    bool shown_ = false;
    Clock::time_point due_ = Clock::now() + std::chrono::milliseconds(500);
};

class BytesOnDisk : public ByteSource {
  public:
    explicit BytesOnDisk(const std::string& path)
        : path_(path), file_(path == "-" ? STDIN_FILENO : ::open(path.c_str(), read_only_flags)) {
        if (file_ < 0) refuse(errno);
    }
    BytesOnDisk(const BytesOnDisk&) = delete;
    BytesOnDisk& operator=(const BytesOnDisk&) = delete;
    ~BytesOnDisk() override {
        if (path_ != "-") close(file_);
    }

    std::size_t read(std::span<char> buffer) override {
        std::size_t filled = 0;
        while (filled < buffer.size()) {
            const auto wanted =
                static_cast<unsigned>(std::min(buffer.size() - filled, std::size_t{1} << 30U));
            const auto count = ::read(file_, buffer.data() + filled, wanted);
            if (count == 0) return filled;
            if (count < 0 && errno != EINTR) refuse(errno);
            if (count > 0) filled += static_cast<std::size_t>(count);
        }
        progress_.add(filled);
        return filled;
    }

  private:
    /// Windows says of a folder that permission is denied.
    [[noreturn]] void refuse(int error) const {
        if (path_ == "-") refuse_unreadable("standard input", error);
        refuse_unreadable(path_, disk_files().kind(path_) == FileKind::Folder ? EISDIR : error);
    }

    std::string path_;
    int file_;
    ReadProgress progress_;
};

class DiskFiles : public Files {
  public:
    [[nodiscard]] std::unique_ptr<ByteSource> open_bytes(const std::string& path) const override {
        return std::make_unique<BytesOnDisk>(path);
    }

    [[nodiscard]] std::vector<FolderEntry> list(const std::string& folder) const override {
        std::vector<FolderEntry> entries;
        std::error_code error;
        std::filesystem::directory_iterator entry(path_from_utf8(folder.empty() ? "." : folder), error);
        // The listing holds each entry's kind, so these questions cost no call to the system.
        for (std::error_code gone; !error && entry != end(entry); entry.increment(error)) {
            entries.push_back(
                {path_to_utf8(entry->path().filename()), entry->is_symlink(gone)     ? FileKind::Link
                                                         : entry->is_directory(gone) ? FileKind::Folder
                                                                                     : FileKind::File});
        }
        if (error) refuse_unreadable(folder, error.default_error_condition().value());
        std::ranges::sort(entries, {}, &FolderEntry::name);
        return entries;
    }

    [[nodiscard]] FileKind kind(const std::string& path) const override {
        std::error_code missing;
        const auto status = std::filesystem::status(path_from_utf8(path.empty() ? "." : path), missing);
        if (missing) return FileKind::Missing;
        return is_directory(status) ? FileKind::Folder : FileKind::File;
    }

    [[nodiscard]] std::optional<std::string> resolve(const std::string& path) const override {
        std::error_code missing;
        const auto whole = std::filesystem::canonical(path_from_utf8(path.empty() ? "." : path), missing);
        return missing ? std::nullopt : std::optional(path_to_utf8(whole));
    }
};

}  // namespace

const Files& disk_files() {
    static const DiskFiles files;
    return files;
}

}  // namespace tilecost
