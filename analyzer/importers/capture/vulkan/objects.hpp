#pragma once

#include <memory>

#include "analyzer/importers/capture/vulkan/commands.hpp"

namespace tilecost::capture::vulkan {

/// Everything that the program has made and not yet destroyed.
struct Objects {
    Images images;
    Descriptors descriptors;
    Pipelines pipelines;
    ObjectTable<std::shared_ptr<RenderPassLayout>> render_passes{"render pass"};
    ObjectTable<Framebuffer> framebuffers{"framebuffer"};
    CommandBuffers command_buffers;
    ObjectTable<Count> buffer_sizes{"buffer"};
};

}  // namespace tilecost::capture::vulkan
