#pragma once

#include <string_view>

#include "analyzer/importers/capture/readers/text_window.hpp"

namespace tilecost::vulkan {

struct Interpreter;

bool opens_like_renderdoc_xml(std::string_view opening);

/// Feeds the output of `renderdoccmd convert -c xml` to the interpreter, a chunk at a time. Throws Fault.
void read_renderdoc_xml(TextWindow& window, Interpreter& interpreter);

}  // namespace tilecost::vulkan
