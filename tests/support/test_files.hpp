#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

#include "analyzer/cli/disk_files.hpp"
#include "model/device/device.hpp"

namespace tilecost {

/// From the disk, as the program reads them.
Frame load_frame(const std::string& path, std::optional<std::uint32_t> frame = {});
Device load_device(const std::string& name_or_path);

}  // namespace tilecost

namespace tilecost::test {

/// A file of this checkout, such as "corpus/frames/deferred.json".
std::string source_path(std::string_view relative);

/// A file or folder of the reference data. TILECOST_REFERENCE_DATA names the full sets; without it this is
/// the subset in tests/data, which has the same layout. Tests run over whatever they find there.
std::string reference_path(std::string_view relative);

std::string read_file(const std::filesystem::path& path);

/// A new empty folder, removed with its content at the end of the test.
class ScratchFolder {
  public:
    ScratchFolder();
    ~ScratchFolder();
    ScratchFolder(const ScratchFolder&) = delete;
    ScratchFolder& operator=(const ScratchFolder&) = delete;

    [[nodiscard]] std::string path(std::string_view name = {}) const;
    /// Returns the file's path.
    std::string write(std::string_view name, std::string_view content) const;

  private:
    std::filesystem::path root_;
};

}  // namespace tilecost::test
