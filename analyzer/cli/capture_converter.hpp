#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "analyzer/io/input_stream.hpp"
#include "model/frame/frame.hpp"

// Only RenderDoc and GFXReconstruct can read their own binary files, so their converters are run for us.
namespace tilecost {

/// Whether the stream begins like a .rdc or a .gfxr file. Only peeks.
bool is_binary_capture(InputStream& stream);

/// `stream` was opened from `path`. Throws InputError, with the command to run by hand, if the converter is
/// not on PATH or fails.
Frame import_binary_capture(InputStream& stream, const std::string& path,
                            std::optional<std::uint32_t> frame_number);

}  // namespace tilecost
