#pragma once

#include <span>

#include "model/advice/edits.hpp"

// The half of an edit that a capture's own plan needs. Each does nothing to any other frame.
namespace tilecost::advice {

/// Null if the render pass that holds `pass` has no such attachment.
Attachment* captured_attachment(Frame& frame, PassId pass, const View& view);

void set_ops(Frame& frame, const edits::SetOps& edit);

bool keeps_render_passes_whole(const Frame& frame, std::span<const PassId> order);

/// Makes each render pass that begins with a marked pass continue the one before it. False if one cannot.
bool join_render_passes(Frame& frame, const Table<PassId, bool>& continues);

}  // namespace tilecost::advice
