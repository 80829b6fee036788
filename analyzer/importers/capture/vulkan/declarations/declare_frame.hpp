#pragma once

#include "analyzer/importers/capture/vulkan/trace.hpp"

namespace tilecost::vulkan {

/// What the frame needs, as declarations, and what it ran, as `captured`. Throws Fault.
Frame declare_frame(const Trace& trace);

}  // namespace tilecost::vulkan
