#include "analyzer/importers/settings_file/settings_file.hpp"

#include <gtest/gtest.h>

#include <filesystem>
#include <nlohmann/json.hpp>

#include "model/cost/bill.hpp"
#include "model/urp/build_frame.hpp"
#include "reports/stored/settings_json.hpp"
#include "tests/support/test_files.hpp"
#include "tests/support/urp_settings.hpp"

namespace tilecost {
namespace {

TEST(SettingsFile, KeepsEachValuesLineAndTakesWordsNumbersAndBooleans) {
    const urp::SourcedSettings source =
        test::settings_with(R"("asset": {"m_MSAA": "4x", "m_SupportsHDR": false},
        "overlays": [{}, {"m_ClearDepth": 0, "renderer": {"m_CopyDepthMode": 2}}], "renderer": {"m_RenderingMode": 2})");
    EXPECT_EQ(source.settings.asset.msaa, 4U);
    EXPECT_FALSE(source.settings.asset.hdr);
    EXPECT_EQ(source.place_of("asset.m_MSAA")->position.line, 2U);
    EXPECT_EQ(source.place_of("overlays.1.m_ClearDepth")->position.line, 3U);
    EXPECT_EQ(source.place_of("asset.m_RenderScale"), nullptr);
    // A renderer of its own starts from the defaults.
    EXPECT_EQ(source.settings.overlays.at(1).renderer->path, urp::RenderingPath::Forward);
}

TEST(SettingsFile, AssumesAQuestsEye) {
    const urp::SourcedSettings source = read_settings(
        JsonDocument(R"({"version": 1, "urp": 17.0, "platform": "quest"})", "a/Plan.json").root());
    EXPECT_EQ(source.settings.name, "Plan");
    EXPECT_EQ(source.settings.version, urp::Version::Urp170);
    EXPECT_EQ(source.settings.resolution, (Extent{1680, 1760}));
    EXPECT_EQ(source.settings.fps, 72);
    EXPECT_EQ(source.place_of("resolution"), nullptr);
}

TEST(SettingsFile, ExamplesHaveAPriceAndReadBackWhole) {
    std::size_t files = 0;
    for (const char* folder : {"corpus/settings", "tests/fuzz/seeds/settings"}) {
        for (const auto& entry : std::filesystem::directory_iterator(test::source_path(folder))) {
            const urp::Settings settings =
                read_settings(JsonDocument(test::read_file(entry.path()), "a.json").root()).settings;
            const urp::SourcedSettings again =
                read_settings(JsonDocument(settings_file_text(settings), "b.json").root());
            EXPECT_EQ(again.settings, settings) << entry.path();
            EXPECT_TRUE(again.assumptions.empty()) << entry.path();
            EXPECT_GT(price_shipped(urp::build_frame(settings)).bill.totals.total_bytes, 0);
            ++files;
        }
    }
    EXPECT_GE(files, 6U);
}

TEST(SettingsFile, RefusesWithPlaceCauseAndFix) {
    const std::vector<std::pair<const char*, const char*>> cases{
        {R"("asset": {"m_MSSA": 4})",
         "s.json:2:21: There is no setting \"asset.m_MSSA\".\n  Did you mean \"asset.m_MSAA\"?"},
        {R"("assets": {})", "Did you mean \"asset\"?"},
        {R"("volume": {"Blom": {"intensity": 1}})", "Did you mean \"volume.Bloom.intensity\"?"},
        {R"("asset": {"m_MSAA": 3})", "Anti Aliasing (MSAA) cannot be \"3\"."},
        {R"("asset": {"m_MSAA": [4]})", "must be a number"},
        {R"("asset": {"m_MSAA": {}})", "must be a number"},
        {R"("asset": 4)", "\"asset\" must be"},
        {R"("platform": "desktop")", "Choose from: android-vulkan"},
        {R"("renderer": {"features": [{"type": "RenderObject"}]})", "Did you mean \"RenderObjects\"?"},
        {R"("renderer": {"features": [{"m_Active": 1}]})", "\"type\""},
        {R"("renderer": {"type": "Renderer2DData", "m_RenderingMode": 1})",
         "There is no setting \"renderer.m_RenderingMode\""},
        {R"("camera": {"m_TargetTexture": {"m_Height": 64}})", "\"m_Width\""},
    };
    for (const auto& one : cases) {
        const std::string message = test::message_of_refusal([&] { test::settings_with(one.first); });
        EXPECT_NE(message.find(one.second), std::string::npos) << message;
        EXPECT_TRUE(message.starts_with("s.json:2:")) << message;
    }
    EXPECT_NE(test::message_of_refusal([] {
                  test::settings_with("", "14.0.9");
              }).find("Choose from: 17.0, 17.3, 17.5."),
              std::string::npos);
}

}  // namespace
}  // namespace tilecost
