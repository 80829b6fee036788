#pragma once

#include <vector>

#include "analyzer/importers/capture/declarations/textures.hpp"

namespace tilecost::capture {

/// What a copy, blit, clear or resolve command reads, then what it writes.
std::vector<Use> transfer_uses(const TransferRun& run, Textures& textures);

}  // namespace tilecost::capture
