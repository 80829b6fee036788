#pragma once

#include <cstdint>
#include <optional>

#include "analyzer/io/input_stream.hpp"
#include "model/frame/frame.hpp"

namespace tilecost {

/// Whether the stream begins like RenderDoc's XML or GFXReconstruct's JSON, of any API. Only peeks.
bool is_text_capture(InputStream& stream);

/// One frame of such a capture, with the plan that ran, or for OpenGL the inferred one, as `captured`.
/// `frame_number` counts the frames of the file from 1; without it, the last whole frame that draws. The
/// frame's `name` is left empty. Throws InputError, also for a capture of another API.
Frame import_capture(InputStream& stream, std::optional<std::uint32_t> frame_number = std::nullopt);

}  // namespace tilecost
