#pragma once

#include <string_view>

namespace tilecost {

/// Whether two names may be one, with its accents and sound marks stored apart (NFD) in only one of them. It
/// is a guess, and good only for a message.
bool differ_by_composition(std::string_view one, std::string_view other);

inline constexpr std::string_view composition_hint =
    "The two names look the same, but one has its accents or sound marks stored apart from their letters "
    "(NFD), as "
    "macOS may save them. Rename the file by typing its name again.";

}  // namespace tilecost
