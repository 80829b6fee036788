#include "model/review/tile_only/tile_only.hpp"

#include <gmock/gmock.h>

#include <set>

#include "model/base/names.hpp"
#include "reports/commands/tile_only/tile_only_report.hpp"
#include "tests/support/small_frames.hpp"
#include "tests/support/test_files.hpp"

namespace tilecost {
namespace {

using testing::AllOf;
using testing::HasSubstr;

TileOnlyResult validated(const Frame& frame) {
    return validate_tile_only(frame, price_shipped(frame));
}

/// "T1 Post Camera 2": the rule, the pass, the texture, and the bytes in 1080p RGBA8 surfaces.
std::vector<std::string> violations_in(const Frame& frame) {
    std::vector<std::string> found;
    for (const TileOnlyViolation& each : validated(frame).violations) {
        EXPECT_EQ(each.bytes % test::rgba8_1080p, 0);
        found.push_back(std::string(name_of(each.rule)) + " " + frame.passes[each.pass].name + " " +
                        frame.resources[each.texture].name + " " +
                        std::to_string(each.bytes / test::rgba8_1080p));
    }
    return found;
}

TEST(TileOnly, AppliesEachRule) {
    struct Case {
        const char* story;
        std::string passes;
        std::vector<std::string> want;
    };
    const std::string draw = R"({"name": "Draw", "color": ["Camera"]},)";
    const std::string fetch = R"({"name": "Post", "color": ["Screen"], "inputs": ["Camera"]})";
    const std::vector<Case> cases = {
        {"fetched on the tile", draw + fetch, {}},
        {"other textures may be stored and sampled",
         R"({"name": "LUT", "color": ["A"]}, {"name": "Draw", "color": ["Camera"], "textures": ["A"]},)" +
             fetch,
         {}},
        {"sampled",
         draw + R"({"name": "Post", "color": ["Screen"], "textures": ["Camera"]})",
         {"T1 Post Camera 2", "T5 Draw Camera 1"}},
        {"sampled by a pass that is culled",
         draw + R"({"name": "Dead", "color": ["A"], "textures": ["Camera"]},)" + fetch,
         {"T1 Dead Camera 0"}},
        {"read by a compute pass",
         draw + R"({"name": "Histogram", "type": "compute", "textures": ["Camera"], "allow_culling": false})",
         {"T2 Histogram Camera 2", "T5 Draw Camera 1"}},
        {"interrupted by a pass that touches nothing",
         draw + R"({"name": "Particles", "type": "compute", "allow_culling": false},)" + fetch,
         {"T3 Particles Camera 2", "T5 Draw Camera 2"}},
        {"published, and read as a global",
         R"({"name": "Draw", "color": ["Camera"], "set_globals": ["Camera"]},
            {"name": "UI", "color": ["Screen"], "use_all_globals": true})",
         {"T1 UI Camera 2", "T4 Draw Camera 2", "T5 Draw Camera 1"}},
        {"tracking spreads to what is drawn from an input",
         draw + R"({"name": "Copy", "color": ["A"], "inputs": ["Camera"], "set_globals": ["A"]},
                   {"name": "Post", "color": ["Screen"], "inputs": ["A"]})",
         {"T4 Copy A 0"}},
        {"a break that URP's validator lets through",
         draw + R"({"name": "Half", "color": ["Small"], "allow_culling": false},)" + fetch,
         {"T5 Draw Camera 2"}},
    };
    for (const Case& c : cases) {
        const Frame frame =
            test::small_frame(c.passes, R"({"name": "Camera", "format": "RGBA8", "camera_target": true},
                                                           {"name": "Small", "format": "RGBA8", "scale": 0.5})");
        EXPECT_EQ(violations_in(frame), c.want) << c.story;
    }
}

TEST(TileOnly, TracksTheBackbufferWhereNoTargetIsNamed) {
    Frame frame = test::small_frame(R"({"name": "Draw", "color": ["Screen"]})");
    EXPECT_TRUE(validated(frame).passed());
    frame.resources.rows.back().clear = false;
    EXPECT_THAT(violations_in(frame), testing::ElementsAre("T5 Draw Screen 1"));
}

TEST(TileOnly, TracksWhatACaptureAttachesWithItsSwapchain) {
    const auto capture = [](const std::string& name) {
        return validated(load_frame(test::source_path("corpus/captures/" + name)));
    };
    EXPECT_TRUE(capture("msaa-resolve.gfxr10.jsonl.gz").passed());
    // Four samples of BGRA8 and of D32S8 are stored beside the resolve.
    EXPECT_EQ(capture("msaa-dynamic.gfxr10.jsonl.gz").off_tile_bytes, 1280 * 720 * 4 * (4 + 5));
    // The last pass stores its depth, but not its stencil.
    EXPECT_EQ(capture("deferred-shadows.renderdoc.xml.gz").off_tile_bytes, 1280 * 720 * 4);
}

TEST(TileOnly, DoesNotPassAFrameWithNothingToTrack) {
    const Frame frame = test::small_frame(R"({"name": "Draw", "color": ["A"], "allow_culling": false})");
    EXPECT_FALSE(validated(frame).passed());
    EXPECT_THAT(tile_only_verdict_text(frame, validated(frame), Units::Binary), HasSubstr("camera_target"));
}

Frame urp_frame(const std::string& name) {
    return load_frame(test::source_path("corpus/frames/" + name + ".json"));
}

TEST(TileOnly, PassesTheTwoUrpFramesThatStayOnTheTile) {
    EXPECT_TRUE(validated(urp_frame("tile-only")).passed());
    EXPECT_TRUE(validated(urp_frame("xr-multiview")).passed());
}

TEST(TileOnly, FailsForwardDirectOnlyForItsImguiPass) {
    const Frame frame = urp_frame("forward-direct");
    const TileOnlyResult result = validated(frame);
    ASSERT_EQ(result.violations.size(), 1U);
    EXPECT_EQ(result.violations.front().rule, TileOnlyRule::NotRaster);
    EXPECT_EQ(result.off_tile_bytes, 2400 * 1080 * 4);
    EXPECT_THAT(
        violation_text(frame, result.violations.front(), Units::Binary),
        AllOf(HasSubstr("Draw IMGUI/SoftwareCursor Overlay"), HasSubstr("Backbuffer color"),
              HasSubstr("9.9 MB"), HasSubstr("Probable cause: IMGUI"), HasSubstr("Turn on Tile-Only Mode")));
}

TEST(TileOnly, OffersOnTilePostProcessingOnlyWithItsMode) {
    for (const char* name : {"post-stack", "forward-msaa4"}) {
        const Frame frame = urp_frame(name);
        EXPECT_THAT(violation_text(frame, validated(frame).violations.front(), Units::Binary),
                    AllOf(HasSubstr("turn on Tile-Only Mode"), HasSubstr("On Tile Post Processing")))
            << name;
    }
}

std::set<UrpFeature> features_behind_sampling(const Frame& frame) {
    std::set<UrpFeature> features;
    for (const TileOnlyViolation& each : validated(frame).violations) {
        if (each.rule == TileOnlyRule::Sampled) features.insert(each.features.begin(), each.features.end());
    }
    return features;
}

TEST(TileOnly, FailsTheOtherNineUrpFramesOnT1AndNamesTheirFeatures) {
    using F = UrpFeature;
    const std::vector<std::pair<std::string, std::set<UrpFeature>>> cases = {
        {"camera-stack", {F::CameraStacking, F::Hdr}},
        {"deferred", {F::Deferred, F::Hdr}},
        {"depth-after-opaques", {F::DepthTexture, F::OpaqueTexture, F::Hdr}},
        {"depth-after-transparents", {F::DepthTexture, F::OpaqueTexture, F::Hdr}},
        {"forward-mobile", {F::Upscaling, F::Hdr}},
        {"forward-msaa4", {F::Hdr}},
        {"post-stack", {F::PostProcessing}},
        {"ssao-decals", {F::Hdr}},
        {"taa", {F::DepthTexture, F::Taa}},
    };
    for (const auto& [name, want] : cases) EXPECT_EQ(features_behind_sampling(urp_frame(name)), want) << name;
}

TEST(TileOnly, ReadsWhatAskedForTheFinalBlitFromTheTarget) {
    const std::vector<std::pair<std::string, UrpFeature>> cases = {
        {R"("samples": 4)", UrpFeature::Msaa},
        {R"("size": [960, 1080])", UrpFeature::SubRectViewport},
        {R"("dynamic_scale": true)", UrpFeature::DynamicResolution},
        {R"("clear": true)", UrpFeature::IntermediateTexture},
    };
    for (const auto& [keys, want] : cases) {
        const Frame frame = test::small_frame(
            R"({"name": "Draw", "color": ["_CameraTargetAttachment"]},
               {"name": "Blit Final To Back Buffer", "color": ["Screen"], "textures": ["_CameraTargetAttachment"]})",
            R"({"name": "_CameraTargetAttachment", "format": "RGBA8", )" + keys + "}");
        EXPECT_EQ(features_behind_sampling(frame), std::set{want}) << keys;
    }
}

}  // namespace
}  // namespace tilecost
