#include "tests/support/test_files.hpp"

#include <cstdlib>
#include <fstream>
#include <random>
#include <sstream>
#include <stdexcept>

#include "analyzer/cli/command_line.hpp"
#include "analyzer/importers/device/device_file.hpp"

namespace tilecost {

Frame load_frame(const std::string& path, std::optional<std::uint32_t> frame) {
    return disk_inputs().open(path, frame)->build({}).frame;
}

Device load_device(const std::string& name_or_path) {
    return load_device(disk_files(), name_or_path);
}

}  // namespace tilecost

namespace tilecost::test {

namespace fs = std::filesystem;

std::string source_path(std::string_view relative) {
    return (fs::path(TILECOST_SOURCE_DIR) / relative).string();
}

std::string reference_path(std::string_view relative) {
    const char* full_sets = std::getenv("TILECOST_REFERENCE_DATA");
    return (fs::path(full_sets != nullptr ? full_sets : source_path("tests/data")) / relative).string();
}

std::string read_file(const fs::path& path) {
    std::ifstream file(path, std::ios::binary);
    if (!file) throw std::runtime_error("cannot open " + path.string());
    std::ostringstream content;
    content << file.rdbuf();
    return content.str();
}

ScratchFolder::ScratchFolder() {
    std::random_device random;
    do {
        root_ = fs::temp_directory_path() / ("tilecost-test-" + std::to_string(random()));
    } while (!fs::create_directory(root_));
}

ScratchFolder::~ScratchFolder() {
    std::error_code ignored;
    fs::remove_all(root_, ignored);
}

std::string ScratchFolder::path(std::string_view name) const {
    return (name.empty() ? root_ : root_ / name).string();
}

std::string ScratchFolder::write(std::string_view name, std::string_view content) const {
    const fs::path file = root_ / name;
    fs::create_directories(file.parent_path());
    std::ofstream(file, std::ios::binary) << content;
    return file.string();
}

}  // namespace tilecost::test
