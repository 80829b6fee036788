#include "model/review/losses.hpp"

#include <gmock/gmock.h>

#include <string>
#include <vector>

#include "model/compiler/compile.hpp"
#include "model/frame/what_if.hpp"
#include "model/review/analysis.hpp"
#include "reports/wording/findings.hpp"
#include "tests/support/small_frames.hpp"
#include "tests/support/test_files.hpp"

namespace tilecost {
namespace {

std::string losses_text(const Frame& frame) {
    std::string text;
    for (const Finding& loss : find_losses(frame, shipped_plan(frame)))
        text += finding_text(frame, loss, Units::Binary);
    return text;
}

/// An empty `words` means that nothing is lost.
struct LossCase {
    const char* story;
    const char* words;
    Frame frame;
};

void expect_losses(const std::vector<LossCase>& cases) {
    for (const LossCase& c : cases) {
        if (*c.words == '\0') {
            EXPECT_EQ(losses_text(c.frame), "") << c.story;
        } else {
            EXPECT_THAT(losses_text(c.frame), testing::HasSubstr(c.words)) << c.story;
        }
    }
}

Frame corpus_frame_without(const std::string& name, std::vector<std::string> passes) {
    Frame frame = test::parse_frame(test::read_file(test::source_path("corpus/frames/" + name + ".json")));
    apply_what_if(frame, {.without = std::move(passes)});
    return frame;
}

TEST(Losses, AReadOfWhatNothingWrote) {
    using test::small_frame;
    const char* cube = R"({"name": "Cube", "format": "RGBA8", "layers": 2})";
    expect_losses({
        {"a sample", "Post reads A, which no earlier pass writes",
         small_frame(R"({"name": "Post", "color": ["Screen"], "textures": ["A"]})")},
        {"a depth test", "Glass reads Depth",
         small_frame(
             R"({"name": "Glass", "color": ["Screen"], "depth": {"texture": "Depth", "access": "read"}})")},
        {"a write that comes too late", "Post reads A",
         small_frame(
             R"({"name": "Post", "color": ["Screen"], "textures": ["A"]}, {"name": "Late", "color": ["A"]})")},
        {"one layer of two", "Post reads Cube",
         small_frame(R"({"name": "Face", "color": [{"texture": "Cube", "slice": 0}]},
            {"name": "Post", "color": ["Screen"], "textures": ["Cube"]})",
                     cube)},
        {"only the layer that was drawn", "",
         small_frame(R"({"name": "Face", "color": [{"texture": "Cube", "slice": 0}]},
            {"name": "Post", "color": ["Screen"], "textures": [{"texture": "Cube", "slice": 0}]})",
                     cube)},
        {"an import", "",
         small_frame(R"({"name": "Post", "color": ["Screen"], "textures": ["Lut"]})",
                     R"({"name": "Lut", "format": "RGBA8", "imported": true})")},
        {"bloom left out, but still sampled", "reads _BloomMipUp0",
         corpus_frame_without("post-stack", {"*Bloom*"})},
    });
}

TEST(Losses, APictureThatDoesNotReachTheScreen) {
    using test::small_frame;
    const std::string scene = R"({"name": "Scene", "color": ["A"], "depth": "Depth"})";
    expect_losses({
        {"no pass draws on the screen", "Nothing reaches the screen", small_frame(scene)},
        {"only the UI does", "Scene draws it on A",
         small_frame(scene + R"(, {"name": "UI", "color": ["Screen"]})")},
        {"the scene is drawn over", "Scene draws it on A",
         small_frame(scene + R"(, {"name": "Post", "color": ["Screen"], "textures": ["A"]},
            {"name": "Fill", "color": [{"texture": "Screen", "access": "write_all"}]})")},
        {"an unused second view is only waste", "",
         small_frame(scene + R"(, {"name": "Main", "color": ["Screen"], "depth": "Depth"})")},
        {"the scene is handed on as a global", "",
         small_frame(R"({"name": "Scene", "color": ["A"], "depth": "Depth", "set_globals": ["A"]},
            {"name": "Post", "color": ["Screen"], "use_all_globals": true})")},
        {"a discarded backbuffer", "Screen is discarded after Scene", test::parse_frame(R"({"version": 1,
            "textures": [{"name": "Screen", "format": "RGBA8", "backbuffer": true, "discard": true}], "passes": [{"name": "Scene", "color": ["Screen"]}]})")},
        {"post-processing left out", "DrawTransparentObjects draws it on _CameraTargetAttachment",
         corpus_frame_without("post-stack", {"*Post Processing", "*Bloom*"})},
        {"the scene reaches only a history", "The scene does not reach",
         corpus_frame_without("taa", {"*Post Processing"})},
    });
}

TEST(Losses, AnImportThatIsDiscardedBeforeTheNextCameraOrFrame) {
    const auto stack = [](const std::string& discard) {
        return test::parse_frame(R"({"version": 1, "graphs": [
            {"name": "Base", "textures": [{"name": "Color", "format": "RGBA8", "imported": true, "clear": true, "discard": )" +
                                 discard + R"(}],
             "passes": [{"name": "World", "color": ["Color"]}]},
            {"name": "Overlay", "textures": [{"name": "Color", "format": "RGBA8", "imported": true}], "passes": [{"name": "HUD", "color": ["Color"]}]}]})");
    };
    expect_losses({
        {"the base camera discards",
         "HUD reads Color from an earlier camera or frame, but it is discarded after World", stack("true")},
        {"the base camera keeps", "", stack("false")},
        {"a history", "Blend reads History",
         test::small_frame(R"({"name": "Blend", "color": ["Screen"], "textures": ["History"]},
            {"name": "Keep", "color": ["History"]})",
                           R"({"name": "History", "format": "RGBA8", "imported": true, "discard": true})")},
    });
}

Frame water_capture(const std::string& depth_store, const std::string& screen_store) {
    return test::parse_frame(
        R"({"version": 1, "compiler": "ideal", "textures": [{"name": "Z", "format": "D32"},
        {"name": "Screen", "format": "RGBA8", "backbuffer": true}],
        "passes": [{"name": "Opaque", "depth": {"texture": "Z", "access": "write_all", "clear": true}},
                   {"name": "Water", "color": [{"texture": "Screen", "access": "write_all"}], "depth": {"texture": "Z", "access": "read"}}],
        "captured": {"source": "vulkan", "render_passes": [
            {"passes": [0], "attachments": [{"texture": "Z", "load": "clear", "store": ")" +
        depth_store + R"("}]},
            {"passes": [1], "attachments": [{"texture": "Z", "load": "load", "store": "dont_care"},
                                            {"texture": "Screen", "load": "dont_care", "store": ")" +
        screen_store + R"("}]}]}})");
}

TEST(Losses, InACapture) {
    Frame without_opaque = water_capture("store", "store");
    apply_what_if(without_opaque, {.without = {"Opaque"}});
    expect_losses({
        {"all is stored", "", water_capture("store", "store")},
        {"discarded depth is tested", "reads Z, but Opaque (pass 0) discards it",
         water_capture("dont_care", "store")},
        {"the swapchain is not stored", "Water (pass 1) discards Screen",
         water_capture("store", "dont_care")},
        {"the writer is left out", "reads Z, which holds nothing", without_opaque},
    });
}

TEST(Losses, OnlyThoseThatTheOldFrameLacksAreNew) {
    const Frame one = water_capture("dont_care", "store");
    const Frame two = water_capture("dont_care", "dont_care");
    const std::vector<Finding> added = new_losses(one, shipped_plan(one), two, shipped_plan(two));
    ASSERT_EQ(added.size(), 1U);
    EXPECT_EQ(two.resources[*added[0].resource].name, "Screen");
    EXPECT_TRUE(new_losses(two, shipped_plan(two), one, shipped_plan(one)).empty());
}

TEST(Losses, ComeBeforeEveryOtherFinding) {
    const Analysis analysis = analyze(test::small_frame(
        R"({"name": "GBuffer", "color": ["G"]}, {"name": "Post", "color": ["Screen"], "textures": ["G", "A"]})",
        R"({"name": "G", "format": "RGBA8", "memoryless": true})"));
    ASSERT_EQ(analysis.findings.size(), 2U);
    EXPECT_TRUE(is_loss(analysis.findings[0]));
}

TEST(Losses, NoFrameOfTheCorpusHasOne) {
    for (const auto& entry : std::filesystem::directory_iterator(test::source_path("corpus/frames"))) {
        if (entry.path().extension() != ".json") continue;
        EXPECT_EQ(losses_text(test::parse_frame(test::read_file(entry.path()))), "") << entry.path();
    }
}

TEST(Findings, AClearedTextureThatNothingDrawsOnIsANote) {
    const Analysis analysis = analyze(corpus_frame_without("post-stack", {"*Shadowmap"}));
    ASSERT_EQ(analysis.findings.size(), 1U);
    EXPECT_EQ(analysis.findings[0].rule, FindingRule::ReadsOnlyClear);
}

TEST(Findings, IosHasNo24BitDepth) {
    Frame frame = test::small_frame(R"({"name": "Scene", "color": ["Screen"], "depth": "Depth"})");
    EXPECT_TRUE(analyze(frame).findings.empty());
    frame.platform = Platform::IosMetal;
    EXPECT_THAT(analyze(frame).findings,
                testing::ElementsAre(testing::Field(&Finding::rule, FindingRule::FormatNotOnPlatform)));
}

}  // namespace
}  // namespace tilecost
