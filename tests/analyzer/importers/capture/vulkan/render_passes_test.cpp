#include <gmock/gmock.h>

#include "tests/analyzer/importers/capture/vulkan/capture_script.hpp"

namespace tilecost::test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

constexpr int on_screen = CaptureScript::screen;
constexpr const char* four_samples = R"({"samples": "VK_SAMPLE_COUNT_4_BIT"})";
constexpr const char* left_half = R"({"renderArea": {"extent": {"width": 50}}})";

std::string clear_of(int aspects, int width) {
    return R"({"pAttachments": [{"aspectMask": )" + std::to_string(aspects) + R"(, "colorAttachment": 0}],
               "pRects": [{"rect": {"extent": {"height": 100, "width": )" +
           std::to_string(width) + "}}}]}";
}

TEST(CapturedActions, NoneIsFreeAndKeepsTheContent) {
    CaptureScript script;
    script.image(2, "D32_SFLOAT").image(3).pass({}, {102});
    script.pass({{103}}, {102, "NONE_EXT", "NONE_KHR"});
    script.sample({103}).pass({{on_screen}}, {102, "LOAD", "NONE"});
    const Analysis analysis = script.analyze_frame();
    EXPECT_THAT(attachment_bytes(analysis), ElementsAre(surface, 3 * surface, 0));
    EXPECT_EQ(analysis.frame.passes.rows[1].depth->access, Access::None);
    EXPECT_EQ(analysis.frame.passes.rows[2].depth->access, Access::Read);
    EXPECT_THAT(warnings_of(analysis),
                testing::Not(testing::Contains(testing::StartsWith("store_never_read"))));
}

TEST(CapturedActions, StencilMovesByItsOwnActionsUnlessPacked) {
    struct Case {
        const char* format;
        ScriptTarget depth;
        ScriptTarget stencil;
        Bytes load;
        Bytes store;
    };
    const std::vector<Case> cases = {
        {"D24_UNORM_S8_UINT", {102, "CLEAR", "DONT_CARE"}, {102, "LOAD", "STORE"}, 40'000, 40'000},
        {"D32_SFLOAT_S8_UINT", {102, "CLEAR", "DONT_CARE"}, {102, "LOAD", "STORE"}, 10'000, 10'000},
        {"D32_SFLOAT_S8_UINT", {102, "LOAD", "STORE"}, {}, 40'000, 40'000},
        {"D32_SFLOAT_S8_UINT", {}, {102, "CLEAR", "STORE"}, 0, 10'000},
        {"S8_UINT", {}, {102, "LOAD", "STORE"}, 10'000, 10'000},
    };
    for (const Case& c : cases) {
        CaptureScript script;
        script.image(2, c.format).pass({{on_screen}}, c.depth, c.stencil);
        EXPECT_THAT(attachment_bytes(script.analyze_frame()), ElementsAre(c.load, surface + c.store, 0))
            << c.format;
    }
}

TEST(CapturedFormats, ThoseThatUnityCannotNameHaveTheirOwnSize) {
    const std::vector<std::pair<const char*, Bytes>> cases = {
        {"R4G4_UNORM_PACK8", 10'000},
        {"R10X6_UNORM_PACK16", 20'000},
        {"R12X4G12X4_UNORM_2PACK16", 40'000},
        {"A2B10G10R10_SNORM_PACK32", 40'000},
        {"R10X6G10X6B10X6A10X6_UNORM_4PACK16", 80'000},
    };
    for (const auto& [format, bytes] : cases) {
        CaptureScript script;
        script.image(2, format).pass({{102}});
        EXPECT_THAT(attachment_bytes(script.analyze_frame()), ElementsAre(0, bytes, 0)) << format;
    }
}

TEST(CapturedActions, DepthResolvesInDynamicRendering) {
    CaptureScript script;
    script.image(2, "D32_SFLOAT", four_samples).image(3, "D32_SFLOAT");
    script.pass({}, {102, "CLEAR", "DONT_CARE", 103}).sample({103}).pass({{on_screen}});
    const Analysis analysis = script.analyze_frame();
    EXPECT_THAT(attachment_bytes(analysis), ElementsAre(0, surface, surface));
    EXPECT_THAT(warnings_of(analysis), IsEmpty());
}

TEST(CapturedActions, DepthResolvesInAClassicPassOnlyWithAMode) {
    for (const std::string mode : {"SAMPLE_ZERO_BIT", "NONE"}) {
        CaptureScript script;
        script.image(2, "D24_UNORM_S8_UINT", four_samples).image(3, "D24_UNORM_S8_UINT");
        script.begin_classic({102, 103},
                             {"D24_UNORM_S8_UINT CLEAR DONT_CARE", "D24_UNORM_S8_UINT LOAD STORE"},
                             R"({"pSubpasses": [{"pDepthStencilAttachment": {"attachment": 0}, "pNext": {
            "sType": "VK_STRUCTURE_TYPE_SUBPASS_DESCRIPTION_DEPTH_STENCIL_RESOLVE_KHR",
            "stencilResolveMode": "VK_RESOLVE_MODE_NONE", "pDepthStencilResolveAttachment": {"attachment": 1},
            "depthResolveMode": "VK_RESOLVE_MODE_)" +
                                 mode + R"("}}]})");
        script.draw().command("vkCmdEndRenderPass2");
        EXPECT_THAT(attachment_bytes(script.analyze_frame()),
                    ElementsAre(0, 0, mode == "NONE" ? 0 : surface));
    }
}

TEST(CapturedActions, AnAttachmentThatNoSubpassUsesIsIgnored) {
    CaptureScript script;
    script.image(2).begin_classic(
        {102, on_screen}, {"R8G8B8A8_UNORM LOAD STORE", "B8G8R8A8_UNORM CLEAR STORE"},
        R"({"pSubpasses": [{"pColorAttachments": [{"attachment": 4294967295}, {"attachment": 1}]}]})");
    const Analysis analysis = script.draw().command("vkCmdEndRenderPass").analyze_frame();
    EXPECT_THAT(attachment_bytes(analysis), ElementsAre(0, surface, 0));
    EXPECT_EQ(analysis.frame.passes.rows[0].color.at(0).slot, 1U);
}

TEST(CapturedActions, DepthMayBeAnInputWhileItIsTested) {
    CaptureScript script;
    script.image(2, "D24_UNORM_S8_UINT");
    script.begin_classic({102, on_screen},
                         {"D24_UNORM_S8_UINT CLEAR DONT_CARE", "B8G8R8A8_UNORM CLEAR STORE"},
                         R"({"pSubpasses": [{"pDepthStencilAttachment": {"attachment": 0}},
        {"pColorAttachments": [{"attachment": 1}], "pInputAttachments": [{"attachment": 0}],
         "pDepthStencilAttachment": {"attachment": 0}}]})");
    script.draw().command("vkCmdNextSubpass").pipeline(10, "{}").draw().command("vkCmdEndRenderPass");
    const Analysis analysis = script.analyze_frame();
    EXPECT_THAT(attachment_bytes(analysis), ElementsAre(0, surface, 0));
    EXPECT_EQ(analysis.frame.passes.rows[1].depth->access, Access::Read);
}

TEST(CapturedLayers, ComeFromTheViewMaskOrElseTheLayerCount) {
    struct Case {
        const char* patch;
        Bytes layers;
    };
    for (const Case& c : std::vector<Case>{{R"({"layerCount": 3})", 3},
                                           {R"({"layerCount": 1, "viewMask": 3})", 2},
                                           {R"({"layerCount": 4, "viewMask": 10})", 2}}) {
        CaptureScript script;
        script.image(2, "R8G8B8A8_UNORM", R"({"arrayLayers": 4})").pass({{102}}, {}, {}, c.patch);
        EXPECT_THAT(attachment_bytes(script.analyze_frame()), ElementsAre(0, c.layers * surface, 0))
            << c.patch;
    }
}

TEST(CapturedLayers, AVersionOnePassHasItsViewMasksInTheChain) {
    CaptureScript script;
    script.image(2, "R8G8B8A8_UNORM", R"({"arrayLayers": 2})");
    script.begin_classic({102}, {"R8G8B8A8_UNORM LOAD STORE"}, R"({
        "pSubpasses": [{"pColorAttachments": [{"attachment": 0}]}],
        "pNext": {"sType": "VK_STRUCTURE_TYPE_FROM_THE_FUTURE",
                  "pNext": {"sType": "VK_STRUCTURE_TYPE_RENDER_PASS_MULTIVIEW_CREATE_INFO", "pViewMasks": [3]}}})",
                         "vkCreateRenderPass");
    script.draw().command("vkCmdEndRenderPass");
    EXPECT_THAT(attachment_bytes(script.analyze_frame()), ElementsAre(2 * surface, 2 * surface, 0));
}

TEST(CapturedArea, OnlyTheRenderAreaMoves) {
    CaptureScript script;
    script.image(2, "D32_SFLOAT").pass({{on_screen, "LOAD"}}, {102}, {}, left_half);
    const Analysis analysis = script.analyze_frame();
    EXPECT_THAT(attachment_bytes(analysis), ElementsAre(20'000, 40'000, 0));
    EXPECT_THAT(warnings_of(analysis), ElementsAre("store_never_read 0 Depth 1 20000"));
}

TEST(CapturedArea, OfACompressedImageIsInBlocks) {
    CaptureScript script;
    script.image(2, "BC1_RGBA_UNORM_BLOCK");
    script.pass({{102}}, {}, {}, R"({"renderArea": {"extent": {"width": 25, "height": 25}}})");
    const Analysis analysis = script.analyze_frame();
    EXPECT_THAT(attachment_bytes(analysis), ElementsAre(0, 25 * 25 * 8, 0));
    EXPECT_EQ(analysis.frame.passes.rows.at(0).render_area, std::nullopt);
}

TEST(CapturedArea, EachTileOfAnAtlasIsNeeded) {
    CaptureScript script;
    script.image(2, "D32_SFLOAT").pass({}, {102}, {}, left_half);
    script.pass({}, {102}, {}, R"({"renderArea": {"offset": {"x": 50}, "extent": {"width": 50}}})");
    script.sample({102}).pass({{on_screen}});
    EXPECT_THAT(warnings_of(script.analyze_frame()), IsEmpty());
}

TEST(CapturedSuspension, IsOneRenderPassAcrossCommandBuffers) {
    CaptureScript script;
    script.begin_buffer(10).pass({{on_screen, "LOAD"}}, {}, {}, R"({"flags": 2})");
    script.begin_buffer(11).pass({{on_screen, "LOAD"}}, {}, {},
                                 R"({"flags": "VK_RENDERING_SUSPENDING_BIT|VK_RENDERING_RESUMING_BIT"})");
    script.begin_buffer(12).pass({{on_screen, "LOAD"}}, {}, {}, R"({"flags": 4})");
    script.call("vkQueueSubmit2", R"({"queue": 898, "pSubmits": [{"pCommandBufferInfos":
        [{"commandBuffer": 10}, {"commandBuffer": 11}, {"commandBuffer": 12}]}]})");
    const Analysis analysis = script.analyze_frame();
    EXPECT_THAT(attachment_bytes(analysis), ElementsAre(surface, surface, 0));
    EXPECT_EQ(analysis.frame.passes.rows.at(0).draws, 3U);
}

TEST(CapturedShadingRate, IsLoadedAtItsOwnSize) {
    const char* tiles = R"({"extent": {"width": 7, "height": 7}})";
    CaptureScript dynamic;
    dynamic.image(2, "R8_UINT", tiles).pass({{on_screen}}, {}, {}, R"({"pNext": {"imageView": 102,
        "sType": "VK_STRUCTURE_TYPE_RENDERING_FRAGMENT_SHADING_RATE_ATTACHMENT_INFO_KHR"}})");
    CaptureScript classic;
    classic.image(2, "R8_UINT", tiles);
    classic.begin_classic({on_screen, 102}, {"B8G8R8A8_UNORM CLEAR STORE", "R8_UINT LOAD NONE"},
                          R"({"pSubpasses": [{"pColorAttachments": [{"attachment": 0}], "pNext": {
        "sType": "VK_STRUCTURE_TYPE_FRAGMENT_SHADING_RATE_ATTACHMENT_INFO_KHR",
        "pFragmentShadingRateAttachment": {"attachment": 1}}}]})");
    classic.draw().command("vkCmdEndRenderPass");
    for (CaptureScript* script : {&dynamic, &classic}) {
        const Analysis analysis = script->analyze_frame();
        EXPECT_THAT(attachment_bytes(analysis), ElementsAre(49, surface, 0));
        EXPECT_EQ(analysis.after.bill.totals.load_bytes, 49);
        EXPECT_EQ(analysis.frame.passes.rows[0].render_area, std::nullopt);
    }
}

TEST(CapturedWaste, ALoadIsWastedOnlyIfAWholeClearComesBeforeAnyDraw) {
    CaptureScript whole;
    whole.begin({{on_screen, "LOAD"}}).command("vkCmdClearAttachments", clear_of(1, 100)).draw().end();
    EXPECT_THAT(warnings_of(whole.analyze_frame()), ElementsAre("load_then_clear 0 Swapchain 40000"));
    CaptureScript part;
    part.begin({{on_screen, "LOAD"}}).command("vkCmdClearAttachments", clear_of(1, 99)).draw().end();
    EXPECT_THAT(warnings_of(part.analyze_frame()), IsEmpty());
    CaptureScript late;
    late.begin({{on_screen, "LOAD"}}).draw().command("vkCmdClearAttachments", clear_of(1, 100)).end();
    EXPECT_THAT(warnings_of(late.analyze_frame()), IsEmpty());
    CaptureScript depth;
    depth.image(2, "D24_UNORM_S8_UINT").begin({{on_screen}}, {102, "LOAD"}, {102, "LOAD"});
    depth.command("vkCmdClearAttachments", clear_of(6, 100)).draw().end();
    EXPECT_THAT(warnings_of(depth.analyze_frame()),
                ElementsAre("load_then_clear 0 Depth 1 40000", "store_never_read 0 Depth 1 40000"));
}

TEST(CapturedWaste, ALoadOfWhatTheLastFrameThrewAway) {
    CaptureScript script;
    script.image(2, "D32_SFLOAT").pass({{on_screen}}, {102, "LOAD", "DONT_CARE"});
    const Analysis analysis = script.analyze_frame();
    EXPECT_THAT(warnings_of(analysis), ElementsAre("loses_content 0 Depth 1 0"));
    EXPECT_FALSE(analysis.frame.resources.rows[1].imported);
}

TEST(CapturedWaste, AnUndefinedLayoutGivesUpOnlyTheLastFramesContent) {
    const char* barrier =
        R"({"pDependencyInfo": {"pImageMemoryBarriers": [{"image": 1, "subresourceRange": {"aspectMask": 1},
        "oldLayout": "VK_IMAGE_LAYOUT_UNDEFINED", "newLayout": "VK_IMAGE_LAYOUT_COLOR_ATTACHMENT_OPTIMAL"}]}})";
    CaptureScript script;
    script.command("vkCmdPipelineBarrier2", barrier).pass({{on_screen, "LOAD"}});
    script.command("vkCmdPipelineBarrier2", barrier).pass({{on_screen, "LOAD"}});
    EXPECT_THAT(warnings_of(script.analyze_frame()),
                ElementsAre("load_not_needed 0 Swapchain 40000", "split_pass 1 - 80000"));
}

TEST(CapturedWaste, ATransitionToTheShadingRateLayoutKeepsTheLastFramesRates) {
    CaptureScript script;
    script.image(2, "R8_UINT", R"({"extent": {"width": 7, "height": 7}})");
    script.command("vkCmdPipelineBarrier", R"({"pImageMemoryBarriers": [{"image": 2,
        "subresourceRange": {"aspectMask": 1}, "oldLayout": "VK_IMAGE_LAYOUT_UNDEFINED",
        "newLayout": "VK_IMAGE_LAYOUT_FRAGMENT_SHADING_RATE_ATTACHMENT_OPTIMAL_KHR"}]})");
    script.pass({{on_screen}}, {}, {}, R"({"pNext": {"imageView": 102,
        "sType": "VK_STRUCTURE_TYPE_RENDERING_FRAGMENT_SHADING_RATE_ATTACHMENT_INFO_KHR"}})");
    script.pass({{102}}, {}, {}, R"({"renderArea": {"extent": {"width": 7, "height": 7}}})");
    EXPECT_EQ(script.analyze_frame().after.bill.totals.store_bytes, surface + 49);
}

TEST(CapturedWaste, HistoryIsKeptForTheNextFrame) {
    CaptureScript script;
    script.image(2).sample({102}).pass({{on_screen}}).sample({0}).pass({{102}});
    const Analysis analysis = script.analyze_frame();
    EXPECT_THAT(warnings_of(analysis),
                testing::Not(testing::Contains(testing::StartsWith("store_never_read"))));
    EXPECT_EQ(analysis.frame.resources.rows[1].persistent, true);
}

TEST(CapturedWaste, KeepingDepthForTheNextFrameDoesNotKeepTheStencil) {
    CaptureScript script;
    script.image(2, "D32_SFLOAT_S8_UINT").pass({{on_screen}}, {102, "LOAD"}, {102, "CLEAR", "DONT_CARE"});
    EXPECT_EQ(script.analyze_frame().after.bill.totals.store_bytes, 2 * surface);
}

TEST(CapturedWaste, AHeadsetsEyeBufferIsItsResult) {
    CaptureScript script;
    script.image(2, "R8G8B8A8_SRGB", R"({"extent": {"width": 100, "height": 100}})").image(3, "D32_SFLOAT");
    const Analysis analysis = script.pass({{102}}, {103}).analyze_frame();
    EXPECT_THAT(warnings_of(analysis), ElementsAre("store_never_read 0 Depth 1 40000"));
    EXPECT_EQ(analysis.frame.resolution, (Extent{100, 100}));
}

TEST(CapturedTests, DecideWhatADrawNeedsOfDepthAndStencil) {
    struct Case {
        const char* story;
        std::string pipeline;
        Access depth;
        Access stencil;
    };
    const auto stencil = [](const std::string& pass_op, const std::string& mask) {
        const std::string face = R"({"failOp": 0, "depthFailOp": 0, "passOp": "VK_STENCIL_OP_)" + pass_op +
                                 R"(", "writeMask": )" + mask + "}";
        return R"({"pDepthStencilState": {"stencilTestEnable": true, "front": )" + face + R"(, "back": )" +
               face + "}}";
    };
    const std::vector<Case> cases = {
        {"no state", "{}", Access::None, Access::None},
        {"writes need the test", R"({"pDepthStencilState": {"depthWriteEnable": 1}})", Access::None,
         Access::None},
        {"transparents", R"({"pDepthStencilState": {"depthTestEnable": 1}})", Access::Read, Access::None},
        {"depth bounds", R"({"pDepthStencilState": {"depthBoundsTestEnable": 1}})", Access::Read,
         Access::None},
        {"a stencil mask", stencil("KEEP", "255"), Access::None, Access::Read},
        {"marking the stencil", stencil("REPLACE", "255"), Access::None, Access::ReadWrite},
        {"a closed write mask", stencil("REPLACE", "0"), Access::None, Access::Read},
        {"the test is switched on dynamically",
         R"({"pDynamicState": {"pDynamicStates": ["VK_DYNAMIC_STATE_DEPTH_TEST_ENABLE_EXT"]}})", Access::Read,
         Access::None},
        {"the state is in a library",
         R"({"pNext": {"sType": "VK_STRUCTURE_TYPE_PIPELINE_LIBRARY_CREATE_INFO_KHR", "pLibraries": [903]}})",
         Access::ReadWrite, Access::None},
    };
    for (const Case& c : cases) {
        CaptureScript script;
        script.image(2, "D24_UNORM_S8_UINT").pipeline(10, c.pipeline);
        script.command("vkCmdSetDepthTestEnableEXT", R"({"depthTestEnable": true})");
        const Analysis analysis = script.pass({{on_screen}}, {102, "LOAD"}, {102, "LOAD"}).analyze_frame();
        EXPECT_EQ(analysis.frame.passes.rows[0].depth->access, c.depth) << c.story;
        EXPECT_EQ(analysis.frame.passes.rows[0].depth->stencil_access, c.stencil) << c.story;
    }
}

TEST(CapturedActions, EachSubpassMayResolveToItsOwnTarget) {
    CaptureScript script;
    script.image(2, "R8G8B8A8_UNORM", four_samples).image(3).image(4);
    script.begin_classic({102, 103, 104},
                         {"R8G8B8A8_UNORM CLEAR DONT_CARE", "R8G8B8A8_UNORM DONT_CARE STORE",
                          "R8G8B8A8_UNORM DONT_CARE STORE"},
                         R"({"pSubpasses": [
        {"pColorAttachments": [{"attachment": 0}], "pResolveAttachments": [{"attachment": 1}]},
        {"pColorAttachments": [{"attachment": 0}], "pResolveAttachments": [{"attachment": 2}]}]})");
    script.draw().command("vkCmdNextSubpass").draw().command("vkCmdEndRenderPass");
    const Analysis analysis = script.sample({103, 104}).pass({{on_screen}}).analyze_frame();
    EXPECT_THAT(attachment_bytes(analysis), ElementsAre(0, surface, 2 * surface));
    EXPECT_EQ(analysis.after.bill.totals.resolve_bytes, 2 * surface);
}

TEST(CapturedActions, AResolveTargetCanBeFetchedByTheNextSubpass) {
    CaptureScript script;
    script.image(2, "R8G8B8A8_UNORM", four_samples).image(3);
    script.begin_classic({102, 103, on_screen},
                         {"R8G8B8A8_UNORM CLEAR DONT_CARE", "R8G8B8A8_UNORM DONT_CARE DONT_CARE",
                          "B8G8R8A8_UNORM DONT_CARE STORE"},
                         R"({"pSubpasses": [
        {"pColorAttachments": [{"attachment": 0}], "pResolveAttachments": [{"attachment": 1}]},
        {"pColorAttachments": [{"attachment": 2}], "pInputAttachments": [{"attachment": 1}]}]})");
    script.draw().command("vkCmdNextSubpass2").draw().command("vkCmdEndRenderPass");
    EXPECT_THAT(attachment_bytes(script.analyze_frame()), ElementsAre(0, surface, surface));
}

}  // namespace
}  // namespace tilecost::test
