// Draws, the state that their counts and areas depend on, and the commands that are known only by family.
#include <algorithm>
#include <array>

#include "analyzer/importers/capture/vulkan/interpreter.hpp"

namespace tilecost::capture::vulkan {
namespace {

/// No command with one of these in its name reads an image.
constexpr auto harmless_families = std::to_array<std::string_view>({
    "vkCmdSet",
    "vkCmdReset",
    "vkCmdWait",
    "vkCmdWrite",
    "vkCmdPushConstants",
    "vkCmdPushData",
    "vkCmdCopyBuffer",
    "vkCmdFillBuffer",
    "vkCmdUpdateBuffer",
    "vkCmdFillMemory",
    "vkCmdUpdateMemory",
    "vkCmdCopyMemoryIndirect",
    "vkCmdCopyMemoryKHR",
    "vkCmdDecompressMemory",
    "vkCmdBindVertexBuffers",
    "vkCmdBindTileMemory",
    "vkCmdBindSamplerHeap",
    "vkCmdIndirectSubCommand",
    "vkCmdPreprocess",
    "vkCmdRefreshObjects",
    "Query",
    "DebugUtils",
    "DebugMarker",
    "TransformFeedback",
    "ConditionalRendering",
    "AccelerationStructure",
    "Micromap",
    "PerTileExecution",
    "EmbeddedSamplers",
    "CustomResolve",
});

void record_command(Interpreter& in, Value args, Command command) {
    in.objects.command_buffers.record(args, std::move(command));
}

void record_draw(Interpreter& in, Value args) {
    const auto draw = [&](Value elements, bool indexed) {
        const DrawCall call{elements.u32_or(0), args["instanceCount"].u32_or(1), indexed,
                            static_cast<bool>(elements)};
        record_command(in, args, command::Draw{call});
    };
    if (const Value list = args["pIndexInfo"]) {
        for (const Value entry : list) draw(entry["indexCount"], true);
    } else if (const Value other_list = args["pVertexInfo"]) {
        for (const Value entry : other_list) draw(entry["vertexCount"], false);
    } else if (const Value indices = args["indexCount"]) {
        draw(indices, true);
    } else {
        draw(args["vertexCount"], false);
    }
}

void record_unknown(Interpreter& in, Value args) {
    if (args["commandBuffer"]) record_command(in, args, command::Unknown{display_text(in.call)});
}

void record_setup(Interpreter& in, Value args, DrawSetup setup) {
    record_command(in, args, command::SetDrawSetup{std::make_unique<const DrawSetup>(std::move(setup))});
}

/// Only one box is followed. Where a call sets some of several, draws may reach anywhere.
std::optional<Rect> unless_one_of_many(Value first, std::optional<Rect> box) {
    return first.u32_or(0) > 0 ? Rect{.size = {unused, unused}} : box;
}

void record_scissors(Interpreter& in, Value args) {
    record_setup(in, args,
                 {.scissor = unless_one_of_many(args["firstScissor"], read_scissors(args["pScissors"]))});
}

void record_viewports(Interpreter& in, Value args) {
    record_setup(in, args,
                 {.viewport = unless_one_of_many(args["firstViewport"], read_viewports(args["pViewports"]))});
}

void record_vertex_buffers(Interpreter& in, Value args) {
    std::uint32_t binding = args["firstBinding"].u32_or(0);
    const Value strides = args["pStrides"];
    auto stride = strides.begin();
    for (const Value buffer : args["pBuffers"]) {
        command::BindVertexBuffer bind{.binding = binding++, .buffer = buffer.handle()};
        if (stride != strides.end()) {
            bind.stride = (*stride).u32();
            ++stride;
        }
        record_command(in, args, bind);
    }
}

void record_index_buffer(Interpreter& in, Value args) {
    const Value type = args.holder_of("indexType")["indexType"];
    const std::uint32_t size = type.is({0, "VK_INDEX_TYPE_UINT16"})           ? 2
                               : type.is({1, "VK_INDEX_TYPE_UINT32"})         ? 4
                               : type.is({1000265000, "VK_INDEX_TYPE_UINT8"}) ? 1
                                                                              : 0;
    record_command(in, args, command::BindIndexBuffer{size, args["buffer"].handle()});
}

void record_blend_switches(Interpreter& in, Value args) {
    const std::vector<Value> switches = args["pColorBlendEnables"].items();
    record_command(
        in, args,
        command::SetTests{blends, !switches.empty() && std::ranges::all_of(switches, &Value::is_true)});
}

}  // namespace

// clang-format off
std::vector<CallHandler> draw_state_handlers() {
    return {
        {"vkCmdBindVertexBuffers", record_vertex_buffers},
        {"vkCmdBindVertexBuffers2", record_vertex_buffers},
        {"vkCmdBindIndexBuffer", record_index_buffer},
        {"vkCmdBindIndexBuffer2", record_index_buffer},
        {"vkCmdBindIndexBuffer3", record_index_buffer},
        {"vkCmdSetScissor", record_scissors},
        {"vkCmdSetScissorWithCount", record_scissors},
        {"vkCmdSetViewport", record_viewports},
        {"vkCmdSetViewportWithCount", record_viewports},
        {"vkCmdSetColorBlendEnable", record_blend_switches},
        {"vkCmdSetVertexInput", [](Interpreter& in, Value args) {
            record_setup(in, args, {.vertex_input = read_vertex_input(args)}); }},
        {"vkCmdSetPrimitiveTopology", [](Interpreter& in, Value args) {
            record_setup(in, args, {.topology = read_topology(args["primitiveTopology"])}); }},
        {"vkCmdSetPatchControlPoints", [](Interpreter& in, Value args) {
            record_setup(in, args, {.patch_points = args["patchControlPoints"].u32_or(3)}); }},
        {"vkCmdSetCullMode", [](Interpreter& in, Value args) {
            record_command(in, args, command::SetTests{culls_faces, culls(args["cullMode"])}); }},
        {"vkCmdSetDepthCompareOp", [](Interpreter& in, Value args) {
            record_command(in, args, command::SetTests{depth_compares, compares(args["depthCompareOp"])}); }},
        {"vkCmdSetPrimitiveRestartEnable", [](Interpreter& in, Value args) {
            record_command(in, args, command::SetTests{restarts_strips, args["primitiveRestartEnable"].is_true()}); }},
    };
}
// clang-format on

Handler handler_of_family(std::string_view call) {
    if (!call.starts_with("vkCmd")) return nullptr;
    if (call.starts_with("vkCmdDraw")) return record_draw;
    if (call.starts_with("vkCmdTraceRays"))
        return
            [](Interpreter& in, Value args) { record_command(in, args, command::Dispatch{ray_bind_point}); };
    // Graphs bind their sets to points of their own.
    if (call.starts_with("vkCmdDispatch") && call.find("Graph") == std::string_view::npos)
        return [](Interpreter& in, Value args) { record_command(in, args, command::Dispatch{}); };
    const auto is_in = [&](std::string_view family) { return call.find(family) != std::string_view::npos; };
    return std::ranges::any_of(harmless_families, is_in) ? nullptr : record_unknown;
}

}  // namespace tilecost::capture::vulkan
