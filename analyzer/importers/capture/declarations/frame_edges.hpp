#pragma once

#include "analyzer/importers/capture/declarations/textures.hpp"

namespace tilecost::capture {

/// Keeps what something outside the frame reads, and marks what the file cannot prove unread.
void declare_outside_readers(const Trace& trace, Textures& textures, Frame& frame);

/// With dynamic resolution a program draws to a corner of its targets, and samples only that corner.
void fit_samples_to_drawn_corners(const Textures& textures, Frame& frame);

}  // namespace tilecost::capture
