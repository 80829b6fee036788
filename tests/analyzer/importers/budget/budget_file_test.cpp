#include "analyzer/importers/budget/budget_file.hpp"

#include <gmock/gmock.h>

#include "analyzer/importers/budget/baseline_file.hpp"
#include "analyzer/importers/budget/budget_paths.hpp"
#include "tests/support/gate_project.hpp"
#include "tests/support/parse_frame.hpp"

#include "tests/support/test_files.hpp"

namespace tilecost::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

BudgetFile budget_of_text(const std::string& text, const std::string& file = "tilecost.json") {
    return read_budget_file(disk_files(), JsonDocument(text, file).root());
}

BudgetFile budget_with(const std::string& keys, const std::string& top_keys = "") {
    return budget_of_text(R"({"version": 1, )" + top_keys + R"("budgets": [{"frames": ["a.json"], )" + keys +
                          "}]}");
}

TEST(BudgetFile, ReadsLimitsAsPeopleTypeThem) {
    const std::vector<std::pair<const char*, Bytes>> cases = {
        {R"("max_per_frame": "120MB")", 125'829'120},
        {R"("max_per_frame": " 120 mb ")", 125'829'120},
        {R"("max_per_frame": "120 MiB / frame")", 125'829'120},
        {R"("max_per_frame": "１２０　ＭＢ")", 125'829'120},
        {R"("max_per_frame": "120\u00a0MB")", 125'829'120},
        {R"("max_per_frame": ".5 kB")", 512},
        {R"("max_per_frame": "0.1 MB")", 104'857},
        {R"("max_memory": "0 B")", 0},
        {R"("max_per_second": "6 GB/s")", 6'442'450'944},
        {R"("max_per_second": "1.5gb")", 1'610'612'736},
    };
    for (const auto& [keys, bytes] : cases)
        EXPECT_EQ(budget_with(keys).budgets[0].requirements.at(0).limit, bytes) << keys;
}

TEST(BudgetFile, MegabytesFollowItsUnitsButMebibytesDoNot) {
    const Budget budget =
        budget_with(R"("max_per_frame": "0.29 MB", "max_memory": "1 MiB")", R"("units": "decimal", )")
            .budgets[0];
    EXPECT_EQ(budget.find(GateRule::MaxPerFrame)->limit, 290'000);
    EXPECT_EQ(budget.find(GateRule::MaxMemory)->limit, 1'048'576);
}

TEST(BudgetFile, NamesTheCauseOfEachSlip) {
    const std::vector<std::pair<const char*, const char*>> cases = {
        {R"("max_per_frame": 120)", R"(tilecost.json:1:68: "max_per_frame" is 120, which has no unit)"},
        {R"("max_per_frame": "120")", "has no unit"},
        {R"("max_per_frame": "120 M")", "unknown unit"},
        {R"("max_per_frame": "1e3 MB")", "unknown unit"},
        {R"("max_per_frame": "1,200 MB")", "has a comma"},
        {R"("max_per_frame": "-1 MB")", "a number of 0 or more"},
        {R"("max_per_frame": "6 GB/s")", "is a rate, where a size belongs"},
        {R"("max_per_frame": "99999999999999999999 GB")", "more than any frame"},
        {R"("max_per_frame": null)", "max_per_frame"},
        {R"("max_per_second": "6 Gb/s")", "bits or bytes"},
        {R"("max_per_frmae": "1 MB")", R"(Did you mean "max_per_frame"?)"},
        {R"("max_memory": "1 MB", "max_memory": "1 GB")", "max_memory"},
        {R"("max_increase": 2)", R"({"percent": 2, "floor": "1 MB"})"},
        {R"("max_increase": {"precent": 2})", R"(Did you mean "percent"?)"},
        {R"("max_increase": {"floor": 1})", "has no unit"},
        {R"("passes": {"Bloom": {}})", "has no limit"},
        {R"("passes": {"Bloom": "20 MB"})", R"({"max_per_frame": "20 MB"})"},
        {R"("merged": ["A", "B"])", "a list of groups"},
        {R"("tile_only": "true")", "tile_only"},
        {R"("level": "warn")", "warning"},
        {R"("levels": {"memoryles": "warning"})", R"(Did you mean "memoryless"?)"},
        {R"("compression": "none")", R"(needs a "device")"},
        {R"("waivers": [{"rule": "merged"}])", "reason"},
        {R"("waivers": [{"rule": "merged", "reason": " 　"}])", "Say why"},
        {R"("waivers": [{"rule": "max_memory", "pass": "A", "reason": "B"}])", "cannot be narrowed"},
        {R"("name": "A"}, {"name": "A", "frames": "b.json")", "Two budgets are named"},
        {R"("name": "A"}, {"frames": [])", R"("frames" is empty)"},
        {R"("name": "A"}, {"frames": ["frames\forest.json"])", "double each backslash"},
    };
    for (const auto& slip : cases)
        EXPECT_THAT(refusal_of([&] { budget_with(slip.first); }), HasSubstr(slip.second));
    EXPECT_THAT(refusal_of([] { budget_of_text(R"({"version": 1, "budgets": []})"); }),
                HasSubstr("is empty"));
}

TEST(BudgetFile, TakesCommentsAByteOrderMarkAndWindowsPaths) {
    const BudgetFile file = budget_of_text(
        "\xEF\xBB\xBF// 予算\r\n"
        R"({"version": 1, "baseline": "ci\\base.json", /* all */ "budgets": [{"frames": [".\\frames\\*.json"]}]})");
    EXPECT_EQ(file.baseline, "ci/base.json");
    EXPECT_EQ(file.budgets[0].frames[0].text, "./frames/*.json");
}

TEST(BudgetFile, ABudgetsOwnAgeAndPlatformWin) {
    const BudgetFile file = budget_with(
        R"("device": "apple-a15"}, {"frames": "b.json", "max_age_days": 7, "device": "apple-a15", "platform": "desktop")",
        R"("max_age_days": 30, )");
    EXPECT_EQ(file.budgets[0].find(GateRule::MaxAgeDays)->limit, 30);
    EXPECT_EQ(file.budgets[0].what_if.platform, Platform::IosMetal);
    EXPECT_EQ(file.budgets[1].find(GateRule::MaxAgeDays)->limit, 7);
    EXPECT_EQ(file.budgets[1].what_if.platform, Platform::Desktop);
}

TEST(BudgetFile, GlobsFindFramesAndNothingElse) {
    const ScratchFolder folder;
    std::filesystem::create_directories(folder.path("森/deep"));
    for (const char* name : {"tilecost.json", "tilecost.baseline.json", "b.json", "A.JSON", "b.json.meta",
                             ".hidden.json", "森/c.json", "森/deep/d.json"})
        folder.write(name, "");
    const auto found = [&](const std::string& patterns) {
        const BudgetFile file = budget_of_text(
            R"({"version": 1, "budgets": [{"frames": [)" + patterns + "]}]}", folder.path("tilecost.json"));
        return find_frame_files(disk_files(), file, file.budgets[0]);
    };
    EXPECT_THAT(found(R"("*.json", "./b.json", "*")"), ElementsAre("A.JSON", "b.json"));
    EXPECT_THAT(found(R"("?/*.json")"), ElementsAre("森/c.json"));
    EXPECT_THAT(found(R"("森/**/*.json")"), ElementsAre("森/c.json", "森/deep/d.json"));
    EXPECT_THAT(refusal_of([&] { found(R"("b.json", "gone/*.json")"); }),
                HasSubstr(R"("gone/*.json" matches no frame file)"));
    EXPECT_THAT(refusal_of([&] { found(R"("森")"); }), HasSubstr(R"(Write "森/*.json")"));
    EXPECT_THAT(refusal_of([&] { found(R"("Q:\\game\\a.json")"); }), HasSubstr("drive letter"));
}

// The files in tests/data/stored are never edited: every later tilecost must read them.
TEST(StoredGateFiles, Version1IsStillRead) {
    const BudgetFile file = read_budget_file(
        disk_files(),
        JsonDocument::open(disk_files(), source_path("tests/data/stored/budget-v1.json")).root());
    const Budget& budget = file.budgets.at(0);
    EXPECT_EQ(budget.find(GateRule::MaxPerFrame)->limit, 13'000'000);
    EXPECT_EQ(budget.requirements.size(), 12);
    EXPECT_EQ(budget.waivers.at(0).up_to, 9'000'000);

    const Baseline baseline = read_baseline(
        JsonDocument::open(disk_files(), source_path("tests/data/stored/baseline-v1.json")).root());
    EXPECT_EQ(baseline.find("Phones", "budget-v1-input.json")->total_bytes, 12 << 20);

    const RunResult run = run_tilecost({"check", "--budget", file.file, "--today", "2026-03-14"});
    EXPECT_EQ(run.exit_code, 0) << run.err << run.out;
}

TEST(StoredGateFiles, ANewerVersionSaysToUpgrade) {
    const JsonDocument newer(R"({"version": 2, "key_of_the_future": true})", "newer.json");
    EXPECT_THAT(refusal_of([&] { read_budget_file(disk_files(), newer.root()); }), HasSubstr("pgrade"));
    EXPECT_THAT(refusal_of([&] { read_baseline(newer.root()); }), HasSubstr("pgrade"));
}

}  // namespace
}  // namespace tilecost::test
