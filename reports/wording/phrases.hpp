#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <string_view>

#include "model/base/bytes.hpp"
#include "model/frame/subresource.hpp"

namespace tilecost {

/// With a capital first letter.
std::string capitalized(std::string_view text);

/// "1920x1080"
std::string extent_text(Extent extent);

/// "1 pass", "1,200 passes"
std::string counted(std::size_t count, std::string_view one, std::string_view many);

/// "A", "A and B", "A, B, C and 4 more"
std::string listed(std::span<const std::string> names, std::size_t most);

/// "42%"; "<1%" and ">99%" where rounding would say nothing or all. `whole` is above 0.
std::string percent_text(Bytes part, Bytes whole);

}  // namespace tilecost
