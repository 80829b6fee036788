#pragma once

#include <fmt/format.h>

#include <string>
#include <string_view>

#include "analyzer/importers/capture/calls.hpp"
#include "analyzer/importers/capture/readers/text_window.hpp"
#include "analyzer/importers/capture/value.hpp"

// The two forms of a capture. Functions that read throw Fault.
namespace tilecost::capture {

namespace vulkan {
struct Interpreter;
}

bool opens_like_gfxr_json(std::string_view opening);

/// Feeds the output of `gfxrecon-convert` 0.9 or 1.0 to the interpreter, a call at a time.
void read_gfxr_json(TextWindow& window, vulkan::Interpreter& interpreter);

/// The output of `renderdoccmd convert -c xml`.
bool opens_like_renderdoc_xml(std::string_view opening);

/// Returns the capture's API, as RenderDoc names it: "Vulkan", "OpenGLES", "OpenGL", "D3D12"...
std::string read_renderdoc_header(TextWindow& window);

/// The rest of the file, a chunk at a time. The parameters of Vulkan calls get Vulkan's names.
void read_renderdoc_chunks(TextWindow& window, CallSink& sink);

/// `api` is a name such as "D3D12".
inline Fault other_api(std::string_view api) {
    return Fault(
        fmt::format("This is a capture of {}. tilecost reads captures of Vulkan, OpenGL ES and OpenGL.", api),
        "Switch the program to Vulkan (for a Unity player, start it with -force-vulkan) and capture "
        "again. For a Unity project, you can also export the frame with tilecost's Unity package.");
}

}  // namespace tilecost::capture
