#pragma once

#include <array>
#include <cstdint>

#include "analyzer/importers/capture/gles/framebuffers.hpp"

namespace tilecost::capture::gles {

/// The switches and masks that decide which pixels and aspects a draw or clear reaches.
/// The members that take `args` each serve the OpenGL calls of that name.
struct RasterState {
    struct StencilFace {
        std::uint64_t mask = 0xFF;
        bool compares = false;
        bool op_writes = false;
    };

    Rect viewport = anywhere;
    Rect scissor;
    bool scissor_test = false;
    bool discards = false;
    bool depth_test = false;
    bool depth_mask = true;
    bool depth_compares = true;
    bool stencil_test = false;
    std::array<StencilFace, 2> stencil;  ///< front, then back
    /// Both by draw buffer.
    std::array<Channels, color_points> color_masks{0xF, 0xF, 0xF, 0xF, 0xF, 0xF, 0xF, 0xF};
    DrawBuffers blends;
    bool culls = false;
    bool restarts = false;
    std::uint32_t patch_points = 3;

    void enable(CallValue args, bool on);
    void set_viewport(CallValue args);
    void set_scissor(CallValue args);
    void color_mask(CallValue args);
    void depth_func(CallValue args);
    void stencil_mask(CallValue args);
    void stencil_func(CallValue args);
    void stencil_op(CallValue args);
    /// RenderDoc's GLRenderState.
    void restore(CallValue state);

    [[nodiscard]] Rect clear_area(Extent target) const;
    [[nodiscard]] Rect draw_area(Extent target) const { return intersection(clear_area(target), viewport); }
    [[nodiscard]] bool writes_stencil() const;
};

/// Of anything with x, y, width and height.
Rect read_box(CallValue box);

}  // namespace tilecost::capture::gles
