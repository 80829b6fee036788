#pragma once

#include <string_view>

#include "analyzer/importers/capture/readers/text_window.hpp"

namespace tilecost::capture {

namespace vulkan {
struct Interpreter;
}

bool opens_like_gfxr_json(std::string_view opening);

/// Feeds the output of `gfxrecon-convert` 0.9 or 1.0 to the interpreter, a call at a time. Throws Fault.
void read_gfxr_json(TextWindow& window, vulkan::Interpreter& interpreter);

}  // namespace tilecost::capture
