#include "analyzer/io/paths.hpp"

namespace tilecost {

std::filesystem::path path_from_utf8(std::string_view text) {
    return std::u8string(text.begin(), text.end());
}

std::string path_to_utf8(const std::filesystem::path& path) {
    const std::u8string text = path.generic_u8string();
    return {text.begin(), text.end()};
}

std::string joined_path(std::string_view folder, std::string_view path) {
    std::filesystem::path joined = (path_from_utf8(folder) / path_from_utf8(path)).lexically_normal();
    if (!joined.has_filename()) joined = joined.parent_path();
    return path_to_utf8(joined);
}

std::string relative_path(std::string_view folder, std::string_view path) {
    return path_to_utf8(path_from_utf8(path).lexically_proximate(path_from_utf8(folder)));
}

std::string folder_of(std::string_view path) {
    return path_to_utf8(path_from_utf8(path).parent_path());
}

std::string file_name_of(std::string_view path) {
    return path_to_utf8(path_from_utf8(path).filename());
}

std::string extension_of(std::string_view path) {
    return path_to_utf8(path_from_utf8(path).extension());
}

std::string stem_of(std::string_view path) {
    return path_to_utf8(path_from_utf8(path).stem());
}

}  // namespace tilecost
