#include "model/urp/setting_paths.hpp"

#include <gtest/gtest.h>

#include <set>

#include "model/urp/value_words.hpp"
#include "tests/support/test_files.hpp"
#include "tests/support/urp_settings.hpp"

namespace tilecost::urp {
namespace {

std::vector<std::string> as_assignments(const std::vector<Entry>& entries) {
    std::vector<std::string> texts;
    texts.reserve(entries.size());
    for (const Entry& entry : entries) texts.push_back(entry.path + '=' + stored_text(entry.value));
    return texts;
}

TEST(SetByName, TakesTheInspectorsWordsAndTheStoredNumbers) {
    struct Case {
        const char* name;
        const char* typed;
        const char* sets;
    };
    const std::vector<Case> cases{
        {"render-scale", "0.8", "asset.m_RenderScale=0.8"},
        {"Render_Scale", " .75 ", "asset.m_RenderScale=0.75"},
        {"hdr", "off", "asset.m_SupportsHDR=0"},
        {"hdr", "True", "asset.m_SupportsHDR=1"},
        {"msaa", "4x", "asset.m_MSAA=4"},
        {"msaa", "4", "asset.m_MSAA=4"},
        {"msaa", "off", "asset.m_MSAA=1"},
        {"hdr-precision", "64", "asset.m_HDRColorBufferPrecision=1"},
        {"rendering-path", "forward+", "renderer.m_RenderingMode=2"},
        {"rendering-path", "Deferred", "renderer.m_RenderingMode=1"},
        {"depth-texture-mode", "after-opaques", "renderer.m_CopyDepthMode=0"},
        {"upscaling-filter", "fsr", "asset.m_UpscalingFilter=3"},
        {"anti-aliasing", "none", "camera.m_Antialiasing=0"},
        {"bloom", "on", "volume.Bloom.intensity=1"},
        {"volume.Bloom.downscale", "Quarter", "volume.Bloom.downscale=1"},
        {"camera.m_HDR", "on", "camera.m_HDR=1"},
        {"asset.m_SoftShadowsSupported", "on", "asset.m_SoftShadowsSupported=1"},
        {"urp", "17.0.3", "urp=17.0"},
        {"platform", "android-gles3", "platform=android-gles"},
    };
    for (const Case& one : cases) {
        Settings settings;
        const std::vector<Entry> entries = set_by_name(settings, one.name, one.typed);
        EXPECT_EQ(as_assignments(entries), std::vector<std::string>{one.sets});
        EXPECT_EQ(get(settings, entries.at(0).path), entries.at(0));
    }
}

TEST(SetByName, OffMeansEveryCameraAndOnTheMainOne) {
    Settings settings =
        test::settings_with(
            R"("overlays": [{"m_RenderPostProcessing": 1}, {}], "volume": {"Bloom": {"intensity": 0.25}})")
            .settings;
    EXPECT_EQ(as_assignments(set_by_name(settings, "post-processing", "on")),
              std::vector<std::string>{"camera.m_RenderPostProcessing=1"});
    set_by_name(settings, "post-processing", "off");
    EXPECT_FALSE(settings.camera.post_processing || settings.overlays[0].camera.post_processing);
    set_by_name(settings, "bloom", "on");
    EXPECT_EQ(settings.volume.bloom_intensity, 0.25);
}

TEST(SetByName, AddsAStockFeatureAndFindsOneByName) {
    Settings settings;
    EXPECT_TRUE(set_by_name(settings, "ssao", "off").empty());
    EXPECT_EQ(as_assignments(set_by_name(settings, "ssao", "on")),
              (std::vector<std::string>{"renderer.features.0.type=ScreenSpaceAmbientOcclusion",
                                        "renderer.features.0.m_Active=1"}));
    settings.renderer.features[0].name = "AO";
    for (const char* path :
         {"renderer.features[0].m_Settings.Downsample", "renderer.features.ao.m_Settings.Downsample"})
        EXPECT_EQ(set(settings, path, 1.0).path, "renderer.features.0.m_Settings.Downsample");
    EXPECT_TRUE(settings.renderer.features.at(0).ssao_downsample);
}

TEST(SetByName, RefusesWithTheWayOn) {
    const std::vector<std::array<const char*, 3>> cases{
        {"render-scael", "1", "Did you mean \"render-scale\"?"},
        {"asset.m_RenderScal", "1", "Did you mean \"asset.m_RenderScale\"?"},
        {"m_MSAA", "2", "Did you mean \"asset.m_MSAA\"?"},
        {"Render Scale", "1", "Did you mean \"asset.m_RenderScale\"?"},
        {"render-scale", "80", "Write a number from 0.1 to 3."},
        {"render-scale", "0,8", "Render Scale cannot be \"0,8\"."},
        {"msaa", "3", "Choose from: Disabled (1), 2x (2), 4x (4), 8x (8)."},
        {"rendering-path", "defered", "Did you mean \"Deferred\"?"},
        {"hdr", "2", "Write on or off."},
        {"ssao-blur", "low", "First add it with ssao=on."},
        {"light-scale-2d", "1", "no camera has a 2D Renderer"},
        {"overlays.3.m_ClearDepth", "0", "There is no setting"},
        // A slip in an index must not add a camera or a feature.
        {"overlays.0.m_ClearDepth", "0", "There is no setting"},
        {"renderer.features.0.m_Active", "0", "There is no setting"},
    };
    for (const auto& one : cases) {
        Settings settings;
        const std::string message = test::message_of_refusal([&] { set_by_name(settings, one[0], one[1]); });
        EXPECT_NE(message.find(one[2]), std::string::npos) << one[0] << ": " << message;
        EXPECT_EQ(settings, Settings{});
    }
}

TEST(SetStored, ClampsAsUnityDoesAndSkipsUnknownKeys) {
    Settings settings;
    EXPECT_TRUE(set_stored(settings, "volume.Bloom.maxIterations", 16.0));
    EXPECT_EQ(settings.volume.bloom_iterations, 8U);
    EXPECT_FALSE(set_stored(settings, "asset.m_Unheard", 1.0));
}

TEST(ListValues, RebuildsTheSettings) {
    Settings settings =
        read_settings(
            JsonDocument(test::read_file(test::source_path("tests/fuzz/seeds/settings/cameras.json")), "")
                .root())
            .settings;
    Settings rebuilt{.name = settings.name, .custom_features = settings.custom_features};
    for (const Entry& entry : list_values(settings)) set(rebuilt, entry.path, entry.value);
    EXPECT_EQ(rebuilt, settings);
    EXPECT_EQ(entry_label(settings, *get(settings, "overlays.0.m_ClearDepth")), "Clear Depth of Overlay 1");
    EXPECT_EQ(inspector_place(*find_short_name("render-scale")), "URP Asset > Quality > Render Scale");
    EXPECT_EQ(inspector_place(*find_short_name("rendering-path")),
              "Universal Renderer > Rendering > Rendering Path");
    EXPECT_EQ(inspector_place(*find_short_name("bloom-downscale")), "Volume > Bloom > Downscale");
    EXPECT_EQ(inspector_place(*find_short_name("shadows")),
              "URP Asset > Lighting > Main Light > Cast Shadows");
}

TEST(SettingTable, ReadsBackItsOwnWordsAndIsInTheDocs) {
    const std::string docs = test::read_file(test::source_path("docs/settings.md"));
    std::set<std::string_view> short_names;
    for (const Setting& setting : all_settings()) {
        for (const Value& value : values_to_try(setting, Version::Urp175)) {
            EXPECT_EQ(parse_value(setting, value_words(setting, value)), value) << setting.key;
            EXPECT_EQ(parse_value(setting, stored_text(value)), value) << setting.key;
        }
        if (setting.short_name.empty()) continue;
        EXPECT_TRUE(short_names.insert(setting.short_name).second) << setting.short_name;
        EXPECT_NE(docs.find("| `" + std::string(setting.short_name) + "` |"), std::string::npos)
            << setting.short_name;
    }
    EXPECT_EQ(values_to_try(*find_short_name("rendering-path"), Version::Urp170),
              (std::vector<Value>{0.0, 2.0, 1.0}));
}

}  // namespace
}  // namespace tilecost::urp
