#pragma once

#include <array>
#include <bitset>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "analyzer/importers/capture/gles/textures.hpp"
#include "analyzer/importers/capture/trace.hpp"

namespace tilecost::capture::gles {

/// Attachment points are numbered as RenderDoc does: the colours, then these two.
inline constexpr std::uint32_t color_points = 8;
inline constexpr std::uint32_t depth_point = 8;
inline constexpr std::uint32_t stencil_point = 9;
using PointSet = std::bitset<stencil_point + 1>;

using DrawBuffers = std::bitset<color_points>;

/// Of the mask of glClear and glBlitFramebuffer.
inline constexpr std::uint64_t depth_bit = 0x100;
inline constexpr std::uint64_t stencil_bit = 0x400;
inline constexpr std::uint64_t color_bit = 0x4000;

/// Of an attachment's name or a draw buffer, for a framebuffer object or the window.
PointSet read_points(CallValue attachment);

struct TargetImage {
    ImageView view;
    PointSet points;  ///< depth and stencil share an entry if they share an image
    Channels channels = all_channels;
    std::uint32_t tile_samples = 1;
    bool is_texture = false;

    [[nodiscard]] bool is_color() const { return !points[depth_point] && !points[stencil_point]; }
    bool operator==(const TargetImage& other) const;
};

/// What a framebuffer has attached now. Two with the same images are one target.
struct DrawTarget {
    std::vector<TargetImage> images;
    Extent size;  ///< the smallest
    bool is_window = false;
    std::string name;

    /// Null if nothing is there.
    [[nodiscard]] const TargetImage* at(std::uint32_t point) const;
};

struct FramebufferObject {
    struct Point {
        Handle object = 0;
        std::uint32_t level = 0;
        std::uint32_t layer = 0;
        std::uint32_t layers = 1;
        std::uint32_t tile_samples = 1;
    };
    std::array<Point, stencil_point + 1> points;
    std::vector<std::uint32_t> draw_points{0};  ///< by draw buffer; `unused` for GL_NONE
    std::uint32_t read_point = 0;
    std::string name;
    std::optional<DrawTarget> window;
};

/// The members that take `args` each serve the OpenGL calls of that name.
class Framebuffers {
  public:
    explicit Framebuffers(TextureTable& textures) : textures_(textures) {}

    Handle for_drawing = 0;
    Handle for_reading = 0;

    /// 0 is the current context's window.
    FramebufferObject& operator[](Handle handle) { return framebuffers_[handle == 0 ? window_ : handle]; }
    [[nodiscard]] bool knows(Handle handle) { return framebuffers_.find(handle) != nullptr; }
    /// Throws a Fault for an attachment that the file does not describe.
    DrawTarget target_of(Handle handle);

    void bind(CallValue args);
    void attach(CallValue args);
    void draw_buffers(CallValue args);
    void read_buffer(CallValue args);
    /// RenderDoc's FramebufferState, and its Context Configuration.
    void restore(Handle handle, CallValue state);
    void configure_window(CallValue args);

  private:
    TextureTable& textures_;
    ObjectTable<FramebufferObject, 4> framebuffers_;
    Handle window_ = 0;
};

}  // namespace tilecost::capture::gles
