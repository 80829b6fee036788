#pragma once

#include <string>
#include <string_view>

namespace tilecost {

/// A user's word for a message: in quotes, and cut short if it is long.
inline std::string in_quotes(std::string_view text) {
    constexpr std::size_t most_bytes = 120;
    if (text.size() <= most_bytes) return '"' + std::string(text) + '"';
    std::size_t cut = most_bytes;
    while (cut > 0 && (static_cast<unsigned char>(text[cut]) & 0xC0U) == 0x80U) --cut;
    return '"' + std::string(text.substr(0, cut)) + "...\"";
}

}  // namespace tilecost
