#pragma once

#include <string>

#include "model/review/finding.hpp"

namespace tilecost {

/// For the rules that only a capture has, in the words of its API. `finding_text` fills the blanks.
std::string capture_finding_pattern(const Frame& frame, const Finding& finding);

}  // namespace tilecost
