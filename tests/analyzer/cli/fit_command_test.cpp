#include <fmt/format.h>
#include <gmock/gmock.h>

#include <cstdlib>
#include <nlohmann/json.hpp>

#include "tests/support/run_tilecost.hpp"
#include "tests/support/unity_projects.hpp"

namespace tilecost {
namespace {

using testing::HasSubstr;

nlohmann::json fit_run_json(std::vector<std::string> words) {
    words.insert(words.end(), {"--format", "json"});
    const test::RunResult result = test::run_tilecost(words);
    EXPECT_EQ(result.exit_code, 0) << result.err;
    return nlohmann::json::parse(result.out);
}

Bytes total_under(const std::string& project, const nlohmann::json& set) {
    std::vector<std::string> words = {"analyze", project};
    for (const auto& item : set.items())
        words.insert(words.end(), {"--set", item.key() + "=" + item.value().dump()});
    return fit_run_json(words)["after"]["totals"]["total_bytes"];
}

TEST(FitBudget, APatchGivesEachProjectItsPromisedTotal) {
    std::vector<std::string> names = {"example"};
    if (const std::string archives = test::reference_path("projects/projects");
        std::filesystem::exists(archives)) {
        for (const auto& entry : std::filesystem::directory_iterator(archives))
            names.push_back(entry.path().stem().stem().string());
    }
    int patched = 0;
    for (const std::string& name : names) {
        const test::ScratchFolder scratch;
        const std::string original = test::reference_project(name, scratch);
        if (test::run_tilecost({"import", original, "--settings"}).exit_code != 0) continue;  // not URP
        const Bytes total = total_under(original, nlohmann::json::object());
        for (const Bytes percent : {90, 70, 50}) {
            SCOPED_TRACE(name + " at " + std::to_string(percent));
            const Bytes limit = total * percent / 100;
            const std::string patch = scratch.path("fit.patch");
            const auto fit =
                fit_run_json({"advise", original, "--fit", std::to_string(limit) + " B", "-o", patch})["fit"];
            const auto& plan = fit["plans"][0];
            EXPECT_EQ(fit["reached"], plan["total_bytes"] <= limit);
            EXPECT_EQ(total_under(original, plan["set"]), plan["total_bytes"]);
            if (plan["set"].empty() || !fit["patch"]["left_out"].empty()) continue;

            const std::string copy = scratch.path("copy-" + std::to_string(percent));
            std::filesystem::copy(original, copy, std::filesystem::copy_options::recursive);
            const std::string top = std::filesystem::exists(copy + "/Assets") ? copy : copy + "/*";
            ASSERT_EQ(std::system(fmt::format("cd {} && patch -s -p1 --binary -i {}", top, patch).c_str()),
                      0);
            EXPECT_EQ(total_under(copy, nlohmann::json::object()), plan["total_bytes"]);
            ++patched;
        }
    }
    EXPECT_GE(patched, 3);
}

nlohmann::json fix_that_sets(const nlohmann::json& advice, const std::string& path) {
    for (const auto& fix : advice["fixes"]) {
        if (fix.contains("set") && fix["set"].size() == 1 && fix["set"].contains(path)) return fix;
    }
    ADD_FAILURE() << path;
    return {};
}

TEST(ProjectAdvice, HdrThatAnotherSceneNeedsGoesOnlyFromThisCamera) {
    const auto advice = fit_run_json({"advise", test::source_path("corpus/project"), "--quality", "High",
                                      "--scene", "Menu", "--set", "hdr-precision=64"});
    EXPECT_EQ(fix_that_sets(advice, "asset.m_SupportsHDR")["safety"], "trade_off");
    EXPECT_EQ(fix_that_sets(advice, "camera.m_HDR")["safety"], "check");
}

TEST(ProjectAdvice, ABloomFixGoesToTheProfileThatHasBloomOn) {
    auto fix =
        fix_that_sets(fit_run_json({"advise", test::source_path("corpus/project"), "--quality", "High"}),
                      "volume.Bloom.downscale");
    EXPECT_EQ(fix["how"],
              "Volume > Bloom > Downscale (tick its box): from Half to Quarter "
              "(Assets/Settings/LanternGlow.asset:30).");
}

TEST(ProjectAdvice, TheHeadlineCountsNoFixInUnitysPackage) {
    const std::vector<std::string> words = {"advise", test::source_path("corpus/frames/post-stack.json")};
    const auto advice = fit_run_json(words);
    EXPECT_GT(advice["avoidable_bytes"], 0);
    EXPECT_EQ(advice["avoidable_without_package_bytes"], 0);
    EXPECT_THAT(test::run_tilecost(words).out, testing::Not(HasSubstr("--accept")));
}

TEST(ProjectAdvice, TheSetOfAnExportsFixWorksOnSettings) {
    for (const std::string name : {"depth-after-opaques", "post-stack"}) {
        const auto advice = fit_run_json({"advise", test::source_path("corpus/frames/" + name + ".json")});
        for (const auto& fix : advice["fixes"]) {
            if (!fix.contains("settings")) continue;
            std::vector<std::string> words = {"import", test::source_path("corpus/settings/quest.json")};
            for (const auto& item : fix.at("set").items())
                words.insert(words.end(), {"--set", item.key() + "=" + item.value().get<std::string>()});
            EXPECT_EQ(test::run_tilecost(words).exit_code, 0) << fix["title"];
        }
    }
}

TEST(FitBudget, ARateIsALimitForEachFrame) {
    const std::string settings = test::source_path("corpus/settings/high-end-phone.json");
    const auto fit =
        fit_run_json({"advise", settings, "--fps", "30", "--fit", "3 GB/s", "--units", "decimal"})["fit"];
    EXPECT_EQ(fit["limit_bytes"], 100'000'000);
}

TEST(FitBudget, WhatCannotBeFittedSaysWhy) {
    const test::ScratchFolder scratch;
    const std::string project = test::source_path("corpus/project");
    const std::string patch = scratch.path("a.patch");
    const std::vector<std::pair<std::vector<std::string>, const char*>> cases = {
        {{"advise", test::source_path("corpus/frames/taa.json"), "--fit", "9 MB"}, "finished frame"},
        {{"advise", test::source_path("corpus/settings/quest.json"), "--fit", "9 MB", "-o", patch},
         "settings file"},
        {{"advise", project, "-o", patch}, "--fit"},
        {{"advise", project, "--fit", "60"}, "MB"},
        {{"advise", project, "--keep", "blom"}, "\"bloom\"?"},
    };
    for (const auto& [words, cause] : cases) {
        const test::RunResult result = test::run_tilecost(words);
        EXPECT_EQ(result.exit_code, 2) << cause;
        EXPECT_THAT(result.err, HasSubstr(cause));
    }
    EXPECT_FALSE(std::filesystem::exists(patch));
}

}  // namespace
}  // namespace tilecost
