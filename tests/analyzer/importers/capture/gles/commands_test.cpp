// Every command, on an OpenGL capture and on counts.
#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "model/base/bytes.hpp"
#include "tests/support/gate_project.hpp"

namespace tilecost::test {
namespace {

using testing::HasSubstr;

std::string love_capture() {
    return source_path("corpus/captures/love-gles.renderdoc.xml.gz");
}

nlohmann::json json_of_command(std::vector<std::string> words) {
    words.insert(words.end(), {"--format", "json"});
    const RunResult result = run_tilecost(words);
    EXPECT_EQ(result.exit_code, 0) << result.err;
    return nlohmann::json::parse(result.out);
}

TEST(GlCommands, SayThatThePlanIsInferredAndWordFixesAsCalls) {
    const std::string report = unwrapped(run_tilecost({"analyze", love_capture()}).out);
    EXPECT_THAT(report, HasSubstr("As inferred from its calls"));
    EXPECT_THAT(report, HasSubstr("Drivers differ"));
    EXPECT_THAT(report, HasSubstr("ends because the program draws to another target (chunk 141)"));
    const std::string advice = unwrapped(run_tilecost({"advise", love_capture()}).out);
    EXPECT_THAT(advice, testing::ContainsRegex("glFramebufferTexture2DMultisampleEXT.* See chunk 197\\."));
    EXPECT_THAT(advice, testing::Not(testing::ContainsRegex("storeOp|loadOp|VK_|vkCmd")));
}

TEST(GlCommands, TakeWhatIfs) {
    // Two samples fewer are stored, and then read by the blit.
    const auto total = [](const nlohmann::json& report) {
        return report.at("before").at("totals").at("total_bytes").get<Bytes>();
    };
    EXPECT_EQ(total(json_of_command({"analyze", love_capture()})) -
                  total(json_of_command({"analyze", love_capture(), "--msaa", "2"})),
              2 * 2 * 1280 * 720 * 4);
}

TEST(CountsInReports, AreNullWhereAFileDoesNotShowThem) {
    const ScratchFolder folder;
    const std::string plain = folder.write("plain.json", scene_frame());
    const nlohmann::json none = json_of_command({"analyze", plain}).at("counts");
    for (const char* key : {"draws", "triangles", "index_bytes", "material_bytes"})
        EXPECT_TRUE(none.at(key).is_null()) << key;
    EXPECT_TRUE(none.at("passes").empty());

    const std::string cube = source_path("corpus/captures/vkcube.renderdoc.xml.gz");
    const nlohmann::json counts = json_of_command({"analyze", cube}).at("counts");
    EXPECT_EQ(counts.at("triangles"), 12);
    EXPECT_EQ(counts.at("passes").at(0).at("material_bytes"), 256 * 256 * 4);

    const std::string stated =
        folder.write("stated.json", scene_frame({}, R"("geometry": {"triangles": 500},)"));
    const nlohmann::json change = json_of_command({"diff", cube, stated}).at("counts").at("delta");
    EXPECT_EQ(change.at("triangles"), 488);
    EXPECT_TRUE(change.at("draws").is_null());
    EXPECT_THAT(run_tilecost({"diff", cube, stated}).out,
                testing::ContainsRegex("Triangles +12 +500 +\\+488"));
}

TEST(CountsInABudget, HoldAFrameToItsTriangles) {
    const auto check = [](std::string_view rules, std::string_view keys) {
        const GateProject project(rules);
        project.set_scene(scene_frame({}, keys));
        const RunResult result = project.check();
        return std::to_string(result.exit_code) + " " + unwrapped(result.out + result.err);
    };
    constexpr std::string_view drawn = R"("geometry": [{"triangles": 200000}, {"triangles": 50000}],)";
    EXPECT_THAT(check(R"("max_triangles": 250000)", drawn), testing::StartsWith("0 "));
    EXPECT_THAT(check(R"("max_triangles": "249k")", drawn),
                testing::ContainsRegex("^1 .*250,000 triangles, over the limit of 249,000"));
    EXPECT_THAT(
        check(
            R"("max_triangles": 1, "waivers": [{"rule": "max_triangles", "reason": "Boss", "up_to": 250000}])",
            drawn),
        testing::StartsWith("0 "));
    EXPECT_THAT(check(R"("max_triangles": 250000)", ""),
                testing::ContainsRegex("^2 .*does not show its triangles"));
    EXPECT_THAT(check(R"("max_triangles": "many")", drawn),
                testing::ContainsRegex("^2 .*a count of triangles"));
}

}  // namespace
}  // namespace tilecost::test
