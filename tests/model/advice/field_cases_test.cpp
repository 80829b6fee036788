#include <gmock/gmock.h>

#include <filesystem>
#include <map>
#include <nlohmann/json.hpp>

#include "model/base/names.hpp"
#include "reports/stored/frame_json.hpp"
#include "tests/model/advice/advised.hpp"
#include "tests/support/parse_frame.hpp"
#include "tests/support/test_files.hpp"

namespace tilecost {
namespace {

/// Reports whose frame does not show the cause, so that no fix can be found from it.
const std::map<std::string, std::string> known_gaps = {
    {"blur-covers-whole-screen", "nothing says which part of the blur is used"},
    {"headset-render-region", "nothing says which region would do"},
    {"small-draw-loads-whole-target", "it has no scissors; a capture has, and gets the fix"},
    {"landscape-rotated-afterwards", "nothing says that the last pass only turns the picture"},
};

void expect_reported_fixes(const char* folder, int least_cases) {
    int cases = 0;
    for (const auto& entry : std::filesystem::directory_iterator(test::reference_path(folder))) {
        if (entry.path().extension() != ".json") continue;
        ++cases;
        SCOPED_TRACE(entry.path().filename().string());
        const auto report = nlohmann::json::parse(test::read_file(entry.path()));
        const Frame frame = test::parse_frame(report["frame"].dump());
        const auto expected = report["expected_saving_bytes"].get<Bytes>();
        const Advice advice = test::advised(frame);
        const auto found = std::ranges::find_if(advice.fixes, [&](const Fix& fix) {
            return name_of(fix.kind) == report["fix"]["kind"].get<std::string>() &&
                   fix.saving_bytes == expected;
        });
        EXPECT_EQ(found == advice.fixes.end(), known_gaps.contains(entry.path().stem().string()));
        if (found == advice.fixes.end()) continue;
        EXPECT_EQ(
            test::price_of(frame) - test::price_of(test::parse_frame(frame_json(fixed_frame(frame, *found)))),
            expected);
    }
    EXPECT_GE(cases, least_cases);
}

TEST(FieldCases, OffersTheReportedKindOfFixWithItsWholeSaving) {
    expect_reported_fixes("field-cases", 20);
    expect_reported_fixes("faults/advice", 11);
}

}  // namespace
}  // namespace tilecost
