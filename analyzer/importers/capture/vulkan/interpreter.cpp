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

void create_instance(Interpreter& in, CallValue args) {
    // RenderDoc writes a structure of its own here.
    const CallValue own = args["InitParams"];
    const CallValue application = args.info()["pApplicationInfo"];
    in.origin.application = display_text((own ? own["AppName"] : application["pApplicationName"]).text());
    in.origin.engine = display_text((own ? own["EngineName"] : application["pEngineName"]).text());
}

void describe_device(Origin& origin, Handle physical_device, CallValue name) {
    constexpr std::size_t max_devices = 64;
    if (name && origin.device_names.size() < max_devices)
        origin.device_names[physical_device] = display_text(name.text());
}

void queue_submit(Interpreter& in, CallValue args) {
    if (in.rebuilding_state || is_made_by_the_tool(args["queue"].handle())) return;
    std::vector<Handle> buffers;
    for (const CallValue submit : args["pSubmits"]) {
        for (const CallValue buffer : submit["pCommandBuffers"]) buffers.push_back(buffer.number());
        for (const CallValue info : submit["pCommandBufferInfos"])
            buffers.push_back(info["commandBuffer"].number());
    }
    std::erase_if(buffers, is_made_by_the_tool);
    in.frames.submit(buffers, in.queue_labels.labels().own);
}

void end_of_capture(Interpreter& in, CallValue args) {
    if (const auto* shown = in.objects.images.images.find(args["PresentedImage"].handle()))
        (*shown)->shared = true;
    in.end_frame();
}

void name_object(Interpreter& in, CallValue args) {
    const CallValue info = args.holder_of("pObjectName");
    const Handle handle = info["objectHandle"].or_else(info["object"]).handle();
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

void create_render_pass(Interpreter& in, CallValue args) {
    in.objects.render_passes.add(args["pRenderPass"].handle(), read_render_pass(args.info()));
}

void create_framebuffer(Interpreter& in, CallValue args) {
    in.objects.framebuffers.add(args["pFramebuffer"].handle(), read_framebuffer(args.info()));
}

void create_buffer(Interpreter& in, CallValue args) {
    const CallValue size = args.info()["size"];
    if (size && size.number() <= max_bytes)
        in.objects.buffer_sizes.add(args["pBuffer"].handle(), static_cast<Bytes>(size.number()));
}

void create_pipelines(Interpreter& in, CallValue args) {
    Objects& objects = in.objects;
    const std::vector<CallValue> infos = args["pCreateInfos"].items();
    const std::vector<Handle> made = args["pPipelines"].handles();
    for (std::size_t i = 0; i < made.size() && i < infos.size(); ++i)
        objects.pipelines.add(made[i], read_pipeline(infos[i], objects.descriptors, objects.pipelines));
}

template <auto Part, auto Call>
void pass_to(Interpreter& in, CallValue args) {
    (in.objects.*Part.*Call)(args);
}
template <auto Call>
constexpr auto to_images = pass_to<&Objects::images, Call>;
template <auto Call>
constexpr auto to_descriptors = pass_to<&Objects::descriptors, Call>;
template <auto Call>
constexpr auto to_buffers = pass_to<&Objects::command_buffers, Call>;

// clang-format off
std::vector<Interpreter::Route> device_routes() {
    return {
        {{"vkCreateInstance"}, create_instance},
        {{"vkCreateDevice"},
         [](Interpreter& in, CallValue args) { in.origin.device = args["physicalDevice"].handle(); }},
        {{"vkCreateImage"}, to_images<&Images::create_image>},
        {{"vkCreateImageView"}, to_images<&Images::create_image_view>},
        {{"vkCreateSwapchain"}, to_images<&Images::create_swapchain>},
        {{"vkGetSwapchainImages"}, to_images<&Images::get_swapchain_images>},
        {{"vkGetPhysicalDeviceSurfaceCapabilities", "vkGetPhysicalDeviceSurfaceCapabilities2"},
         to_images<&Images::get_surface_capabilities>},
        {{"vkCopyImageToMemory", "vkCopyImageToImage"}, to_images<&Images::copy_on_host>},
        {{"vkGetImageViewHandleNVX", "vkGetImageViewHandle64NVX", "vkGetImageViewAddressNVX"},
         to_images<&Images::get_view_handle>},
        {{"vkBindImageMemory", "vkBindImageMemory2"}, to_images<&Images::bind_memory>},
        {{"xrCreateSwapchain"}, to_images<&Images::create_xr_swapchain>},
        {{"xrEnumerateSwapchainImages"}, to_images<&Images::enumerate_xr_images>},
        {{"vkCreateBuffer"}, create_buffer},
        {{"vkCreateRenderPass", "vkCreateRenderPass2"}, create_render_pass},
        {{"vkCreateFramebuffer"}, create_framebuffer},
        {{"vkCreateGraphicsPipelines", "vkCreateComputePipelines", "vkCreateRayTracingPipelines"},
         create_pipelines},
        {{"vkCreateDescriptorSetLayout"}, to_descriptors<&Descriptors::create_set_layout>},
        {{"vkCreatePipelineLayout"}, to_descriptors<&Descriptors::create_pipeline_layout>},
        {{"vkCreateDescriptorUpdateTemplate"}, to_descriptors<&Descriptors::create_template>},
        {{"vkAllocateDescriptorSets"}, to_descriptors<&Descriptors::allocate_sets>},
        {{"vkUpdateDescriptorSets"}, to_descriptors<&Descriptors::update_sets>},
        {{"vkUpdateDescriptorSetWithTemplate"}, to_descriptors<&Descriptors::update_set_with_template>},
        {{"vkAllocateCommandBuffers"}, to_buffers<&CommandBuffers::allocate>},
        {{"vkBeginCommandBuffer"}, to_buffers<&CommandBuffers::begin>},
        {{"vkSetDebugUtilsObjectName", "vkDebugMarkerSetObjectName"}, name_object},
        {{"vkQueueBeginDebugUtilsLabel"}, [](Interpreter& in, CallValue args) {
            in.queue_labels.open(stable_name(args.info()["pLabelName"].text())); }},
        {{"vkQueueEndDebugUtilsLabel"}, [](Interpreter& in, CallValue /*args*/) { in.queue_labels.close(); }},
        {{"vkQueueSubmit", "vkQueueSubmit2"}, queue_submit},
        {{"xrEndFrame", "vkQueuePresent", "vkFrameBoundaryANDROID"},
         [](Interpreter& in, CallValue /*args*/) { in.end_frame(); }},
        // Programs make these anew every frame, so a long capture must forget them.
        {{"vkDestroyImage"}, [](Interpreter& in, CallValue args) {
            auto& images = in.objects.images.images;
            if (const auto* image = images.find(args["image"].handle()))
                (*image)->frames_before_destroyed = in.frames.ended();
            images.erase(args["image"].handle()); }},
        {{"vkDestroyBuffer"}, [](Interpreter& in, CallValue args) {
            in.objects.buffer_sizes.erase(args["buffer"].handle()); }},
        {{"vkDestroyImageView"}, [](Interpreter& in, CallValue args) {
            in.objects.images.views.erase(args["imageView"].handle()); }},
        {{"vkDestroyFramebuffer"}, [](Interpreter& in, CallValue args) {
            in.objects.framebuffers.erase(args["framebuffer"].handle()); }},
        {{"vkDestroyRenderPass"}, [](Interpreter& in, CallValue args) {
            in.objects.render_passes.erase(args["renderPass"].handle()); }},
        {{"vkFreeDescriptorSets"}, to_descriptors<&Descriptors::free_sets>},
        {{"vkResetDescriptorPool", "vkDestroyDescriptorPool"}, to_descriptors<&Descriptors::reset_pool>},
        {{"vkFreeCommandBuffers"}, to_buffers<&CommandBuffers::free>},
        {{"vkDestroyCommandPool"}, to_buffers<&CommandBuffers::destroy_pool>},
        // Records that the capture tools add, or fill in their own way.
        {{"Internal::Initial Contents"}, to_descriptors<&Descriptors::restore_set>},
        {{"Internal::End of Capture"}, end_of_capture},
        {{"vkEnumeratePhysicalDevices"}, [](Interpreter& in, CallValue args) {
            describe_device(in.origin, args["PhysicalDevice"].handle(), args["physProps"]["deviceName"]); }},
        {{"ExecuteBlocksFromFile"}, [](Interpreter& in, CallValue args) {
            in.frames.asset_file = display_text(args["filename"].text()); }},
        {{"SetDevicePropertiesCommand"}, [](Interpreter& in, CallValue args) {
            describe_device(in.origin, args["physical_device_id"].handle(), args["device_name"]); }},
    };
}
// clang-format on

}  // namespace

std::vector<OriginEntry> Origin::entries() const {
    std::vector<OriginEntry> entries{{"api", "Vulkan"}, {"tool", tool}};
    const auto named = device_names.size() == 1 ? device_names.begin() : device_names.find(device);
    if (named != device_names.end()) entries.push_back({"device", named->second});
    if (!application.empty()) entries.push_back({"application", application});
    if (!engine.empty() && engine != application) entries.push_back({"engine", engine});
    return entries;
}

Interpreter::Handler Interpreter::find_handler(std::string_view call) {
    static const auto handlers = [] {
        std::unordered_map<std::string_view, Handler> all;
        for (const auto& routes : {device_routes(), command_routes()}) {
            for (const Route& route : routes) {
                for (const std::string_view name : route.names) all.emplace(name, route.handler);
            }
        }
        return all;
    }();
    const auto found = handlers.find(without_vendor(call));
    return found == handlers.end() ? handler_of_family(call) : found->second;
}

}  // namespace tilecost::capture::vulkan
