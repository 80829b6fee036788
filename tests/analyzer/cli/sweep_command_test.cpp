#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "tests/support/run_tilecost.hpp"
#include "tests/support/test_files.hpp"

namespace tilecost {
namespace {

/// Stores its screen, and nothing else.
constexpr std::string_view one_store_frame = R"({"version": 1, "name": "UI",
    "textures": [{"name": "Screen", "format": "RGBA8", "backbuffer": true, "clear": true}],
    "passes": [{"name": "Draw", "color": ["Screen"]}]})";

TEST(SweepCommand, TakesListsWithCommasOrRepeatedOptions) {
    const test::ScratchFolder folder;
    const test::RunResult run = test::run_tilecost(
        {"sweep", folder.write("ui.json", one_store_frame), "--resolution", "720p, 4k", "--resolution",
         "1280x720", "--set-format", "Screen=RGBA8,RGBA16F", "--fps", "30", "--format", "json"});
    ASSERT_EQ(run.exit_code, 0) << run.err;
    const auto report = nlohmann::json::parse(run.out);
    std::vector<std::int64_t> totals;
    for (const auto& cell : report["cells"]) totals.push_back(cell["totals"]["total_bytes"]);
    EXPECT_THAT(totals,
                testing::ElementsAre(1280 * 720 * 4, 3840 * 2160 * 4, 1280 * 720 * 8, 3840 * 2160 * 8));
    EXPECT_EQ(report["cells"][0]["totals"]["bytes_per_second"], 1280 * 720 * 4 * 30);
}

TEST(SweepCommand, WritesATidyRowForEachCell) {
    const test::ScratchFolder folder;
    const test::RunResult run = test::run_tilecost(
        {"sweep", folder.write("ui.json", one_store_frame), "--fps", "30,60", "--format", "csv"});
    EXPECT_THAT(
        run.out,
        testing::HasSubstr("UI,unity-6.5,android-vulkan,1,1920,1080,60,0,8294400,0,0,0,8294400,497664000,"));
}

TEST(SweepCommand, RefusesABadListAndSaysWhy) {
    const test::ScratchFolder folder;
    const std::string frame = folder.write("ui.json", one_store_frame);
    const std::vector<std::array<std::string, 3>> cases = {
        {"--msaa", "1,3", "1, 2, 4 or 8"},
        {"--fps", "30,", "both sides of each comma"},
        {"--set-format", "RGBA8,RGBA16F", "TEXTURE=FORMAT"},
        {"--set-format", "Scren=RGBA8,RGBA16F", "Did you mean \"Screen\""},
        {"--compression", "none,lossless", "--device"},
    };
    for (const auto& [option, value, want] : cases) {
        const test::RunResult run = test::run_tilecost({"sweep", frame, option, value});
        EXPECT_EQ(run.exit_code, 2) << value;
        EXPECT_THAT(run.err, testing::HasSubstr(want)) << value;
    }
}

}  // namespace
}  // namespace tilecost
