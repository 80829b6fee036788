#pragma once

#include <vector>

#include "analyzer/importers/capture/vulkan/declarations/textures.hpp"

namespace tilecost::vulkan {

/// What a copy, blit, clear or resolve command reads, then what it writes.
std::vector<Use> transfer_uses(const TransferRun& run, Textures& textures);

}  // namespace tilecost::vulkan
