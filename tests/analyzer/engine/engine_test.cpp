#include <gmock/gmock.h>

#include <nlohmann/json.hpp>
#include <set>

#include "analyzer/engine/check.hpp"
#include "analyzer/engine/use_cases.hpp"
#include "analyzer/importers/budget/budget_file.hpp"
#include "analyzer/importers/device/device_file.hpp"
#include "model/scenario/values.hpp"
#include "tests/support/gzipped.hpp"
#include "tests/support/parse_frame.hpp"

namespace tilecost {
namespace {

using testing::HasSubstr;

/// One RGBA8 store of 8,294,400 bytes.
constexpr const char* stored_screen = R"({"version": 1,
    "textures": [{"name": "Screen", "format": "RGBA8", "backbuffer": true, "clear": true}],
    "passes": [{"name": "Draw", "color": ["Screen"]}]})";

class EngineInMemory : public testing::Test {
  protected:
    void SetUp() override { files.add("frames/森.json", stored_screen); }

    GateReport check(const GateRequest& request) {
        const GateResult result = run_gate(inputs, request);
        for (const FileToWrite& file : result.files) files.add(file.path, file.content);
        return result.report;
    }

    MemoryFiles files;
    Inputs inputs{files};
};

TEST_F(EngineInMemory, AnalyzesAPackedFrameUnderOverrides) {
    files.add("packed", test::gzipped(stored_screen));
    const AnalysisReport report =
        run_analysis({{inputs.open("packed"), {read_override("resolution", "720p")}}});
    EXPECT_EQ(report.analysis.after.bill.totals.total_bytes, 1280 * 720 * 4);
    EXPECT_THAT(inputs.paths_read(), testing::ElementsAre("packed"));
}

TEST_F(EngineInMemory, ReadsASourceOnceWhileItIsHeld) {
    const auto source = inputs.open("frames/森.json");
    EXPECT_EQ(inputs.open("frames/森.json"), source);
    EXPECT_EQ(inputs.paths_read().size(), 1U);
}

TEST_F(EngineInMemory, AFinishedFrameRefusesAKnobOfSettings) {
    EXPECT_THAT(test::refusal_of([&] {
                    (void)inputs.open("frames/森.json")->build({{"set", "hdr=off"}});
                }),
                HasSubstr("--set needs settings"));
}

TEST_F(EngineInMemory, GatesARiseWithTheFilesThatInitGave) {
    check({.mode = GateMode::Init, .operands = {"frames/*.json"}, .overrides = {{"fps", "30"}}});
    EXPECT_THAT(inputs.paths_read(), testing::ElementsAre("frames/森.json"));
    EXPECT_THAT(files.open("tilecost.json").read_all(1 << 20), HasSubstr(R"("fps": 30)"));
    EXPECT_TRUE(check({}).verdict.passed());
    std::string wider = stored_screen;
    files.add("frames/森.json", wider.replace(wider.find("RGBA8"), 5, "RGBA16F"));
    EXPECT_FALSE(check({}).verdict.passed());
}

TEST_F(EngineInMemory, CalibratesFromATableAndGivesTheDeviceFile) {
    std::string wider = stored_screen;
    files.add("frames/wide.json", wider.replace(wider.find("RGBA8"), 5, "RGBA16F"));
    // Each is its raw store and 1,000,000 bytes.
    files.add("frames/table.csv",
              "frame,compression,write (B/frame)\n森.json,none,9294400\nwide.json,none,17588800\n");
    const auto result = run_calibration(inputs, {.table_file = "frames/table.csv",
                                                 .base = load_device(files, "mali-g76"),
                                                 .device_file = "ours.json"});
    EXPECT_NEAR(result.report.calibration.uncompressed_ratio.value().likely, 1, 1e-6);
    EXPECT_THAT(result.files.at(0).content, HasSubstr(R"("name": "ours")"));
    EXPECT_FALSE(files.exists("ours.json"));
}

TEST_F(EngineInMemory, ABudgetTakesASizeByItsName) {
    files.add(
        "tilecost.json",
        R"({"version": 1, "budgets": [{"frames": "frames/*", "resolution": "720p", "max_per_frame": "3686400 B"}]})");
    EXPECT_TRUE(check({}).verdict.passed());
    files.add("tilecost.json", R"({"version": 1, "budgets": [{"frames": "frames/*", "resolution": "72p"}]})");
    EXPECT_THAT(test::refusal_of([&] { check({}); }),
                HasSubstr(R"(tilecost.json:1:65: "resolution" must be)"));
}

const Overrides one_of_each_shape = {{"resolution", "1280x720"},
                                     {"fps", "59.94"},
                                     {"msaa", "4"},
                                     {"set-format", "_Camera*=R8G8B8A8_UNorm"},
                                     {"without", "Bloom"},
                                     {"without", "SSAO"},
                                     {"compiler", "ideal"},
                                     {"platform", "quest"},
                                     {"set", "render-scale=0.8"},
                                     {"set", "hdr=off"},
                                     {"profile", "Store"}};

TEST(Knobs, SurviveABudgetAndTheLibrarysForm) {
    Json budget;
    add_what_if_keys(budget, one_of_each_shape);
    EXPECT_EQ(read_what_if_keys(JsonDocument(budget.dump(), "budget").root()), one_of_each_shape);
    EXPECT_EQ(overrides_of(what_if_of(one_of_each_shape)), one_of_each_shape);
}

TEST(Knobs, TheReleasedKindsAreTheFirstRows) {
    using Kind = WhatIfEffect::Kind;
    std::vector<std::string_view> options;
    for (const Kind kind : {Kind::Resolution, Kind::Fps, Kind::Msaa, Kind::Format, Kind::Without,
                            Kind::Compiler, Kind::Platform})
        options.push_back(knob_of(kind).option);
    EXPECT_THAT(options, testing::ElementsAre("resolution", "fps", "msaa", "set-format", "without",
                                              "compiler", "platform"));
}

TEST(Knobs, TheBudgetsSchemaHasEachWithItsChoices) {
    const auto schema =
        nlohmann::json::parse(test::read_file(test::source_path("corpus/schemas/budget.schema.json")));
    const auto& keys = schema.at("$defs").at("budget").at("properties");
    for (const Knob& knob : knobs()) {
        if (knob.key.empty()) continue;
        const auto& key = keys.at(std::string(knob.key));
        EXPECT_EQ(key.value("type", nlohmann::json()) == "object", knob.type.shape == ValueShape::Pairs)
            << knob.key;
        std::set<std::string> allowed;
        for (const auto& value : key.value("enum", nlohmann::json::array()))
            allowed.insert(
                knob.type.read(knob.option, value.is_string() ? value.get<std::string>() : value.dump()));
        EXPECT_EQ(allowed, std::set<std::string>(knob.type.choices.begin(), knob.type.choices.end()))
            << knob.key;
    }
}

}  // namespace
}  // namespace tilecost
