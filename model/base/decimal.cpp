#include "model/base/decimal.hpp"

#include <charconv>
#include <cmath>
#include <cstdint>
#include <cstdlib>
#include <string>

namespace tilecost {
namespace {

bool take_one_of(std::string_view& text, std::string_view characters) {
    if (text.empty() || characters.find(text.front()) == std::string_view::npos) return false;
    text.remove_prefix(1);
    return true;
}

std::string_view take_decimal_digits(std::string_view& text) {
    const std::string_view digits = text.substr(0, text.find_first_not_of("0123456789"));
    text.remove_prefix(digits.size());
    return digits;
}

}  // namespace

std::optional<double> parse_decimal(std::string_view text) {
    const bool is_negative = take_one_of(text, "-");
    std::string digits(take_decimal_digits(text));
    const std::string_view fraction = take_one_of(text, ".") ? take_decimal_digits(text) : "";
    digits += fraction;
    if (digits.empty()) return std::nullopt;
    std::int32_t power = 0;
    if (take_one_of(text, "eE")) {
        const bool divides = text.starts_with('-');
        take_one_of(text, "+-");
        const std::string_view written = take_decimal_digits(text);
        if (std::from_chars(written.data(), written.data() + written.size(), power).ec != std::errc{})
            return std::nullopt;
        if (divides) power = -power;
    }
    if (!text.empty()) return std::nullopt;
    // strtod asks the locale only for the decimal mark, so it is given none.
    digits += 'e' + std::to_string(power - static_cast<std::int64_t>(fraction.size()));
    const double value = std::strtod(digits.c_str(), nullptr);
    if (!std::isfinite(value)) return std::nullopt;
    return is_negative ? -value : value;
}

}  // namespace tilecost
