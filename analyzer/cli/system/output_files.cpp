#include "analyzer/cli/system/output_files.hpp"

#include <cerrno>
#include <cstdio>
#include <filesystem>
#include <limits>
#include <optional>
#include <system_error>

#include "analyzer/cli/disk_files.hpp"
#include "analyzer/cli/system/temporary_path.hpp"
#include "analyzer/io/paths.hpp"
#include "model/base/input_error.hpp"

namespace tilecost {
namespace {

namespace fs = std::filesystem;

std::string content_of(const std::string& path) {
    return disk_files().open(path).read_all(std::numeric_limits<std::uint64_t>::max());
}

[[noreturn]] void refuse_unwritable(const std::string& path, std::error_code error) {
    const char* fix = "If a program such as Excel has it open, close it there; else choose another place.";
    if (error == std::errc::no_such_file_or_directory) fix = "Its folder must exist first.";
    if (error == std::errc::is_a_directory) fix = "Name a file in it.";
    if (error == std::errc::no_space_on_device || error == std::errc::file_too_large) {
        fix = "Free some space, or choose another place.";
    }
    throw InputError({path}, "Cannot write it: " + error.message() + ".", fix);
}

void write_bytes(const std::string& path, const char* mode, std::string_view content) {
    std::FILE* file = std::fopen(path.c_str(), mode);
    if (file == nullptr) throw std::system_error(errno, std::generic_category());
    const bool whole = content.empty() || std::fwrite(content.data(), content.size(), 1, file) == 1;
    const int write_error = errno;
    // A full disk may show only now.
    if (std::fclose(file) != 0 || !whole) {
        throw std::system_error(whole ? errno : write_error, std::generic_category());
    }
}

}  // namespace

/// Its functions throw std::system_error.
class OutputFiles::Staged {
  public:
    explicit Staged(const std::string& path) : name_(path), target_(path_from_utf8(path)) {
        const fs::file_status status = fs::status(target_);
        if (fs::is_directory(status)) throw std::system_error(make_error_code(std::errc::is_a_directory));
        // A pipe or a device can only be written to: renaming would replace it.
        is_device_ = fs::is_other(status);
        if (is_device_) {
            temporary_.emplace(".tmp");
            return;
        }
        if (fs::exists(status)) check_replaceable(status);
        // A link keeps pointing at the file, also at one that is only now made. `status` has refused a loop.
        while (fs::is_symlink(target_)) target_ = target_.parent_path() / fs::read_symlink(target_);
        target_ = fs::weakly_canonical(fs::absolute(target_));
        temporary_.emplace(target_.parent_path(), ".tmp");
        std::error_code not_every_disk_has_them;
        if (fs::exists(status))
            fs::permissions(path_from_utf8(temporary_path()), status.permissions(), not_every_disk_has_them);
    }

    [[nodiscard]] const std::string& name() const { return name_; }
    [[nodiscard]] const std::string& temporary_path() const { return temporary_->path(); }

    [[nodiscard]] bool replaces(const Staged& other) const { return !is_device_ && target_ == other.target_; }

    void commit() const {
        if (!is_device_) return fs::rename(path_from_utf8(temporary_path()), target_);
        write_bytes(name_, "wb", content_of(temporary_path()));
    }

  private:
    /// Renaming would override a read-only mark, and would find a file locked only after others are replaced.
    void check_replaceable(fs::file_status status) const {
        constexpr auto any_write = fs::perms::owner_write | fs::perms::group_write | fs::perms::others_write;
        if ((status.permissions() & any_write) == fs::perms::none) {
            throw InputError({name_}, "Cannot write it: it is marked read-only.",
                             "Make it writable (in Perforce, check it out), or choose another name.");
        }
        write_bytes(name_, "ab", {});
    }

    std::string name_;
    fs::path target_;
    bool is_device_ = false;
    std::optional<TemporaryPath> temporary_;
};

OutputFiles::OutputFiles() = default;
OutputFiles::~OutputFiles() = default;

void OutputFiles::add(const std::string& path, std::string_view content) {
    add_written_by(path, [&](const std::string& temporary) { write_bytes(temporary, "wb", content); });
}

void OutputFiles::add_written_by(const std::string& path,
                                 const std::function<void(const std::string&)>& write) {
    std::unique_ptr<Staged> file;
    try {
        file = std::make_unique<Staged>(path);
        write(file->temporary_path());
    } catch (const std::system_error& error) {
        refuse_unwritable(path, error.code());
    } catch (const InputError& error) {
        if (!file) throw;
        throw InputError({path}, error.what(), {});
    }
    for (const auto& other : staged_) {
        // The same -o twice asks for the same bytes.
        if (file->replaces(*other) &&
            content_of(file->temporary_path()) != content_of(other->temporary_path()))
            throw InputError({path}, "Two outputs would be written to this one file.",
                             "Give each a name of its own.");
    }
    staged_.push_back(std::move(file));
}

void OutputFiles::commit() {
    for (const auto& file : staged_) {
        try {
            file->commit();
        } catch (const std::system_error& error) {
            refuse_unwritable(file->name(), error.code());
        }
    }
    staged_.clear();
}

void refuse_overwriting_input(const std::string& input, const std::string& output) {
    const bool is_piped = input == "-";
    if (std::error_code missing;
        fs::equivalent(path_from_utf8(is_piped ? "/dev/stdin" : input), path_from_utf8(output), missing)) {
        throw InputError({output},
                         "This output would overwrite the input" + (is_piped ? "" : " " + input) + ".",
                         "Give the output another name.");
    }
}

}  // namespace tilecost
