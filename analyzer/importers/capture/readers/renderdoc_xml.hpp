#pragma once

#include <string>
#include <string_view>

#include "analyzer/importers/capture/readers/text_window.hpp"
#include "analyzer/importers/capture/value.hpp"

// The output of `renderdoccmd convert -c xml`. Both functions throw Fault.
namespace tilecost::capture {

bool opens_like_renderdoc_xml(std::string_view opening);

/// Returns the capture's API, as RenderDoc names it: "Vulkan", "OpenGLES", "OpenGL", "D3D12"...
std::string read_renderdoc_header(TextWindow& window);

/// The rest of the file, a chunk at a time. The parameters of Vulkan calls get Vulkan's names.
void read_renderdoc_chunks(TextWindow& window, CallSink& sink);

}  // namespace tilecost::capture
