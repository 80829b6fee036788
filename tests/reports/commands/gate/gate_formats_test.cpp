#include <gmock/gmock.h>

#include <algorithm>
#include <nlohmann/json.hpp>
#include <pugixml.hpp>
#include <set>

#include "analyzer/engine/check.hpp"
#include "reports/printers/printers.hpp"
#include "tests/support/gate_project.hpp"

namespace tilecost::test {
namespace {

using nlohmann::json;
using testing::HasSubstr;
using testing::Not;

/// The pull request that turns the plain scene into `frame`.
GateReport verdict_on(const std::string& rules, const std::string& frame) {
    const GateProject project("");
    project.check({"--update-baseline"});
    project.set_rules(rules);
    project.set_scene(frame);
    Inputs inputs(disk_files());
    return run_gate(inputs, {.budget_file = project.path("tilecost.json"), .version = "1.0.0"}).report;
}

const std::string mixed_rules = R"json("max_increase": {}, "max_per_frame": "27 MB", "max_memory": "8 MB",
    "max_per_second": "9 GB/s", "memoryless": ["Depth"], "levels": {"max_memory": "warning"},
    "waivers": [{"rule": "memoryless", "reason": "Agreed for the demo"}])json";

TEST(GateFormats, AWaiverShowsInEveryOne) {
    const GateReport report = verdict_on(mixed_rules, scene_frame(outline_pass));
    for (const std::string& text :
         {unwrapped(to_text(report_of(report, Output::Text))),
          to_markdown(report_of(report, Output::Markdown)), gate_json(report), gate_sarif(report),
          gate_junit(report), gate_code_quality(report), github_annotations(report), gate_csv(report)})
        EXPECT_THAT(text, HasSubstr("Agreed for the demo"));
}

TEST(GateFormats, JsonHasEachCheckWithItsBytesCulpritAndFix) {
    const json report = json::parse(gate_json(verdict_on(mixed_rules, scene_frame(outline_pass))));
    EXPECT_EQ(report["passed"], false);
    EXPECT_EQ(report["counts"], json::parse(R"({"passed": 1, "waived": 1, "warning": 1, "failed": 2})"));
    const json& frame = report["frames"][0];
    EXPECT_EQ(frame["baseline_bytes"], 12 << 20);
    EXPECT_EQ(frame["totals"]["total_bytes"], 28 << 20);
    const json& rise = frame["checks"][0];
    EXPECT_EQ(rise["rule"], "max_increase");
    EXPECT_EQ(rise["value"], 16 << 20);
    EXPECT_EQ(rise["culprit"], "Outline");
    EXPECT_EQ(rise["fix"]["saving_bytes"], 16 << 20);
}

json first_sarif_result(const std::string& frame) {
    return json::parse(gate_sarif(verdict_on(R"("max_increase": {})", frame)))["runs"][0]["results"][0];
}

TEST(GateFormats, SarifPointsAtTheSourceElseAtTheFrameFileUnderOneFingerprint) {
    const json with_source = first_sarif_result(scene_frame(outline_pass));
    EXPECT_EQ(with_source["locations"][0]["physicalLocation"],
              json::parse(
                  R"({"artifactLocation": {"uri": "Assets/My%20Outline.cs"}, "region": {"startLine": 42}})"));

    // Two lines further down, with other bytes, and a source that no forge could find.
    const std::string moved = "\n\n" + replaced(scene_frame(outline_pass), "Assets", "C:");
    const json without = first_sarif_result(replaced(moved, "D24S8", "D16"));
    EXPECT_EQ(
        without["locations"][0]["physicalLocation"],
        json::parse(R"({"artifactLocation": {"uri": "frames/scene.json"}, "region": {"startLine": 10}})"));
    EXPECT_EQ(without["partialFingerprints"], with_source["partialFingerprints"]);
}

TEST(GateFormats, PathsStartAtTheTopOfTheRepository) {
    const GateProject project("");
    project.set_scene(scene_frame(outline_pass));
    std::filesystem::create_directory(project.path("ci"));
    const std::string budget = project.write("ci/mobile.json", R"({"version": 1, "source_root": "../Game",
        "budgets": [{"frames": "../frames/*.json", "merged": [["Opaque", "Transparent"]]}]})");
    const std::string sarif = run_tilecost({"check", "--budget", budget, "--format", "sarif"}).out;
    EXPECT_THAT(sarif, HasSubstr(R"("Game/Assets/My%20Outline.cs")"));
    EXPECT_THAT(sarif, HasSubstr(R"("frames/scene.json")"));
}

TEST(GateFormats, CodeQualityListsEachBrokenCheckUnderItsOwnFingerprint) {
    const json issues = json::parse(gate_code_quality(verdict_on(mixed_rules, scene_frame(outline_pass))));
    std::vector<std::string> severities;
    std::set<std::string> fingerprints;
    for (const json& issue : issues) {
        severities.push_back(issue["severity"]);
        fingerprints.insert(issue["fingerprint"].get<std::string>());
    }
    EXPECT_THAT(severities, testing::ElementsAre("major", "major", "minor", "info"));
    EXPECT_EQ(fingerprints.size(), 4);
    EXPECT_EQ(issues[0]["location"],
              json::parse(R"({"path": "Assets/My Outline.cs", "lines": {"begin": 42}})"));
    EXPECT_EQ(gate_code_quality(verdict_on(R"("max_increase": {})", scene_frame())), "[]\n");
}

TEST(GateFormats, JunitNamesStayUniqueWhereRulesRepeat) {
    const std::string rules = replaced(mixed_rules, R"(["Depth"])", R"(["Depth", "Depth"])");
    pugi::xml_document xml;
    ASSERT_TRUE(xml.load_string(gate_junit(verdict_on(rules, scene_frame(outline_pass))).c_str()));
    std::set<std::string> names;
    for (const pugi::xpath_node& test : xml.select_nodes("//testcase"))
        names.insert(test.node().attribute("name").value());
    EXPECT_EQ(names.size(), 6);
    EXPECT_EQ(xml.select_nodes("/*[@tests=6][@failures=2][@skipped=2]/testsuite/testcase/failure").size(), 2);
}

TEST(GateFormats, AnnotationsComeLargestFirstAndKeepNamesAsText) {
    const std::string frame =
        replaced(replaced(scene_frame(outline_pass), R"("Outline")", R"("50%\n::stop-commands::x")"),
                 "My Outline", "a,b");
    const GateReport report = verdict_on(R"("max_per_frame": "27 MB", "max_memory": "1 MB")", frame);
    const std::string commands = github_annotations(report);
    // Memory is 11 MB over and traffic 1 MB. The third line warns that no rule judges the rise.
    EXPECT_THAT(commands,
                testing::StartsWith("::error file=Assets/a%2Cb.cs,line=42,title=tilecost max_memory::"));
    EXPECT_EQ(std::ranges::count(commands, '\n'), 3);
    EXPECT_THAT(commands, HasSubstr("50%25\\n"));
    EXPECT_THAT(to_text(report_of(report, Output::Text)), Not(testing::ContainsRegex("\n *::")));
}

TEST(GateFormats, OffersToAcceptARiseOnlyWhereThatPasses) {
    struct Case {
        const char* story;
        const char* rules;  ///< after "max_increase"
        const char* first;  ///< what must come before the command; null if nothing
    };
    // The frame goes from 12 MB to 28 MB, and its memory from 8 MB to 12 MB.
    const std::vector<Case> cases = {
        {"only the rise fails", "", nullptr},
        {"a limit only warns", R"(, "max_memory": "8 MB", "levels": {"max_memory": "warning"})", nullptr},
        {"a limit fails", R"(, "max_per_frame": "27 MB")", "First raise max_per_frame to"},
        {"one limit warns and one fails",
         R"(, "max_per_frame": "27 MB", "max_memory": "8 MB", "levels": {"max_per_frame": "warning"})",
         "raise max_memory to"},
        {"another budget fails", R"(}, {"name": "Old", "frames": ["frames/*.json"], "max_memory": "8 MB")",
         "also fails: see to that first."},
    };
    for (const Case& c : cases) {
        SCOPED_TRACE(c.story);
        const GateProject project(std::string(R"("max_increase": {})") + c.rules);
        project.check({"--update-baseline"});
        project.set_scene(scene_frame(outline_pass));
        for (const std::string format : {"text", "markdown", "junit"}) {
            const std::string report = unwrapped(project.check({"--format", format}).out);
            const auto offer = HasSubstr(format == "junit" ? "To accept it: tilecost" : "Accept the rise:");
            if (c.first == nullptr) {
                EXPECT_THAT(report, testing::AllOf(offer, Not(HasSubstr("not enough"))));
                continue;
            }
            EXPECT_THAT(report, testing::AllOf(Not(offer), HasSubstr("is not enough to pass")));
            if (format != "markdown") {
                EXPECT_THAT(report,
                            testing::ContainsRegex(std::string(c.first) + ".*Then run: tilecost check"));
            }
        }
        EXPECT_EQ(project.check({"--update-baseline"}).exit_code, c.first == nullptr ? 0 : 1);
    }
}

TEST(GateFormats, TheCommentIsOneLineWhenNothingChanged) {
    EXPECT_THAT(to_markdown(report_of(verdict_on(R"("max_increase": {})", scene_frame()), Output::Markdown)),
                testing::MatchesRegex("<!-- tilecost-check -->\n[^\n]*Passed[^\n]*\n"));
    const std::string changed = to_markdown(report_of(
        verdict_on(R"("max_increase": {"floor": "1 GB"})", scene_frame(outline_pass)), Output::Markdown));
    EXPECT_THAT(changed,
                testing::ContainsRegex("^<!-- tilecost-check -->\n.*Passed.*Outline.*<details>.*</details>"));
}

TEST(GateFormats, TheCommentFitsGitHubWhateverTheNames) {
    const std::string frame = replaced(scene_frame(outline_pass), "Outline", std::string(70'000, 'x'));
    const std::string comment = to_markdown(report_of(verdict_on(mixed_rules, frame), Output::Markdown));
    EXPECT_LE(comment.size(), 65'536);
    EXPECT_THAT(comment, HasSubstr("Failed: 2 of 5"));
}

}  // namespace
}  // namespace tilecost::test
