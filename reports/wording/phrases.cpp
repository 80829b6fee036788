#include "reports/wording/phrases.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "reports/wording/amounts.hpp"

namespace tilecost {

std::string capitalized(std::string_view text) {
    std::string result(text);
    if (!result.empty() && result[0] >= 'a' && result[0] <= 'z')
        result[0] = static_cast<char>(result[0] - 'a' + 'A');
    return result;
}

std::string extent_text(Extent extent) {
    return fmt::format("{}x{}", extent.width, extent.height);
}

std::string counted(std::size_t count, std::string_view one, std::string_view many) {
    return fmt::format("{} {}", grouped_digits(static_cast<std::int64_t>(count)), count == 1 ? one : many);
}

std::string listed(std::span<const std::string> names, std::size_t most) {
    const std::size_t shown = names.size() == most + 1 ? names.size() : std::min(names.size(), most);
    std::string text;
    for (std::size_t i = 0; i < shown; ++i) {
        if (i > 0) text += i + 1 == names.size() ? " and " : ", ";
        text += names[i];
    }
    return shown == names.size() ? text : text + " and " + counted(names.size() - shown, "more", "more");
}

std::string percent_text(Bytes part, Bytes whole) {
    const double percent = 100 * static_cast<double>(part) / static_cast<double>(whole);
    if (percent > 0 && percent <= 0.5) return "<1%";
    if (percent >= 99.5 && part < whole) return ">99%";
    return fmt::format("{:.0f}%", percent);
}

}  // namespace tilecost
