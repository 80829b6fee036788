#include "model/urp/feature_costs.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <map>

#include "analyzer/importers/frame_file/frame_file.hpp"
#include "model/urp/build_frame.hpp"
#include "tests/support/test_files.hpp"
#include "tests/support/urp_settings.hpp"

namespace tilecost::urp {
namespace {

using CostsByName = std::map<std::string, FeatureCost>;

CostsByName costs_by_name(const Settings& settings) {
    const Frame frame = build_frame(settings);
    const Bill bill = price_shipped(frame).bill;
    CostsByName costs;
    Bytes sum = 0;
    for (const FeatureCost& cost : cost_by_feature(settings, frame, bill)) {
        costs[cost.name] = cost;
        sum += cost.bytes;
    }
    EXPECT_EQ(sum, bill.totals.total_bytes);
    return costs;
}

CostsByName costs_with(const std::string& members, const std::string& version = "17.5") {
    return costs_by_name(test::settings_with(members, version).settings);
}

std::map<std::string, Bytes> shares_of(const Frame& frame) {
    std::map<std::string, Bytes> shares;
    for (const FeatureCost& cost : cost_by_feature(frame, price_shipped(frame).bill))
        shares[cost.name] = cost.bytes;
    return shares;
}

TEST(FeatureCosts, AShadowMapPaysForItsStoreAndForTheScenesReads) {
    const CostsByName costs =
        costs_with(R"("asset": {"m_SupportsHDR": 0, "m_MainLightShadowmapResolution": 1024})");
    // 2 bytes a texel: stored, and read by the opaques and by the transparents.
    EXPECT_EQ(costs.at("Main light shadows").bytes, 3 * 1024 * 1024 * 2);
    EXPECT_EQ(costs.at("Main light shadows").saving_bytes, 3 * 1024 * 1024 * 2);
    // The overlay UI draws last in the one render pass, but the screen's store is not its doing.
    EXPECT_EQ(costs.at("Scene").bytes, 2'000'000);
    EXPECT_EQ(costs.at("Scene").saving_bytes, std::nullopt);
}

TEST(FeatureCosts, HdrOwnsNothingButCausesTheIntermediateTexture) {
    const CostsByName costs = costs_with(R"("asset": {"m_MainLightShadowsSupported": 0})", "17.3");
    EXPECT_EQ(costs.at("HDR").bytes, 0);
    // The camera's colour is stored and read, and the final blit loads the screen.
    EXPECT_EQ(costs.at("Intermediate Texture").bytes, 3 * 2'000'000);
    EXPECT_GE(costs.at("HDR").saving_bytes, 3 * 2'000'000);
    EXPECT_EQ(costs.at("HDR").turned_off_by.at(0).path, "asset.m_SupportsHDR");
}

TEST(FeatureCosts, BloomsInnerDrawsStandOutsideTheTotal) {
    Settings settings =
        test::settings_with(
            R"("camera": {"m_RenderPostProcessing": 1}, "volume": {"Bloom": {"intensity": 1, "maxIterations": 4}})")
            .settings;
    // Levels of 500x250, 250x125, 125x62 and 62x31 at 4 bytes; two textures each, declared as read and
    // written.
    constexpr Bytes levels = 500'000 + 125'000 + 31'000 + 7'688;
    const FeatureCost bloom = costs_by_name(settings).at("Bloom");
    EXPECT_EQ(bloom.bytes, 2'000'000 + 4 * levels);
    // The uber pass also reads the result.
    EXPECT_EQ(bloom.saving_bytes, bloom.bytes + 500'000);
    EXPECT_EQ(bloom.undeclared_bytes, 3 * (125'000 + 31'000));
    // One write, and four draws that read and write, of which two reads and two writes are declared.
    settings.volume.bloom_filter = BloomFilter::Kawase;
    EXPECT_EQ(costs_by_name(settings).at("Bloom").undeclared_bytes, 5 * 500'000);
}

TEST(FeatureCosts, OtherUndeclaredWork) {
    constexpr Bytes shadow_map = Bytes{2048} * 2048 * 2;
    EXPECT_EQ(costs_with(R"("renderer": {"m_RenderingMode": "Deferred"})").at("Deferred").undeclared_bytes,
              shadow_map);
    EXPECT_EQ(costs_with(R"("renderer": {"features": [{"type": "ScreenSpaceShadows"}]})", "17.3")
                  .at("Screen Space Shadows")
                  .undeclared_bytes,
              shadow_map + 2'000'000);
    // The first work texture is written and read again; After Opaque loads and stores the camera's colour.
    EXPECT_EQ(
        costs_with(
            R"("renderer": {"features": [{"type": "ScreenSpaceAmbientOcclusion", "m_Settings": {"AfterOpaque": 1}}]})",
            "17.0")
            .at("SSAO")
            .undeclared_bytes,
        4 * 2'000'000);
    EXPECT_EQ(costs_with(R"("renderer": {"features": [{"type": "ScreenSpaceAmbientOcclusion"}]})", "17.0")
                  .at("SSAO")
                  .undeclared_bytes,
              2 * 2'000'000);
    // The source, the circles of confusion at 2 bytes, and twice the half-sized Ping.
    EXPECT_EQ(
        costs_with(R"("camera": {"m_RenderPostProcessing": 1}, "volume": {"DepthOfField": {"mode": 1}})")
            .at("Depth of Field")
            .undeclared_bytes,
        2'000'000 + 1'000'000 + 250'000 + 2 * 500'000);
}

TEST(FeatureCosts, ARepeatableFeatureGoesByItsOwnName) {
    const CostsByName costs = costs_with(
        R"("renderer": {"features": [{"type": "FullScreenPassRendererFeature", "m_Name": "Fade"}]}, "overlays": [{}])");
    EXPECT_GT(costs.at("Fade").bytes, 0);
    EXPECT_EQ(costs.at("Fade").turned_off_by.at(0).path, "renderer.features.0.m_Active");
    EXPECT_GT(costs.at("Camera stacking").saving_bytes, 0);
}

TEST(FeatureCosts, AnExportGetsTheSameSharesFromUrpsNames) {
    for (const char* version : {"17.0", "17.3", "17.5"}) {
        for (
            const char* renderer :
            {R"({"m_RenderingMode": 1, "features": [{"type": "DecalRendererFeature"}, {"type": "ScreenSpaceShadows"}]})",
             R"({"features": [{"type": "ScreenSpaceAmbientOcclusion"}, {"type": "FullScreenPassRendererFeature"}]})",
             R"({"type": "Renderer2DData", "m_UseCameraSortingLayersTexture": 1})"}) {
            Frame frame = build_frame(test::settings_with(std::string(R"("renderer": )") + renderer + R"(,
                "asset": {"m_RequireOpaqueTexture": 1, "m_AdditionalLightShadowsSupported": 1},
                "camera": {"m_RenderPostProcessing": 1, "m_Antialiasing": "SMAA", "m_StopNaN": 1},
                "scene": {"shadowed_spot_lights": 1, "lens_flares": 1, "lights_2d": [{"m_NormalMapQuality": 0}]},
                "volume": {"Bloom": {"intensity": 1}, "DepthOfField": {"mode": 2}, "MotionBlur": {"intensity": 1, "mode": 1},
                           "PaniniProjection": {"distance": 1}, "ScreenSpaceLensFlare": {"intensity": 1}})",
                                                          version)
                                          .settings);
            const auto stated = shares_of(frame);
            for (Pass& pass : frame.passes) pass.feature = {};
            EXPECT_EQ(shares_of(frame), stated) << version << renderer;
        }
    }
}

TEST(FeatureCosts, AWrittenFrameNamesItsOwn) {
    const Frame frame = read_frame_text(R"({"version": 1, "resolution": [1000, 500],
        "textures": [{"name": "Mask", "format": "R8", "clear": true}, {"name": "Screen", "format": "RGBA8", "backbuffer": true, "clear": true}],
        "passes": [{"name": "Draw mask", "feature": "Outline", "color": ["Mask"]}, {"name": "Main", "color": ["Screen"], "textures": ["Mask"]}]})",
                                        "f.json");
    EXPECT_EQ(shares_of(frame),
              (std::map<std::string, Bytes>{{"Outline", 1'000'000}, {"Other passes", 2'000'000}}));
}

TEST(FeatureCosts, TheDocsNameEveryFeature) {
    const std::string docs = test::read_file(test::source_path("docs/settings.md"));
    for (const std::string_view name : stock_feature_names())
        EXPECT_NE(docs.find(name), std::string::npos) << name;
}

}  // namespace
}  // namespace tilecost::urp
