#include "analyzer/importers/capture/vulkan/interpreter/pipelines.hpp"

#include <array>

namespace tilecost::vulkan {
namespace {

struct DynamicState {
    Constant state;
    TestBits bits;
};

constexpr auto dynamic_states = std::to_array<DynamicState>({
    {{7, "VK_DYNAMIC_STATE_STENCIL_WRITE_MASK"}, front_mask_open | back_mask_open},
    {{1000267006, "VK_DYNAMIC_STATE_DEPTH_TEST_ENABLE"}, depth_test},
    {{1000267007, "VK_DYNAMIC_STATE_DEPTH_WRITE_ENABLE"}, depth_write},
    {{1000267009, "VK_DYNAMIC_STATE_DEPTH_BOUNDS_TEST_ENABLE"}, depth_bounds_test},
    {{1000267010, "VK_DYNAMIC_STATE_STENCIL_TEST_ENABLE"}, stencil_test},
    {{1000267011, "VK_DYNAMIC_STATE_STENCIL_OP"}, front_op_writes | back_op_writes},
});

TestBits read_fixed_tests(Value state) {
    if (!state) return 0;
    const auto bit_if = [](bool holds, TestBits bit) { return holds ? bit : 0; };
    return bit_if(state["depthTestEnable"].is_true(), depth_test) |
           bit_if(state["depthWriteEnable"].is_true(), depth_write) |
           bit_if(state["depthBoundsTestEnable"].is_true(), depth_bounds_test) |
           bit_if(state["stencilTestEnable"].is_true(), stencil_test) |
           bit_if(stencil_ops_write(state["front"]), front_op_writes) |
           bit_if(stencil_ops_write(state["back"]), back_op_writes) |
           bit_if(stencil_mask_open(state["front"]["writeMask"]), front_mask_open) |
           bit_if(stencil_mask_open(state["back"]["writeMask"]), back_mask_open);
}

TestBits read_dynamic_tests(Value states) {
    TestBits bits = 0;
    for (const Value state : states) {
        for (const DynamicState& known : dynamic_states) {
            if (state.is(known.state)) bits |= known.bits;
        }
    }
    return bits;
}

}  // namespace

void note_tests(TestBits state, Activity& depth, Activity& stencil) {
    const auto all_of = [&](TestBits bits) { return (state & bits) == bits; };
    depth.read = depth.read || all_of(depth_test) || all_of(depth_bounds_test);
    // With its test off, neither aspect is written, whatever else is set.
    depth.written = depth.written || all_of(depth_test | depth_write);
    stencil.read = stencil.read || all_of(stencil_test);
    stencil.written = stencil.written || all_of(stencil_test | front_op_writes | front_mask_open) ||
                      all_of(stencil_test | back_op_writes | back_mask_open);
}

bool stencil_ops_write(Value ops) {
    constexpr Constant keep{0, "VK_STENCIL_OP_KEEP"};
    return !ops["failOp"].is(keep) || !ops["passOp"].is(keep) || !ops["depthFailOp"].is(keep);
}

bool stencil_mask_open(Value write_mask) {
    constexpr std::uint64_t stencil_bits = 0xFF;
    return !write_mask || (write_mask.number() & stencil_bits) != 0;
}

void Pipelines::create(Value args, Descriptors& descriptors) {
    const std::vector<Value> infos = args["pCreateInfos"].items();
    const std::vector<Handle> made = args["pPipelines"].handles();
    for (std::size_t i = 0; i < made.size() && i < infos.size(); ++i) {
        const Value info = infos[i];
        Pipeline pipeline{descriptors.pipeline_layouts.get(info["layout"].handle()),
                          read_fixed_tests(info["pDepthStencilState"]),
                          read_dynamic_tests(info["pDynamicState"]["pDynamicStates"])};
        for (const Handle part : info.chained("PIPELINE_LIBRARY_CREATE_INFO")["pLibraries"].handles()) {
            const Pipeline library = pipelines.get(part);
            pipeline.fixed |= library.fixed;
            pipeline.dynamic |= library.dynamic;
        }
        pipelines.add(made[i], std::move(pipeline));
    }
}

}  // namespace tilecost::vulkan
