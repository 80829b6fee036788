#include "model/urp/running_settings.hpp"

#include "analyzer/engine/inputs.hpp"
#include "model/urp/setting_paths.hpp"
#include "tests/analyzer/importers/unity_project/unity_text.hpp"

namespace tilecost::unity::text {
namespace {

Built export_with(Game& game, std::string_view settings) {
    game.write("frame.json",
               fmt::format(R"({{"version": 1, "textures": [], "passes": [], "settings": {}}})", settings));
    return Inputs(game.files, {}).open(Game::path("frame.json"), {})->build({});
}

TEST(RunningSettings, DifferFromTheFilesOnlyWhereTheExportSaysSo) {
    Game game;
    const Built built =
        export_with(game, R"({"version": 1, "urp": "17.5", "asset": {"m_MSAA": 4, "m_SupportsHDR": 1},
        "renderer": {"features": [{"type": "OutlineFeature", "m_Name": "Outline", "m_Active": 0, "custom": 1}]}})");
    ASSERT_NE(built.ran_with, nullptr);
    const urp::Settings files = game.settings();
    std::vector<std::string> differences;
    for (const urp::Entry& entry : urp::list_values(urp::as_it_ran(files, *built.ran_with))) {
        if (urp::get(files, entry.path) != entry) differences.push_back(entry.path);
    }
    EXPECT_THAT(differences, testing::ElementsAre("asset.m_MSAA", "renderer.features.0.m_Active"));
}

TEST(RunningSettings, AValueOfANewerUrpDoesNotCostTheFrame) {
    Game game;
    const Built built =
        export_with(game, R"({"version": 1, "urp": "17.5", "asset": {"m_UpscalingFilter": 9}})");
    EXPECT_EQ(built.ran_with, nullptr);
    EXPECT_THAT(built.frame.assumptions, says("settings that it ran with are left out"));
}

}  // namespace
}  // namespace tilecost::unity::text
