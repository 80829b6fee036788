#pragma once

#include <string>

#include "reports/commands/analysis/pass_outline.hpp"
#include "reports/printers/text_style.hpp"

namespace tilecost {

/// The outline for a terminal: a line and a bar a pass, under the title of its render pass.
std::string pass_lines(const PassOutline& outline, Units units, TextStyle style);

}  // namespace tilecost
