#pragma once

#include <filesystem>
#include <string>
#include <string_view>

// Paths are held as UTF-8 text. Nothing here looks at a disk, and what comes back has forward slashes.
namespace tilecost {

/// The only ways between text and std::filesystem: on Windows, a path made from `char` is not read as UTF-8.
std::filesystem::path path_from_utf8(std::string_view text);
std::string path_to_utf8(const std::filesystem::path& path);

/// `path` as seen from `folder`, without "." and with each ".." applied. An absolute `path` stays.
std::string joined_path(std::string_view folder, std::string_view path);
/// The reverse, for two absolute paths. Where no way leads from `folder`, `path` stays.
std::string relative_path(std::string_view folder, std::string_view path);

/// Empty for a bare name.
std::string folder_of(std::string_view path);
std::string file_name_of(std::string_view path);
/// With its dot; empty if there is none.
std::string extension_of(std::string_view path);
/// The file's name without its extension.
std::string stem_of(std::string_view path);

}  // namespace tilecost
