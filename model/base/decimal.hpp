#pragma once

#include <optional>
#include <string_view>

namespace tilecost {

/// Only if all of `text` is one finite number, such as "-0.5", ".5" or "1e-3". The locale plays no part.
/// libc++ has no std::from_chars for a double.
std::optional<double> parse_decimal(std::string_view text);

}  // namespace tilecost
