#include <gmock/gmock.h>

#include "tests/support/gate_project.hpp"

namespace tilecost::test {
namespace {

using testing::HasSubstr;

constexpr std::string_view no_rise = R"("max_increase": {})";

void expect_gate_refusal(const RunResult& run, const char* says) {
    EXPECT_EQ(run.exit_code, 2) << says;
    EXPECT_THAT(run.err, HasSubstr(says));
    EXPECT_EQ(run.out, "");
}

TEST(Baseline, IsTheSameAfterAnExportThatChangedNoByte) {
    const GateProject project(no_rise);
    project.set_scene(scene_frame(outline_pass, R"("origin": {"date": "2026-01-01"},)"));
    project.check({"--update-baseline"});
    const std::string first = project.baseline();
    EXPECT_THAT(first, HasSubstr(R"("total_bytes": 29360128)"));

    project.set_scene(
        replaced(scene_frame(outline_pass, R"("origin": {"date": "2026-02-02"},)"), ":42", ":57"));
    project.check({"--update-baseline"});
    EXPECT_EQ(project.baseline(), first);
}

TEST(Baseline, MustCoverExactlyTheFramesThatAreChecked) {
    const GateProject project(no_rise);
    expect_gate_refusal(project.check(), "The baseline is missing");
    expect_gate_refusal(project.check({"--ratchet"}), "The baseline is missing");
    project.check({"--update-baseline"});

    const std::string menu = project.write("frames/menu.json", scene_frame());
    expect_gate_refusal(project.check(), "no entry for frames/menu.json");
    expect_gate_refusal(project.check({"--ratchet"}), "no entry for frames/menu.json");
    project.check({"--update-baseline"});
    std::filesystem::remove(menu);
    expect_gate_refusal(project.check(),
                        R"(has frames/menu.json in the budget "Phones", which is no longer checked)");
}

TEST(Baseline, TellsANewPriceModelFromAnEditOfTheFile) {
    const GateProject project(no_rise);
    project.check({"--update-baseline"});
    const std::string recorded = project.baseline();
    const auto under_model_0 = [](const std::string& text) {
        return replaced(text, R"("price_model": )", R"("price_model": 0, "note": )");
    };
    const std::string bare = replaced(recorded, R"("note":)", R"("$schema":)");
    project.write("tilecost.baseline.json", under_model_0(bare));
    const RunResult same_price = project.check();
    EXPECT_EQ(same_price.exit_code, 0);
    EXPECT_THAT(unwrapped(same_price.out), HasSubstr("made under price model 0"));

    const std::string raised = replaced(bare, "12582912", "99999999");
    project.write("tilecost.baseline.json", under_model_0(raised));
    EXPECT_EQ(project.check().exit_code, 0);
    project.set_scene(scene_frame(outline_pass));
    const RunResult repriced = project.check();
    EXPECT_EQ(repriced.exit_code, 1);
    EXPECT_THAT(unwrapped(repriced.out), HasSubstr("moves it from 95.4 MB to 12.0 MB (-83.4 MB)"));
    EXPECT_THAT(unwrapped(repriced.out), HasSubstr("own change is +16.0 MB"));
    project.write("tilecost.baseline.json", raised);
    expect_gate_refusal(project.check(), "edited or badly merged");
}

TEST(Baseline, ShowsThatAFrameHasDroppedItsOwnRule) {
    const GateProject project(no_rise);
    project.set_scene(scene_frame("", R"("tile_only": true,)"));
    EXPECT_EQ(project.check({"--update-baseline"}).exit_code, 1);
    project.set_scene(scene_frame());
    EXPECT_THAT(unwrapped(project.check().out), HasSubstr(R"(no longer says "tile_only")"));
}

TEST(Baseline, RatchetOnlyLowers) {
    const GateProject project(no_rise);
    project.write("frames/menu.json", scene_frame(outline_pass));
    project.check({"--update-baseline"});

    project.write("frames/menu.json", scene_frame());
    EXPECT_THAT(unwrapped(project.check().out), HasSubstr("16.0 MB under its baseline"));
    project.set_scene(scene_frame(outline_pass));
    const RunResult run = project.check({"--update-baseline", "--ratchet"});
    EXPECT_EQ(run.exit_code, 1);
    EXPECT_THAT(unwrapped(run.out),
                HasSubstr("frames/menu.json (Phones) is lowered from 28.0 MB to 12.0 MB"));
    EXPECT_THAT(project.baseline(), testing::Not(HasSubstr("Outline")));
}

TEST(Baseline, UpdatingAcceptsARiseButNoBrokenLimit) {
    const GateProject project(R"("max_increase": {}, "max_per_frame": "20 MB")");
    project.check({"--update-baseline"});
    project.set_scene(scene_frame(outline_pass));
    const RunResult run = project.check({"--update-baseline"});
    EXPECT_EQ(run.exit_code, 1);
    EXPECT_THAT(unwrapped(run.out), HasSubstr("Failed: 1 of 2"));
    EXPECT_THAT(unwrapped(run.out), HasSubstr("is raised from 12.0 MB to 28.0 MB"));
}

TEST(Baseline, UpdatingMendsAMergeConflictButReplacesNoOtherFile) {
    const GateProject project(no_rise);
    project.check({"--update-baseline"});
    const std::string good = project.baseline();
    project.write("tilecost.baseline.json", "<<<<<<< HEAD\n" + good);
    EXPECT_EQ(project.check().exit_code, 2);
    EXPECT_EQ(project.check({"--update-baseline"}).exit_code, 0);
    EXPECT_EQ(project.baseline(), good);

    for (const std::string& other : {scene_frame(), replaced(good, R"("version": 1)", R"("version": 2)")}) {
        project.write("tilecost.baseline.json", other);
        EXPECT_EQ(project.check({"--update-baseline"}).exit_code, 2);
        EXPECT_EQ(project.baseline(), other);
    }
}

TEST(Baseline, IsNotWrittenByARunThatCouldNotCheck) {
    const GateProject project(R"("memoryless": ["Gone"])");
    EXPECT_EQ(project.check({"--update-baseline"}).exit_code, 2);
    project.set_rules(no_rise);
    expect_gate_refusal(project.check({"--update-baseline", "--fps", "30"}), "Put them in the budget file");
    EXPECT_FALSE(std::filesystem::exists(project.path("tilecost.baseline.json")));
}

TEST(Baseline, HoldsEveryCorpusFrameAndCaptureWithoutAChange) {
    const ScratchFolder folder;
    const std::string budget =
        folder.write("tilecost.json",
                     R"({"version": 1, "budgets": [{"max_increase": {}, "level": "warning", "frames": [")" +
                         source_path("corpus/frames/*.json") + R"(", ")" +
                         source_path("tests/data/stored/frame-v1-vulkan.json") + R"("]}]})");
    ASSERT_EQ(run_tilecost({"check", "--budget", budget, "--update-baseline"}).err, "");
    const RunResult run = run_tilecost({"check", "--budget", budget, "--format", "json"});
    EXPECT_THAT(run.out, HasSubstr(R"("delta_bytes": 0)"));
    EXPECT_THAT(run.out, testing::Not(HasSubstr(R"("changes": [)"
                                                "\n")));
}

}  // namespace
}  // namespace tilecost::test
