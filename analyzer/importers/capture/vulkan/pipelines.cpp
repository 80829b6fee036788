#include "analyzer/importers/capture/vulkan/pipelines.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "model/base/names.hpp"

namespace tilecost::capture::vulkan {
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
    {{1000267011, "VK_DYNAMIC_STATE_STENCIL_OP"},
     front_op_writes | back_op_writes | front_compares | back_compares},
    {{1000267008, "VK_DYNAMIC_STATE_DEPTH_COMPARE_OP"}, depth_compares},
    {{1000267000, "VK_DYNAMIC_STATE_CULL_MODE"}, culls_faces},
    {{1000377004, "VK_DYNAMIC_STATE_PRIMITIVE_RESTART_ENABLE"}, restarts_strips},
    {{1000455010, "VK_DYNAMIC_STATE_COLOR_BLEND_ENABLE"}, blends},
});

/// Devices have at most 64 of each.
constexpr std::size_t max_vertex_inputs = 256;

TestBits bit_if(bool holds, TestBits bit) {
    return holds ? bit : 0;
}

TestBits read_fixed_switches(CallValue info) {
    const std::vector<CallValue> targets = info["pColorBlendState"]["pAttachments"].items();
    const auto blends_over = [](CallValue target) { return target["blendEnable"].is_true(); };
    return bit_if(culls(info["pRasterizationState"]["cullMode"]), culls_faces) |
           bit_if(info["pInputAssemblyState"]["primitiveRestartEnable"].is_true(), restarts_strips) |
           bit_if(!targets.empty() && std::ranges::all_of(targets, blends_over), blends);
}

/// The sum of the bits in a name such as VK_FORMAT_A2B10G10R10_SNORM_PACK32.
std::uint32_t attribute_bytes(CallValue format) {
    constexpr std::string_view prefix = "VK_FORMAT_";
    std::string_view channels = format.text().substr(std::min(prefix.size(), format.text().size()));
    channels = channels.substr(0, channels.find('_'));
    std::uint32_t bits = 0;
    std::uint32_t of_channel = 0;
    for (const char c : channels) {
        if (c >= '0' && c <= '9') {
            of_channel = 10 * of_channel + static_cast<std::uint32_t>(c - '0');
        } else {
            bits += std::exchange(of_channel, 0);
        }
    }
    return (bits + of_channel) / 8;
}

Pipeline read_draw_setup(CallValue info) {
    const CallValue states = info["pDynamicState"]["pDynamicStates"];
    const auto is_fixed = [&](std::uint64_t number, std::string_view name) {
        for (const CallValue state : states) {
            if (state.is({number, name})) return false;
        }
        return true;
    };
    Pipeline pipeline{.dynamic_strides =
                          !is_fixed(1000267005, "VK_DYNAMIC_STATE_VERTEX_INPUT_BINDING_STRIDE")};
    DrawSetup& setup = pipeline.setup;
    if (const CallValue input = info["pVertexInputState"];
        input && is_fixed(1000352000, "VK_DYNAMIC_STATE_VERTEX_INPUT"))
        setup.vertex_input = read_vertex_input(input);
    if (is_fixed(1000267002, "VK_DYNAMIC_STATE_PRIMITIVE_TOPOLOGY"))
        setup.topology = read_topology(info["pInputAssemblyState"]["topology"]);
    if (const CallValue points = info["pTessellationState"]["patchControlPoints"];
        points && is_fixed(1000377000, "VK_DYNAMIC_STATE_PATCH_CONTROL_POINTS"))
        setup.patch_points = points.u32();
    if (is_fixed(0, "VK_DYNAMIC_STATE_VIEWPORT") &&
        is_fixed(1000267003, "VK_DYNAMIC_STATE_VIEWPORT_WITH_COUNT"))
        setup.viewport = read_viewports(info["pViewportState"]["pViewports"]);
    if (is_fixed(1, "VK_DYNAMIC_STATE_SCISSOR") &&
        is_fixed(1000267004, "VK_DYNAMIC_STATE_SCISSOR_WITH_COUNT"))
        setup.scissor = read_scissors(info["pViewportState"]["pScissors"]);
    for (const CallValue stage : info["pStages"]) {
        pipeline.amplifies = pipeline.amplifies || stage["stage"].has({0x8, "GEOMETRY"}) ||
                             stage["stage"].has({0x6, "TESSELLATION"});
    }
    return pipeline;
}

TestBits read_fixed_tests(CallValue state) {
    if (!state) return 0;
    return bit_if(compares(state["depthCompareOp"]), depth_compares) |
           bit_if(compares(state["front"]["compareOp"]), front_compares) |
           bit_if(compares(state["back"]["compareOp"]), back_compares) |
           bit_if(state["depthTestEnable"].is_true(), depth_test) |
           bit_if(state["depthWriteEnable"].is_true(), depth_write) |
           bit_if(state["depthBoundsTestEnable"].is_true(), depth_bounds_test) |
           bit_if(state["stencilTestEnable"].is_true(), stencil_test) |
           bit_if(stencil_ops_write(state["front"]), front_op_writes) |
           bit_if(stencil_ops_write(state["back"]), back_op_writes) |
           bit_if(stencil_mask_open(state["front"]["writeMask"]), front_mask_open) |
           bit_if(stencil_mask_open(state["back"]["writeMask"]), back_mask_open);
}

TestBits read_dynamic_tests(CallValue states) {
    TestBits bits = 0;
    for (const CallValue state : states) {
        for (const DynamicState& known : dynamic_states) {
            if (state.is(known.state)) bits |= known.bits;
        }
    }
    return bits;
}

}  // namespace

void note_tests(TestBits state, SubpassRun& subpass) {
    const auto all_of = [&](TestBits bits) { return (state & bits) == bits; };
    for (Activity& color : subpass.colors) color.add_draw(false, all_of(blends), true);
    // With its test off, neither aspect is written, whatever else is set.
    subpass.depth.add_draw(all_of(depth_test) || all_of(depth_bounds_test),
                           all_of(depth_test | depth_compares), all_of(depth_test | depth_write));
    if (!all_of(stencil_test)) return;
    subpass.stencil.add_draw(
        true, all_of(front_compares) || all_of(back_compares),
        all_of(front_op_writes | front_mask_open) || all_of(back_op_writes | back_mask_open));
}

bool compares(CallValue op) {
    return !op.is({7, "VK_COMPARE_OP_ALWAYS"}) && !op.is({0, "VK_COMPARE_OP_NEVER"});
}

bool culls(CallValue cull_mode) {
    return cull_mode.has({1, "_FRONT"}) || cull_mode.has({2, "_BACK"});
}

std::shared_ptr<const VertexInput> read_vertex_input(CallValue state) {
    auto input = std::make_shared<VertexInput>();
    const CallValue attributes = state["pVertexAttributeDescriptions"];
    const CallValue bindings = state["pVertexBindingDescriptions"];
    Allowance(max_vertex_inputs, "vertex attributes and bindings in a draw")
        .spend(attributes.count() + bindings.count());
    input->attributes.reserve(attributes.count());
    input->bindings.reserve(bindings.count());
    for (const CallValue item : attributes) {
        input->attributes.push_back(
            {item["location"].u32_or(0), item["binding"].u32_or(0), attribute_bytes(item["format"])});
    }
    for (const CallValue item : bindings) {
        input->bindings.push_back({item["binding"].u32_or(0),
                                   item["inputRate"].is({1, "VK_VERTEX_INPUT_RATE_INSTANCE"}),
                                   item["stride"].u32_or(0)});
    }
    std::ranges::sort(input->attributes);
    std::ranges::sort(input->bindings, {}, &VertexBinding::binding);
    return input;
}

std::optional<Topology> read_topology(CallValue topology) {
    constexpr std::string_view prefix = "VK_PRIMITIVE_TOPOLOGY_";
    constexpr auto names = enum_names(Topology{});
    const bool by_name = topology.text().starts_with(prefix);
    const std::string name = by_name ? ascii_lower(topology.text().substr(prefix.size())) : "";
    for (std::size_t number = 0; number <= index_of(Topology::PatchList); ++number) {
        if (by_name ? name == names[number] : topology.is({number, ""})) return static_cast<Topology>(number);
    }
    return std::nullopt;
}

std::optional<Rect> read_scissors(CallValue list) {
    std::optional<Rect> box;
    for (const CallValue scissor : list) box = box_around(box.value_or(Rect{}), read_rect(scissor));
    return box;
}

std::optional<Rect> read_viewports(CallValue list) {
    std::optional<Rect> box;
    for (const CallValue viewport : list) {
        const double x = viewport["x"].decimal();
        const double y = viewport["y"].decimal();
        box = box_around(box.value_or(Rect{}), rect_between(x, y, x + viewport["width"].decimal(),
                                                            y + viewport["height"].decimal()));
    }
    return box;
}

void DrawSetup::complete_with(const DrawSetup& other) {
    if (!vertex_input) vertex_input = other.vertex_input;
    if (!topology) topology = other.topology;
    if (!patch_points) patch_points = other.patch_points;
    if (!scissor) scissor = other.scissor;
    if (!viewport) viewport = other.viewport;
}

bool stencil_ops_write(CallValue ops) {
    constexpr Constant keep{0, "VK_STENCIL_OP_KEEP"};
    return !ops["failOp"].is(keep) || !ops["passOp"].is(keep) || !ops["depthFailOp"].is(keep);
}

bool stencil_mask_open(CallValue write_mask) {
    constexpr std::uint64_t stencil_bits = 0xFF;
    return !write_mask || (write_mask.number() & stencil_bits) != 0;
}

Pipeline read_pipeline(CallValue info, Descriptors& descriptors, ObjectTable<Pipeline>& made) {
    Pipeline pipeline = read_draw_setup(info);
    pipeline.layout = descriptors.pipeline_layouts.get(info["layout"].handle());
    pipeline.fixed = read_fixed_tests(info["pDepthStencilState"]) | read_fixed_switches(info);
    pipeline.dynamic = read_dynamic_tests(info["pDynamicState"]["pDynamicStates"]);
    for (const Handle part : info.chained("PIPELINE_LIBRARY_CREATE_INFO")["pLibraries"].handles()) {
        const Pipeline library = made.get(part);
        pipeline.fixed |= library.fixed;
        pipeline.dynamic |= library.dynamic;
        pipeline.setup.complete_with(library.setup);
        pipeline.dynamic_strides = pipeline.dynamic_strides || library.dynamic_strides;
        pipeline.amplifies = pipeline.amplifies || library.amplifies;
    }
    return pipeline;
}

}  // namespace tilecost::capture::vulkan
