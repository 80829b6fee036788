#pragma once

#include <memory>
#include <string>
#include <vector>

#include "analyzer/importers/capture/trace.hpp"
#include "analyzer/importers/capture/value.hpp"

namespace tilecost::capture::vulkan {

struct Framebuffer {
    std::vector<Handle> views;  ///< none if it is imageless
    std::uint32_t layers = 1;
    std::string name;
};

/// vkCmdBeginRenderPass names two objects; vkCmdBeginRendering brings their facts itself.
struct PassBeginning {
    Handle render_pass = 0;
    Handle framebuffer = 0;
    std::shared_ptr<const RenderPassLayout> dynamic_layout;
    std::vector<Handle> views;  ///< also of an imageless framebuffer
    std::uint32_t layers = 1;
    Rect area;
    double area_coverage = 1;
    bool suspending = false;
    bool resuming = false;
};

/// Of either version.
std::shared_ptr<RenderPassLayout> read_render_pass(CallValue create_info);
Framebuffer read_framebuffer(CallValue create_info);
PassBeginning read_begin_render_pass(CallValue begin_info);
PassBeginning read_begin_rendering(CallValue rendering_info);

}  // namespace tilecost::capture::vulkan
