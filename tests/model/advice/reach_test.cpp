#include <gmock/gmock.h>

#include <nlohmann/json.hpp>
#include <string>

#include "model/review/analysis.hpp"
#include "reports/wording/fixes/fix_wording.hpp"
#include "tests/model/advice/advised.hpp"
#include "tests/support/run_tilecost.hpp"
#include "tests/support/small_frames.hpp"
#include "tests/support/test_files.hpp"

namespace tilecost {
namespace {

nlohmann::json report_on_fault(const char* command, const std::string& input,
                               std::vector<std::string> words = {}) {
    words.insert(words.begin(),
                 {command, test::reference_path("faults/inputs/" + input), "--format", "json"});
    const test::RunResult result = test::run_tilecost(words);
    EXPECT_EQ(result.exit_code, 0) << result.err;
    return nlohmann::json::parse(result.out);
}

/// Each as "kind safety resource bytes".
std::vector<std::string> fixes_of_fault(const std::string& input, std::vector<std::string> words = {}) {
    std::vector<std::string> lines;
    const nlohmann::json report = report_on_fault("advise", input, std::move(words));
    for (const nlohmann::json& fix : report["fixes"]) {
        lines.push_back(fix["kind"].get<std::string>() + " " + fix["safety"].get<std::string>() + " " +
                        (fix["resource"].is_null() ? "" : fix["resource"].get<std::string>()) + " " +
                        fix["saving_bytes"].dump());
    }
    return lines;
}

TEST(AdviceReach, MipsLayersUnchangedDepthAndUnreadResolves) {
    using testing::Contains;
    // 2400 x 1080 x 4.
    EXPECT_THAT(fixes_of_fault("field/read-only-depth.jsonl"),
                Contains("keep_unchanged safe Depth 10368000"));
    // Six faces are each stored and read once less: 12 x 1024 x 1024 x 4.
    EXPECT_THAT(fixes_of_fault("field/cube-faces-copied.jsonl"),
                Contains("render_direct check Face 50331648"));
    // Reads of mips 0 to 2, and stores of mips 1 to 3.
    EXPECT_THAT(fixes_of_fault("field/mips-never-read.jsonl"),
                Contains("remove_pass check Backdrop 17010000"));
    EXPECT_THAT(fixes_of_fault("outside/resolve-dont-care.jsonl"),
                Contains("remove_attachment safe DepthResolved 8294400"));
    EXPECT_EQ(report_on_fault("analyze", "outside/resolve-dont-care.jsonl")["findings"][0]["rule"],
              "resolve_never_read");
}

TEST(AdviceReach, ARenderAreaShrinksToItsScissors) {
    Frame frame = test::small_frame(
        R"({"name": "Update", "color": ["Game"]}, {"name": "Show", "color": ["Screen"], "textures": ["Game"]})",
        R"({"name": "Game", "format": "RGBA8", "imported": true, "persistent": true})");
    frame.passes[PassId{0}].details.edit().drawn_area = Rect{.size = {480, 270}};
    const Advice advice = test::advised(frame);
    const Fix* fix = test::best_of_kind(advice, FixKind::ShrinkRenderArea);
    ASSERT_NE(fix, nullptr);
    EXPECT_EQ(fix->saving_bytes, 2 * test::rgba8_1080p * 15 / 16);
    EXPECT_EQ(fix->safety, Safety::Safe);
}

TEST(AdviceReach, AreasThatFollowAClearCommandJoinAndClearOnTheTile) {
    const Advice advice = test::advised(test::small_frame(
        R"({"name": "Clear", "type": "clear", "textures": [{"texture": "A", "access": "write_all"}]},
           {"name": "Left", "color": ["A"], "render_area": [0, 0, 960, 1080]},
           {"name": "Right", "color": ["A"], "render_area": [960, 0, 960, 1080]},
           {"name": "Show", "color": ["Screen"], "textures": [{"texture": "A", "same_pixel": false}]})",
        "", Compiler::Ideal));
    const Fix* fix = test::best_of_kind(advice, FixKind::MergePasses);
    ASSERT_NE(fix, nullptr);
    // The clear's write, and the load of both halves.
    EXPECT_EQ(fix->saving_bytes, 2 * test::rgba8_1080p);
}

TEST(AdviceReach, ACaptureRefillsItsSamplesFromItsResolveAttachment) {
    const Frame frame = test::parse_frame(R"({"version": 1, "compiler": "ideal", "textures": [
        {"name": "Ms", "format": "RGBA8", "samples": 4, "bind_ms": true}, {"name": "Grab", "format": "RGBA8"},
        {"name": "Screen", "format": "RGBA8", "backbuffer": true}],
        "passes": [{"name": "Opaque", "color": [{"texture": "Ms", "access": "write_all", "clear": true, "resolve_to": "Grab"}]},
                   {"name": "Glass", "color": [{"texture": "Ms", "resolve_to": "Screen"}]}],
        "captured": {"source": "vulkan", "render_passes": [
            {"passes": [0], "attachments": [{"texture": "Ms", "load": "clear", "store": "store_and_resolve", "resolve_to": "Grab"}]},
            {"passes": [1], "attachments": [{"texture": "Ms", "load": "load", "store": "resolve", "resolve_to": "Screen"}]}]}})");
    const Advice advice = test::advised(frame);
    const Fix* fix = test::best_of_kind(advice, FixKind::ReloadFromResolve);
    ASSERT_NE(fix, nullptr);
    EXPECT_EQ(fix->saving_bytes, (4 + 4 - 1) * test::rgba8_1080p);
}

TEST(AdviceReach, AStackOfThreeCamerasFoldsAtOnce) {
    const auto camera = [](const std::string& name, const char* color, const char* depth, const char* more) {
        return R"({"name": ")" + name +
               R"(", "textures": [{"name": "Color", "format": "RGBA8", "imported": true)" + color +
               R"(}, {"name": "Z", "format": "D24S8", "imported": true, "clear": true)" + depth +
               R"(}, {"name": "Screen", "format": "RGBA8", "backbuffer": true}], "passes": [{"name": "Setup", "type": "unsafe", "allow_culling": false},
               {"name": "Draw", "color": ["Color"], "depth": "Z"})" +
               more + "]}";
    };
    const char* discard = R"(, "discard": true)";
    const Frame frame = test::parse_frame(
        R"({"version": 1, "graphs": [)" + camera("Base", R"(, "clear": true)", "", "") + "," +
        camera("Weapon", "", "", "") + "," +
        camera(
            "HUD", discard, discard,
            R"(, {"name": "Blit", "color": [{"texture": "Screen", "access": "write_all"}], "textures": ["Color"]})") +
        "]}");
    const Advice advice = test::advised(frame);
    const Fix* fix = test::best_of_kind(advice, FixKind::MergePasses);
    ASSERT_NE(fix, nullptr);
    // Two stores and two loads of colour, and two stores of depth.
    EXPECT_EQ(fix->saving_bytes, 6 * test::rgba8_1080p);
    EXPECT_TRUE(analyze(fixed_frame(frame, *fix)).findings.empty());
}

TEST(AdviceReach, IosIsNeverOffered24BitDepth) {
    EXPECT_THAT(report_on_fault("advise", "outside/ios-d32s8.json")["fixes"].dump(),
                testing::Not(testing::HasSubstr("D24")));
    EXPECT_THAT(
        report_on_fault("advise", "outside/ios-d32s8.json", {"--platform", "android-vulkan"})["fixes"].dump(),
        testing::HasSubstr("D24S8"));
}

TEST(UnknownReaders, AreNeverTakenForNone) {
    using testing::Each;
    using testing::HasSubstr;
    using testing::Not;
    for (const char* input : {"outside/local-read.jsonl", "outside/subpass-self-read.jsonl"}) {
        EXPECT_THAT(fixes_of_fault(input), Each(Not(HasSubstr("remove_attachment")))) << input;
        EXPECT_THAT(fixes_of_fault(input), testing::Contains("discard_on_last_use safe Albedo 8294400"))
            << input;
    }
    for (const char* input :
         {"outside/push-template-dropped.jsonl", "outside/fdm-drawn.jsonl", "outside/block-match.jsonl",
          "outside/dispatch-indirect2.jsonl", "field/headset-submits-depth.jsonl"}) {
        EXPECT_THAT(fixes_of_fault(input), Each(Not(HasSubstr(" safe ")))) << input;
    }
    EXPECT_THAT(fixes_of_fault("field/history-swaps.jsonl", {"--frame", "2"}),
                Each(Not(HasSubstr(" safe "))));
    EXPECT_THAT(fixes_of_fault("field/history-swaps.jsonl"), Each(Not(HasSubstr(" safe "))));
}

TEST(LostContentInCaptures, IsTheFirstFindingAndNoFixBuildsOnIt) {
    for (const char* input : {"field/discard-then-load.jsonl", "field/discard-screen.jsonl"}) {
        const nlohmann::json findings = report_on_fault("analyze", input)["findings"];
        EXPECT_EQ(findings[0]["rule"], "loses_content") << input;
        EXPECT_THAT(findings.dump(), testing::Not(testing::HasSubstr("depth_attached_but_untested")))
            << input;
        EXPECT_THAT(fixes_of_fault(input), testing::Each(testing::Not(testing::HasSubstr(" Depth "))))
            << input;
    }
}

TEST(HarmfulAdvice, ANameMakesNoCopy) {
    EXPECT_EQ(fixes_of_fault("copyright.json"), fixes_of_fault("legal.json"));
}

TEST(HarmfulAdvice, RemovingAGlobalEffectIsATradeOff) {
    const std::vector<std::string> fixes = fixes_of_fault("blur.json");
    EXPECT_THAT(fixes, testing::Contains(testing::StartsWith("remove_pass trade_off BlurV")));
    EXPECT_THAT(fixes, testing::Each(testing::Not(testing::HasSubstr("check Blur"))));
}

}  // namespace
}  // namespace tilecost
