// The kinds of file and the keys that release 1.1 added, as it wrote them.
#include <gmock/gmock.h>

#include "analyzer/cli/disk_files.hpp"
#include "analyzer/importers/frame_file/frame_file.hpp"
#include "analyzer/importers/settings_file/features_file.hpp"
#include "analyzer/importers/settings_file/settings_file.hpp"
#include "tests/support/run_tilecost.hpp"
#include "tests/support/test_files.hpp"

namespace tilecost {
namespace {

JsonDocument stored_sample(const std::string& name) {
    return JsonDocument::open(disk_files(), test::source_path("tests/data/stored/" + name));
}

TEST(StoredSamples, ASettingsFileStillReads) {
    const urp::Settings settings = read_settings(stored_sample("settings-v1.json").root()).settings;
    EXPECT_EQ(settings.name, "夜の港");
    EXPECT_EQ(settings.version, urp::Version::Urp173);
    EXPECT_EQ(settings.resolution, (Extent{2556, 1179}));
    EXPECT_EQ(settings.asset.msaa, 2U);
    EXPECT_EQ(settings.asset.render_scale, 0.8);
    EXPECT_TRUE(settings.renderer.features.at(0).ssao_downsample);
    EXPECT_EQ(settings.renderer.features.at(1).script, "OutlineFeature");
    EXPECT_EQ(settings.camera.anti_aliasing, urp::AntiAliasing::Fxaa);
    EXPECT_FALSE(settings.overlays.at(0).camera.clear_depth);
    EXPECT_EQ(settings.volume.bloom_intensity, 0.5);
}

TEST(StoredSamples, AFeaturesFileStillReads) {
    const FeaturesFile file = read_features_file(stored_sample("features-v1.json"));
    ASSERT_EQ(file.features.size(), 3U);
    EXPECT_NE(file.features[0].needs & urp::needs::depth, 0U);
    EXPECT_THAT(file.features[1].passes, testing::IsEmpty());
    EXPECT_EQ(file.features[2].textures.at(0).scale, 0.5);
    EXPECT_EQ(file.features[2].passes.at(1).textures.at(0).texture, "Mask");
    EXPECT_EQ(file.run_time.at(0).fps, 30);
    EXPECT_EQ(file.run_time.at(1).scene, "Boss*");
    EXPECT_EQ(file.run_time.at(1).set.size(), 2U);
}

TEST(StoredSamples, AFrameWithDrawsStillReads) {
    const Frame frame = read_frame(stored_sample("frame-v1-draws.json").root());
    EXPECT_EQ(frame.materials, (Materials{8, 1.25, std::nullopt}));
    EXPECT_EQ(frame.resources.rows.at(0).follows_screen, true);
    EXPECT_EQ(frame.resources.rows.at(0).outside_reader, OutsideReader::Compositor);
    const Pass& pass = frame.passes.rows.at(0);
    EXPECT_EQ(*pass.feature, "Water");
    EXPECT_EQ(pass.details->drawn_area, (Rect{0, 0, {50, 100}}));
    EXPECT_EQ(pass.details->geometry.at(0), (Geometry{10, 12, 12, 8, 16, 0.5, 60, 204}));
    EXPECT_EQ(pass.details->counts.value().vertex_buffer_bytes, 144);
}

TEST(StoredSamples, AnExportSaysWhereTheRunningGameDiffersFromItsProject) {
    const test::RunResult result =
        test::run_tilecost({"diff", test::source_path("corpus/project"),
                            test::source_path("tests/data/stored/frame-v1-settings.json")});
    EXPECT_THAT(result.out, testing::HasSubstr("MSAA went from 2x to 4x")) << result.err;
}

}  // namespace
}  // namespace tilecost
