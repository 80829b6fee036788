#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "tests/support/run_tilecost.hpp"
#include "tests/support/small_frames.hpp"
#include "tests/support/test_files.hpp"

namespace tilecost {
namespace {

using testing::HasSubstr;

/// Five surfaces: A's store and sample, Screen's load and store, and Z's store.
constexpr std::string_view wasteful_frame = R"({"version": 1, "textures": [
    {"name": "A", "format": "RGBA8"}, {"name": "Z", "format": "D24S8", "imported": true, "clear": true},
    {"name": "Screen", "format": "RGBA8", "backbuffer": true}], "passes": [
    {"name": "Scene", "color": ["A"], "depth": "Z"},
    {"name": "=ぼかし {pass}", "color": [{"texture": "Screen", "full_screen": true}],
     "textures": [{"texture": "A", "same_pixel": false}], "source": "Blur.cs:42"}]})";

nlohmann::json advise_json(std::vector<std::string> words) {
    words.insert(words.begin(), {"advise", "--format", "json"});
    const test::RunResult result = test::run_tilecost(words);
    EXPECT_EQ(result.exit_code, 0) << result.err;
    return nlohmann::json::parse(result.out);
}

TEST(AdviseCommand, WritesTheAcceptedFixesAndSavesWhatItSaid) {
    const test::ScratchFolder folder;
    const std::string frame = folder.write("frame.json", wasteful_frame);
    const std::string fixed = folder.path("fixed.json");
    // The load; then Z's store; then fifteen sixteenths of A's two trips.
    const std::vector<std::pair<std::string, double>> levels = {
        {"safe", 1}, {"check", 2}, {"trade_off", 3.875}};
    for (const auto& [accept, surfaces] : levels) {
        const Bytes saving = checked_product(test::rgba8_1080p, surfaces);
        EXPECT_EQ(advise_json({frame, "--accept", accept, "--write", fixed})["combined_saving_bytes"],
                  saving);
        EXPECT_EQ(advise_json({fixed})["total_bytes"], 5 * test::rgba8_1080p - saving);
    }
}

TEST(AdviseCommand, WritesAFrameWithoutFixesUnchanged) {
    const test::ScratchFolder folder;
    const std::string frame = test::source_path("corpus/frames/tile-only.json");
    EXPECT_THAT(test::run_tilecost({"advise", frame, "--write", folder.path("same.json")}).out,
                HasSubstr("unchanged"));
    EXPECT_EQ(test::read_file(folder.path("same.json")), test::run_tilecost({"import", frame}).out);
}

TEST(AdviseCommand, NamesTheChangeAndItsSourceInEveryFormat) {
    const test::ScratchFolder folder;
    const std::string frame = folder.write("frame.json", wasteful_frame);
    const nlohmann::json fixes = advise_json({frame})["fixes"];
    const auto fix =
        std::ranges::find_if(fixes, [](const auto& each) { return each["kind"] == "write_all"; });
    ASSERT_NE(fix, fixes.end());
    EXPECT_EQ((*fix)["pass"], "=ぼかし {pass}");
    EXPECT_EQ((*fix)["resource"], "Screen");
    EXPECT_EQ((*fix)["safety"], "safe");
    for (const char* format : {"text", "json", "csv", "markdown"}) {
        EXPECT_THAT(
            test::run_tilecost({"advise", frame, "--format", format}).out,
            testing::AllOf(HasSubstr("AccessFlags.WriteAll"), HasSubstr("Blur.cs:42"), HasSubstr("ぼかし")));
    }
}

TEST(AdviseCommand, WordsStockPassesAsUrpSettings) {
    const std::string frame = test::source_path("corpus/frames/depth-after-opaques.json");
    EXPECT_THAT(
        advise_json({frame}).dump(),
        testing::AllOf(HasSubstr("Set Depth Texture Mode to After Transparents"),
                       HasSubstr("Turn off Opaque Texture"), HasSubstr("Turn off Depth Texture"),
                       HasSubstr("Shadow Resolution"), HasSubstr("Set Depth Attachment Format to Depth 16")));
    EXPECT_THAT(advise_json({test::source_path("corpus/frames/forward-msaa4.json"), "--set-format",
                             "_CameraTarget*=RGBA16F"})
                    .dump(),
                testing::AllOf(HasSubstr("Set HDR Precision to 32 Bits"), HasSubstr("Intermediate Texture")));
}

TEST(AdviseCommand, NamesOnlyValuesThatUrpOffers) {
    const test::ScratchFolder folder;
    const std::string frame = folder.write("frame.json", R"({"version": 1, "textures": [
        {"name": "_MainLightShadowmapTexture", "format": "D16", "size": [512, 512]},
        {"name": "_CameraDepthTexture", "format": "D32F"},
        {"name": "Screen", "format": "RGBA8", "backbuffer": true, "clear": true}], "passes": [
        {"name": "Draw Main Light Shadowmap", "depth": "_MainLightShadowmapTexture"},
        {"name": "DrawDepthPrepass", "depth": "_CameraDepthTexture"},
        {"name": "Scene", "color": ["Screen"],
         "textures": ["_MainLightShadowmapTexture", "_CameraDepthTexture"]}]})");
    const nlohmann::json fixes = advise_json({frame})["fixes"];
    const auto saving_of = [&](const std::string& title) {
        const auto fix =
            std::ranges::find_if(fixes, [&](const auto& each) { return each["title"] == title; });
        return fix == fixes.end() ? Bytes{0} : (*fix)["saving_bytes"].get<Bytes>();
    };
    // Each is stored and sampled once.
    EXPECT_EQ(saving_of("Set Depth Texture Format to Depth 16"), 2 * 1920 * 1080 * (4 - 2));
    EXPECT_EQ(saving_of("Set Main Light Shadow Resolution to 256"), 2 * (512 * 512 - 256 * 256) * 2);
    EXPECT_EQ(saving_of("Shrink _MainLightShadowmapTexture from 512x512 to 128x128"),
              2 * (512 * 512 - 128 * 128) * 2);
}

TEST(AdviseCommand, AnEstimateWithoutCompressionEqualsTheRawSaving) {
    const test::ScratchFolder folder;
    const nlohmann::json report = advise_json(
        {folder.write("frame.json", wasteful_frame), "--device", "mali-g76", "--compression", "none"});
    EXPECT_EQ(report["estimate"]["estimated_saving_bytes"], test::rgba8_1080p);
}

TEST(AdviseCommand, RefusesBadOptionsAndPrintsNothing) {
    const test::ScratchFolder folder;
    const std::string frame = folder.write("frame.json", wasteful_frame);
    const std::string other = folder.path("other.json");
    const std::vector<std::vector<std::string>> bad = {{"--accept", "tradeoffs"},
                                                       {"--write", frame},
                                                       {"--write", "-"},
                                                       {"--write", folder.path("fixed.xlsx")},
                                                       {"--write", folder.path("no/such.json")},
                                                       {"--write", other, "-o", other}};
    for (std::vector<std::string> words : bad) {
        words.insert(words.begin(), {"advise", frame});
        const test::RunResult result = test::run_tilecost(words);
        EXPECT_EQ(result.exit_code, 2) << words.back();
        EXPECT_EQ(result.out, "");
    }
    EXPECT_EQ(test::read_file(frame), wasteful_frame);
}

}  // namespace
}  // namespace tilecost
