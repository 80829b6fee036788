#include <fmt/format.h>
#include <gmock/gmock.h>

#include "reports/stored/frame_json.hpp"
#include "tests/analyzer/importers/capture/vulkan/capture_script.hpp"
#include "tests/support/parse_frame.hpp"

namespace tilecost::test {
namespace {

using testing::AllOf;
using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;

CaptureScript one_pass_frame() {
    return CaptureScript().pass({{CaptureScript::screen}}).present();
}

std::string refusal_of_text(const std::string& text, std::optional<std::uint32_t> frame = std::nullopt) {
    return refusal_of([&] { import_text(text, frame); });
}

std::string with_first(std::string text, std::string_view from, std::string_view to) {
    return text.replace(text.find(from), from.size(), to);
}

std::string label_args(const std::string& name) {
    return R"({"pLabelInfo": {"pLabelName": ")" + name + R"("}})";
}

std::vector<std::string> pass_names_of(const Frame& frame) {
    std::vector<std::string> names;
    for (const Pass& pass : frame.passes) names.push_back(pass.name);
    return names;
}

TEST(CapturedNames, ComeFromLabelsThenObjectsThenTargets) {
    const char* open = "vkCmdBeginDebugUtilsLabelEXT";
    const char* close = "vkCmdEndDebugUtilsLabelEXT";
    CaptureScript script;
    script.image(2)
        .image(3)
        .image(4)
        .name(2, "影 0x7ffe12345678")
        .name(3, "影")
        .name(104, "Glow 1280x720")
        .name(1, "image 2");
    script.command(close).pass({{102}});
    script.command(open, label_args("Camera"))
        .command(open, label_args("Opaque"))
        .pass({{103}})
        .command(close);
    script.pass({{103}});
    script.begin({{104}})
        .command("vkCmdDebugMarkerBeginEXT", R"({"pMarkerInfo": {"pMarkerName": "Sky"}})")
        .draw();
    script.command("vkCmdDebugMarkerEndEXT").end().command(close).pass({{104}});
    script.begin_classic({CaptureScript::screen}, {"B8G8R8A8_UNORM CLEAR STORE"},
                         R"({"pSubpasses": [{"pColorAttachments": [{"attachment": 0}]}, {}]})");
    script.name(1000, "Final")
        .command("vkCmdNextSubpass")
        .command(open, label_args("UI"))
        .draw()
        .command("vkCmdEndRenderPass");
    const Frame frame = script.analyze_frame().frame;
    EXPECT_THAT(pass_names_of(frame), ElementsAre("Draw to 影", "Opaque", "Camera: Draw to 影 (2)", "Sky",
                                                  "Draw to Glow 1280x720", "Final (subpass 1)", "Final: UI"));
    EXPECT_EQ(frame.resources.rows.back().name, "Swapchain");
}

TEST(CapturedNames, LoseTheIdsThatEnginesPutInThem) {
    CaptureScript script;
    script.image(2).name(2, "SceneColor:(FVulkanTexture*)0x0x7a12345678");
    script.image(3).name(3, "RID:4294967311").name(103, "RID:4294967311 View");
    EXPECT_THAT(pass_names_of(script.pass({{102}}).pass({{103}}).analyze_frame().frame),
                ElementsAre("Draw to SceneColor", "Draw to Color 1"));
}

TEST(CapturedFrames, RunInSubmitOrderWithTheirSecondaries) {
    CaptureScript script;
    script.image(2).begin_buffer(10).draw().draw();
    script.begin_buffer(11).pass({{77}});  // never submitted, so its unknown view is no fault
    script.begin_buffer(12).pass({{102}}).begin_buffer(12);
    script.begin({{CaptureScript::screen}})
        .command("vkCmdExecuteCommands", R"({"pCommandBuffers": [10, 10]})")
        .end();
    script.begin_buffer(13).pass({{102}});
    script.call("vkQueueSubmit", R"({"queue": 898, "pSubmits": {"pCommandBuffers": [13, 12]}})");
    const Frame frame = script.analyze_frame().frame;
    EXPECT_THAT(pass_names_of(frame), ElementsAre("Draw to Color 1", "Draw to Swapchain"));
    EXPECT_EQ(frame.passes.rows[1].draws, 4U);
}

TEST(CapturedFrames, AreCountedFromOneAndTheLastThatDrawsIsTheDefault) {
    CaptureScript script = one_pass_frame();
    script.pass({{CaptureScript::screen}}).pass({{CaptureScript::screen}}).present();
    script.call("vkQueuePresentKHR", "{}").present();
    script.pass({{CaptureScript::screen}})
        .call("vkQueueSubmit", R"({"pSubmits": [{"pCommandBuffers": [900]}]})");
    const std::string text = script.json_lines();
    EXPECT_EQ(import_text(text, 1).passes.size(), 1U);
    EXPECT_EQ(import_text(text).passes.size(), 2U);
    EXPECT_THAT(import_text(text).assumptions,
                AllOf(Contains(HasSubstr("frame 2 of the 3")), Contains(HasSubstr("ends in the middle"))));
    EXPECT_THAT(refusal_of_text(text, 3), HasSubstr("Frame 3 of 3 submits no render pass"));
    EXPECT_THAT(refusal_of_text(text, 4), HasSubstr("no frame 4: the file holds 3 whole frames"));
}

TEST(CapturedFrames, KeepTheirImagesWhenTheProgramDestroysThem) {
    CaptureScript script;
    script.image(2).pass({{102}}).present();
    script.call("vkDestroyImageView", R"({"imageView": 102})").call("vkDestroyImage", R"({"image": 2})");
    EXPECT_EQ(import_text(script.json_lines()).resources.size(), 1U);
    EXPECT_THAT(refusal_of_text(script.pass({{102}}).present().json_lines()), HasSubstr("image view 102"));
    EXPECT_EQ(import_text(script.json_lines(), 1).resources.size(), 1U);
}

TEST(CapturedFrames, LeaveOutRebuiltStateAndEndAtAMarker) {
    const std::string submit =
        R"({"function":{"name":"vkQueueSubmit","args":{"pSubmits":{"pCommandBuffers":[900]}}}})"
        "\n";
    const std::string text = CaptureScript().pass({{CaptureScript::screen}}).json_lines() +
                             R"({"state":{"marker_type":"BeginMarker"}})"
                             "\n" +
                             submit +
                             R"({"state":{"marker_type":"EndMarker"}})"
                             "\n" +
                             submit + R"({"frame":{"marker_type":"EndMarker"}})";
    EXPECT_EQ(import_text(text).passes.size(), 1U);
}

TEST(CapturedFrames, APreRotatedSwapchainIsPricedAsItIsAndExplained) {
    CaptureScript script(
        R"({"preTransform": "VK_SURFACE_TRANSFORM_ROTATE_90_BIT_KHR", "imageExtent": {"width": 50}})");
    const Analysis analysis =
        script.pass({{CaptureScript::screen}}, {}, {}, R"({"renderArea": {"extent": {"width": 50}}})")
            .analyze_frame();
    EXPECT_EQ(analysis.frame.resolution, (Extent{50, 100}));
    EXPECT_THAT(attachment_bytes(analysis), ElementsAre(0, 20'000, 0));
    EXPECT_THAT(analysis.frame.assumptions, Contains(HasSubstr("the player sees 100x50")));
}

TEST(CapturedFrames, ARenderPassThatTheDriverTurnsCoversItsWholeImage) {
    CaptureScript script(R"({"imageExtent": {"width": 50}})");
    script.call("vkCreateRenderPass", R"({"pRenderPass": 10, "pCreateInfo": {
        "pAttachments": [{"format": "VK_FORMAT_B8G8R8A8_UNORM", "loadOp": 1, "storeOp": 0}],
        "pSubpasses": [{"pColorAttachments": [{"attachment": 0}]}]}})");
    script.call("vkCreateFramebuffer", R"({"pFramebuffer": 11, "pCreateInfo": {"pAttachments": [101]}})");
    script.command("vkCmdBeginRenderPass", R"({"pRenderPassBegin": {"renderPass": 10, "framebuffer": 11,
        "renderArea": {"extent": {"width": 100, "height": 50}},
        "pNext": {"sType": "VK_STRUCTURE_TYPE_RENDER_PASS_TRANSFORM_BEGIN_INFO_QCOM",
                  "transform": "VK_SURFACE_TRANSFORM_ROTATE_90_BIT_KHR"}}})");
    const Analysis analysis = script.draw().command("vkCmdEndRenderPass").analyze_frame();
    EXPECT_EQ(analysis.frame.passes.rows.at(0).render_area, std::nullopt);
    EXPECT_THAT(attachment_bytes(analysis), ElementsAre(0, 50 * 100 * 4, 0));
}

TEST(CaptureFiles, WhatToolsReallyWriteIsRead) {
    CaptureScript script;
    script.image(2)
        .name(2, "NAME")
        .call("vkFromTheFuture", R"({"values": [1.5, 7777]})")
        .pass({{102}})
        .present();
    const std::string lines = script.json_lines();
    const std::string plain = frame_json(import_text(lines));
    std::string windows = "\xEF\xBB\xBF";
    for (const char character : lines) windows += character == '\n' ? "\r\n\r\n" : std::string(1, character);
    for (const std::string& text :
         {windows, lines.substr(0, lines.size() - 1), with_first(lines, "7777", "-nan,inf"),
          with_first(lines, R"("pImage":2)", R"("pImage":"0x2")")}) {
        EXPECT_EQ(frame_json(import_text(text)), plain);
    }
    for (const std::string& text : {lines, script.renderdoc_xml()}) {
        EXPECT_EQ(import_text(with_first(text, "NAME", "a\x89 b")).resources.rows[0].name, "a\uFFFD b");
    }
}

TEST(CaptureFiles, TheEnvironmentIsNeverRepeated) {
    const std::string record =
        R"({"index":1,"meta":{"name":"SetEnvironmentVariablesCommand","args":{"USER":"secret"}}})";
    const std::string lines = one_pass_frame().json_lines();
    EXPECT_THAT(frame_json(import_text(lines + record)), testing::Not(HasSubstr("secret")));
    EXPECT_THAT(refusal_of_text(lines + record + "x\n"),
                AllOf(HasSubstr("corrupt"), testing::Not(HasSubstr("secret"))));
}

TEST(CaptureFiles, ACutAnywhereIsRefused) {
    const CaptureScript script = one_pass_frame();
    const std::string lines = script.json_lines();
    const std::string to_present = lines.substr(0, lines.find('\n', lines.find("vkQueuePresentKHR")));
    const std::string xml = script.renderdoc_xml();
    for (const std::string& text : {to_present, script.json_array(), xml.substr(0, xml.size() - 1)}) {
        for (std::size_t missing = 1; missing + 40 < text.size(); missing += missing < 120 ? 1 : 37) {
            EXPECT_THAT(refusal_of_text(text.substr(0, text.size() - missing)), HasSubstr("cut short"))
                << missing;
        }
    }
}

TEST(CaptureFiles, DamageIsRefusedWithItsPlaceAndCause) {
    struct Case {
        std::string text;
        const char* message;
    };
    const CaptureScript good = one_pass_frame();
    const std::string lines = good.json_lines();
    const std::string xml = good.renderdoc_xml();
    const auto frame_of = [](CaptureScript& script) { return script.present().json_lines(); };
    const std::vector<Case> cases = {
        {with_first(lines, R"("swapchain":899)", "@"),
         "capture:3: The call that begins on this line is corrupt"},
        {with_first(lines, R"("width":100)", R"("width":-1)"),
         R"(capture:2: vkCreateSwapchainKHR: "width" is not a number from 0)"},
        {with_first(lines, "LOAD_OP_CLEAR", "LOAD_OP_GUESS"),
         "VK_ATTACHMENT_LOAD_OP_GUESS, which is not a known load"},
        {with_first(lines, "vkCmdEndRendering", "vkCmdOther"), "ends inside a render pass"},
        {with_first(lines, "vkCmdBeginRendering", "vkCmdOther"), "a draw outside a render pass"},
        {with_first(lines, "vkBeginCommandBuffer", "vkOther"),
         "command buffer 900, which the file does not describe"},
        {with_first(lines, "vkCreateImageView", "vkOther"), "--frame-range"},
        {with_first(lines, "B8G8R8A8_UNORM", "R7G7B7_FUTURE"), "has the format VK_FORMAT_R7G7B7_FUTURE"},
        {with_first(lines, R"("width":100)", R"("width":32769)"), "limit of 32768 pixels a side"},
        {with_first(good.json_array(), "},\n  {", "}\n  {"), "a comma should follow"},
        {good.json_array() + "[]", "more text after the end"},
        {with_first(xml, "</struct>", "</strict>"), "capture:13: The XML is corrupt"},
        {with_first(xml, "</chunk>", "</chunk>junk"), "stray text"},
        {xml + xml, "more text after the end"},
        {with_first(xml, ">Vulkan<", ">D3D11<"), "capture of D3D11"},
        {with_first(xml, ">Vulkan<", ">Metal<"), "Switch the program to Vulkan"},
        {R"({"header":{}})"
         "\n"
         R"({"index":1,"method":{"name":"CreateCommandQueue"}})",
         "capture of Direct3D 12"},
        {R"({"header":{}})", "no frame with a submitted render pass"},
        {"<rdc><header><driver>Vulkan</driver></header><chunks /></rdc>",
         "no frame with a submitted render pass"},
        {frame_of(CaptureScript().pass({}, {}, {}, R"({"flags": 2})")), "never resumed"},
        {frame_of(CaptureScript().command("vkCmdExecuteCommands", R"({"pCommandBuffers": [900]})")),
         "limit of 16 command buffers"},
        {frame_of(CaptureScript().begin_classic(
             {}, {}, R"({"pSubpasses": [{"pColorAttachments": [{"attachment": 3}]}]})")),
         "uses attachment 3"},
    };
    for (const Case& c : cases) EXPECT_THAT(refusal_of_text(c.text), HasSubstr(c.message));
}

TEST(CaptureFiles, AFaultHasItsOwnLineHoweverManyCallsAreParsedTogether) {
    const auto repeated = [](std::string_view line) {
        std::string text;
        for (int i = 0; i < 10'000; ++i) text += line;
        return text;
    };
    const std::string calls = repeated("{\"index\":1,\"function\":{\"name\":\"vkOther\"}}\r\n");
    const std::string lines = calls + "{\"index\":nan}\n\n" + calls;
    EXPECT_THAT(refusal_of_text(lines + "{\"function\":{\"name\":\"vkCmdDraw\"}}\n" + calls),
                HasSubstr("capture:20003: The call has no"));
    for (const char* damage : {"{\"index\":1}{\"index\":2}\n", "{\"index\":\n1}\n", "17\n"})
        EXPECT_THAT(refusal_of_text(std::string(lines).append(damage).append(calls)),
                    HasSubstr("capture:20003: The call that begins"))
            << damage;

    const std::string chunks = repeated("<chunk name=\"vkOther\">\n</chunk>\n");
    const std::string xml = "<rdc><header><driver>Vulkan</driver></header><chunks>\n" + chunks;
    EXPECT_THAT(refusal_of_text(xml + "<chunk>\n</chunk>\n" + chunks),
                HasSubstr("capture:20002: A chunk has no name"));
    EXPECT_THAT(refusal_of_text(xml + "<chunk><a></chunk>\n" + chunks),
                HasSubstr("capture:20002: The XML is corrupt"));
    EXPECT_THAT(refusal_of_text(xml + '\0' + chunks), HasSubstr("capture:20002: The XML is corrupt"));
    EXPECT_THAT(refusal_of_text(xml + "junk\n" + chunks), HasSubstr("capture:20002: There is stray text"));
}

TEST(CaptureFiles, ASetLastsUntilItIsFreedOrItsPoolIsReset) {
    const auto is_gone = [](int set, bool resets) {
        CaptureScript script;
        script.image(2);
        for (const int id : {10, 11, 12, 13}) script.set(id).write(id, 0, {102});
        script.call("vkFreeDescriptorSets", R"({"descriptorPool": 904, "pDescriptorSets": [10, 12]})");
        if (resets) script.call("vkResetDescriptorPool", R"({"descriptorPool": 904})");
        return script.bind(set).pass({{CaptureScript::screen}}).analyze_frame().frame.reads_unknown;
    };
    EXPECT_TRUE(is_gone(12, false));
    EXPECT_FALSE(is_gone(13, false));
    EXPECT_TRUE(is_gone(13, true));
}

TEST(CaptureLimits, AnEndlessRecordIsRefusedAtTheLimit) {
    const std::string endless(std::size_t{65} << 20U, 'a');
    for (const char* opening : {R"({"header":")", R"([{"header":")",
                                "<rdc><header><driver>Vulkan</driver></header><chunks><chunk>"}) {
        EXPECT_THAT(refusal_of_text(opening + endless), HasSubstr("limit of 64 MB in one line or call"));
    }
    EXPECT_THAT(refusal_of_text(R"({"header":)" + std::string(2000, '[') + std::string(2000, ']') + "}"),
                HasSubstr("nesting"));
    EXPECT_THAT(refusal_of_text(R"({"header":)" + std::string(2'000'001, '[')),
                HasSubstr("2000000 values in one call"));
}

TEST(CaptureLimits, SecondariesCannotMultiplyPassesPastTheLimit) {
    CaptureScript script;
    script.begin_buffer(10).command("vkCmdDispatch");
    for (int buffer = 11; buffer <= 20; ++buffer) {
        script.begin_buffer(buffer).command(
            "vkCmdExecuteCommands",
            fmt::format(R"({{"pCommandBuffers": [{0}, {0}, {0}, {0}]}})", buffer - 1));
    }
    script.begin_buffer(900).command("vkCmdExecuteCommands", R"({"pCommandBuffers": [20]})").present();
    EXPECT_THAT(refusal_of_text(script.json_lines()), HasSubstr("limit of 100000 passes in a frame"));
}

}  // namespace
}  // namespace tilecost::test
