#pragma once

#include <vector>

#include "analyzer/importers/capture/gles/batches.hpp"

namespace tilecost::capture::gles {

/// Gives each batch the load and store actions that a tile-based driver would choose. Throws Fault.
Trace infer_actions(std::vector<Event> events);

}  // namespace tilecost::capture::gles
