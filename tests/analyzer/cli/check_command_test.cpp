#include <gmock/gmock.h>

#include <sstream>

#include "analyzer/cli/command_line.hpp"
#include "tests/support/gate_project.hpp"

namespace tilecost::test {
namespace {

using testing::HasSubstr;

TEST(CheckCommand, APullRequestSplitsTheGBufferAndIsThenAccepted) {
    const GateProject project(R"("max_increase": {"percent": 2, "floor": "1 MB"})");
    const std::string deferred = read_file(source_path("corpus/frames/deferred.json"));
    project.set_scene(deferred);
    ASSERT_EQ(project.check({"--update-baseline"}).exit_code, 0);
    ASSERT_EQ(project.check().exit_code, 0);

    // Six attachments of 2400 x 1080 x 4 B are now stored and loaded: 118.7 MB.
    const std::string lighting = R"({"name": "Render Deferred Lighting")";
    project.set_scene(replaced(deferred, lighting,
                               R"({"name": "Cull Lights", "type": "compute", "allow_culling": false},)"
                               "\n" +
                                   lighting));
    const RunResult run =
        project.check({"-o", project.path("comment.md"), "-o", project.path("a.sarif"), "-o",
                       project.path("a.xml"), "-o", project.path("a.xlsx"), "-o", project.path("a.html")});
    EXPECT_EQ(run.exit_code, 1);
    for (const std::string& report : {unwrapped(run.out), read_file(project.path("comment.md")),
                                      read_file(project.path("a.sarif")), read_file(project.path("a.xml"))}) {
        EXPECT_THAT(report, HasSubstr("from 117.2 MB to 235.9 MB"));
        EXPECT_THAT(report,
                    testing::ContainsRegex("Cause:[* ]+Cull Lights[^.]*GBuffer0[^.]*no longer memoryless"));
        EXPECT_THAT(report, testing::ContainsRegex("Fix:[^.]*Cull Lights.*Saves 118.7 MB"));
        EXPECT_THAT(report, HasSubstr("--update-baseline"));
    }
    EXPECT_THAT(read_file(project.path("a.xlsx")), testing::StartsWith("PK"));
    EXPECT_THAT(read_file(project.path("a.html")), HasSubstr("Cull Lights"));

    EXPECT_EQ(project.check({"--update-baseline"}).exit_code, 0);
    EXPECT_EQ(project.check().exit_code, 0);
}

TEST(CheckCommand, InitWritesABudgetThatPassesNowAndCatchesARise) {
    const GateProject project("");
    const std::string scene = project.path("frames/scene.json");
    EXPECT_THAT(project.check({"--init", scene}).err, HasSubstr("never replaces a budget"));
    std::filesystem::remove(project.path("tilecost.json"));
    EXPECT_THAT(project.check().err, HasSubstr("--init FRAME..."));

    ASSERT_EQ(project.check({"--init", scene, "--fps", "30"}).exit_code, 0);
    // 12 MB, 360 MB/s and 8 MB, each with 5% more and rounded up.
    const std::string budget = read_file(project.path("tilecost.json"));
    for (const char* part :
         {R"(["frames/scene.json"])", R"("fps": 30)", R"("13 MB")", R"("378 MB/s")", R"("8602 KB")"})
        EXPECT_THAT(budget, HasSubstr(part));
    EXPECT_EQ(project.check().exit_code, 0);
    project.set_scene(scene_frame(outline_pass));
    EXPECT_THAT(project.check().out, HasSubstr("Failed: 4 of 4 checks"));
    EXPECT_THAT(budget, HasSubstr("\n      \"max_per_frame\": \"13 MB\",\n"));
}

TEST(CheckCommand, InitExpandsAGlobThatTheShellLeftAlone) {
    const GateProject project("");
    project.write("frames/森.json", scene_frame(outline_pass));
    std::filesystem::remove(project.path("tilecost.json"));
    EXPECT_THAT(project.check({"--init", project.path("frames/*.rdc")}).err,
                HasSubstr("matches no frame file"));
    EXPECT_THAT(project.check({"--init", project.path("frames/*.json")}).out,
                HasSubstr("Passed: 8 checks on 2 frames"));
    // 12 MB and 28 MB, each with 5% more and rounded up.
    EXPECT_THAT(
        read_file(project.path("tilecost.json")),
        testing::AllOf(HasSubstr(R"("max_per_frame": "13 MB")"), HasSubstr(R"("max_per_frame": "30 MB")")));
}

TEST(CheckCommand, InitKeepsTheDeviceForLaterRuns) {
    const GateProject project("");
    std::filesystem::remove(project.path("tilecost.json"));
    project.check(
        {"--init", project.path("frames/scene.json"), "--device", "mali-g76", "--compression", "none"});
    EXPECT_THAT(read_file(project.path("tilecost.json")),
                testing::AllOf(HasSubstr(R"("device": "mali-g76")"), HasSubstr(R"("compression": "none")")));
    EXPECT_THAT(project.check({"--format", "json"}).out, HasSubstr(R"("estimate")"));
}

TEST(CheckCommand, RefusesWhatItWouldOtherwiseIgnoreOrDestroy) {
    const GateProject project(R"("max_increase": {})");
    project.check({"--update-baseline"});
    const std::vector<std::pair<std::vector<std::string>, const char*>> cases = {
        {{project.path("frames/scene.json")}, "takes its frames from the budget file"},
        {{"--init"}, "needs the frames"},
        {{"--today", "14/03/2026"}, "such as 2026-03-14"},
        {{"-o", project.path("tilecost.json")}, "would overwrite"},
        {{"-o", project.path("tilecost.baseline.json")}, "would overwrite"},
        {{"-o", project.path("frames/scene.json")}, "would overwrite"},
    };
    for (const auto& [options, says] : cases) {
        const RunResult run = project.check(options);
        EXPECT_EQ(run.exit_code, 2) << says;
        EXPECT_THAT(run.err, HasSubstr(says));
    }
}

TEST(CheckCommand, ADeviceAddsItsEstimateAndChangesNoVerdict) {
    const GateProject project(R"("max_increase": {}, "max_per_frame": "11 MB")");
    project.check({"--update-baseline"});
    for (const char* device : {"mali-g76", "apple-a15"}) {
        const RunResult run = project.check({"--device", device});
        EXPECT_EQ(run.exit_code, 1) << device;
        EXPECT_THAT(unwrapped(run.out), HasSubstr("12.0 MB a frame, 1.0 MB over"));
        EXPECT_THAT(unwrapped(run.out), HasSubstr("Estimate for"));
    }
}

TEST(CheckCommand, UnderGitHubActionsItAnnotatesAndAppendsToTheSummary) {
    const GateProject project(R"("max_per_frame": "11 MB")");
    const std::string summary = project.write("summary.md", "earlier step");
    const auto run = [&](const std::string& format) {
        std::ostringstream out;
        std::ostringstream err;
        const int exit_code =
            run_command_line({"check", "--budget", project.path("tilecost.json"), "--format", format},
                             {.out = out, .err = err, .github_actions = true, .step_summary = summary});
        return RunResult{exit_code, out.str(), err.str()};
    };
    EXPECT_THAT(run("text").out, HasSubstr("\n::error file=frames/scene.json,line=9,"));
    EXPECT_THAT(read_file(summary), testing::StartsWith("earlier step\n<!-- tilecost-check -->\n"));

    const RunResult json = run("json");
    EXPECT_THAT(json.out, testing::EndsWith("}\n"));
    EXPECT_THAT(json.err, testing::StartsWith("::error file="));

    project.set_rules(R"("max_per_frame": 11)");
    EXPECT_THAT(run("text").err, testing::StartsWith("::error title=tilecost could not check::"));
}

}  // namespace
}  // namespace tilecost::test
