#include "analyzer/importers/settings_file/features_file.hpp"

#include <gtest/gtest.h>

#include <algorithm>

#include "model/base/names.hpp"
#include "model/urp/build_frame.hpp"
#include "model/urp/feature_costs.hpp"
#include "model/urp/feature_templates.hpp"
#include "reports/stored/settings_json.hpp"
#include "tests/support/test_files.hpp"
#include "tests/support/urp_settings.hpp"

namespace tilecost {
namespace {

/// Without the feature "Fog" it draws straight to the screen.
urp::SourcedSettings with_fog(const std::string& version = "17.3") {
    return test::settings_with(
        R"("asset": {"m_SupportsHDR": 0, "m_MainLightShadowsSupported": 0}, "renderer": {"m_IntermediateTextureMode": 0,
        "features": [{"type": "FogFeature", "m_Name": "Fog", "custom": 1, "script_guid": "0123"}]})",
        version);
}

urp::SourcedSettings described_by(const std::string& members, urp::SourcedSettings source = with_fog()) {
    apply_features_file(read_features_file(JsonDocument(R"({"version": 1, )" + members + '}', "f.json")),
                        source, "Low", "Assets/Boss 1.unity");
    return source;
}

Bytes total_of_settings(const urp::SourcedSettings& source) {
    return price_shipped(urp::build_frame(source)).bill.totals.total_bytes;
}

Bytes share_of_fog(const urp::SourcedSettings& source) {
    const Frame frame = urp::build_frame(source);
    const auto costs = urp::cost_by_feature(frame, price_shipped(frame).bill);
    const auto fog = std::ranges::find(costs, "Fog", &urp::FeatureCost::name);
    return fog == costs.end() ? 0 : fog->bytes;
}

TEST(FeaturesFile, AFeatureIsUnpricedUntilItIsDescribedByAnyOfItsNames) {
    ASSERT_EQ(urp::all_unpriced(with_fog()).size(), 1U);
    EXPECT_EQ(urp::all_unpriced(with_fog())[0].name, "Fog");
    for (const std::string script : {"FogFeature", "Fog", "0123"}) {
        const urp::SourcedSettings source =
            described_by(R"("features": [{"script": ")" + script + R"(", "free": true}])");
        EXPECT_TRUE(urp::all_unpriced(source).empty());
        EXPECT_EQ(total_of_settings(source), total_of_settings(with_fog()));
    }
}

TEST(FeaturesFile, AnUnpricedFeatureStillBringsTheIntermediateTexture) {
    urp::SourcedSettings always = with_fog();
    always.settings.renderer.always_intermediate = true;
    EXPECT_GE(total_of_settings(always) - total_of_settings(with_fog()), 2 * 2'000'000);
}

TEST(FeaturesFile, TemplatesCostWhatTheirShapesDo) {
    const auto share = [](const std::string& more) {
        return share_of_fog(described_by(R"("features": [{"script": "Fog", )" + more + "}]"));
    };
    // The camera's colour is read, and the result is stored. The final blit reads that in its place.
    EXPECT_EQ(share(R"("template": "full-screen-effect")"), 2 * 2'000'000);
    EXPECT_EQ(share(R"("template": "full-screen-effect", "needs": ["depth"])"), 3 * 2'000'000);
    // The colour is read, and loaded for the composite. Three halves are each stored and read.
    EXPECT_EQ(share(R"("template": "blur-chain")"), 2 * 2'000'000 + 6 * 500'000);
    EXPECT_EQ(share(R"("template": "extra-objects")"), 0);
    EXPECT_EQ(share(R"("template": "ar-background")"), 1920 * 1080 + 960 * 540 * 2);
}

TEST(FeaturesFile, NamingOneOfUrpsTexturesMakesUrpProvideIt) {
    const Frame frame = urp::build_frame(
        described_by(R"("features": [{"script": "Fog", "event": "BeforeRenderingTransparents",
        "passes": [{"name": "Fog", "color": ["camera_color"], "textures": ["depth_texture", "opaque_texture", "main_shadows"]}]}])"));
    std::vector<std::string> names;
    for (const Pass& pass : frame.passes) names.push_back(pass.name);
    const std::vector<std::string> wanted{"DrawSkybox", "Copy Depth", "Downsample Color", "Fog",
                                          "DrawTransparentObjects"};
    EXPECT_NE(std::search(names.begin(), names.end(), wanted.begin(), wanted.end()), names.end());
}

TEST(FeaturesFile, EveryTemplateBuildsEverywhereAndEveryKeyReadsBack) {
    for (const char* version : {"17.0", "17.3", "17.5"}) {
        for (const std::string_view shape : enum_names(urp::FeatureTemplate{})) {
            urp::SourcedSettings source = described_by(
                R"("features": [{"script": "Fog", "template": ")" + std::string(shape) + R"("}])",
                with_fog(version));
            for (const urp::RendererType type : {urp::RendererType::Universal, urp::RendererType::TwoD}) {
                source.settings.renderer.type = type;
                source.settings.asset.msaa = 4;
                source.settings.overlays.resize(1);
                EXPECT_GT(total_of_settings(source), 0);
            }
        }
    }
    urp::Settings settings{.name = "all"};
    settings.custom_features =
        read_features_file(
            JsonDocument(test::read_file(test::source_path("tests/fuzz/seeds/features/every-key.json")),
                         "f.json"))
            .features;
    EXPECT_EQ(read_settings(JsonDocument(settings_file_text(settings), "s.json").root()).settings, settings);
}

TEST(FeaturesFile, TheStartThatIsPrintedDescribesEachUnpricedFeature) {
    urp::SourcedSettings source = with_fog();
    apply_features_file(read_features_file(JsonDocument(features_file_start(source.settings), "f.json")),
                        source);
    EXPECT_EQ(share_of_fog(source), 2 * 2'000'000);
    EXPECT_EQ(features_file_start(source.settings), "");
}

TEST(FeaturesFile, RunTimeValuesApplyToTheirLevelAndScene) {
    const urp::SourcedSettings source = described_by(R"("run_time": [{"fps": 30},
        {"quality": "Low", "scene": "Boss*", "set": {"render-scale": 0.5}}, {"quality": "High", "set": {"hdr": true}}])");
    EXPECT_EQ(source.settings.fps, 30);
    EXPECT_EQ(source.settings.asset.render_scale, 0.5);
    EXPECT_FALSE(source.settings.asset.hdr);
    EXPECT_EQ(source.place_of("asset.m_RenderScale")->file, "f.json");
    EXPECT_EQ(source.assumptions,
              std::vector<std::string>{"tilecost.features.json says that scripts set Render Scale to 0.5."});
}

TEST(FeaturesFile, RefusesWithPlaceCauseAndFix) {
    const std::vector<std::pair<const char*, const char*>> cases{
        {R"("features": [{"script": "Fog"}])", "Nothing is said about \"Fog\"."},
        {R"("features": [{"script": "Fog", "free": true, "needs": ["depth"]}])", "A free feature has no"},
        {R"("features": [{"script": "Fog", "free": true}, {"script": "Fog", "free": true}])",
         "described twice"},
        {R"("features": [{"script": "Fog", "template": "blur chain"}])", "Did you mean \"blur-chain\"?"},
        {R"("features": [{"script": "Fog", "free": true, "event": "AfterRenderingOpaque"}])",
         "Did you mean \"AfterRenderingOpaques\"?"},
        {R"("features": [{"script": "Fog", "passes": [{"name": "P", "color": ["camera_colour"]}]}])",
         "Did you mean \"camera_color\"?"},
        {R"("features": [{"script": "Fog", "passes": [{"name": "P", "type": "compute", "color": ["camera_color"]}]}])",
         "Only a raster pass"},
        {R"("features": [{"script": "Fog", "passes": [{"name": "P", "replaces_camera_color": true}]}])",
         "no texture to put"},
        {R"("run_time": [{"set": {"rendr-scale": 1}}])", "Did you mean \"render-scale\"?"},
        // Also where it is for another level, or the slip would wait for that level to be priced.
        {R"("run_time": [{"quality": "High", "set": {"msaa": 3}}])", "cannot be \"3\""},
    };
    for (const auto& one : cases) {
        const std::string message = test::message_of_refusal([&] { described_by(one.first); });
        EXPECT_TRUE(message.starts_with("f.json:1:") && message.find(one.second) != std::string::npos)
            << one.first << message;
    }
    const urp::SourcedSettings late = described_by(
        R"("features": [{"script": "Fog", "template": "blur-chain", "event": "AfterRendering"}])");
    EXPECT_NE(test::message_of_refusal([&] { urp::build_frame(late); }).find("that is the screen"),
              std::string::npos);
}

}  // namespace
}  // namespace tilecost
