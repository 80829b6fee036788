#include "analyzer/importers/capture/vulkan/interpreter.hpp"

#include <unordered_map>

namespace tilecost::capture::vulkan {
namespace {

/// GFXReconstruct takes the ids of its own helper objects from the top of the range. In a 0.9 file nothing
/// else marks the submits that rebuild the state.
bool is_made_by_the_tool(Handle handle) {
    constexpr Handle reserved_ids = 16;
    return handle > ~Handle{0} - reserved_ids;
}

void queue_submit(Interpreter& in, Value args) {
    if (in.rebuilding_state || is_made_by_the_tool(args["queue"].handle())) return;
    std::vector<Handle> buffers;
    for (const Value submit : args["pSubmits"]) {
        for (const Value buffer : submit["pCommandBuffers"]) buffers.push_back(buffer.number());
        for (const Value info : submit["pCommandBufferInfos"])
            buffers.push_back(info["commandBuffer"].number());
    }
    std::erase_if(buffers, is_made_by_the_tool);
    in.frames.submit(buffers, in.queue_labels.labels().own);
}

void end_of_capture(Interpreter& in, Value args) {
    if (const auto* shown = in.objects.images.images.find(args["PresentedImage"].handle()))
        (*shown)->shared = true;
    in.end_frame();
}

void name_object(Interpreter& in, Value args) {
    const Value info = args.holder_of("pObjectName");
    const Handle handle = (info["objectHandle"] ? info["objectHandle"] : info["object"]).handle();
    std::string name = stable_name(info["pObjectName"].text());
    Objects& objects = in.objects;
    if (const auto* image = objects.images.images.find(handle)) {
        (*image)->name = std::move(name);
    } else if (const auto* view = objects.images.views.find(handle)) {
        if (view->image->view_name.empty()) view->image->view_name = std::move(name);
    } else if (const auto* layout = objects.render_passes.find(handle)) {
        (*layout)->name = std::move(name);
    } else if (auto* framebuffer = objects.framebuffers.find(handle)) {
        framebuffer->name = std::move(name);
    }
}

void create_render_pass(Interpreter& in, Value args) {
    in.objects.render_passes.add(args["pRenderPass"].handle(), read_render_pass(args.info()));
}

void create_framebuffer(Interpreter& in, Value args) {
    in.objects.framebuffers.add(args["pFramebuffer"].handle(), read_framebuffer(args.info()));
}

void create_buffer(Interpreter& in, Value args) {
    const Value size = args.info()["size"];
    if (size && size.number() <= max_bytes)
        in.objects.buffer_sizes.add(args["pBuffer"].handle(), static_cast<Bytes>(size.number()));
}

void create_pipelines(Interpreter& in, Value args) {
    in.objects.pipelines.create(args, in.objects.descriptors);
}

template <auto Part, auto Call>
void pass_to(Interpreter& in, Value args) {
    (in.objects.*Part.*Call)(args);
}
template <auto Call>
constexpr Handler to_images = pass_to<&Objects::images, Call>;
template <auto Call>
constexpr Handler to_descriptors = pass_to<&Objects::descriptors, Call>;
template <auto Call>
constexpr Handler to_buffers = pass_to<&Objects::command_buffers, Call>;

// clang-format off
std::vector<CallHandler> device_handlers() {
    return {
        {"vkCreateInstance", [](Interpreter& in, Value args) { in.origin.create_instance(args); }},
        {"vkCreateDevice", [](Interpreter& in, Value args) { in.origin.create_device(args); }},
        {"vkCreateImage", to_images<&Images::create_image>},
        {"vkCreateImageView", to_images<&Images::create_image_view>},
        {"vkCreateSwapchain", to_images<&Images::create_swapchain>},
        {"vkGetSwapchainImages", to_images<&Images::get_swapchain_images>},
        {"vkGetPhysicalDeviceSurfaceCapabilities", to_images<&Images::get_surface_capabilities>},
        {"vkGetPhysicalDeviceSurfaceCapabilities2", to_images<&Images::get_surface_capabilities>},
        {"vkCopyImageToMemory", to_images<&Images::copy_on_host>},
        {"vkCopyImageToImage", to_images<&Images::copy_on_host>},
        {"xrCreateSwapchain", to_images<&Images::create_xr_swapchain>},
        {"xrEnumerateSwapchainImages", to_images<&Images::enumerate_xr_images>},
        {"xrEndFrame", [](Interpreter& in, Value /*args*/) { in.end_frame(); }},
        {"vkCreateBuffer", create_buffer},
        {"vkCreateRenderPass", create_render_pass},
        {"vkCreateRenderPass2", create_render_pass},
        {"vkCreateFramebuffer", create_framebuffer},
        {"vkCreateGraphicsPipelines", create_pipelines},
        {"vkCreateComputePipelines", create_pipelines},
        {"vkCreateRayTracingPipelines", create_pipelines},
        {"vkCreateDescriptorSetLayout", to_descriptors<&Descriptors::create_set_layout>},
        {"vkCreatePipelineLayout", to_descriptors<&Descriptors::create_pipeline_layout>},
        {"vkCreateDescriptorUpdateTemplate", to_descriptors<&Descriptors::create_template>},
        {"vkAllocateDescriptorSets", to_descriptors<&Descriptors::allocate_sets>},
        {"vkUpdateDescriptorSets", to_descriptors<&Descriptors::update_sets>},
        {"vkUpdateDescriptorSetWithTemplate", to_descriptors<&Descriptors::update_set_with_template>},
        {"vkAllocateCommandBuffers", to_buffers<&CommandBuffers::allocate>},
        {"vkBeginCommandBuffer", to_buffers<&CommandBuffers::begin>},
        {"vkSetDebugUtilsObjectName", name_object},
        {"vkDebugMarkerSetObjectName", name_object},
        {"vkQueueBeginDebugUtilsLabel", [](Interpreter& in, Value args) {
            in.queue_labels.open(stable_name(args.info()["pLabelName"].text())); }},
        {"vkQueueEndDebugUtilsLabel", [](Interpreter& in, Value /*args*/) { in.queue_labels.close(); }},
        {"vkQueueSubmit", queue_submit},
        {"vkQueueSubmit2", queue_submit},
        {"vkQueuePresent", [](Interpreter& in, Value /*args*/) { in.end_frame(); }},
        {"vkFrameBoundaryANDROID", [](Interpreter& in, Value /*args*/) { in.end_frame(); }},
    };
}

/// Programs make these anew every frame, so a long capture must forget them.
std::vector<CallHandler> destruction_handlers() {
    return {
        {"vkDestroyImage", [](Interpreter& in, Value args) {
            in.objects.images.images.erase(args["image"].handle()); }},
        {"vkDestroyBuffer", [](Interpreter& in, Value args) {
            in.objects.buffer_sizes.erase(args["buffer"].handle()); }},
        {"vkDestroyImageView", [](Interpreter& in, Value args) {
            in.objects.images.views.erase(args["imageView"].handle()); }},
        {"vkDestroyFramebuffer", [](Interpreter& in, Value args) {
            in.objects.framebuffers.erase(args["framebuffer"].handle()); }},
        {"vkDestroyRenderPass", [](Interpreter& in, Value args) {
            in.objects.render_passes.erase(args["renderPass"].handle()); }},
        {"vkFreeDescriptorSets", to_descriptors<&Descriptors::free_sets>},
        {"vkResetDescriptorPool", to_descriptors<&Descriptors::reset_pool>},
        {"vkDestroyDescriptorPool", to_descriptors<&Descriptors::reset_pool>},
        {"vkFreeCommandBuffers", to_buffers<&CommandBuffers::free>},
        {"vkDestroyCommandPool", to_buffers<&CommandBuffers::destroy_pool>},
    };
}

/// Records that the capture tools add, or fill in their own way.
std::vector<CallHandler> tool_handlers() {
    return {
        {"Internal::Initial Contents", to_descriptors<&Descriptors::restore_set>},
        {"Internal::End of Capture", end_of_capture},
        {"vkEnumeratePhysicalDevices", [](Interpreter& in, Value args) {
            in.origin.describe_device(args["PhysicalDevice"].handle(), args["physProps"]["deviceName"]); }},
        {"ExecuteBlocksFromFile", [](Interpreter& in, Value args) {
            in.frames.asset_file = display_text(args["filename"].text()); }},
        {"SetDevicePropertiesCommand", [](Interpreter& in, Value args) {
            in.origin.describe_device(args["physical_device_id"].handle(), args["device_name"]); }},
    };
}
// clang-format on

Handler find_handler(std::string_view call) {
    static const auto handlers = [] {
        std::unordered_map<std::string_view, Handler> all;
        for (const auto& list : {device_handlers(), destruction_handlers(), tool_handlers(),
                                 command_handlers(), draw_state_handlers()}) {
            for (const CallHandler& entry : list) all.emplace(entry.name, entry.handler);
        }
        return all;
    }();
    const auto found = handlers.find(without_vendor(call));
    return found == handlers.end() ? handler_of_family(call) : found->second;
}

}  // namespace

bool Interpreter::wants(std::string_view name) {
    call = name;
    handler = find_handler(name);
    return handler != nullptr;
}

void Interpreter::run(Value args) {
    try {
        handler(*this, args);
    } catch (const Fault& fault) {
        throw fault.in_call(display_text(call));
    }
}

void Interpreter::end_frame() {
    if (!rebuilding_state) frames.end_frame();
}

}  // namespace tilecost::capture::vulkan
