#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace tilecost::unity {

enum class NameKind : std::uint8_t { Level, File };

/// The candidates that `typed` means, in their order. The name as typed comes before one in another letter
/// case, and that before a glob. A file is matched by its path, by the end of its path, and by its name, with
/// or without the extension.
std::vector<std::string> matching_names(const std::vector<std::string>& candidates, std::string_view typed,
                                        NameKind kind);

/// The fix for a name that matches nothing.
std::string name_hint(const std::vector<std::string>& candidates, std::string_view typed, NameKind kind);

}  // namespace tilecost::unity
