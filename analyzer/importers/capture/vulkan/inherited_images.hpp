#pragma once

#include <unordered_set>

#include "analyzer/importers/capture/trace.hpp"

namespace tilecost::capture::vulkan {

/// The images that a frame reads before it writes them, and so takes over from an earlier frame.
std::unordered_set<Image*> inherited_images(const Trace& trace);

/// Those that it draws to, copies to or binds as storage.
std::unordered_set<Image*> target_images(const Trace& trace);

}  // namespace tilecost::capture::vulkan
