// What a frame must say of reads that are easy to miss, and of what only a capture shows.
#include <fmt/format.h>
#include <gmock/gmock.h>

#include <algorithm>

#include "analyzer/importers/frame_file/frame_file.hpp"
#include "model/base/names.hpp"
#include "reports/stored/frame_json.hpp"
#include "reports/wording/findings.hpp"
#include "tests/analyzer/importers/capture/vulkan/capture_script.hpp"
#include "tests/support/parse_frame.hpp"
#include "tests/support/test_files.hpp"

namespace tilecost::test {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

constexpr Bytes full_hd = Bytes{1920} * 1080 * 4;
constexpr Bytes phone_screen = Bytes{2400} * 1080 * 4;

/// By way of a frame file, so that what `import` drops would be missed.
Analysis analyze_reported_case(const std::string& name, std::optional<std::uint32_t> number = std::nullopt) {
    Frame frame = import_text(read_file(reference_path("faults/inputs/" + name + ".jsonl")), number);
    frame.name = name;
    return analyze(parse_frame(frame_json(frame)));
}

const Resource& texture_called(const Analysis& analysis, std::string_view name) {
    const auto found = std::ranges::find(analysis.frame.resources.rows, name, &Resource::name);
    return analysis.frame.resources.rows.at(
        static_cast<std::size_t>(found - analysis.frame.resources.begin()));
}

std::vector<std::string> rules_found(const Analysis& analysis) {
    std::vector<std::string> rules;
    for (const Finding& finding : analysis.findings) rules.emplace_back(name_of(finding.rule));
    return rules;
}

Finding finding_of_rule(const Analysis& analysis, FindingRule rule) {
    const auto found = std::ranges::find(analysis.findings, rule, &Finding::rule);
    return analysis.findings.at(static_cast<std::size_t>(found - analysis.findings.begin()));
}

TEST(UnseenReads, APassThatFetchesItsOwnAttachmentSaysSo) {
    for (const char* name : {"outside/local-read", "outside/subpass-self-read"}) {
        const Analysis analysis = analyze_reported_case(name);
        for (const Use& use : analysis.frame.passes.rows.at(0).color)
            EXPECT_EQ(use.read_in_pass, analysis.frame.resources[use.resource].name == "Albedo") << name;
    }
    CaptureScript loop;
    loop.image(2).sample({102}).pass({{CaptureScript::screen}, {102}});
    EXPECT_TRUE(loop.analyze_frame().frame.passes.rows.at(0).color.at(1).read_in_pass);
}

TEST(UnseenReads, AreNeverTakenForNoReads) {
    for (const char* name : {"push-template-dropped", "fdm-drawn", "block-match", "dispatch-indirect2"}) {
        const Analysis analysis = analyze_reported_case(std::string("outside/") + name);
        EXPECT_THAT(rules_found(analysis), Not(Contains("store_never_read"))) << name;
        EXPECT_EQ(analysis.frame.reads_unknown, name == std::string_view("push-template-dropped")) << name;
    }
    // Two stores, a sample, a storage write and its sample.
    EXPECT_EQ(analyze_reported_case("outside/dispatch-indirect2").before.bill.totals.total_bytes,
              5 * full_hd);
}

TEST(UnseenReads, ACommandThatIsNotKnownHidesThem) {
    const auto hides = [](std::string_view call, std::string_view args) {
        CaptureScript script;
        script.image(2).pass({{102}}).command(call, args).pass({{CaptureScript::screen}});
        return script.analyze_frame().frame.reads_unknown;
    };
    for (const char* call :
         {"vkCmdCopyImageToMemoryKHR", "vkCmdEncodeVideoKHR", "vkCmdDispatchGraphAMDX", "vkCmdOfTheFuture"})
        EXPECT_TRUE(hides(call, "{}")) << call;
    for (const char* call : {"vkCmdSetLineWidth", "vkCmdCopyBuffer2", "vkCmdBeginQuery", "vkCmdTraceRaysNV"})
        EXPECT_FALSE(hides(call, "{}")) << call;
    EXPECT_TRUE(hides("vkCopyImageToMemory", R"({"pCopyImageToMemoryInfo": {"srcImage": 2}})"));
    EXPECT_FALSE(hides("vkCopyImageToMemory", R"({"pCopyImageToMemoryInfo": {"srcImage": 77}})"));
}

/// Of a frame whose first pass stores an image that no visible use reads: the sentence on why reads are
/// unknown, if they are.
std::string why_reads_are_unknown(CaptureScript& script) {
    const Analysis analysis = script.analyze_frame();
    const bool called_unread = std::ranges::count(rules_found(analysis), "store_never_read") > 0;
    EXPECT_NE(called_unread, analysis.frame.reads_unknown);
    for (const std::string& sentence : analysis.frame.assumptions) {
        if (sentence.find("no store is called unread") != std::string::npos) return sentence;
    }
    return {};
}

TEST(UnseenReads, AnImageInTheSameMemoryMayReadAStore) {
    constexpr int screen = CaptureScript::screen;
    const auto two_images = [](int flags, int second_offset) {
        CaptureScript script;
        const std::string patch = fmt::format(R"({{"flags": {}}})", flags);
        script.image(2, "R8G8B8A8_UNORM", patch).image(3, "R8G8B8A8_UNORM", patch);
        script.call("vkBindImageMemory", R"({"image": 2, "memory": 50, "memoryOffset": 0})");
        script.call("vkBindImageMemory2KHR",
                    fmt::format(R"({{"pBindInfos": [{{"image": 3, "memory": 50, "memoryOffset": {}}}]}})",
                                second_offset));
        return script;
    };
    const auto why = [&](int flags, int second_offset, auto then) {
        CaptureScript script = two_images(flags, second_offset);
        then(script);
        return why_reads_are_unknown(script);
    };
    constexpr int alias = 0x400;
    const auto samples_other = [](CaptureScript& s) { s.pass({{102}}).sample({103}).pass({{screen}}); };
    EXPECT_THAT(why(alias, 0, samples_other), HasSubstr("in the same memory"));
    EXPECT_EQ(why(alias, 40'000, samples_other), "");
    EXPECT_EQ(why(0, 0, samples_other), "");
    // Through a set that an earlier pass has bound, after the frame has drawn to both.
    EXPECT_THAT(
        why(alias, 0,
            [](CaptureScript& s) {
                s.set(7).write(7, 0, {103}).pass({{103}}).bind(7).pass({{screen}}).bind(0).pass({{102}});
                s.bind(7).pass({{screen, "LOAD"}});
            }),
        HasSubstr("in the same memory"));
    // In another frame.
    CaptureScript later = two_images(alias, 0);
    later.pass({{102}}).pass({{screen}}).present();
    EXPECT_FALSE(import_text(later.json_lines(), 1).reads_unknown);
    later.sample({103}).pass({{screen}}).present();
    EXPECT_TRUE(import_text(later.json_lines(), 1).reads_unknown);
    // An earlier frame's reader may come back, unless it is destroyed.
    for (const bool is_destroyed : {false, true}) {
        CaptureScript earlier = two_images(alias, 0);
        earlier.sample({103}).pass({{screen}}).present();
        if (is_destroyed) earlier.call("vkDestroyImage", R"({"image": 3})");
        earlier.bind(0).pass({{102}}).pass({{screen}}).present();
        EXPECT_EQ(import_text(earlier.json_lines(), 2).reads_unknown, !is_destroyed);
    }
    // A render graph's images take turns in one block, and each is written before it is read.
    EXPECT_EQ(
        why(alias, 0, [](CaptureScript& s) { s.pass({{102}}).pass({{103}}).sample({103}).pass({{screen}}); }),
        "");
}

TEST(UnseenReads, ASetThatTheFileNeverFillsOrBindsMayHoldAnyImage) {
    const auto why = [](auto then) {
        CaptureScript script;
        script.image(2).image(3).set(7).pass({{102}});
        then(script);
        return why_reads_are_unknown(script.pass({{CaptureScript::screen}}));
    };
    EXPECT_THAT(why([](CaptureScript& s) { s.bind(7); }), HasSubstr("never fills"));
    EXPECT_EQ(why([](CaptureScript& s) { s.write(7, 1, {103}).bind(7); }), "");
    // With a buffer in it, the file has its writes.
    EXPECT_EQ(why([](CaptureScript& s) {
                  s.call("vkUpdateDescriptorSets", R"({"pDescriptorWrites": [{"dstSet": 7, "dstBinding": 3,
            "descriptorType": "VK_DESCRIPTOR_TYPE_UNIFORM_BUFFER"}]})")
                      .bind(7);
              }),
              "");

    const auto with_no_set = [](std::string_view set_layouts) {
        CaptureScript script;
        script.call(
            "vkCreatePipelineLayout",
            fmt::format(R"({{"pPipelineLayout": 8, "pCreateInfo": {{"pSetLayouts": {}}}}})", set_layouts));
        script.image(2).command("vkBeginCommandBuffer").pipeline(5, R"({"layout": 8})");
        return why_reads_are_unknown(script.pass({{102}}).pass({{CaptureScript::screen}}));
    };
    EXPECT_THAT(with_no_set("[901]"), HasSubstr("binds no descriptor set"));
    EXPECT_EQ(with_no_set("[]"), "");
}

TEST(UnseenReads, AShaderMayReadAnImageByItsHandle) {
    const auto why = [](std::string_view call, std::string_view args) {
        CaptureScript script;
        script.image(2).image(3).call(call, args).pass({{102}}).pass({{CaptureScript::screen}});
        return why_reads_are_unknown(script);
    };
    EXPECT_THAT(why("vkGetImageViewHandleNVX", R"({"pInfo": {"imageView": 102}})"), HasSubstr("handle"));
    EXPECT_THAT(why("vkGetImageViewHandle64NVX", R"({"pInfo": {"imageView": 102}})"), HasSubstr("handle"));
    EXPECT_THAT(why("vkGetImageViewAddressNVX", R"({"imageView": 102, "pProperties": {}})"),
                HasSubstr("handle"));
    // That of a material says nothing of the targets.
    EXPECT_EQ(why("vkGetImageViewHandleNVX", R"({"pInfo": {"imageView": 103}})"), "");
}

TEST(UnseenReads, ALaterFrameOfTheFileKeepsWhatItReads) {
    const Analysis second = analyze_reported_case("field/history-swaps", 2);
    EXPECT_EQ(texture_called(second, "Velocity B").outside_reader, OutsideReader::LaterFrame);
    EXPECT_EQ(second.after.bill.totals.total_bytes, second.before.bill.totals.total_bytes);
    // No frame follows the last, but earlier ones show the pattern.
    EXPECT_EQ(texture_called(analyze_reported_case("field/history-swaps"), "Velocity B").outside_reader,
              OutsideReader::MaybeLaterFrame);
}

TEST(UnseenReads, WorkAfterTheLastPresentKeepsWhatItReads) {
    CaptureScript script;
    script.image(2).pass({{102}}).pass({{CaptureScript::screen}}).present();
    script.command("vkCmdCopyImageToBuffer",
                   R"({"srcImage": 2, "pRegions": [{"imageExtent": {"width": 100, "height": 100}}]})");
    EXPECT_FALSE(import_text(script.json_lines()).resources.rows.at(0).outside_reader);
    script.call("vkQueueSubmit", R"({"queue": 898, "pSubmits": [{"pCommandBuffers": [900]}]})");
    EXPECT_EQ(import_text(script.json_lines()).resources.rows.at(0).outside_reader,
              OutsideReader::LaterFrame);
}

TEST(UnseenReads, AnImageThatIsMadeForAnOutsideReaderIsNotCalledUnread) {
    const auto is_called_unread = [](std::string_view patch) {
        CaptureScript script;
        script.image(2, "R8G8B8A8_UNORM", patch).pass({{102}}).pass({{CaptureScript::screen}});
        return std::ranges::count(rules_found(script.analyze_frame()), "store_never_read") > 0;
    };
    EXPECT_TRUE(is_called_unread("{}"));
    for (const char* patch :
         {R"({"tiling": "VK_IMAGE_TILING_LINEAR", "usage": 16})",
          R"({"pNext": {"sType": "VK_STRUCTURE_TYPE_IMPORT_METAL_TEXTURE_INFO_EXT"}})",
          R"({"pNext": {"sType": "VK_STRUCTURE_TYPE_IMAGE_DRM_FORMAT_MODIFIER_LIST_CREATE_INFO_EXT"}})"})
        EXPECT_FALSE(is_called_unread(patch)) << patch;
}

TEST(UnseenReads, OneFrameShowsAPairThatSwapsByItsUnwrittenHalf) {
    for (const int usage : {0x14, 0x4}) {
        CaptureScript script;
        script.image(2).image(3, "R8G8B8A8_UNORM", fmt::format(R"({{"usage": {}}})", usage));
        script.sample({103}).pass({{CaptureScript::screen}, {102}});
        EXPECT_EQ(texture_called(script.analyze_frame(), "Color 1").outside_reader.has_value(),
                  usage == 0x14);
    }
}

TEST(UnseenReads, ACompositorMayReadDepth) {
    const Analysis guessed = analyze_reported_case("field/headset-submits-depth");
    EXPECT_EQ(texture_called(guessed, "Motion depth").outside_reader, OutsideReader::MaybeCompositor);
    EXPECT_THAT(
        finding_text(guessed.frame, finding_of_rule(guessed, FindingRule::StoreNeverRead), Units::Binary),
        HasSubstr("unless a compositor reads it"));
    const Analysis shown = analyze_reported_case("field/headset-submits-depth-external");
    EXPECT_EQ(texture_called(shown, "Motion depth").outside_reader, OutsideReader::Compositor);
    EXPECT_THAT(warnings_of(shown), IsEmpty());

    const Analysis openxr = analyze_reported_case("outside/openxr-swapchain");
    EXPECT_EQ(openxr.before.bill.totals.total_bytes, Bytes{1680} * 1760 * 2 * 4);
    EXPECT_EQ(openxr.frame.resources.rows.at(0).outside_reader, OutsideReader::Compositor);
}

TEST(DiscardedContent, StaysAUseAndIsReportedFirst) {
    const Analysis lost = analyze_reported_case("field/discard-then-load");
    const Use& depth = lost.frame.passes.rows.at(2).depth.value();
    EXPECT_TRUE(reads_explicitly(depth.access) && depth.reads_discarded);
    EXPECT_EQ(rules_found(lost).at(0), "loses_content");
    EXPECT_THAT(rules_found(lost), Not(Contains("depth_attached_but_untested")));
    EXPECT_THAT(rules_found(analyze_reported_case("field/discard-then-load-control")),
                Not(Contains("loses_content")));
    EXPECT_EQ(rules_found(analyze_reported_case("field/discard-screen")).at(0), "loses_content");
}

TEST(DiscardedContent, IsMissedByEveryKindOfRead) {
    constexpr int screen = CaptureScript::screen;
    const auto is_lost = [](auto then) {
        CaptureScript script;
        script.image(2)
            .image(3, "D32_SFLOAT")
            .pass({{102, "CLEAR", "DONT_CARE"}}, {103, "CLEAR", "DONT_CARE"});
        then(script);
        return reads_discarded_content(script.analyze_frame().frame);
    };
    EXPECT_TRUE(is_lost([](CaptureScript& s) { s.sample({102}).pass({{screen}}); }));
    EXPECT_TRUE(is_lost([](CaptureScript& s) { s.pass({{102, "LOAD"}}).sample({102}).pass({{screen}}); }));
    EXPECT_TRUE(is_lost([](CaptureScript& s) { s.pass({{screen}}, {103, "DONT_CARE", "DONT_CARE"}); }));
    EXPECT_TRUE(is_lost([](CaptureScript& s) {
        s.command(
            "vkCmdCopyImage",
            R"({"srcImage": 2, "dstImage": 1, "pRegions": [{"extent": {"width": 100, "height": 100}}]})");
    }));
    EXPECT_TRUE(is_lost([](CaptureScript& s) {
        s.pass({{screen}})
            .pipeline(5, R"({"pColorBlendState": {"pAttachments": [{"blendEnable": 1}]}})")
            .pass({{screen, "DONT_CARE"}});
    }));
    // A test that always passes looks at nothing.
    EXPECT_FALSE(is_lost([](CaptureScript& s) {
        s.pipeline(
            5,
            R"({"pDepthStencilState": {"depthTestEnable": 1, "depthWriteEnable": 1, "depthCompareOp": "VK_COMPARE_OP_ALWAYS"}})");
        s.pass({{screen}}, {103, "DONT_CARE", "DONT_CARE"});
    }));
}

TEST(DiscardedContent, IsNotMissedByASetThatOtherPassesShare) {
    CaptureScript script;
    script.image(2).image(3).set(7).write(7, 0, {102}).pass({{102}}).bind(7).pass({{103}});
    script.pass({{102, "CLEAR", "DONT_CARE"}}).pass({{CaptureScript::screen}});
    const Analysis analysis = script.analyze_frame();
    EXPECT_FALSE(reads_discarded_content(analysis.frame));
    EXPECT_EQ(analysis.frame.passes.rows.back().bound.size(), 1U);
}

TEST(DiscardedContent, AnyLayoutThatIsDrawnToGivesItUp) {
    for (const char* layout : {"attachment", "general", "local-read"}) {
        const Analysis analysis = analyze_reported_case(std::string("outside/undefined-to-") + layout);
        EXPECT_EQ(finding_of_rule(analysis, FindingRule::LoadNotNeeded).bytes, full_hd) << layout;
    }
    // History that is moved from UNDEFINED to GENERAL and then sampled is still wanted.
    CaptureScript script;
    script.image(2).command("vkCmdPipelineBarrier", R"({"pImageMemoryBarriers": [{"image": 2,
        "oldLayout": "VK_IMAGE_LAYOUT_UNDEFINED", "newLayout": "VK_IMAGE_LAYOUT_GENERAL"}]})");
    script.sample({102}).pass({{CaptureScript::screen}}).pass({{102}});
    EXPECT_THAT(warnings_of(script.analyze_frame()), IsEmpty());
}

TEST(CaptureSetup, PricesOnlyWhatIsDrawn) {
    EXPECT_EQ(analyze_reported_case("outside/per-view-render-areas").before.bill.totals.total_bytes,
              Bytes{1680} * 1760 * 2 * 4);
    EXPECT_EQ(analyze_reported_case("field/dynamic-resolution").before.bill.totals.total_bytes,
              phone_screen * 3 / 2);
    EXPECT_EQ(analyze_reported_case("field/copy-only-frame").before.bill.totals.total_bytes,
              2 * phone_screen);
}

TEST(CaptureSetup, KeepsSamplesThatExistOnlyOnTheTile) {
    const Analysis analysis = analyze_reported_case("outside/msaa-render-to-single-sampled");
    for (const Resource& texture : analysis.frame.resources)
        EXPECT_TRUE(texture.auto_resolve && texture.samples == 4);
    EXPECT_THAT(attachment_bytes(analysis), ElementsAre(0, 0, full_hd));
}

TEST(CaptureSetup, ReadsTheFlagsThatCostCompression) {
    const Analysis disabled = analyze_reported_case("outside/compression-disabled");
    EXPECT_THAT(texture_called(disabled, "Scene").image_flags.list(),
                ElementsAre(ImageFlag::CompressionDisabled, ImageFlag::MutableFormat));
    EXPECT_EQ(finding_of_rule(disabled, FindingRule::FlagCostsCompression).bytes, 2 * full_hd);

    const auto made_with = [](std::string_view patch) {
        CaptureScript script;
        script.image(2, "R8G8B8A8_UNORM", patch).pass({{102}}).sample({102}).pass({{CaptureScript::screen}});
        return script.analyze_frame().frame.resources.rows.at(0);
    };
    EXPECT_THAT(made_with(R"({"tiling": "VK_IMAGE_TILING_LINEAR", "flags": 1024})").image_flags.list(),
                ElementsAre(ImageFlag::Linear, ImageFlag::Alias));
    EXPECT_THAT(
        made_with(R"({"flags": 8, "pNext": {"sType": "VK_STRUCTURE_TYPE_IMAGE_FORMAT_LIST_CREATE_INFO",
        "pViewFormats": ["VK_FORMAT_R8G8B8A8_UNORM", "VK_FORMAT_R8G8B8A8_SRGB"]}})")
            .image_flags.list(),
        ElementsAre(ImageFlag::MutableSrgb));
    EXPECT_TRUE(
        made_with(
            R"({"usage": 0, "pNext": {"sType": "VK_STRUCTURE_TYPE_IMAGE_USAGE_FLAGS_2_CREATE_INFO_KHR", "usage": 28}})")
            .storage);
}

TEST(CaptureSetup, FindsASwapchainThatTheCompositorTurns) {
    EXPECT_EQ(
        finding_of_rule(analyze_reported_case("field/not-pre-rotated"), FindingRule::NotPreRotated).bytes,
        2 * phone_screen);
    CaptureScript turned(R"({"surface": 5, "preTransform": "VK_SURFACE_TRANSFORM_ROTATE_90_BIT_KHR"})");
    turned.call("vkGetPhysicalDeviceSurfaceCapabilities2KHR", R"({"pSurfaceInfo": {"surface": 5},
        "pSurfaceCapabilities": {"surfaceCapabilities": {"currentTransform": "VK_SURFACE_TRANSFORM_ROTATE_90_BIT_KHR"}}})");
    EXPECT_THAT(warnings_of(turned.pass({{CaptureScript::screen}}).analyze_frame()), IsEmpty());
}

TEST(CaptureSetup, FindsARenderAreaThatItsScissorsDoNotFill) {
    CaptureScript script;
    script.begin({{CaptureScript::screen, "LOAD"}});
    script.command("vkCmdSetViewport",
                   R"({"pViewports": [{"x": 0.0, "y": 40.0, "width": 100.0, "height": -40.0}]})");
    script.command(
        "vkCmdSetScissor",
        R"({"pScissors": [{"offset": {"x": 10, "y": 20}, "extent": {"width": 50, "height": 70}}]})");
    const Analysis analysis = script.draw().end().analyze_frame();
    EXPECT_EQ(analysis.frame.passes.rows.at(0).details->drawn_area, (Rect{10, 20, {50, 20}}));
    EXPECT_EQ(finding_of_rule(analysis, FindingRule::RenderAreaTooLarge).bytes,
              2 * (surface - Bytes{50} * 20 * 4));
}

TEST(CaptureSetup, NamesTheAssetFileThatAConversionLacked) {
    EXPECT_THAT(
        refusal_of([] {
            import_text(
                R"({"index":1,"meta":{"name":"ExecuteBlocksFromFile","args":{"filename":"game.gfxa"}}})");
        }),
        HasSubstr("depends on \"game.gfxa\""));
}

constexpr std::string_view two_streams =
    R"({"pInputAssemblyState": {"topology": "VK_PRIMITIVE_TOPOLOGY_TRIANGLE_STRIP",
    "primitiveRestartEnable": 1}, "pVertexInputState": {
    "pVertexBindingDescriptions": [{"binding": 0, "stride": 32}, {"binding": 1, "stride": 4}],
    "pVertexAttributeDescriptions": [{"location": 0, "binding": 0, "format": "VK_FORMAT_R32G32B32_SFLOAT"},
                                     {"location": 1, "binding": 1, "format": "VK_FORMAT_A2B10G10R10_SNORM_PACK32"}]},
    "pDynamicState": {"pDynamicStates": ["VK_DYNAMIC_STATE_VERTEX_INPUT_BINDING_STRIDE"]}})";

TEST(DrawCounts, FollowLibrariesDynamicStridesStripsAndBlockFormats) {
    CaptureScript script;
    script.pipeline(5, two_streams)
        .pipeline(
            6,
            R"({"pNext": {"sType": "VK_STRUCTURE_TYPE_PIPELINE_LIBRARY_CREATE_INFO_KHR", "pLibraries": [5]}})");
    script.call("vkCreateBuffer", R"({"pCreateInfo": {"size": 9000}, "pBuffer": 8})");
    script.image(2, "ASTC_8x5_SRGB_BLOCK", R"({"mipLevels": 2})")
        .sample({102})
        .begin({{CaptureScript::screen}});
    script.command("vkCmdBindIndexBuffer", R"({"buffer": 8, "indexType": "VK_INDEX_TYPE_UINT16"})");
    for (const char* strides : {"[12, 4]", "[32, 4]"}) {
        script.command("vkCmdBindVertexBuffers2",
                       fmt::format(R"({{"pBuffers": [8, 8], "pStrides": {}}})", strides));
        script.command("vkCmdDrawIndexed", R"({"indexCount": 502, "instanceCount": 2})");
    }
    const Analysis analysis = script.end().analyze_frame();
    const Counts& counts = analysis.frame.counts.value();
    EXPECT_EQ(counts.triangles, 2000);
    EXPECT_EQ(counts.index_bytes, 4 * 502 * 2);
    EXPECT_EQ(counts.element_stride_bytes, 2 * 502 * (16 + 36));
    EXPECT_EQ(counts.vertex_buffer_bytes, 9000);
    EXPECT_EQ(counts.restart_draws, 2);
    EXPECT_EQ(counts.material_bytes, (13 * 20 + 7 * 10) * 16);
    const Pass& pass = analysis.frame.passes.rows.at(0);
    EXPECT_EQ(pass.details->counts.value().layouts.at(0).position, PositionStream::Split);
    EXPECT_EQ(pass.details->geometry.at(0), (Geometry{.triangles = 1000,
                                                      .vertex_bytes = 16,
                                                      .position_bytes = 12,
                                                      .index_bytes = 2008,
                                                      .mesh_bytes = 502 * 18}));
    EXPECT_EQ(finding_of_rule(analysis, FindingRule::InterleavedPosition).ours, "32");
}

TEST(DrawCounts, AreUnknownAndNotZeroWhereTheGpuDecides) {
    for (const char* call : {"vkCmdDrawIndexedIndirect", "vkCmdDrawMeshTasksEXT"}) {
        CaptureScript script;
        script.pipeline(5, two_streams)
            .begin({{CaptureScript::screen}})
            .command("vkCmdDraw", R"({"vertexCount": 4})")
            .command(call);
        const Counts counts = script.end().analyze_frame().frame.counts.value();
        EXPECT_EQ(counts.draws, 2);
        EXPECT_EQ(counts.indirect_draws, 1);
        EXPECT_FALSE(counts.triangles || counts.index_bytes);
    }
}

}  // namespace
}  // namespace tilecost::test
