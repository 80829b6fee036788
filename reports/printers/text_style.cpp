#include "reports/printers/text_style.hpp"

#include <array>

namespace tilecost {

std::string TextStyle::paint(std::string_view text, Tone tone) const {
    if (!color || tone == Tone::Plain || text.empty()) return std::string(text);
    constexpr std::array<std::string_view, 7> codes = {"0", "1", "2", "32", "33", "1;31", "36"};
    return std::string("\x1b[")
        .append(codes[static_cast<std::size_t>(tone)])
        .append("m")
        .append(text)
        .append("\x1b[0m");
}

}  // namespace tilecost
