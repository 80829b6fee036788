#pragma once

#include <string>

#include "analyzer/importers/capture/trace.hpp"

// A pass is named by its label, else by an object's name, else by what it writes. No handle or running
// number goes into a name, so the same pass has the same name in the next capture.
namespace tilecost::capture {

std::string subpass_name(const RenderPassRun& run, std::size_t index, const Pass& pass,
                         const Table<ResourceId, Resource>& textures);

/// Of a dispatch or transfer.
std::string command_name(const Labels& labels, const Pass& pass, const Table<ResourceId, Resource>& textures);

}  // namespace tilecost::capture
