#pragma once

#include <string>
#include <vector>

#include "analyzer/importers/capture/declarations/bound_views.hpp"

namespace tilecost::capture {

/// What the frame needs, as declarations, and what it ran, as `captured`. Throws Fault.
Frame declare_frame(const Trace& trace);

// Its steps.

/// Adds a pass for each subpass to `frame`, and the render pass to `frame.captured`.
void declare_render_pass(const RenderPassRun& run, Textures& textures, BoundViews& bound_views, Frame& frame);

/// What a copy, blit, clear or resolve command reads, then what it writes.
std::vector<Use> transfer_uses(const TransferRun& run, Textures& textures);

/// Keeps what something outside the frame reads, and marks what the file cannot prove unread.
void declare_outside_readers(const Trace& trace, Textures& textures, Frame& frame);

/// With dynamic resolution a program draws to a corner of its targets, and samples only that corner.
void fit_samples_to_drawn_corners(const Textures& textures, Frame& frame);

/// Adds counts, geometry and materials to a frame whose `captured` has the trace's render passes.
void declare_draws(const Trace& trace, Frame& frame);

// A pass is named by its label, else by an object's name, else by what it writes. No handle or running
// number goes into a name, so the same pass has the same name in the next capture.

std::string subpass_name(const RenderPassRun& run, std::size_t index, const Pass& pass,
                         const Table<ResourceId, Resource>& textures);

/// Of a dispatch or transfer.
std::string command_name(const Labels& labels, const Pass& pass, const Table<ResourceId, Resource>& textures);

}  // namespace tilecost::capture
