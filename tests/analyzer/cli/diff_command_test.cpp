#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "tests/support/run_tilecost.hpp"
#include "tests/support/test_files.hpp"

namespace tilecost {
namespace {

using testing::HasSubstr;

/// The pass or the texture of the case's fix must be named by a change that has bytes.
bool names_the_fix(const nlohmann::json& change, const nlohmann::json& fix) {
    const auto is_fixed_texture = [&](const nlohmann::json& row) {
        return !fix["texture"].is_null() && row["resource"] == fix["texture"];
    };
    return change["delta_bytes"] != 0 && (change["pass"] == fix["pass"] || is_fixed_texture(change));
}

TEST(DiffCommand, GivesEachFieldCaseItsSavingAndNamesTheEdit) {
    const test::ScratchFolder folder;
    std::size_t cases = 0;
    for (const auto& entry : std::filesystem::directory_iterator(test::reference_path("field-cases"))) {
        if (entry.path().extension() != ".json") continue;
        SCOPED_TRACE(entry.path().filename().string());
        const auto field_case = nlohmann::json::parse(test::read_file(entry.path()));
        const test::RunResult run =
            test::run_tilecost({"diff", folder.write("old.json", field_case["frame"].dump()),
                                folder.write("new.json", field_case["fixed"].dump()), "--format", "json"});
        ASSERT_EQ(run.exit_code, 0) << run.err;
        const auto report = nlohmann::json::parse(run.out);
        const auto delta = -field_case["expected_saving_bytes"].get<std::int64_t>();
        EXPECT_EQ(report["delta_bytes"], delta);
        EXPECT_EQ(report["new"]["totals"]["total_bytes"],
                  report["old"]["totals"]["total_bytes"].get<std::int64_t>() + delta);
        std::int64_t sum = 0;
        bool is_named = false;
        for (const auto& change : report["changes"]) {
            sum += change["delta_bytes"].get<std::int64_t>();
            is_named = is_named || names_the_fix(change, field_case["fix"]);
        }
        EXPECT_EQ(sum, delta);
        EXPECT_TRUE(is_named) << report["changes"].dump(1);
        ++cases;
    }
    EXPECT_EQ(cases, 20U);
}

/// With `between`, if any, in the middle of a render pass of one 1080p RGBA8 target.
std::string two_draws(const std::string& between, const std::string& settings = {}) {
    return R"({"version": 1, )" + settings +
           R"("textures": [{"name": "Screen", "format": "RGBA8", "backbuffer": true}],
               "passes": [{"name": "Opaque", "color": ["Screen"]},)" +
           (between.empty() ? ""
                            : R"({"type": "compute", "allow_culling": false, "name": ")" + between + "\"},") +
           R"({"name": "Transparent", "color": ["Screen"]}]})";
}

TEST(DiffCommand, KeepsAHostileNameAsTextInEveryFormat) {
    const test::ScratchFolder folder;
    const std::string was = folder.write("old.json", two_draws(""));
    const std::string now = folder.write("new.json", two_draws(R"(=a|<b>\u001b)"));
    const auto report = [&](const char* format) {
        return test::run_tilecost({"diff", was, now, "--format", format}).out;
    };
    EXPECT_THAT(report("text"),
                HasSubstr(R"(1. =a|<b>\x1b (new, compute) now sits between Opaque and Transparent)"));
    EXPECT_THAT(report("text"), HasSubstr("+15.8 MB"));
    EXPECT_THAT(report("csv"),
                HasSubstr(R"(1,pass_added,'=a|<b>\x1b,Opaque,Screen,store,8294400,497664000,)"));
    EXPECT_THAT(report("markdown"), testing::AllOf(HasSubstr("+15.8 MB"), testing::Not(HasSubstr("|<b>"))));
    EXPECT_EQ(nlohmann::json::parse(report("json"))["changes"][0]["pass"], "=a|<b>\x1b");
}

TEST(DiffCommand, WarnsWhenTheFramesAreNotLikeForLike) {
    const test::ScratchFolder folder;
    const std::string was = folder.write("old.json", two_draws(""));
    const std::string now = folder.write(
        "new.json",
        two_draws("", R"("resolution": [1280, 720], "compiler": "ideal", "platform": "ios-metal",)"));
    EXPECT_THAT(
        test::run_tilecost({"diff", was, now}).out,
        testing::AllOf(HasSubstr("Warning: The compilers differ"), HasSubstr("Warning: The platforms differ"),
                       HasSubstr("Warning: The resolutions differ")));
    const test::RunResult alike = test::run_tilecost(
        {"diff", was, now, "--resolution", "1080p", "--compiler", "ideal", "--platform", "ios-metal"});
    EXPECT_THAT(alike.out,
                testing::AllOf(HasSubstr("Traffic stays at 15.8 MB"), testing::Not(HasSubstr("Warning"))));
}

}  // namespace
}  // namespace tilecost
