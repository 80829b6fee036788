#pragma once

#include <cstdint>
#include <memory>

#include "analyzer/importers/capture/vulkan/interpreter/descriptors.hpp"

namespace tilecost::vulkan {

/// The state that decides whether a draw reads or writes depth and stencil, a bit for each fact.
using TestBits = std::uint32_t;
inline constexpr TestBits depth_test = 1U << 0U;
inline constexpr TestBits depth_write = 1U << 1U;
inline constexpr TestBits depth_bounds_test = 1U << 2U;
inline constexpr TestBits stencil_test = 1U << 3U;
inline constexpr TestBits front_op_writes = 1U << 4U;
inline constexpr TestBits back_op_writes = 1U << 5U;
inline constexpr TestBits front_mask_open = 1U << 6U;
inline constexpr TestBits back_mask_open = 1U << 7U;
/// What is assumed of state that the capture does not show.
inline constexpr TestBits all_tests = 0xFFU;

/// Notes what a draw with this state does.
void note_tests(TestBits state, Activity& depth, Activity& stencil);

/// Of a VkStencilOpState or vkCmdSetStencilOp.
bool stencil_ops_write(Value ops);
bool stencil_mask_open(Value write_mask);

/// By default, what shader objects amount to: all state is dynamic, and any bound set may be used.
struct Pipeline {
    std::shared_ptr<const PipelineLayout> layout;
    TestBits fixed = 0;
    TestBits dynamic = all_tests;
};

struct Pipelines {
    ObjectTable<Pipeline> pipelines{"pipeline"};

    /// Graphics, compute or ray tracing.
    void create(Value args, Descriptors& descriptors);
};

}  // namespace tilecost::vulkan
