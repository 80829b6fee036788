#pragma once

#include "analyzer/importers/capture/declarations/bound_views.hpp"

namespace tilecost::capture {

/// Adds a pass for each subpass to `frame`, and the render pass to `frame.captured`.
void declare_render_pass(const RenderPassRun& run, Textures& textures, BoundViews& bound_views, Frame& frame);

}  // namespace tilecost::capture
