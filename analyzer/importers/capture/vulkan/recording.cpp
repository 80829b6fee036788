#include "analyzer/importers/capture/vulkan/interpreter.hpp"

namespace tilecost::capture::vulkan {
namespace {

void record(Interpreter& in, Value args, Command command) {
    in.objects.command_buffers.record(args, std::move(command));
}

template <class Plain>
void record_plain(Interpreter& in, Value args) {
    record(in, args, Plain{});
}

template <auto Read>
void record_begin_pass(Interpreter& in, Value args) {
    record(in, args, command::BeginPass{std::make_unique<const PassBeginning>(Read(args.info()))});
}

template <PassType Type, auto Read>
void record_transfer(Interpreter& in, Value args) {
    record(in, args, command::Transfer{Type, Read(args)});
}

void record_secondaries(Interpreter& in, Value args) {
    for (const Value buffer : args["pCommandBuffers"]) record(in, args, command::Execute{buffer.number()});
}

/// Calls `visit(bind_point)` for each that a set of shader stages belongs to.
template <class Visit>
void for_each_bind_point_of(Value stages, Visit visit) {
    const BindPoints points = read_shader_stages(stages);
    for (std::uint32_t point = 0; point < bind_points; ++point) {
        if (points[point]) visit(point);
    }
}

/// Version 2 of the descriptor calls names shader stages in place of a bind point.
template <class Visit>
void for_each_bind_point(Value info, Visit visit) {
    if (const Value stages = info["stageFlags"]) return for_each_bind_point_of(stages, visit);
    const std::uint32_t point = read_bind_point(info["pipelineBindPoint"]);
    if (point < bind_points) visit(point);
}

void record_bind_pipeline(Interpreter& in, Value args) {
    for_each_bind_point(args, [&](std::uint32_t point) {
        record(in, args, command::BindPipeline{point, args["pipeline"].handle()});
    });
}

void record_bind_shaders(Interpreter& in, Value args) {
    for (const Value stage : args["pStages"]) {
        for_each_bind_point_of(stage,
                               [&](std::uint32_t point) { record(in, args, command::BindPipeline{point}); });
    }
}

void record_bind_sets(Interpreter& in, Value args) {
    const Value info = args.holder_of("pDescriptorSets");
    for_each_bind_point(info, [&](std::uint32_t point) {
        std::uint32_t index = info["firstSet"].u32_or(0);
        for (const Value set : info["pDescriptorSets"])
            record(in, args, command::BindSet{point, index++, set.handle()});
    });
}

void record_push(Interpreter& in, Value args) {
    const Value info = args.holder_of("layout");
    const auto update = std::make_shared<const SetUpdate>(read_writes(info["pDescriptorWrites"]));
    for_each_bind_point(info, [&](std::uint32_t point) {
        record(in, args, command::PushSet{point, info["set"].u32_or(0), info["layout"].handle(), update});
    });
}

void record_template_push(Interpreter& in, Value args) {
    const Value info = args.holder_of("descriptorUpdateTemplate");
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

void record_test(Interpreter& in, Value args, TestBits which, std::string_view parameter) {
    record(in, args, command::SetTests{which, args[parameter].is_true()});
}

TestBits of_faces(Value args, TestBits front, TestBits back) {
    // Each half of a name also matches VK_STENCIL_FACE_FRONT_AND_BACK.
    const Value faces = args["faceMask"];
    return (faces.has({1, "_FRONT"}) ? front : 0) | (faces.has({2, "_BACK"}) ? back : 0);
}

void record_stencil_ops(Interpreter& in, Value args) {
    record(in, args,
           command::SetTests{of_faces(args, front_op_writes, back_op_writes), stencil_ops_write(args)});
    record(in, args,
           command::SetTests{of_faces(args, front_compares, back_compares), compares(args["compareOp"])});
}

void record_stencil_mask(Interpreter& in, Value args) {
    const TestBits faces = of_faces(args, front_mask_open, back_mask_open);
    record(in, args, command::SetTests{faces, stencil_mask_open(args["writeMask"])});
}

void record_clear_attachments(Interpreter& in, Value args) {
    auto lists = std::make_unique<command::ClearAttachments::Lists>();
    for (const Value target : args["pAttachments"]) {
        const Value mask = target["aspectMask"];
        // In a depth clear, colorAttachment holds garbage.
        const std::uint32_t slot = mask.has(color_aspect) ? target["colorAttachment"].u32_or(0) : unused;
        lists->targets.push_back({slot, mask.has(depth_aspect), mask.has(stencil_aspect)});
    }
    for (const Value region : args["pRects"]) {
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

void record_barriers(Interpreter& in, Value args) {
    for (const Value barrier : args.holder_of("pImageMemoryBarriers")["pImageMemoryBarriers"]) {
        if (!barrier["oldLayout"].is(undefined_layout)) continue;
        const std::optional<Belief> belief = belief_in_discard(barrier["newLayout"].text());
        if (!belief) continue;
        record(in, args,
               command::Discard{barrier["image"].handle(), read_subresources(barrier["subresourceRange"]),
                                *belief});
    }
}

void record_label(Interpreter& in, Value args) {
    const Value info = args.info();
    const Value name = info["pLabelName"] ? info["pLabelName"] : info["pMarkerName"];
    record(in, args, command::BeginLabel{stable_name(name.text())});
}

// clang-format off
std::vector<CallHandler> pass_handlers() {
    return {
        {"vkCmdBeginRenderPass", record_begin_pass<read_begin_render_pass>},
        {"vkCmdBeginRenderPass2", record_begin_pass<read_begin_render_pass>},
        {"vkCmdBeginRendering", record_begin_pass<read_begin_rendering>},
        {"vkCmdNextSubpass", record_plain<command::NextSubpass>},
        {"vkCmdNextSubpass2", record_plain<command::NextSubpass>},
        {"vkCmdEndRenderPass", record_plain<command::EndPass>},
        {"vkCmdEndRenderPass2", record_plain<command::EndPass>},
        {"vkCmdEndRendering", record_plain<command::EndPass>},
        {"vkCmdEndRendering2", record_plain<command::EndPass>},
        {"vkCmdClearAttachments", record_clear_attachments},
        {"vkCmdExecuteCommands", record_secondaries},
        {"vkCmdExecuteGeneratedCommands", record_plain<command::Generated>},
        {"vkCmdExecuteGeneratedCommandsNV", record_plain<command::Generated>},
        {"vkCmdBeginDebugUtilsLabel", record_label},
        {"vkCmdDebugMarkerBegin", record_label},
        {"vkCmdEndDebugUtilsLabel", record_plain<command::EndLabel>},
        {"vkCmdDebugMarkerEnd", record_plain<command::EndLabel>},
    };
}

std::vector<CallHandler> state_handlers() {
    return {
        {"vkCmdBindPipeline", record_bind_pipeline},
        {"vkCmdBindShaders", record_bind_shaders},
        {"vkCmdBindDescriptorSets", record_bind_sets},
        {"vkCmdBindDescriptorSets2", record_bind_sets},
        {"vkCmdPushDescriptorSet", record_push},
        {"vkCmdPushDescriptorSet2", record_push},
        {"vkCmdPushDescriptorSetWithTemplate", record_template_push},
        {"vkCmdPushDescriptorSetWithTemplate2", record_template_push},
        {"vkCmdBindDescriptorBuffers", record_plain<command::BindDescriptorBuffers>},
        {"vkCmdSetDescriptorBufferOffsets", record_plain<command::BindDescriptorBuffers>},
        {"vkCmdSetDescriptorBufferOffsets2", record_plain<command::BindDescriptorBuffers>},
        {"vkCmdBindResourceHeap", record_plain<command::BindDescriptorBuffers>},
        {"vkCmdSetDepthTestEnable", [](Interpreter& in, Value args) {
            record_test(in, args, depth_test, "depthTestEnable"); }},
        {"vkCmdSetDepthWriteEnable", [](Interpreter& in, Value args) {
            record_test(in, args, depth_write, "depthWriteEnable"); }},
        {"vkCmdSetDepthBoundsTestEnable", [](Interpreter& in, Value args) {
            record_test(in, args, depth_bounds_test, "depthBoundsTestEnable"); }},
        {"vkCmdSetStencilTestEnable", [](Interpreter& in, Value args) {
            record_test(in, args, stencil_test, "stencilTestEnable"); }},
        {"vkCmdSetStencilOp", record_stencil_ops},
        {"vkCmdSetStencilWriteMask", record_stencil_mask},
    };
}

std::vector<CallHandler> transfer_handlers() {
    return {
        {"vkCmdCopyImage", record_transfer<PassType::Copy, read_image_copy>},
        {"vkCmdCopyImage2", record_transfer<PassType::Copy, read_image_copy>},
        {"vkCmdCopyBufferToImage", record_transfer<PassType::Copy, read_upload>},
        {"vkCmdCopyBufferToImage2", record_transfer<PassType::Copy, read_upload>},
        {"vkCmdCopyImageToBuffer", record_transfer<PassType::Copy, read_download>},
        {"vkCmdCopyImageToBuffer2", record_transfer<PassType::Copy, read_download>},
        {"vkCmdBlitImage", record_transfer<PassType::Blit, read_blit>},
        {"vkCmdBlitImage2", record_transfer<PassType::Blit, read_blit>},
        {"vkCmdResolveImage", record_transfer<PassType::Resolve, read_image_copy>},
        {"vkCmdResolveImage2", record_transfer<PassType::Resolve, read_image_copy>},
        {"vkCmdClearColorImage", record_transfer<PassType::Clear, read_image_clear>},
        {"vkCmdClearDepthStencilImage", record_transfer<PassType::Clear, read_image_clear>},
        {"vkCmdPipelineBarrier", record_barriers},
        {"vkCmdPipelineBarrier2", record_barriers},
    };
}
// clang-format on

}  // namespace

std::vector<CallHandler> command_handlers() {
    std::vector<CallHandler> all;
    for (const auto& list : {pass_handlers(), state_handlers(), transfer_handlers()}) {
        all.insert(all.end(), list.begin(), list.end());
    }
    return all;
}

}  // namespace tilecost::capture::vulkan
