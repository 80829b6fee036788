#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace tilecost {

struct CodePoint {
    static constexpr char32_t replacement = 0xFFFD;
    char32_t value = replacement;
    std::size_t size_bytes = 1;
};

/// The first character of `text`, which is not empty. A byte that starts none reads as U+FFFD.
CodePoint first_code_point(std::string_view text);

/// `text` with U+FFFD for each byte that is not valid UTF-8. Importers call this on every name.
std::string repair_utf8(std::string_view text);

}  // namespace tilecost
