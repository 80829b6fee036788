#include <fmt/format.h>
#include <gmock/gmock.h>

#include "tests/support/gate_project.hpp"

namespace tilecost::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

/// A budget on frame.json, with an old and a new version of that frame.
class Replay : public ScratchFolder {
  public:
    explicit Replay(const std::string& name)
        : folder_(source_path("tests/data/faults/inputs/" + name + "/")) {
        write("tilecost.json", read_file(folder_ + "tilecost.json"));
    }
    [[nodiscard]] std::string version(const std::string& which) const {
        return read_file(folder_ + which + ".json");
    }
    [[nodiscard]] std::string baseline() const { return read_file(path("tilecost.baseline.json")); }

    /// The report and any error, on one line.
    RunResult check(const std::string& frame, const std::vector<std::string>& options = {}) const {
        write("frame.json", frame);
        std::vector<std::string> words = {"check", "--budget", path("tilecost.json")};
        words.insert(words.end(), options.begin(), options.end());
        RunResult run = run_tilecost(words);
        run.out = unwrapped(run.out + run.err);
        return run;
    }
    RunResult play(const std::vector<std::string>& options = {}) const {
        EXPECT_EQ(check(version("old"), {"--update-baseline"}).exit_code, 0);
        return check(version("new"), options);
    }

  private:
    std::string folder_;
};

TEST(NeverSilent, EachKnownHoleGetsItsWord) {
    struct Case {
        const char* name;
        int exit_code;
        const char* says;
    };
    const std::vector<Case> cases = {
        // Stored and sampled: 2 x (1920 x 1080 - 1280 x 720) x 4 B.
        {"date", 1, "rose by 8.8 MB"},
        // 2 x 2048 x 2048 x 2 B.
        {"atlas", 1, "rose by 16.0 MB"},
        // 2 x (2560 x 1472 x 8 B - 2560 x 1440 x 4 B).
        {"padded", 1, "rose by 29.4 MB"},
        // 2 x 3 x 2064 x 2208 x 2 layers x 4 B.
        {"square-eye", 1, "rose by 208.6 MB"},
        {"second-camera", 2,
         "checked Transparents [Main] in the baseline of frame.json, and no longer does: it is now named "
         "Alpha objects [Main]"},
        {"glob-rename", 2,
         "checked GBuffer1 in the baseline of frame.json, and no longer does: it is now named Normals"},
        {"own-memoryless", 0, R"(no longer says "memoryless" of Normals)"},
        {"format-none", 0, "fall of 7.9 MB is no saving. Screen has no format or no size"},
        {"culled", 0, "but 1 frame looks broken"},
        {"upgrade", 1, "That accounts for 0 B a frame, and the frame's own edits for +15.8 MB"},
    };
    for (const Case& c : cases) {
        const RunResult run = Replay(c.name).play();
        EXPECT_EQ(run.exit_code, c.exit_code) << c.name;
        EXPECT_THAT(run.out, AllOf(HasSubstr(c.says), Not(HasSubstr("--ratchet")))) << c.name;
    }
}

TEST(NeverSilent, ABaselineOfTheFirstReleaseKeepsItsVerdictAndSeesTheRise) {
    for (const std::string name : {"atlas", "padded", "square-eye"}) {
        const Replay replay(name);
        for (const std::string which : {"new", "old"}) {
            replay.write(
                "tilecost.baseline.json",
                read_file(source_path(fmt::format("tests/data/stored/baseline-v1-{}-{}.json", name, which))));
            EXPECT_THAT(replay.check(replay.version(which), {"--format", "json"}).out,
                        HasSubstr(R"("delta_bytes": 0, "changes": [])"))
                << name << which;
        }
        EXPECT_EQ(replay.check(replay.version("new")).exit_code, 1) << name;
    }
}

TEST(NeverSilent, ALossIsNoGainToKeepOrToShow) {
    for (const std::string name : {"format-none", "culled"}) {
        const Replay replay(name);
        replay.play();
        const std::string before = replay.baseline();
        replay.check(replay.version("new"), {"--ratchet"});
        EXPECT_EQ(replay.baseline(), before);
        EXPECT_THAT(replay.check(replay.version("new"), {"--update-baseline"}).out,
                    HasSubstr("looks broken"));
        const RunResult diff = run_tilecost(
            {"diff", replay.write("old.json", replay.version("old")), replay.path("frame.json")});
        EXPECT_THAT(unwrapped(diff.out),
                    AllOf(HasSubstr("that is no saving"), Not(HasSubstr("Traffic falls"))));
    }
}

TEST(NeverSilent, DiffScalesBothFramesAlike) {
    const Replay replay("padded");
    const std::string odd = replaced(replay.version("new"), "[1280, 736]", "[1300, 730]");
    const RunResult run = run_tilecost({"diff", replay.write("old.json", replay.version("old")),
                                        replay.write("new.json", odd), "--resolution", "1440p"});
    EXPECT_THAT(unwrapped(run.out), HasSubstr("is now 2600x1460 (was 2560x1440)"));
}

TEST(NeverSilent, ARenamedTextureIsFineOnceTheRuleNamesIt) {
    const Replay replay("glob-rename");
    replay.play();
    replay.write("tilecost.json", replaced(read_file(replay.path("tilecost.json")), R"("GBuffer*")",
                                           R"("GBuffer*", "Normals")"));
    EXPECT_THAT(replay.check(replay.version("new")).out, HasSubstr("Normals must be memoryless"));
}

TEST(NeverSilent, ACameraWithHalfAGroupIsNamedWithoutABaseline) {
    const Replay replay("second-camera");
    EXPECT_THAT(replay.check(replay.version("new")).out, HasSubstr("was not checked for the camera Main"));
}

TEST(NeverSilent, AnotherPlatformsSavingDoesNotHideAnEdit) {
    // On GLES the screen shares no render pass with textures, so Color (4 MB) is stored and loaded there.
    const auto frame = [](const std::string& platform, const std::string& more_passes) {
        return R"({"version": 1, "resolution": [1024, 1024], "platform": ")" + platform + R"(", "textures": [
            {"name": "Color", "format": "RGBA8"}, {"name": "Trail", "format": "R16F", "imported": true},
            {"name": "Screen", "format": "RGBA8", "backbuffer": true}], "passes": [)" +
               more_passes + R"(
            {"name": "Scene", "color": ["Color"]},
            {"name": "Post", "color": [{"texture": "Screen", "access": "write_all"}], "inputs": ["Color"]}]})";
    };
    const Replay replay("upgrade");
    replay.check(frame("android-gles", ""), {"--update-baseline"});
    const RunResult run = replay.check(frame(
        "android-vulkan",
        R"({"name": "Trails", "type": "compute", "textures": [{"texture": "Trail", "access": "write_all"}]},)"));
    EXPECT_EQ(run.exit_code, 1);
    EXPECT_THAT(run.out, HasSubstr("accounts for -8.0 MB a frame, and the frame's own edits for +2.0 MB"));
}

TEST(NeverSilent, AMergeConflictNamesItsCommandAndShowsTheRise) {
    const Replay replay("conflict");
    replay.write("tilecost.baseline.json", replay.version("tilecost.baseline"));
    const RunResult refused = replay.check(replay.version("frame"));
    EXPECT_EQ(refused.exit_code, 2);
    EXPECT_THAT(refused.out, AllOf(HasSubstr("baseline.json:9:1: The baseline has a merge conflict"),
                                   HasSubstr("--update-baseline")));
    EXPECT_THAT(replay.check(replay.version("frame"), {"--update-baseline"}).out,
                HasSubstr("is raised from 23.7 MB to 39.6 MB"));
    replay.write("tilecost.baseline.json", replay.baseline().substr(0, 200));
    EXPECT_THAT(replay.check(replay.version("frame"), {"--update-baseline"}).out,
                HasSubstr("nothing was compared"));
}

class FirstBudget : public testing::Test {
  protected:
    FirstBudget() {
        std::filesystem::remove(project.path("tilecost.json"));
        EXPECT_EQ(project.check({"--init", project.path("frames/*.json")}).exit_code, 0);
    }
    void edit_budget(std::string_view from, std::string_view to) const {
        project.write("tilecost.json", replaced(read_file(project.path("tilecost.json")), from, to));
    }
    const GateProject project{""};
};

TEST_F(FirstBudget, PinsTheResolutionSoThatASmallerWindowHidesNothing) {
    project.set_scene(replaced(replaced(scene_frame(), "1024, 1024", "512, 512"), "RGBA8", "RGBA16F"));
    const RunResult run = project.check();
    EXPECT_EQ(run.exit_code, 1);
    EXPECT_THAT(unwrapped(run.out), HasSubstr("from 12.0 MB to 20.0 MB"));
}

TEST_F(FirstBudget, NamesAFrameThatComesLater) {
    project.write("frames/boss.json", scene_frame(outline_pass));
    project.write("frames/notes.json", R"({"version": 1, "owner": "art"})");
    const std::vector<std::string> with_report = {"-o", project.path("frames/report.json")};
    project.check(with_report);
    EXPECT_THAT(unwrapped(project.check(with_report).out),
                HasSubstr("Warning: frames/boss.json is not checked"));
    edit_budget(R"("budgets")", R"("ignore": "frames/b*", "budgets")");
    EXPECT_THAT(project.check().out, Not(HasSubstr("boss")));
}

TEST_F(FirstBudget, SaysAllThatItTakesToAcceptARise) {
    project.set_scene(scene_frame(outline_pass));
    // 28 MB a frame at 60 fps, and 12 MB of memory.
    for (const char* format : {"text", "junit"}) {
        const std::string report = unwrapped(project.check({"--format", format}).out);
        for (const char* part :
             {"is not enough", "raise max_per_frame to", "28 MB", "1680 MB/s", "raise max_memory to"})
            EXPECT_THAT(report, HasSubstr(part)) << format;
    }
    edit_budget("13 MB", "28 MB");
    edit_budget("756 MB/s", "1680 MB/s");
    edit_budget("8602 KB", "12 MB");
    EXPECT_THAT(unwrapped(project.check().out), Not(HasSubstr("is not enough")));
    EXPECT_EQ(project.check({"--update-baseline"}).exit_code, 0);
}

}  // namespace
}  // namespace tilecost::test
