#pragma once

#include <atomic>
#include <filesystem>
#include <string>
#include <string_view>

namespace tilecost {

/// A new empty file that is removed when this object dies or the program is interrupted.
class TemporaryPath {
  public:
    /// In the system's folder for such files, and for this user alone. Its name ends in `suffix`. Throws
    /// InputError.
    explicit TemporaryPath(std::string_view suffix);
    /// With the permissions of any new file, since it will be renamed and kept. Throws std::system_error.
    TemporaryPath(const std::filesystem::path& folder, std::string_view suffix);
    ~TemporaryPath();
    TemporaryPath(const TemporaryPath&) = delete;
    TemporaryPath& operator=(const TemporaryPath&) = delete;

    [[nodiscard]] const std::string& path() const { return path_; }

    /// Safe in a signal handler.
    static void remove_all();

  private:
    void create(const std::filesystem::path& folder, std::string_view suffix, int permissions);
    void leave_list();

    static inline std::atomic<TemporaryPath*> newest_ = nullptr;
    std::atomic<TemporaryPath*> older_ = nullptr;
    std::string path_;
};

/// For `main`: an interrupt ends a running converter and removes every temporary file, and a closed pipe or
/// a file size limit becomes an ordinary write error.
void clean_up_on_signals();

}  // namespace tilecost
