#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "analyzer/importers/device/device_file.hpp"
#include "tests/support/run_tilecost.hpp"
#include "tests/support/test_files.hpp"

namespace tilecost {
namespace {

std::string published_g76_file(const std::string& name) {
    return test::source_path("corpus/calibration/mali-g76/" + name);
}

nlohmann::json json_printed_by(std::vector<std::string> words) {
    words.insert(words.end(), {"--format", "json"});
    const test::RunResult run = test::run_tilecost(words);
    EXPECT_EQ(run.exit_code, 0) << run.err;
    return nlohmann::json::parse(run.out);
}

TEST(CalibrateCommand, ThePublishedCountersGiveTheBuiltInMaliG76Ratio) {
    const auto fit = json_printed_by({"calibrate", published_g76_file("counters.csv")});
    EXPECT_EQ(fit["compressed_ratio"]["value"], load_device("mali-g76").compressed_ratio.value.likely);
    EXPECT_NEAR(fit["uncompressed_ratio"]["value"], 1, 0.05);
    EXPECT_EQ(fit["readings"].size(), 10U);
}

TEST(CalibrateCommand, WritesAProfileThatDeviceTakes) {
    const test::ScratchFolder folder;
    // The second frame writes two more surfaces of 9,365,760 bytes, and was measured at half of that.
    const std::string table =
        folder.write("t.csv", "frame,write (B/frame)\n" + published_g76_file("forward.json") + ",6000000\n" +
                                  published_g76_file("outline-pass.json") + ",15365760\n");
    const test::RunResult run =
        test::run_tilecost({"calibrate", table, "--device", "mali-g78", "-o", folder.path("ours.json")});
    ASSERT_EQ(run.exit_code, 0) << run.err;
    EXPECT_THAT(run.out, testing::HasSubstr("nothing checks this fit"));
    const auto report = json_printed_by(
        {"analyze", published_g76_file("forward.json"), "--device", folder.path("ours.json")});
    EXPECT_EQ(report["after"]["totals"]["estimated_bytes"], 4'682'880);
    EXPECT_EQ(report["after"]["totals"]["total_bytes"], 9'365'760);
}

TEST(CalibrateCommand, ARefusalWritesNothing) {
    const test::ScratchFolder folder;
    const std::vector<std::pair<std::string, std::string>> cases = {
        {published_g76_file("forward.json"), "Capture the same scene"},
        {"Total", "t.csv:2:1: There is no frame file"}};
    for (const auto& [frame, message] : cases) {
        const std::string table = folder.write("t.csv", "frame,write (MB/frame)\n" + frame + ",6\n");
        const test::RunResult run = test::run_tilecost({"calibrate", table, "-o", folder.path("ours.json")});
        EXPECT_EQ(run.exit_code, 2);
        EXPECT_THAT(run.err, testing::HasSubstr(message));
        EXPECT_EQ(run.out, "");
        EXPECT_FALSE(std::filesystem::exists(folder.path("ours.json")));
    }
}

TEST(DevicesCommand, ListsThemAllAndWritesOneAsADeviceFile) {
    EXPECT_EQ(json_printed_by({"devices"})["devices"].size(), built_in_devices().size());
    const test::ScratchFolder folder;
    const test::RunResult run = test::run_tilecost({"devices", "quest-3", "-o", folder.path("q.json")});
    EXPECT_THAT(run.out, testing::HasSubstr("2,097,152 bytes"));
    EXPECT_EQ(load_device(folder.path("q.json")), load_device("quest-3"));
}

TEST(DeviceOption, ImpliesItsPlatformUnlessOneIsGiven) {
    const std::string frame = published_g76_file("forward.json");
    EXPECT_EQ(json_printed_by({"analyze", frame, "--device", "apple-a15"})["frame"]["platform"], "ios-metal");
    EXPECT_EQ(json_printed_by(
                  {"analyze", frame, "--device", "apple-a15", "--platform", "desktop"})["frame"]["platform"],
              "desktop");
    EXPECT_THAT(test::run_tilecost({"analyze", frame, "--compression", "none"}).err,
                testing::HasSubstr("needs a --device"));
}

}  // namespace
}  // namespace tilecost
