#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

#include "analyzer/importers/capture/vulkan/descriptors.hpp"

namespace tilecost::capture::vulkan {

/// The switches that decide what a draw reads, writes and counts as, a bit for each.
using TestBits = std::uint32_t;
inline constexpr TestBits depth_test = 1U << 0U;
inline constexpr TestBits depth_write = 1U << 1U;
inline constexpr TestBits depth_bounds_test = 1U << 2U;
inline constexpr TestBits stencil_test = 1U << 3U;
inline constexpr TestBits front_op_writes = 1U << 4U;
inline constexpr TestBits back_op_writes = 1U << 5U;
inline constexpr TestBits front_mask_open = 1U << 6U;
inline constexpr TestBits back_mask_open = 1U << 7U;
inline constexpr TestBits depth_compares = 1U << 8U;
inline constexpr TestBits front_compares = 1U << 9U;
inline constexpr TestBits back_compares = 1U << 10U;
inline constexpr TestBits culls_faces = 1U << 11U;
inline constexpr TestBits restarts_strips = 1U << 12U;
inline constexpr TestBits blends = 1U << 13U;
inline constexpr TestBits all_bits = 0x3FFFU;
/// What is assumed of state that the capture does not show.
inline constexpr TestBits all_tests = 0xFFU;

/// Notes what a draw with this state does.
void note_tests(TestBits state, SubpassRun& subpass);

/// Whether a VkCompareOp depends on what is there.
bool compares(CallValue op);
bool culls(CallValue cull_mode);

/// Of a VkStencilOpState or vkCmdSetStencilOp.
bool stencil_ops_write(CallValue ops);
bool stencil_mask_open(CallValue write_mask);

struct VertexInput {
    std::vector<VertexAttribute> attributes;  ///< by location
    std::vector<VertexBinding> bindings;      ///< by number, without their buffers
};

/// Of a pipeline's state or of vkCmdSetVertexInput.
std::shared_ptr<const VertexInput> read_vertex_input(CallValue state);
std::optional<Topology> read_topology(CallValue topology);
/// The box around a list. None if it is empty.
std::optional<Rect> read_scissors(CallValue list);
std::optional<Rect> read_viewports(CallValue list);

/// What a pipeline fixes, or a command buffer has set. The rest is absent.
struct DrawSetup {
    std::shared_ptr<const VertexInput> vertex_input;
    std::optional<Topology> topology;
    std::optional<std::uint32_t> patch_points;
    std::optional<Rect> scissor;
    std::optional<Rect> viewport;

    /// Takes from `other` what it lacks.
    void complete_with(const DrawSetup& other);
};

/// By default, what shader objects amount to: all state is dynamic, and any bound set may be used.
struct Pipeline {
    std::shared_ptr<const PipelineLayout> layout;
    TestBits fixed = 0;
    TestBits dynamic = all_bits;
    DrawSetup setup;
    bool dynamic_strides = true;
    bool amplifies = false;  ///< with a geometry or tessellation stage
};

/// Graphics, compute or ray tracing. `made` has the libraries that it may link.
Pipeline read_pipeline(CallValue info, Descriptors& descriptors, ObjectTable<Pipeline>& made);

}  // namespace tilecost::capture::vulkan
