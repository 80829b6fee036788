#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "analyzer/importers/capture/value.hpp"

namespace tilecost::capture::gles {

/// A bit for each of red, green, blue and alpha.
using Channels = std::uint32_t;
inline constexpr Channels all_channels = 0xF;

struct PixelFormat {
    std::string name;  ///< of the Vulkan format that drivers are taken to use; OpenGL's where there is none
    Channels channels = all_channels;
    bool operator==(const PixelFormat&) const = default;
};

/// `type` is that of the pixels, which gives an unsized format its size. Three channels are padded to four.
PixelFormat read_pixel_format(CallValue internal_format, CallValue type);

PixelFormat window_color_format(std::uint32_t bits, bool srgb);
/// Its name is empty if the window has neither.
PixelFormat window_depth_format(std::uint32_t depth_bits, std::uint32_t stencil_bits);

/// Without "gl" or "GL_" in front, and without a vendor's suffix.
std::string_view bare_name(std::string_view name);

}  // namespace tilecost::capture::gles
