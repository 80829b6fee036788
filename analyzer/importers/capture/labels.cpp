#include "analyzer/importers/capture/labels.hpp"

#include <algorithm>

#include "reports/printers/utf8.hpp"

namespace tilecost::capture {

std::string display_text(std::string_view text) {
    constexpr std::size_t max_name_bytes = 200;
    constexpr std::string_view blank = " \t\r\n";
    text.remove_prefix(std::min(text.size(), text.find_first_not_of(blank)));
    std::size_t length = std::min(text.size(), max_name_bytes);
    const auto continues_a_character = [](char byte) {
        return (static_cast<unsigned char>(byte) & 0xC0U) == 0x80U;
    };
    while (length > 0 && length < text.size() && continues_a_character(text[length])) --length;
    text = text.substr(0, length);
    return repair_utf8(text.substr(0, text.find_last_not_of(blank) + 1));
}

std::string stable_name(std::string_view text) {
    // Godot's own builds call every object "RID:" and its id, and Unreal ends a name in its pointer's type.
    if (text.starts_with("RID:")) return {};
    text = text.substr(0, text.find(":(FVulkan"));
    // Shorter runs are sizes and flags, as in "1280x720".
    constexpr std::size_t address_digits = 8;
    std::string name = display_text(text);
    for (std::size_t at = name.find("0x"); at != std::string::npos; at = name.find("0x", at)) {
        const std::size_t stop =
            std::min(name.size(), name.find_first_not_of("0123456789abcdefABCDEF", at + 2));
        if (stop - at - 2 >= address_digits) {
            name.erase(at, stop - at);
        } else {
            at += 2;
        }
    }
    return display_text(name);
}

}  // namespace tilecost::capture
