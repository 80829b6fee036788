#include <gmock/gmock.h>

#include "tests/analyzer/importers/capture/vulkan/capture_script.hpp"

namespace tilecost::test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

/// Draws to images 2, 3 and 4, which become Color 1, 2 and 3, and makes the empty sets 10 and 11.
CaptureScript with_three_targets() {
    CaptureScript script;
    script.image(2).image(3).image(4).set(10).set(11).pass({{102}, {103}, {104}});
    return script;
}

std::vector<std::string> read_by_last_pass(const Frame& frame) {
    std::vector<std::string> names;
    for (const Use& use : frame.passes.rows.back().textures)
        names.push_back(frame.resources[use.resource].name);
    return names;
}

std::vector<std::string> read_on_screen(CaptureScript& script) {
    return read_by_last_pass(script.pass({{CaptureScript::screen}}).analyze_frame().frame);
}

TEST(CapturedDescriptors, AWriteRunsOnIntoTheNextBinding) {
    CaptureScript script = with_three_targets();
    script.write(10, 1, {102}).write(10, 0, {103, 103, 104}).bind(10);
    EXPECT_THAT(read_on_screen(script), ElementsAre("Color 2", "Color 3"));
}

TEST(CapturedDescriptors, AreCopiedAsTheyAreAtTheCopy) {
    CaptureScript script = with_three_targets();
    script.write(10, 0, {102, 103, 104}).write(11, 0, {102});
    script.call("vkUpdateDescriptorSets", R"({"pDescriptorCopies": [{"srcSet": 10, "srcBinding": 0,
        "srcArrayElement": 1, "dstSet": 11, "dstBinding": 0, "descriptorCount": 2}]})");
    script.write(10, 0, {102, 102, 102}).bind(11);
    EXPECT_THAT(read_on_screen(script), ElementsAre("Color 2", "Color 3"));
}

TEST(CapturedDescriptors, AreReadAsTheyAreAtTheSubmit) {
    CaptureScript script = with_three_targets();
    script.write(10, 0, {102}).bind(10).pass({{CaptureScript::screen}}).write(10, 0, {104});
    EXPECT_THAT(read_by_last_pass(script.analyze_frame().frame), ElementsAre("Color 3"));
}

TEST(CapturedDescriptors, CountOnlyWhereThePipelineDeclaresThem) {
    CaptureScript script = with_three_targets();
    script.write(10, 0, {102}).bind(10).write(11, 0, {103}).bind(11, "COMPUTE");
    CaptureScript without_sets = script;
    EXPECT_THAT(read_on_screen(script), ElementsAre("Color 1"));
    without_sets.call("vkCreatePipelineLayout", R"({"pPipelineLayout": 20, "pCreateInfo": {}})")
        .pipeline(21, R"({"layout": 20})");
    CaptureScript shader_objects = without_sets;
    EXPECT_THAT(read_on_screen(without_sets), IsEmpty());
    shader_objects.command("vkCmdBindShadersEXT", R"({"pStages": ["VK_SHADER_STAGE_FRAGMENT_BIT"]})");
    EXPECT_THAT(read_on_screen(shader_objects), ElementsAre("Color 1"));
}

TEST(CapturedDescriptors, CountOnlyInTheStagesOfTheirBinding) {
    CaptureScript script;
    script.call("vkCreateDescriptorSetLayout", R"({"pSetLayout": 901, "pCreateInfo": {"pBindings": [
        {"binding": 0, "descriptorType": 2, "stageFlags": "VK_SHADER_STAGE_FRAGMENT_BIT"},
        {"binding": 1, "descriptorType": 2, "stageFlags": 48},
        {"binding": 2, "descriptorType": 3, "stageFlags": 32}]}})");
    script.call("vkCreatePipelineLayout",
                R"({"pPipelineLayout": 902, "pCreateInfo": {"pSetLayouts": [901]}})");
    script.pipeline(20, "{}").image(2).image(3).set(10).write(10, 0, {103, 102}).write(10, 2, {103});
    script.pass({{102}})
        .bind(10, "COMPUTE")
        .command("vkCmdDispatch")
        .bind(10)
        .pass({{CaptureScript::screen}});
    const Totals totals = script.analyze_frame().before.bill.totals;
    EXPECT_EQ(totals.storage_bytes, surface) << "only the dispatch writes image 3";
    EXPECT_EQ(totals.sample_bytes, 3 * surface) << "both read image 2, and the draw reads image 3";
}

TEST(CapturedDescriptors, VersionTwoCallsNameShaderStages) {
    CaptureScript bound = with_three_targets();
    bound.write(10, 0, {103}).command("vkCmdBindDescriptorSets2", R"({"pBindDescriptorSetsInfo":
        {"stageFlags": "VK_SHADER_STAGE_ALL", "layout": 902, "firstSet": 0, "pDescriptorSets": [10]}})");
    EXPECT_THAT(read_on_screen(bound), ElementsAre("Color 2"));
    CaptureScript pushed = with_three_targets();
    pushed.sample({102}).command("vkCmdPushDescriptorSet2KHR",
                                 R"({"pPushDescriptorSetInfo": {"stageFlags": 16, "layout": 902,
        "set": 0, "pDescriptorWrites": [{"dstBinding": 1, "descriptorType": 2, "pImageInfo": [{"imageView": 104}]}]}})");
    EXPECT_THAT(read_on_screen(pushed), ElementsAre("Color 1", "Color 3"));
}

CaptureScript with_template_update(const std::string& data) {
    CaptureScript script = with_three_targets();
    script.call("vkCreateDescriptorUpdateTemplate",
                R"({"pDescriptorUpdateTemplate": 20, "pCreateInfo": {"pDescriptorUpdateEntries": [
        {"dstBinding": 7, "descriptorCount": 1, "descriptorType": "VK_DESCRIPTOR_TYPE_SAMPLER"},
        {"dstBinding": 8, "descriptorCount": 1, "descriptorType": "VK_DESCRIPTOR_TYPE_UNIFORM_BUFFER"},
        {"dstBinding": 1, "descriptorCount": 1, "descriptorType": "VK_DESCRIPTOR_TYPE_SAMPLED_IMAGE"}]}})");
    script.call("vkUpdateDescriptorSetWithTemplateKHR",
                R"({"descriptorSet": 10, "descriptorUpdateTemplate": 20, )" + data + "}");
    return script.bind(10);
}

TEST(CapturedDescriptors, TemplatesHandOutImageInfosInOrder) {
    CaptureScript listed =
        with_template_update(R"("pData": {"imageInfos": [{"imageView": 102}, {"imageView": 103}]})");
    EXPECT_THAT(read_on_screen(listed), ElementsAre("Color 2"));
    CaptureScript decoded = with_template_update(
        R"("Decoded Writes": [{"dstSet": 0, "dstBinding": 1, "descriptorType": 2, "pImageInfo": [{"imageView": 104}]}])");
    EXPECT_THAT(read_on_screen(decoded), ElementsAre("Color 3"));
}

TEST(CapturedDescriptors, WhereReadsAreUnknownNoStoreIsCalledUnread) {
    CaptureScript lost_template =
        with_template_update(R"("pData": {"sType": "VK_STRUCTURE_TYPE_WRITE_DESCRIPTOR_SET"})");
    CaptureScript buffers = with_three_targets().command("vkCmdBindDescriptorBuffersEXT");
    CaptureScript unknown_set = with_three_targets().bind(77);
    for (CaptureScript* script : {&lost_template, &buffers, &unknown_set}) {
        const Analysis analysis = script->pass({{CaptureScript::screen}}).analyze_frame();
        EXPECT_TRUE(analysis.frame.reads_unknown);
        EXPECT_THAT(analysis.frame.assumptions,
                    testing::Contains(testing::HasSubstr("no store is called unread")));
        EXPECT_THAT(warnings_of(analysis), IsEmpty());
        EXPECT_EQ(analysis.after.bill.totals.store_bytes, 4 * surface);
    }
}

TEST(CapturedViews, OverlappingOnesArePricedOnce) {
    CaptureScript script;
    script.image(2, "R8G8B8A8_UNORM", R"({"arrayLayers": 4})").image(3);
    script.view(20, 2, R"({"layerCount": 2})").view(21, 2, R"({"baseArrayLayer": 1, "layerCount": 2})");
    script.pass({{102}}, {}, {}, R"({"layerCount": 4})")
        .sample({20, 21, 103})
        .pass({{CaptureScript::screen}});
    const Analysis analysis = script.analyze_frame();
    EXPECT_EQ(analysis.before.bill.totals.sample_bytes, 3 * surface);
    EXPECT_EQ(analysis.frame.resources.size(), 2U) << "image 3 is a material";
}

TEST(CapturedViews, OneThatThePassWritesIsListedButNotPriced) {
    CaptureScript script;
    script.image(2, "R8G8B8A8_UNORM", R"({"mipLevels": 2})").view(20, 2, R"({"baseMipLevel": 1})");
    script.pass({{102}}).sample({102}).pass({{20}}).sample({20}).pass({{CaptureScript::screen}});
    const Analysis analysis = script.analyze_frame();
    EXPECT_THAT(analysis.frame.passes.rows[1].bound, ElementsAre(View{ResourceId{0}, {.mip_count = 2}}));
    EXPECT_EQ(analysis.before.bill.totals.sample_bytes, 10'000);
    EXPECT_THAT(warnings_of(analysis), IsEmpty()) << "the second pass may be reading mip 0";
}

TEST(CapturedViews, OneOfDiscardedContentIsALoss) {
    CaptureScript script;
    script.image(2).pass({{102, "CLEAR", "DONT_CARE"}}).sample({102}).pass({{CaptureScript::screen}});
    const Analysis analysis = script.analyze_frame();
    EXPECT_THAT(warnings_of(analysis), testing::ElementsAre("loses_content 1 Color 1 0"));
    EXPECT_EQ(analysis.before.bill.totals.total_bytes, 2 * surface);
}

TEST(CapturedViews, SamplingDepthDoesNotNeedTheStencil) {
    CaptureScript script;
    script.image(2, "D32_SFLOAT_S8_UINT").view(20, 2, R"({"aspectMask": "VK_IMAGE_ASPECT_DEPTH_BIT"})");
    script.pass({}, {102}, {102}).sample({20}).pass({{CaptureScript::screen}});
    EXPECT_THAT(warnings_of(script.analyze_frame()), ElementsAre("store_never_read 0 Depth 1 10000"));
}

TEST(CapturedDispatch, ReadsAndWritesWhatIsBound) {
    CaptureScript script;
    script.image(2).image(3).set(10).write(10, 0, {102}).write(10, 2, {103});
    script.pass({{102}})
        .bind(10, "COMPUTE")
        .command("vkCmdDispatchIndirect")
        .sample({103})
        .pass({{CaptureScript::screen}});
    const Analysis analysis = script.analyze_frame();
    EXPECT_EQ(analysis.frame.passes.rows[1].name, "Dispatch to Storage 1");
    EXPECT_EQ(analysis.before.bill.totals.sample_bytes, 2 * surface);
    EXPECT_EQ(analysis.before.bill.totals.storage_bytes, surface);
    EXPECT_THAT(warnings_of(analysis), IsEmpty());
}

TEST(CapturedDispatch, OnTheTileIsPartOfItsRenderPass) {
    for (const char* call : {"vkCmdDispatch", "vkCmdDispatchTileQCOM"}) {
        CaptureScript script;
        script.image(2).set(10).write(10, 0, {102}).pass({{102}}).bind(10, "COMPUTE");
        script.begin({{CaptureScript::screen}}).draw().command(call).end();
        const Analysis analysis = script.analyze_frame();
        EXPECT_EQ(analysis.frame.passes.size(), 2U) << call;
        EXPECT_THAT(attachment_bytes(analysis), ElementsAre(0, 2 * surface, 0)) << call;
        EXPECT_EQ(analysis.before.bill.totals.sample_bytes, surface) << call;
    }
}

TEST(CapturedTransfers, SamplesStoredForAResolveCommandAreWaste) {
    const std::string resolve =
        R"({"srcImage": 2, "dstImage": 1, "pRegions": [{"srcSubresource": {"aspectMask": 1},
        "dstSubresource": {"aspectMask": 1}, "extent": {"width": 100, "height": 100, "depth": 1}}]})";
    for (const bool version_two : {false, true}) {
        CaptureScript script;
        script.image(2, "B8G8R8A8_UNORM", R"({"samples": "VK_SAMPLE_COUNT_4_BIT"})").pass({{102}});
        script.command(version_two ? "vkCmdResolveImage2KHR" : "vkCmdResolveImage",
                       version_two ? R"({"pResolveImageInfo": )" + resolve + "}" : resolve);
        const Analysis analysis = script.analyze_frame();
        EXPECT_THAT(attachment_bytes(analysis), ElementsAre(0, 4 * surface, 0));
        EXPECT_EQ(analysis.before.bill.totals.storage_bytes, 5 * surface);
        EXPECT_EQ(analysis.after.bill.totals.total_bytes, surface);
        EXPECT_THAT(warnings_of(analysis), ElementsAre("msaa_stored_only_to_resolve 0 Color 1 160000"));
    }
}

TEST(CapturedTransfers, MoveTheirRegions) {
    struct Case {
        const char* call;
        const char* args;
        const char* name;
        Bytes bytes;
    };
    const std::vector<Case> cases = {
        {"vkCmdCopyBufferToImage",
         R"({"dstImage": 2, "pRegions": [{"imageExtent": {"width": 10, "height": 10}},
            {"imageExtent": {"width": 20, "height": 10}}]})",
         "Upload to Texture 1", 1200},
        {"vkCmdCopyImageToBuffer2", R"({"pCopyImageToBufferInfo": {"srcImage": 2, "pRegions": [
            {"imageSubresource": {"mipLevel": 1}, "imageExtent": {"width": 50, "height": 50}}]}})",
         "Read back Texture 1 mip 1", 10'000},
        {"vkCmdBlitImage", R"({"srcImage": 2, "dstImage": 1, "pRegions": [{
            "srcOffsets": [{"x": 0, "y": 10, "z": 0}, {"x": 10, "y": 0, "z": 1}],
            "dstOffsets": [{"x": 0, "y": 0, "z": 0}, {"x": 100, "y": 100, "z": 1}]}]})",
         "Blit to Swapchain", 40'400},
        {"vkCmdClearColorImage", R"({"image": 2, "pRanges": [{"levelCount": 4294967295}]})",
         "Clear Texture 1", 50'000},
        {"vkCmdCopyImage",
         R"({"srcImage": 2, "dstImage": 3, "pRegions": [{"extent": {"width": 5, "height": 5}}]})",
         "Copy to Texture 2", 100 + 200},
        {"vkCmdCopyBufferToImage", R"({"dstImage": 4, "pRegions": [{"imageOffset": {"z": 2},
            "imageExtent": {"width": 100, "height": 100, "depth": 3}}]})",
         "Upload to Texture 1", 3 * surface},
    };
    for (const Case& c : cases) {
        CaptureScript script;
        script.image(2, "R8G8B8A8_UNORM", R"({"mipLevels": 2})").image(3, "BC4_UNORM_BLOCK");
        script.image(4, "R8G8B8A8_UNORM", R"({"imageType": "VK_IMAGE_TYPE_3D", "extent": {"depth": 8}})");
        const Analysis analysis =
            script.command(c.call, c.args).pass({{CaptureScript::screen}}).analyze_frame();
        EXPECT_EQ(analysis.frame.passes.rows[0].name, c.name);
        EXPECT_EQ(analysis.before.bill.totals.storage_bytes, c.bytes) << c.name;
    }
}

TEST(CapturedTransfers, AnUploadOfAnUnknownFormatIsLeftOutAndNamed) {
    CaptureScript script;
    script.image(2, "G8_B8R8_2PLANE_420_UNORM");
    script.command("vkCmdCopyBufferToImage",
                   R"({"dstImage": 2, "pRegions": [{"imageExtent": {"width": 8, "height": 8}}]})");
    EXPECT_THAT(script.pass({{CaptureScript::screen}}).analyze_frame().frame.assumptions,
                testing::Contains(testing::HasSubstr("VK_FORMAT_G8_B8R8_2PLANE_420_UNORM")));
}

}  // namespace
}  // namespace tilecost::test
