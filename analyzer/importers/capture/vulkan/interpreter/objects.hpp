#pragma once

#include <memory>

#include "analyzer/importers/capture/vulkan/interpreter/commands.hpp"

namespace tilecost::vulkan {

/// Everything that the program has made and not yet destroyed.
struct Objects {
    Images images;
    Descriptors descriptors;
    Pipelines pipelines;
    ObjectTable<std::shared_ptr<RenderPassLayout>> render_passes{"render pass"};
    ObjectTable<Framebuffer> framebuffers{"framebuffer"};
    CommandBuffers command_buffers;
};

}  // namespace tilecost::vulkan
