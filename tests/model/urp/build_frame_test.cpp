#include "model/urp/build_frame.hpp"

#include <gtest/gtest.h>

#include <algorithm>

#include "model/cost/bill.hpp"
#include "model/review/tile_only/tile_only.hpp"
#include "tests/support/urp_settings.hpp"

// What the recorded frames do not show.
namespace tilecost::urp {
namespace {

Frame built_with(const std::string& members, const std::string& version = "17.5") {
    return build_frame(test::settings_with(members, version));
}

const Resource& built_texture(const Frame& frame, const std::string& name) {
    return frame.resources.rows.at(index_of(std::ranges::find(frame.resources.rows, name, &Resource::name) -
                                            frame.resources.rows.begin()));
}

const Pass& built_pass(const Frame& frame, const std::string& name) {
    return frame.passes.rows.at(
        index_of(std::ranges::find(frame.passes.rows, name, &Pass::name) - frame.passes.rows.begin()));
}

TEST(BuildFrame, BaseCamerasRenderByPriorityAndOnlyTheLastHasOverlayUi) {
    const std::string cameras =
        R"("other_cameras": [{"camera": {"m_Depth": 5}, "overlays": [{"m_Name": "Camera 2"}]},
        {"camera": {"m_Name": "Map", "m_Depth": -1}}, {"camera": {"m_Enabled": 0}}])";
    const Frame frame = built_with(cameras);
    EXPECT_EQ(frame.graphs, (std::vector<std::string>{"Map", "Main Camera", "Camera 2", "Camera 2 #2"}));
    EXPECT_EQ(built_pass(frame, "Draw UIToolkit/uGUI Overlay").graph, 3U);
    EXPECT_EQ(std::ranges::count(built_with(cameras, "17.0").passes.rows, "Draw UIToolkit/uGUI Overlay",
                                 &Pass::name),
              3);
}

TEST(BuildFrame, ACameraThatDrawsIntoATextureIsPricedAtItsSize) {
    const std::string plain = R"("asset": {"m_MainLightShadowsSupported": 0, "m_RenderScale": 0.5})";
    const Frame frame = built_with(plain + R"(, "other_cameras": [{"camera": {"m_TargetTexture":
        {"path": "Assets/Minimap.renderTexture", "m_Width": 200, "m_Height": 100}}}])");
    EXPECT_EQ(price_shipped(frame).bill.totals.total_bytes -
                  price_shipped(built_with(plain)).bill.totals.total_bytes,
              200 * 100 * 4);
    const Resource& map = built_texture(frame, "Minimap");
    EXPECT_TRUE(map.imported && !map.backbuffer && map.persistent == true && map.follows_screen == false);
}

TEST(BuildFrame, StatesWhatAdviceNeeds) {
    const Frame frame = built_with(R"("camera": {"m_RenderPostProcessing": 1, "m_Antialiasing": "TAA"})");
    EXPECT_TRUE(provenance_of(frame).generated);
    EXPECT_EQ(built_texture(frame, "TaaAccumulationTex0").persistent, true);
    EXPECT_EQ(built_texture(frame, "_CameraTargetAttachment").follows_screen, true);
    EXPECT_EQ(built_texture(frame, "_MainLightShadowmapTexture").follows_screen, false);
    EXPECT_EQ(built_pass(frame, "Temporal Anti-aliasing").textures.at(0).same_pixel, false);
    EXPECT_EQ(built_pass(frame, "Blit Post Processing").textures.at(0).same_pixel, true);
    EXPECT_EQ(built_pass(frame, "Blit Post Processing").color.at(0).full_screen, true);

    const Frame part = built_with(R"("camera": {"m_NormalizedViewPortRect": {"width": 0.5}})");
    EXPECT_EQ(built_pass(part, "BlitFinalToBackBuffer").color.at(0).full_screen, false);
    EXPECT_EQ(built_pass(part, "BlitFinalToBackBuffer").textures.at(0).same_pixel, false);
}

TEST(BuildFrame, MixedLightsAndRenderingLayersWidenTheGBuffer) {
    const Frame frame =
        built_with(R"("renderer": {"m_RenderingMode": "Deferred"}, "asset": {"m_SupportsLightLayers": 1},
                                      "scene": {"mixed_lights": 1, "rendering_layers": 9})");
    EXPECT_EQ(built_texture(frame, "_GBuffer5").format->name, "R16_UInt");
    EXPECT_EQ(built_texture(frame, "_GBuffer6").format->name, "B8G8R8A8_UNorm");
}

TEST(BuildFrame, TileOnlyModePassesItsValidationOnAPhoneAndOnAQuest) {
    for (const std::string platform : {"android-vulkan", "quest"}) {
        const Frame frame = built_with(
            R"("asset": {"m_MSAA": 4}, "renderer": {"m_TileOnlyMode": 1}, "platform": ")" + platform + '"');
        EXPECT_TRUE(frame.tile_only);
        EXPECT_TRUE(validate_tile_only(frame, price_shipped(frame)).passed()) << platform;
    }
}

TEST(BuildFrame, SaysWhatUrpIgnores) {
    struct Case {
        const char* version;
        const char* members;
        const char* remark;
    };
    const std::vector<Case> cases{
        {"17.5", R"("asset": {"m_MSAA": 4}, "renderer": {"m_RenderingMode": 1})",
         "URP ignores Anti Aliasing (MSAA) at 4x: the Deferred path has no MSAA."},
        {"17.5", R"("asset": {"m_RenderScale": 0.97})",
         "URP ignores Render Scale at 0.97: it is within 0.05 of 1."},
        {"17.5", R"("volume": {"Bloom": {"intensity": 1}})",
         "Bloom does not run: the camera's Post Processing is off."},
        {"17.5", R"("camera": {"m_RenderPostProcessing": 1}, "renderer": {"postProcessData": 0})",
         "The camera's Post Processing does not run: the renderer's Post-processing is off."},
        {"17.3", R"("renderer": {"m_TileOnlyMode": 1})", "URP 17.3 has no Tile-Only Mode, so it is ignored."},
        {"17.3", R"("renderer": {"m_TileOnlyMode": 0})", "URP 17.3 has no Tile-Only Mode, so it is ignored."},
        {"17.0", R"("renderer": {"m_RenderingMode": "Deferred+"})",
         "URP 17.0 has no Rendering Path of Deferred+, so it is ignored."},
    };
    for (const Case& one : cases)
        EXPECT_EQ(built_with(one.members, one.version).assumptions, std::vector<std::string>{one.remark});
    EXPECT_TRUE(built_with("").assumptions.empty());
}

TEST(BuildFrame, AFailureStandsAtTheSettingsLine) {
    const auto refusal = [](const char* members) {
        return test::message_of_refusal([&] { built_with(members); });
    };
    EXPECT_TRUE(
        refusal(
            R"("asset": {"m_SupportsHDR": 0}, "renderer": {"m_IntermediateTextureMode": 0, "m_DepthPrimingMode": 0, "features": [
        {"type": "DecalRendererFeature", "m_Active": 1, "m_Settings": {"decalLayers": 1}}, {"type": "ScreenSpaceAmbientOcclusion"}]})")
            .starts_with("s.json:3:54: URP fails on Screen Space decals"));
    EXPECT_NE(refusal(R"("camera": {"m_Enabled": 0})").find("No camera is enabled"), std::string::npos);
    EXPECT_NE(
        refusal(R"("camera": {"m_NormalizedViewPortRect": {"width": 0}})").find("No camera covers a pixel"),
        std::string::npos);
    EXPECT_NE(refusal(R"("camera": {"m_NormalizedViewPortRect": {"width": 0.001}}, "renderer": {"features": [
        {"type": "ScreenSpaceAmbientOcclusion", "m_Settings": {"Downsample": 1}}]})")
                  .find("0x250 pixels"),
              std::string::npos);
}

}  // namespace
}  // namespace tilecost::urp
