// The vkCmd calls, as the commands that a buffer holds.
#include <algorithm>
#include <array>

#include "analyzer/importers/capture/vulkan/interpreter.hpp"

namespace tilecost::capture::vulkan {
namespace {

void record(Interpreter& in, CallValue args, AnyCommand&& command) {
    in.objects.command_buffers.record(args, std::move(command));
}

template <class Plain>
void record_plain(Interpreter& in, CallValue args) {
    record(in, args, Plain{});
}

template <auto Read>
void record_begin_pass(Interpreter& in, CallValue args) {
    record(in, args, command::BeginPass{std::make_unique<const PassBeginning>(Read(args.info()))});
}

template <PassType Type, auto Read>
void record_transfer(Interpreter& in, CallValue args) {
    record(in, args, command::MovePixels{Type, Read(args)});
}

void record_secondaries(Interpreter& in, CallValue args) {
    for (const CallValue buffer : args["pCommandBuffers"])
        record(in, args, command::Execute{buffer.number()});
}

/// Calls `visit(bind_point)` for each that a set of shader stages belongs to.
template <class Visit>
void for_each_bind_point_of(CallValue stages, Visit visit) {
    const BindPoints points = read_shader_stages(stages);
    for (std::uint32_t point = 0; point < bind_points; ++point) {
        if (points[point]) visit(point);
    }
}

/// Version 2 of the descriptor calls names shader stages in place of a bind point.
template <class Visit>
void for_each_bind_point(CallValue info, Visit visit) {
    if (const CallValue stages = info["stageFlags"]) return for_each_bind_point_of(stages, visit);
    const std::uint32_t point = read_bind_point(info["pipelineBindPoint"]);
    if (point < bind_points) visit(point);
}

void record_bind_pipeline(Interpreter& in, CallValue args) {
    for_each_bind_point(args, [&](std::uint32_t point) {
        record(in, args, command::BindPipeline{point, args["pipeline"].handle()});
    });
}

void record_bind_shaders(Interpreter& in, CallValue args) {
    for (const CallValue stage : args["pStages"]) {
        for_each_bind_point_of(stage,
                               [&](std::uint32_t point) { record(in, args, command::BindPipeline{point}); });
    }
}

void record_bind_sets(Interpreter& in, CallValue args) {
    const CallValue info = args.holder_of("pDescriptorSets");
    for_each_bind_point(info, [&](std::uint32_t point) {
        std::uint32_t index = info["firstSet"].u32_or(0);
        for (const CallValue set : info["pDescriptorSets"])
            record(in, args, command::BindSet{point, index++, set.handle()});
    });
}

void record_push(Interpreter& in, CallValue args) {
    const CallValue info = args.holder_of("layout");
    const auto update = std::make_shared<const SetUpdate>(read_writes(info["pDescriptorWrites"]));
    for_each_bind_point(info, [&](std::uint32_t point) {
        record(in, args, command::PushSet{point, info["set"].u32_or(0), info["layout"].handle(), update});
    });
}

void record_template_push(Interpreter& in, CallValue args) {
    const CallValue info = args.holder_of("descriptorUpdateTemplate");
    Descriptors& descriptors = in.objects.descriptors;
    const UpdateTemplate* pattern = descriptors.templates.find(info["descriptorUpdateTemplate"].handle());
    const std::uint32_t point = pattern != nullptr ? pattern->bind_point : graphics_bind_point;
    if (point >= bind_points) return;
    // GFXReconstruct 0.9 leaves the set out; the template has it too.
    const std::uint32_t index = info["set"].u32_or(pattern != nullptr ? pattern->set : 0);
    auto update = std::make_shared<const SetUpdate>(
        descriptors.read_template_data(args["Decoded Writes"] ? args : info));
    record(in, args, command::PushSet{point, index, info["layout"].handle(), std::move(update)});
}

void record_test(Interpreter& in, CallValue args, TestBits which, std::string_view parameter) {
    record(in, args, command::SetTests{which, args[parameter].is_true()});
}

TestBits of_faces(CallValue args, TestBits front, TestBits back) {
    // Each half of a name also matches VK_STENCIL_FACE_FRONT_AND_BACK.
    const CallValue faces = args["faceMask"];
    return (faces.has({1, "_FRONT"}) ? front : 0) | (faces.has({2, "_BACK"}) ? back : 0);
}

void record_stencil_ops(Interpreter& in, CallValue args) {
    record(in, args,
           command::SetTests{of_faces(args, front_op_writes, back_op_writes), stencil_ops_write(args)});
    record(in, args,
           command::SetTests{of_faces(args, front_compares, back_compares), compares(args["compareOp"])});
}

void record_stencil_mask(Interpreter& in, CallValue args) {
    const TestBits faces = of_faces(args, front_mask_open, back_mask_open);
    record(in, args, command::SetTests{faces, stencil_mask_open(args["writeMask"])});
}

void record_clear_attachments(Interpreter& in, CallValue args) {
    auto lists = std::make_unique<command::ClearAttachments::Lists>();
    for (const CallValue target : args["pAttachments"]) {
        const CallValue mask = target["aspectMask"];
        // In a depth clear, colorAttachment holds garbage.
        const std::uint32_t slot = mask.has(color_aspect) ? target["colorAttachment"].u32_or(0) : unused;
        lists->targets.push_back({slot, mask.has(depth_aspect), mask.has(stencil_aspect)});
    }
    for (const CallValue region : args["pRects"]) {
        lists->regions.push_back(
            {read_rect(region["rect"]), region["baseArrayLayer"].u32_or(0), region["layerCount"].u32_or(1)});
    }
    record(in, args, command::ClearAttachments{std::move(lists)});
}

/// None for a layout that is only for reading: a program that moves an image straight there counts on its
/// content.
std::optional<Belief> belief_in_discard(std::string_view new_layout) {
    const auto has = [&](std::string_view part) { return new_layout.find(part) != std::string_view::npos; };
    // A shading rate image is called an attachment, but is only ever read.
    if (has("TRANSFER_DST_OPTIMAL") || (has("ATTACHMENT_OPTIMAL") && !has("SHADING_RATE")))
        return Belief::OfLastFrame;
    if (has("GENERAL") || has("LOCAL_READ") || has("FEEDBACK_LOOP") || has("SHARED_PRESENT"))
        return Belief::IfDrawnToNext;
    return std::nullopt;
}

void record_barriers(Interpreter& in, CallValue args) {
    for (const CallValue barrier : args.holder_of("pImageMemoryBarriers")["pImageMemoryBarriers"]) {
        if (!barrier["oldLayout"].is(undefined_layout)) continue;
        const std::optional<Belief> belief = belief_in_discard(barrier["newLayout"].text());
        if (!belief) continue;
        record(in, args,
               command::Discard{barrier["image"].handle(), read_subresources(barrier["subresourceRange"]),
                                *belief});
    }
}

void record_label(Interpreter& in, CallValue args) {
    const CallValue info = args.info();
    const CallValue name = info["pLabelName"].or_else(info["pMarkerName"]);
    record(in, args, command::BeginLabel{stable_name(name.text())});
}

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

void record_draw(Interpreter& in, CallValue args) {
    const auto draw = [&](CallValue elements, bool indexed) {
        const DrawCall call{elements.u32_or(0), args["instanceCount"].u32_or(1), indexed,
                            static_cast<bool>(elements)};
        record(in, args, command::Draw{call});
    };
    if (const CallValue list = args["pIndexInfo"]) {
        for (const CallValue entry : list) draw(entry["indexCount"], true);
    } else if (const CallValue other_list = args["pVertexInfo"]) {
        for (const CallValue entry : other_list) draw(entry["vertexCount"], false);
    } else if (const CallValue indices = args["indexCount"]) {
        draw(indices, true);
    } else {
        draw(args["vertexCount"], false);
    }
}

void record_unknown(Interpreter& in, CallValue args) {
    if (args["commandBuffer"]) record(in, args, command::Unknown{display_text(in.call())});
}

void record_setup(Interpreter& in, CallValue args, DrawSetup setup) {
    record(in, args, command::SetDrawSetup{std::make_unique<const DrawSetup>(std::move(setup))});
}

/// Only one box is followed. Where a call sets some of several, draws may reach anywhere.
std::optional<Rect> unless_one_of_many(CallValue first, std::optional<Rect> box) {
    return first.u32_or(0) > 0 ? anywhere : box;
}

void record_scissors(Interpreter& in, CallValue args) {
    record_setup(in, args,
                 {.scissor = unless_one_of_many(args["firstScissor"], read_scissors(args["pScissors"]))});
}

void record_viewports(Interpreter& in, CallValue args) {
    record_setup(in, args,
                 {.viewport = unless_one_of_many(args["firstViewport"], read_viewports(args["pViewports"]))});
}

void record_vertex_buffers(Interpreter& in, CallValue args) {
    std::uint32_t binding = args["firstBinding"].u32_or(0);
    const CallValue strides = args["pStrides"];
    auto stride = strides.begin();
    for (const CallValue buffer : args["pBuffers"]) {
        command::BindVertexBuffer bind{.binding = binding++, .buffer = buffer.handle()};
        if (stride != strides.end()) {
            bind.stride = (*stride).u32();
            ++stride;
        }
        record(in, args, bind);
    }
}

void record_index_buffer(Interpreter& in, CallValue args) {
    const CallValue type = args.holder_of("indexType")["indexType"];
    const std::uint32_t size = type.is({0, "VK_INDEX_TYPE_UINT16"})           ? 2
                               : type.is({1, "VK_INDEX_TYPE_UINT32"})         ? 4
                               : type.is({1000265000, "VK_INDEX_TYPE_UINT8"}) ? 1
                                                                              : 0;
    record(in, args, command::BindIndexBuffer{size, args["buffer"].handle()});
}

void record_blend_switches(Interpreter& in, CallValue args) {
    const std::vector<CallValue> switches = args["pColorBlendEnables"].items();
    record(
        in, args,
        command::SetTests{blends, !switches.empty() && std::ranges::all_of(switches, &CallValue::is_true)});
}

}  // namespace

// clang-format off
std::vector<Interpreter::Route> Interpreter::command_routes() {
    return {
        {{"vkCmdBeginRenderPass", "vkCmdBeginRenderPass2"}, record_begin_pass<read_begin_render_pass>},
        {{"vkCmdBeginRendering"}, record_begin_pass<read_begin_rendering>},
        {{"vkCmdNextSubpass", "vkCmdNextSubpass2"}, record_plain<command::NextSubpass>},
        {{"vkCmdEndRenderPass", "vkCmdEndRenderPass2", "vkCmdEndRendering", "vkCmdEndRendering2"},
         record_plain<command::EndPass>},
        {{"vkCmdClearAttachments"}, record_clear_attachments},
        {{"vkCmdExecuteCommands"}, record_secondaries},
        {{"vkCmdExecuteGeneratedCommands", "vkCmdExecuteGeneratedCommandsNV"},
         record_plain<command::Generated>},
        {{"vkCmdBeginDebugUtilsLabel", "vkCmdDebugMarkerBegin"}, record_label},
        {{"vkCmdEndDebugUtilsLabel", "vkCmdDebugMarkerEnd"}, record_plain<command::EndLabel>},
        {{"vkCmdCopyImage", "vkCmdCopyImage2"}, record_transfer<PassType::Copy, read_image_copy>},
        {{"vkCmdCopyBufferToImage", "vkCmdCopyBufferToImage2"}, record_transfer<PassType::Copy, read_upload>},
        {{"vkCmdCopyImageToBuffer", "vkCmdCopyImageToBuffer2"},
         record_transfer<PassType::Copy, read_download>},
        {{"vkCmdBlitImage", "vkCmdBlitImage2"}, record_transfer<PassType::Blit, read_blit>},
        {{"vkCmdResolveImage", "vkCmdResolveImage2"}, record_transfer<PassType::Resolve, read_image_copy>},
        {{"vkCmdClearColorImage", "vkCmdClearDepthStencilImage"},
         record_transfer<PassType::Clear, read_image_clear>},
        {{"vkCmdPipelineBarrier", "vkCmdPipelineBarrier2"}, record_barriers},
        // What a draw or dispatch reads and writes.
        {{"vkCmdBindPipeline"}, record_bind_pipeline},
        {{"vkCmdBindShaders"}, record_bind_shaders},
        {{"vkCmdBindDescriptorSets", "vkCmdBindDescriptorSets2"}, record_bind_sets},
        {{"vkCmdPushDescriptorSet", "vkCmdPushDescriptorSet2"}, record_push},
        {{"vkCmdPushDescriptorSetWithTemplate", "vkCmdPushDescriptorSetWithTemplate2"}, record_template_push},
        {{"vkCmdBindDescriptorBuffers", "vkCmdSetDescriptorBufferOffsets",
          "vkCmdSetDescriptorBufferOffsets2", "vkCmdBindResourceHeap"},
         record_plain<command::BindDescriptorBuffers>},
        {{"vkCmdSetDepthTestEnable"}, [](Interpreter& in, CallValue args) {
            record_test(in, args, depth_test, "depthTestEnable"); }},
        {{"vkCmdSetDepthWriteEnable"}, [](Interpreter& in, CallValue args) {
            record_test(in, args, depth_write, "depthWriteEnable"); }},
        {{"vkCmdSetDepthBoundsTestEnable"}, [](Interpreter& in, CallValue args) {
            record_test(in, args, depth_bounds_test, "depthBoundsTestEnable"); }},
        {{"vkCmdSetStencilTestEnable"}, [](Interpreter& in, CallValue args) {
            record_test(in, args, stencil_test, "stencilTestEnable"); }},
        {{"vkCmdSetStencilOp"}, record_stencil_ops},
        {{"vkCmdSetStencilWriteMask"}, record_stencil_mask},
        // What a draw's counts and area depend on.
        {{"vkCmdBindVertexBuffers", "vkCmdBindVertexBuffers2"}, record_vertex_buffers},
        {{"vkCmdBindIndexBuffer", "vkCmdBindIndexBuffer2", "vkCmdBindIndexBuffer3"}, record_index_buffer},
        {{"vkCmdSetScissor", "vkCmdSetScissorWithCount"}, record_scissors},
        {{"vkCmdSetViewport", "vkCmdSetViewportWithCount"}, record_viewports},
        {{"vkCmdSetColorBlendEnable"}, record_blend_switches},
        {{"vkCmdSetVertexInput"}, [](Interpreter& in, CallValue args) {
            record_setup(in, args, {.vertex_input = read_vertex_input(args)}); }},
        {{"vkCmdSetPrimitiveTopology"}, [](Interpreter& in, CallValue args) {
            record_setup(in, args, {.topology = read_topology(args["primitiveTopology"])}); }},
        {{"vkCmdSetPatchControlPoints"}, [](Interpreter& in, CallValue args) {
            record_setup(in, args, {.patch_points = args["patchControlPoints"].u32_or(3)}); }},
        {{"vkCmdSetCullMode"}, [](Interpreter& in, CallValue args) {
            record(in, args, command::SetTests{culls_faces, culls(args["cullMode"])}); }},
        {{"vkCmdSetDepthCompareOp"}, [](Interpreter& in, CallValue args) {
            record(in, args, command::SetTests{depth_compares, compares(args["depthCompareOp"])}); }},
        {{"vkCmdSetPrimitiveRestartEnable"}, [](Interpreter& in, CallValue args) {
            record_test(in, args, restarts_strips, "primitiveRestartEnable"); }},
    };
}
// clang-format on

Interpreter::Handler Interpreter::handler_of_family(std::string_view call) {
    if (!call.starts_with("vkCmd")) return nullptr;
    if (call.starts_with("vkCmdDraw")) return record_draw;
    if (call.starts_with("vkCmdTraceRays"))
        return [](Interpreter& in, CallValue args) { record(in, args, command::Dispatch{ray_bind_point}); };
    // Graphs bind their sets to points of their own.
    if (call.starts_with("vkCmdDispatch") && call.find("Graph") == std::string_view::npos)
        return record_plain<command::Dispatch>;
    const auto is_in = [&](std::string_view family) { return call.find(family) != std::string_view::npos; };
    return std::ranges::any_of(harmless_families, is_in) ? nullptr : record_unknown;
}

}  // namespace tilecost::capture::vulkan
