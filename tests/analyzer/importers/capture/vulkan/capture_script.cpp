#include "tests/analyzer/importers/capture/vulkan/capture_script.hpp"

#include <fmt/format.h>
#include <gmock/gmock.h>

#include <algorithm>
#include <map>
#include <nlohmann/json.hpp>
#include <pugixml.hpp>
#include <sstream>

#include "analyzer/importers/capture/import_capture.hpp"
#include "analyzer/importers/frame_file/frame_file.hpp"
#include "model/base/names.hpp"
#include "reports/stored/frame_json.hpp"
#include "tests/support/parse_frame.hpp"

namespace tilecost::test {
namespace {

using Args = nlohmann::ordered_json;

Args patched(std::string_view usual, std::string_view patch) {
    Args args = Args::parse(usual);
    args.merge_patch(Args::parse(patch));
    return args;
}

constexpr std::string_view whole_area =
    R"({"renderArea": {"offset": {"x": 0, "y": 0}, "extent": {"width": 100, "height": 100}}})";

Args rendering_attachment(const ScriptTarget& target) {
    return {{"imageView", target.view},
            {"resolveMode",
             target.resolve_view != 0 ? "VK_RESOLVE_MODE_SAMPLE_ZERO_BIT" : "VK_RESOLVE_MODE_NONE"},
            {"resolveImageView", target.resolve_view},
            {"loadOp", std::string("VK_ATTACHMENT_LOAD_OP_") + target.load},
            {"storeOp", std::string("VK_ATTACHMENT_STORE_OP_") + target.store}};
}

Args descriptor_write(int set, int binding, const std::vector<int>& views) {
    Args write = {{"dstSet", set},
                  {"dstBinding", binding},
                  {"descriptorType",
                   binding == 2 ? "VK_DESCRIPTOR_TYPE_STORAGE_IMAGE" : "VK_DESCRIPTOR_TYPE_SAMPLED_IMAGE"}};
    for (const int view : views) write["pImageInfo"].push_back({{"imageView", view}});
    return Args::array({write});
}

void append_xml(pugi::xml_node parent, const std::string& name, const Args& value) {
    const bool is_enum = value.is_string() && value.get<std::string>().starts_with("VK_");
    pugi::xml_node node = parent.append_child(value.is_object()         ? "struct"
                                              : value.is_array()        ? "array"
                                              : value.is_null()         ? "null"
                                              : is_enum                 ? "enum"
                                              : value.is_string()       ? "string"
                                              : value.is_number_float() ? "float"
                                              : value.is_boolean()      ? "bool"
                                                                        : "uint");
    if (!name.empty()) node.append_attribute("name") = name.c_str();
    if (is_enum) {
        node.append_attribute("width") = 4;
        node.append_attribute("string") = value.get<std::string>().c_str();
    } else if (value.is_structured()) {
        for (const auto& member : value.items())
            append_xml(node, value.is_object() ? member.key() : "", member.value());
    } else if (!value.is_null()) {
        node.text() = (value.is_string() ? value.get<std::string>() : value.dump()).c_str();
    }
}

void append_chunk(pugi::xml_node chunks, const std::string& name, const Args& args) {
    static const std::map<std::string, std::string> renamed = {{"pCreateInfo", "CreateInfo"},
                                                               {"pCreateInfos", "CreateInfo"},
                                                               {"pAllocateInfo", "AllocateInfo"},
                                                               {"pRenderPassBegin", "RenderPassBegin"},
                                                               {"pImage", "Image"},
                                                               {"pBuffer", "Buffer"},
                                                               {"pView", "View"},
                                                               {"pRenderPass", "RenderPass"},
                                                               {"pFramebuffer", "Framebuffer"},
                                                               {"pSetLayout", "SetLayout"},
                                                               {"pPipelineLayout", "PipelineLayout"},
                                                               {"pPipelines", "Pipeline"},
                                                               {"pSwapchain", "SwapChain"},
                                                               {"pSwapchainImages", "SwapchainImage"},
                                                               {"dstImage", "destImage"}};
    // As RenderDoc 1.33 and later write it.
    pugi::xml_node chunk = chunks.append_child("chunk");
    chunk.append_attribute("id") = 1000;
    chunk.append_attribute("chunkIndex") = 0;
    chunk.append_attribute("name") = name.c_str();
    for (const auto& member : args.items()) {
        const auto found = renamed.find(member.key());
        append_xml(chunk, found == renamed.end() ? member.key() : found->second, member.value());
    }
}

}  // namespace

CaptureScript::CaptureScript(std::string_view swapchain_patch) {
    const Args swapchain = patched(
        R"({"imageFormat": "VK_FORMAT_B8G8R8A8_UNORM", "imageExtent": {"width": 100, "height": 100}})",
        swapchain_patch);
    call("vkCreateSwapchainKHR", Args{{"pCreateInfo", swapchain}, {"pSwapchain", 899}}.dump());
    call("vkGetSwapchainImagesKHR", R"({"swapchain": 899, "pSwapchainImages": [1]})");
    view(screen, 1, "{}");
    call("vkCreateDescriptorSetLayout", R"({"pSetLayout": 901, "pCreateInfo": {"pBindings": [
        {"binding": 2, "descriptorType": "VK_DESCRIPTOR_TYPE_STORAGE_IMAGE", "descriptorCount": 1},
        {"binding": 0, "descriptorType": "VK_DESCRIPTOR_TYPE_SAMPLED_IMAGE", "descriptorCount": 2},
        {"binding": 1, "descriptorType": "VK_DESCRIPTOR_TYPE_SAMPLED_IMAGE", "descriptorCount": 1}]}})");
    call("vkCreatePipelineLayout", R"({"pPipelineLayout": 902, "pCreateInfo": {"pSetLayouts": [901]}})");
    begin_buffer(900);
    pipeline(903, R"({"pDepthStencilState": {"depthTestEnable": 1, "depthWriteEnable": 1}})");
}

CaptureScript& CaptureScript::call(std::string_view name, std::string_view args) {
    calls_.push_back({std::string(name), Args::parse(args).dump()});
    return *this;
}

CaptureScript& CaptureScript::command(std::string_view name, std::string_view args) {
    return call(name, patched(Args{{"commandBuffer", buffer_}}.dump(), args).dump());
}

CaptureScript& CaptureScript::begin_buffer(int buffer) {
    buffer_ = buffer;
    // The null set says that no image is bound. Without any set, the file could have lost the call.
    return command("vkBeginCommandBuffer").bind(0);
}

CaptureScript& CaptureScript::image(int id, std::string_view format, std::string_view patch) {
    Args info =
        patched(R"({"extent": {"width": 100, "height": 100, "depth": 1}, "mipLevels": 1, "arrayLayers": 1,
                            "samples": "VK_SAMPLE_COUNT_1_BIT"})",
                patch);
    info["format"] = fmt::format("VK_FORMAT_{}", format);
    call("vkCreateImage", Args{{"pCreateInfo", info}, {"pImage", id}}.dump());
    return view(id + 100, id, "{}");
}

CaptureScript& CaptureScript::view(int id, int image, std::string_view range_patch) {
    const Args range = patched(R"({"aspectMask": 1, "baseMipLevel": 0, "levelCount": 4294967295,
                                   "baseArrayLayer": 0, "layerCount": 4294967295})",
                               range_patch);
    return call("vkCreateImageView",
                Args{{"pCreateInfo", {{"image", image}, {"subresourceRange", range}}}, {"pView", id}}.dump());
}

CaptureScript& CaptureScript::name(int id, std::string_view name) {
    return call("vkSetDebugUtilsObjectNameEXT",
                Args{{"pNameInfo", {{"objectHandle", id}, {"pObjectName", name}}}}.dump());
}

CaptureScript& CaptureScript::pipeline(int id, std::string_view patch) {
    call("vkCreateGraphicsPipelines",
         Args{{"pCreateInfos", Args::array({patched(R"({"layout": 902})", patch)})}, {"pPipelines", {id}}}
             .dump());
    return command("vkCmdBindPipeline",
                   Args{{"pipelineBindPoint", "VK_PIPELINE_BIND_POINT_GRAPHICS"}, {"pipeline", id}}.dump());
}

CaptureScript& CaptureScript::set(int id) {
    return call("vkAllocateDescriptorSets",
                Args{{"pAllocateInfo", {{"descriptorPool", 904}, {"pSetLayouts", {set_layout}}}},
                     {"pDescriptorSets", {id}}}
                    .dump());
}

CaptureScript& CaptureScript::write(int set, int binding, const std::vector<int>& views) {
    return call("vkUpdateDescriptorSets",
                Args{{"pDescriptorWrites", descriptor_write(set, binding, views)}}.dump());
}

CaptureScript& CaptureScript::bind(int set, std::string_view bind_point) {
    return command("vkCmdBindDescriptorSets",
                   Args{{"pipelineBindPoint", fmt::format("VK_PIPELINE_BIND_POINT_{}", bind_point)},
                        {"firstSet", 0},
                        {"pDescriptorSets", {set}}}
                       .dump());
}

CaptureScript& CaptureScript::sample(const std::vector<int>& views) {
    return command("vkCmdPushDescriptorSet", Args{{"pipelineBindPoint", "VK_PIPELINE_BIND_POINT_GRAPHICS"},
                                                  {"layout", pipeline_layout},
                                                  {"set", 0},
                                                  {"pDescriptorWrites", descriptor_write(0, 0, views)}}
                                                 .dump());
}

CaptureScript& CaptureScript::begin(const std::vector<ScriptTarget>& colors, ScriptTarget depth,
                                    ScriptTarget stencil, std::string_view patch) {
    Args info = patched(whole_area, patch);
    for (const ScriptTarget& color : colors) info["pColorAttachments"].push_back(rendering_attachment(color));
    if (depth.view != 0) info["pDepthAttachment"] = rendering_attachment(depth);
    if (stencil.view != 0) info["pStencilAttachment"] = rendering_attachment(stencil);
    return command("vkCmdBeginRendering", Args{{"pRenderingInfo", info}}.dump());
}

CaptureScript& CaptureScript::begin_classic(const std::vector<int>& views,
                                            const std::vector<std::string>& attachments,
                                            std::string_view patch, std::string_view create_call) {
    Args info = Args::parse(patch);
    for (const std::string& attachment : attachments) {
        std::string format;
        std::string load;
        std::string store;
        std::istringstream(attachment) >> format >> load >> store;
        info["pAttachments"].push_back({{"format", "VK_FORMAT_" + format},
                                        {"loadOp", "VK_ATTACHMENT_LOAD_OP_" + load},
                                        {"storeOp", "VK_ATTACHMENT_STORE_OP_" + store},
                                        {"stencilLoadOp", "VK_ATTACHMENT_LOAD_OP_" + load},
                                        {"stencilStoreOp", "VK_ATTACHMENT_STORE_OP_" + store},
                                        {"initialLayout", "VK_IMAGE_LAYOUT_GENERAL"}});
    }
    Args begin_info = Args::parse(whole_area);
    begin_info["renderPass"] = next_id_++;
    begin_info["framebuffer"] = next_id_++;
    call(create_call, Args{{"pCreateInfo", info}, {"pRenderPass", begin_info["renderPass"]}}.dump());
    call("vkCreateFramebuffer", Args{{"pCreateInfo", {{"pAttachments", views}, {"layers", 1}}},
                                     {"pFramebuffer", begin_info["framebuffer"]}}
                                    .dump());
    return command("vkCmdBeginRenderPass", Args{{"pRenderPassBegin", begin_info}}.dump());
}

CaptureScript& CaptureScript::present() {
    call("vkQueueSubmit", R"({"queue": 898, "pSubmits": [{"pCommandBuffers": [900]}]})");
    return call("vkQueuePresentKHR", R"({"queue": 898})").begin_buffer(900);
}

std::string CaptureScript::json_lines() const {
    std::string text = R"({"header":{"gfxrecon-version":"1.0.4"}})"
                       "\n";
    for (const Call& call : calls_) {
        text += fmt::format(R"({{"index":1,"function":{{"name":"{}","args":{}}}}})"
                            "\n",
                            call.name, call.args);
    }
    return text;
}

std::string CaptureScript::json_array() const {
    Args records = Args::array();
    std::istringstream lines(json_lines());
    for (std::string line; std::getline(lines, line);) records.push_back(Args::parse(line));
    return records.dump(2);
}

std::string CaptureScript::renderdoc_xml() const {
    pugi::xml_document document;
    pugi::xml_node root = document.append_child("rdc");
    root.append_child("header").append_child("driver").text() = "Vulkan";
    const pugi::xml_node chunks = root.append_child("chunks");
    for (const Call& call : calls_) append_chunk(chunks, call.name, Args::parse(call.args));
    append_chunk(chunks, "Internal::End of Capture", Args::object());
    root.append_child("section").text() = "notes";
    std::ostringstream text;
    document.save(text);
    return text.str();
}

Analysis CaptureScript::analyze_frame() {
    present();
    Frame frame = import_text(json_lines());
    frame.name = "script";
    const std::string written = frame_json(frame);
    for (const std::string& form : {json_array(), renderdoc_xml()}) {
        Frame other = import_text(form);
        other.name = frame.name;
        other.origin = frame.origin;
        EXPECT_EQ(frame_json(other), written);
    }
    EXPECT_TRUE(without_places(parse_frame(written)) == without_places(frame)) << written;
    Analysis analysis = analyze(std::move(frame));
    EXPECT_THAT(find_lost_content(analysis.frame, analysis.after.plan), testing::IsEmpty()) << written;
    // Keeping what a program reads after throwing it away costs bytes.
    if (reads_discarded_content(analysis.frame)) return analysis;
    EXPECT_THAT(find_lost_content(analysis.frame, analysis.before.plan), testing::IsEmpty()) << written;
    EXPECT_LE(analysis.after.bill.totals.total_bytes, analysis.before.bill.totals.total_bytes) << written;
    return analysis;
}

Frame import_text(const std::string& text, std::optional<std::uint32_t> frame_number) {
    InputStream stream = InputStream::from_memory("capture", text);
    EXPECT_TRUE(is_text_capture(stream));
    return import_capture(stream, frame_number);
}

bool reads_discarded_content(const Frame& frame) {
    bool any = false;
    for (const Pass& pass : frame.passes)
        for_each_use(pass, [&](const Use& use, Role) { any = any || use.reads_discarded; });
    return any;
}

std::vector<Bytes> attachment_bytes(const Analysis& analysis) {
    const Totals& totals = analysis.before.bill.totals;
    return {totals.load_bytes, totals.store_bytes, totals.resolve_bytes};
}

std::vector<std::string> warnings_of(const Analysis& analysis) {
    std::vector<std::string> warnings;
    for (const Finding& finding : analysis.findings) {
        if (finding.severity == Severity::Note) continue;
        const std::string texture = finding.resource ? analysis.frame.resources[*finding.resource].name : "-";
        warnings.push_back(fmt::format("{} {} {} {}", name_of(finding.rule),
                                       index_of(finding.pass.value_or(PassId{})), texture, finding.bytes));
    }
    std::ranges::sort(warnings);
    return warnings;
}

}  // namespace tilecost::test
