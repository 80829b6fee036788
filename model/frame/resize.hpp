#pragma once

#include <vector>

#include "model/frame/frame.hpp"

namespace tilecost {

/// Whether fixed sizes and sample counts are only what a tool saw, rather than what an author chose.
bool is_recorded(const Frame& frame);

/// Sets the resolution, and returns the textures whose size changed. A fixed size changes where it
/// `follows_screen`, and so do the render areas and regions on it; in a recorded frame that does not state
/// this, it is first decided as an importer would. Throws InputError for a size past the limit.
std::vector<ResourceId> set_resolution(Frame& frame, Extent resolution);

}  // namespace tilecost
