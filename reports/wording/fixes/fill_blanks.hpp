#pragma once

#include <string>
#include <string_view>

#include "model/advice/change.hpp"

namespace tilecost::advice {

/// Replaces each `{name}` in a phrase of ours with that fact about the change.
std::string fill_blanks(std::string_view phrase, const Frame& frame, const Change& change);

}  // namespace tilecost::advice
