#include <gmock/gmock.h>

#include "analyzer/engine/check.hpp"
#include "analyzer/engine/use_cases.hpp"
#include "tests/support/test_files.hpp"

namespace tilecost {
namespace {

using testing::HasSubstr;

class WhatIfsInMemory : public testing::Test {
  protected:
    std::shared_ptr<const Source> corpus(const std::string& path) {
        files.add(path, test::read_file(test::source_path("corpus/" + path)));
        return inputs.open(path);
    }

    /// Passes of 100x100 pixels, on a multisampled "MS" and the plain "A", "B" and "Screen".
    Bytes total_with_one_sample(const std::string& passes) {
        files.add("frame.json",
                  R"({"version": 1, "resolution": [100, 100], "msaa": 4, "compiler": "ideal", "textures": [
            {"name": "MS", "format": "RGBA8", "samples": "msaa", "bind_ms": true},
            {"name": "A", "format": "RGBA8"}, {"name": "B", "format": "RGBA8"},
            {"name": "Screen", "format": "RGBA8", "backbuffer": true}], "passes": [)" +
                      passes + "]}");
        return price_shipped(inputs.open("frame.json")->build({{"msaa", "1"}}).frame).bill.totals.total_bytes;
    }

    MemoryFiles files;
    Inputs inputs{files};
};

TEST_F(WhatIfsInMemory, ACaptureWithOneSampleDrawsStraightToTheScreen) {
    const Frame frame = corpus("captures/msaa-dynamic.gfxr10.jsonl.gz")->build({{"msaa", "1"}}).frame;
    const Totals totals = price_shipped(frame).bill.totals;
    EXPECT_EQ(totals.total_bytes, 1280 * 720 * (4 + 5));
    EXPECT_EQ(totals.resolve_bytes, 0);
}

TEST_F(WhatIfsInMemory, OneSampleDropsEachResolveThatIsNotACopy) {
    constexpr Bytes image = 40'000;
    EXPECT_EQ(total_with_one_sample(R"(
        {"name": "Draw", "color": [{"texture": "MS", "access": "write_all"}]},
        {"name": "Resolve", "type": "resolve", "textures": ["MS", {"texture": "Screen", "access": "write_all"}]})"),
              image);
    // Two stores and two samples, then the screen.
    EXPECT_EQ(total_with_one_sample(R"(
        {"name": "Left", "color": [{"texture": "MS", "access": "write_all", "resolve_to": "A"}]},
        {"name": "Right", "color": [{"texture": "MS", "access": "write_all", "resolve_to": "B"}]},
        {"name": "Join", "color": [{"texture": "Screen", "access": "write_all"}], "textures": ["A", "B"]})"),
              5 * image);
    // The water samples a copy: it is written and read, MS is stored and loaded, and then the screen is
    // written.
    EXPECT_EQ(total_with_one_sample(R"(
        {"name": "Opaque", "color": [{"texture": "MS", "access": "write_all", "resolve_to": "A"}]},
        {"name": "Water", "color": [{"texture": "MS", "resolve_to": "Screen"}], "textures": ["A"]})"),
              5 * image);
}

TEST_F(WhatIfsInMemory, ACaptureKeepsItsFindingsUnderAnyRuleSet) {
    const auto capture = corpus("captures/msaa-dynamic.gfxr10.jsonl.gz");
    const auto rules_found = [&](const Overrides& overrides) {
        std::vector<FindingRule> rules;
        for (const Finding& finding : run_analysis({{capture, overrides}}).analysis.findings)
            rules.push_back(finding.rule);
        return rules;
    };
    EXPECT_THAT(rules_found({}), testing::Contains(FindingRule::StoreNeverRead));
    EXPECT_EQ(rules_found({{"compiler", "unity-6.5"}}), rules_found({}));
}

TEST_F(WhatIfsInMemory, NoFigureIsLabelledWithSamplesThatNoTextureHas) {
    const auto deferred = corpus("frames/deferred.json");
    EXPECT_EQ(deferred->build({{"msaa", "4"}}).frame.msaa, 1U);
    const SweepReport report = run_sweep({{deferred}, {{"msaa", "1"}, {"msaa", "4"}}});
    const Sweep& sweep = report.sweep;
    EXPECT_THAT(sweep_json(report), testing::ContainsRegex(R"("asked_msaa": ?4)"));
    EXPECT_EQ(sweep.cells.at(1).msaa, 1U);
    EXPECT_EQ(cell_label(sweep, sweep.cells[1]), "no MSAA (4 asked)");
}

TEST_F(WhatIfsInMemory, ASweptNumberSaysWhatItCounts) {
    const Sweep sweep =
        run_sweep({{corpus("frames/deferred.json")}, {{"triangles", "1000"}, {"triangles", "2000"}}}).sweep;
    EXPECT_EQ(cell_label(sweep, sweep.cells.at(1)), "2000 triangles");
}

TEST_F(WhatIfsInMemory, TheGateSaysWhenADeviceChangesThePlatform) {
    corpus("frames/deferred.json");
    files.add(
        "tilecost.json",
        R"({"version": 1, "budgets": [{"frames": "frames/*", "device": "apple-a15", "max_memory": "1 GB"}]})");
    EXPECT_THAT(gate_json(run_gate(inputs, {}).report),
                HasSubstr("judged on ios-metal, not on its own android-vulkan"));
}

}  // namespace
}  // namespace tilecost
