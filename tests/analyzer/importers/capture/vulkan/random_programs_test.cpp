#include <fmt/format.h>
#include <gtest/gtest.h>

#include <array>
#include <random>

#include "tests/analyzer/importers/capture/vulkan/capture_script.hpp"

namespace tilecost::test {
namespace {

/// A program that picks its targets, actions and reads by chance, as careless ones seem to.
class RandomProgram {
  public:
    explicit RandomProgram(std::uint32_t seed) : random_(seed) {
        script.image(2).image(3).image(4, "D24_UNORM_S8_UINT").image(5, "D32_SFLOAT_S8_UINT");
        script.image(6, "R8G8B8A8_UNORM", R"({"samples": "VK_SAMPLE_COUNT_4_BIT"})");
        script.view(104, 4, R"({"aspectMask": 2})").view(105, 5, R"({"aspectMask": 2})");
        script.pipeline(10, R"({"pDynamicState": {"pDynamicStates": [1000267006, 1000267007, 1000267010]}})");
        for (int step = below(5); step >= 0; --step) below(5) == 0 ? copy() : render_pass();
        script.pass({{CaptureScript::screen, pick({"LOAD", "CLEAR"})}});
    }

    CaptureScript script;

  private:
    int below(std::uint32_t bound) { return static_cast<int>(random_() % bound); }
    const char* pick(std::initializer_list<const char*> choices) {
        return choices.begin()[below(static_cast<std::uint32_t>(choices.size()))];
    }
    ScriptTarget target(int view) {
        return {view, pick({"LOAD", "LOAD", "CLEAR", "DONT_CARE", "NONE"}),
                pick({"STORE", "STORE", "DONT_CARE", "NONE"})};
    }

    void render_pass() {
        script.command("vkCmdSetDepthTestEnable", fmt::format(R"({{"depthTestEnable": {}}})", below(2)));
        script.command("vkCmdSetDepthWriteEnable", fmt::format(R"({{"depthWriteEnable": {}}})", below(2)));
        script.command("vkCmdSetStencilTestEnable", fmt::format(R"({{"stencilTestEnable": {}}})", below(2)));
        script.sample({102 + below(6)});
        const char* area = pick({"{}", "{}", "{}", R"({"renderArea": {"extent": {"width": 50}}})"});
        if (below(5) == 0) {
            ScriptTarget multisampled = target(106);
            multisampled.resolve_view = 102 + below(2);
            script.pass({multisampled}, {}, {}, area);
            return;
        }
        const ScriptTarget color = target(102 + below(2));
        const int depth_view = std::array{0, 104, 105}.at(static_cast<std::size_t>(below(3)));
        const ScriptTarget depth = target(depth_view);
        script.pass({color}, depth, target(depth_view), area);
    }

    void copy() {
        const int source = 2 + below(2);
        script.command(
            "vkCmdCopyImage",
            fmt::format(
                R"({{"srcImage": {}, "dstImage": {}, "pRegions": [{{"extent": {{"width": {}, "height": 100}}}}]}})",
                source, 5 - source, pick({"100", "30"})));
    }

    std::mt19937 random_;
};

TEST(RandomPrograms, HaveAnIdealPlanThatLosesNothingAndCostsNoMore) {
    for (std::uint32_t seed = 0; seed < 300; ++seed) {
        const Analysis analysis = analyze(import_text(RandomProgram(seed).script.present().json_lines()));
        EXPECT_TRUE(find_lost_content(analysis.frame, analysis.after.plan).empty()) << seed;
        // Some of these programs read what they threw away, and keeping that costs bytes.
        if (reads_discarded_content(analysis.frame) ||
            !find_lost_content(analysis.frame, analysis.before.plan).empty())
            continue;
        EXPECT_LE(analysis.after.bill.totals.total_bytes, analysis.before.bill.totals.total_bytes) << seed;
    }
}

}  // namespace
}  // namespace tilecost::test
