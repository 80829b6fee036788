#include <fmt/format.h>
#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "analyzer/engine/check.hpp"
#include "analyzer/engine/use_cases.hpp"
#include "analyzer/importers/budget/baseline_file.hpp"
#include "analyzer/importers/budget/budget_file.hpp"
#include "model/scenario/derivation.hpp"
#include "reports/printers/printers.hpp"
#include "tests/support/gate_project.hpp"
#include "tests/support/parse_frame.hpp"
#include "tests/support/unity_projects.hpp"

namespace tilecost::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

/// The example project in a checkout, with a first budget beside it.
class GatedProject : public testing::Test {
  protected:
    GatedProject() {
        game.files.add_folder("/.git");
        run(GateMode::Init, {"game"});
    }

    GateReport run(GateMode mode = GateMode::Judge, std::vector<std::string> operands = {}) {
        Inputs inputs(game.files);
        GateResult result = run_gate(inputs, {.mode = mode, .operands = std::move(operands)});
        for (const FileToWrite& file : result.files) game.files.add("/" + file.path, file.content);
        return std::move(result.report);
    }
    static std::string told(const GateReport& report) {
        return unwrapped(to_text(report_of(report, Output::Text)));
    }
    std::string baseline() { return game.read("../tilecost.baseline.json"); }
    void set_rules(const std::string& rules) {
        game.write("../tilecost.json",
                   R"({"version": 1, "budgets": [{"name": "Phones", "project": "game", )" + rules + "}]}");
        game.files.remove("/tilecost.baseline.json");
        run(GateMode::Update);
    }
    void add_scene(const std::string& name) {
        const std::string path = "Assets/Scenes/" + name + ".unity";
        game.write(path, game.read("Assets/Scenes/Cave.unity"));
        game.replace("ProjectSettings/EditorBuildSettings.asset", "  m_configObjects",
                     "  - enabled: 1\n    path: " + path + "\n  m_configObjects");
    }
    void raise_msaa() { game.replace("Assets/Settings/High.asset", "m_MSAA: 2", "m_MSAA: 4"); }

    ProjectCopy game;
};

TEST_F(GatedProject, AnUnchangedProjectPassesInOneLine) {
    const GateReport report = run();
    EXPECT_EQ(report.verdict.frames.size(), 6U);
    for (const FrameVerdict& frame : report.verdict.frames)
        EXPECT_TRUE(frame.diff.value().changes.empty()) << frame.gated.path;
    EXPECT_THAT(to_markdown(report_of(report, Output::Markdown)),
                HasSubstr("No render-target traffic has changed."));
    const std::string before = baseline();
    run(GateMode::Update);
    EXPECT_EQ(baseline(), before);
}

TEST_F(GatedProject, ARiseIsToldAsItsSettingOnTheAssetsLine) {
    raise_msaa();
    const GateReport report = run();
    EXPECT_FALSE(report.verdict.passed());
    EXPECT_THAT(told(report),
                AllOf(HasSubstr("Cause: MSAA went from 2x to 4x in Assets/Settings/High.asset:18: +"),
                      HasSubstr("Fix: Set MSAA back to 2x"), HasSubstr("Likewise in 2 more frames")));
    EXPECT_THAT(github_annotations(report),
                testing::StartsWith("::error file=game/Assets/Settings/High.asset,line=18,"));
    EXPECT_THAT(unwrapped(gate_code_quality(report)),
                HasSubstr(R"("path": "game/Assets/Settings/High.asset", "lines": { "begin": 18)"));
    EXPECT_THAT(gate_sarif(report), HasSubstr(R"("uri": "game/Assets/Settings/High.asset")"));
    const auto frame = nlohmann::json::parse(gate_json(report))["frames"][0];
    EXPECT_EQ(frame["quality"], "High");
    const auto change = frame["changes"][0];
    EXPECT_EQ(nlohmann::json::array(
                  {change["setting"], change["old"], change["new"], change["file"], change["line"]}),
              nlohmann::json::parse(R"(["asset.m_MSAA", 2, 4, "Assets/Settings/High.asset", 18])"));
    EXPECT_EQ(change["delta_bytes"], frame["delta_bytes"]);
}

TEST_F(GatedProject, ANewSceneIsNamedAndJudgedByTheLimits) {
    add_scene("Boss");
    EXPECT_TRUE(run().verdict.passed());
    EXPECT_THAT(told(run()),
                HasSubstr("game/Assets/Scenes/Boss.unity at High and Low (Lantern Harbor) is new"));
    game.replace("../tilecost.json", R"("max_memory": ")", R"("max_peak_memory": "1 MB", "max_memory": ")");
    EXPECT_THAT(told(run()), HasSubstr("Failed: game/Assets/Scenes/Boss.unity at High"));
}

TEST_F(GatedProject, ANewSceneIsNotBlamedForItsLevelsRise) {
    add_scene("Boss");
    raise_msaa();
    EXPECT_THAT(told(run()), HasSubstr("Fix: It is new, and a changed setting of its quality level"));
}

TEST_F(GatedProject, ASceneOrLevelThatGoesIsNamed) {
    game.files.remove(ProjectCopy::path("Assets/Scenes/Menu.unity"));
    game.files.remove(ProjectCopy::path("Assets/Scenes/Menu.unity.meta"));
    game.replace("ProjectSettings/QualitySettings.asset", "name: Low", "name: Lowest");
    const GateReport report = run();
    EXPECT_TRUE(report.verdict.passed());
    EXPECT_THAT(told(report),
                AllOf(HasSubstr("The build lists a scene that is not in the folder"),
                      HasSubstr("No longer checked:"), HasSubstr("at Lowest (Lantern Harbor) is new")));
}

TEST_F(GatedProject, AFileThatGoesMissingIsNoGain) {
    const std::string before = baseline();
    for (const char* name : {"Assets/Settings/CaveMood.asset.meta", "Assets/Prefabs/PlayerRig.prefab.meta"}) {
        const std::string content = game.read(name);
        game.files.remove(ProjectCopy::path(name));
        EXPECT_THAT(told(run()), AllOf(HasSubstr("its files cannot price"), Not(HasSubstr("--ratchet"))))
            << name;
        run(GateMode::Ratchet);
        EXPECT_EQ(baseline(), before) << name;
        game.write(name, content);
    }
}

TEST_F(GatedProject, ANewlyUnpricedFeatureFailsUntilItIsDescribedOrAccepted) {
    const std::string described = game.read("tilecost.features.json");
    game.files.remove(ProjectCopy::path("tilecost.features.json"));
    EXPECT_THAT(told(run()), AllOf(HasSubstr("unpriced: Outline is"), Not(HasSubstr("--ratchet"))));
    EXPECT_FALSE(run().verdict.passed());
    game.write("tilecost.features.json", described);
    EXPECT_TRUE(run().verdict.passed());
    game.files.remove(ProjectCopy::path("tilecost.features.json"));
    run(GateMode::Update);
    EXPECT_TRUE(run().verdict.passed());
}

TEST_F(GatedProject, ABudgetPicksLevelsAndScenesAndLimitsFeatures) {
    set_rules(R"("qualities": "high", "scenes": ["Har*", "Menu"], "set": {"render-scale": 0.5},
                 "features": {"bloom": {"max_per_frame": "1 KB"}, "SSAO": {"max_per_second": "1 KB/s"}})");
    const GateReport report = run();
    ASSERT_EQ(report.verdict.frames.size(), 2U);
    EXPECT_EQ(report.verdict.count(Outcome::Failed), 1U);
    EXPECT_EQ(report.verdict.frames[0].gated.derivation->source.settings.asset.render_scale, 0.5);
    EXPECT_THAT(told(report),
                AllOf(HasSubstr("feature_max_per_frame: bloom moves"),
                      HasSubstr("No budget checks Assets/Scenes/Cave.unity and the quality level Low")));
}

TEST_F(GatedProject, WhatWouldCheckNothingIsRefused) {
    const std::vector<std::pair<const char*, const char*>> cases = {
        {R"("features": {"Blom": {"max_per_frame": "1 MB"}})", R"(Did you mean "Bloom")"},
        {R"("features": {"MSAA": {"max_per_frame": "1 MB"}})", "no bytes of its own"},
        {R"("scenes": ["Nowhere"])", "Nowhere"},
        {R"("qualities": [])", "checks nothing"},
        {R"("frames": ["a.json"])", "not both"},
    };
    for (const auto& c : cases) EXPECT_THAT(refusal_of([&] { set_rules(c.first); }), HasSubstr(c.second));
    game.write("Assets/Scenes/Cave.unity", "<<<<<<< HEAD\n");
    EXPECT_THAT(refusal_of([&] { set_rules(R"("max_increase": {})"); }), HasSubstr("Cave.unity"));
}

TEST_F(GatedProject, RatchetKeepsASavingAndNoRise) {
    raise_msaa();
    game.replace("Assets/Settings/Low.asset", "m_RenderScale: 0.8", "m_RenderScale: 0.5");
    EXPECT_FALSE(run(GateMode::Ratchet).verdict.passed());
    EXPECT_THAT(baseline(),
                AllOf(HasSubstr(R"("asset.m_RenderScale": 0.5)"), HasSubstr(R"("asset.m_MSAA": 2)")));
}

TEST_F(GatedProject, ALevelsChangeIsOneLineOfTheBaselineAndASceneIsItsOwnBlock) {
    const std::string before = baseline();
    raise_msaa();
    run(GateMode::Update);
    const std::string with_msaa = baseline();
    EXPECT_EQ(with_msaa, replaced(before, R"("asset.m_MSAA": 2)", R"("asset.m_MSAA": 4)"));
    add_scene("Deck");
    run(GateMode::Update);
    std::string with_scene = baseline();
    const std::size_t start = with_scene.find(R"("game/Assets/Scenes/Deck.unity")");
    const std::size_t size = with_scene.find(R"("game/Assets/Scenes/Harbor.unity")") - start;
    EXPECT_LT(size, 800U);
    EXPECT_EQ(with_scene.erase(start, size), with_msaa);
}

TEST_F(GatedProject, DiffLooksAtEveryLevel) {
    ProjectCopy after;
    after.replace("Assets/Settings/Low.asset", "m_RenderScale: 0.8", "m_RenderScale: 0.9");
    Inputs old_inputs(game.files);
    Inputs new_inputs(after.files);
    const DiffReport report = run_diff({{{old_inputs.open("/game")}, {new_inputs.open("/game")}}});
    EXPECT_EQ(report.diff.delta_bytes, 0);
    EXPECT_THAT(unwrapped(to_text(report_of(report, Output::Text))),
                AllOf(HasSubstr("Traffic rises at another quality level"),
                      HasSubstr("Render Scale went from 0.8 to 0.9 in Assets/Settings/Low.asset:19: +")));
}

TEST(StoredProjectBudget, VersionOneAndItsBaselineStillRead) {
    const auto stored = [](const char* name) {
        return JsonDocument(read_file(source_path("tests/data/stored/") + name), name);
    };
    const BudgetFile file = read_budget_file(MemoryFiles(), stored("budget-v1-project.json").root());
    EXPECT_EQ(file.budgets.at(0).qualities.size(), 2U);
    EXPECT_NE(file.budgets.at(0).find(GateRule::FeaturePerSecond), nullptr);
    const Baseline baseline = read_baseline(stored("baseline-v1-project.json").root());
    ASSERT_EQ(baseline.settings.size(), 4U);
    const urp::Settings& cave = baseline.settings.at(0).settings->settings;
    EXPECT_EQ(baseline.settings.at(0).quality, "High");
    EXPECT_EQ(cave.asset.msaa, 2U);
    EXPECT_EQ(cave.camera.anti_aliasing, urp::AntiAliasing::Fxaa);
    EXPECT_EQ(cave.custom_features.at(0).script, "OutlineFeature");
    // What it leaves out is a default, and so those may never change.
    EXPECT_TRUE(cave.asset.hdr);
    EXPECT_EQ(cave.asset.main_shadow_resolution, 2048U);
}

/// The project before and after a commit, and the settings that differ at each quality level. Without the
/// reference data there is one, made from the example.
struct CommitCase {
    std::string name;
    Sides<ProjectCopy> project;
    nlohmann::json changes;
};

CommitCase commit_case(const nlohmann::json& commit) {
    const std::string name = commit["name"];
    if (name == "example") {
        CommitCase made{name, {ProjectCopy(), ProjectCopy()}, commit["android_changes"]};
        made.project.now.replace("Assets/Settings/High.asset", "m_MSAA: 2", "m_MSAA: 4");
        return made;
    }
    const ScratchFolder scratch;
    const std::string archive = reference_path("projects/commits/" + name + ".tar.xz");
    EXPECT_EQ(std::system(fmt::format("tar -xf '{}' -C '{}'", archive, scratch.path()).c_str()), 0);
    const std::string top = std::filesystem::exists(scratch.path(name)) ? name + "/" : "";
    return {name,
            {ProjectCopy(scratch.path(top + "before")), ProjectCopy(scratch.path(top + "after"))},
            commit["android_changes"]};
}

TEST(RealCommits, EachIsToldAsItsSettingsAndFailsIfItCostsMore) {
    const std::string budget = R"({"version": 1, "budgets": [{"project": "game", "max_increase": {}}]})";
    for (const auto& commit :
         nlohmann::json::parse(read_file(reference_path("projects/commits/changes.json")))) {
        CommitCase c = commit_case(commit);
        SCOPED_TRACE(c.name);
        for (const Side side : both_sides) c.project[side].files.add("/tilecost.json", budget);
        Inputs before(c.project.was.files);
        const GateResult recorded = run_gate(before, {.mode = GateMode::Update});
        c.project.now.files.add("/tilecost.baseline.json", recorded.files.at(0).content);
        Inputs after(c.project.now.files);
        const Verdict verdict = run_gate(after, {}).report.verdict;
        ASSERT_EQ(verdict.frames.size(), recorded.report.verdict.frames.size());
        bool costs_more = c.name == "quest-camera-kit-feature-added";
        for (std::size_t i = 0; i < verdict.frames.size(); ++i) {
            const FrameVerdict& frame = verdict.frames[i];
            const Bytes rise =
                frame.bill().totals.total_bytes - recorded.report.verdict.frames[i].bill().totals.total_bytes;
            costs_more = costs_more || rise > 0;
            std::map<std::string, nlohmann::json> told;
            Bytes sum = 0;
            for (const Change& change : frame.diff.value().changes) {
                ASSERT_TRUE(change.setting);
                const SettingChange& setting = *change.setting;
                sum += change.delta_bytes;
                if (const auto* old = std::get_if<double>(&setting.value.was))
                    told[setting.path] = {*old, std::get<double>(setting.value.now)};
            }
            EXPECT_EQ(sum, rise);
            for (const auto& level : c.changes.items()) {
                if (level.key() != frame.gated.quality && level.key() != frame.gated.quality + " (default)" &&
                    !frame.gated.quality.empty())
                    continue;
                for (const auto& expected : level.value().items()) {
                    const auto entry = urp::get(frame.gated.derivation->source.settings, expected.key());
                    if (!entry || !entry->setting->matters() || !expected.value()[0].is_number()) continue;
                    EXPECT_EQ(told[expected.key()], expected.value()) << level.key() << " " << expected.key();
                }
            }
        }
        EXPECT_EQ(verdict.passed(), !costs_more);
    }
}

}  // namespace
}  // namespace tilecost::test
