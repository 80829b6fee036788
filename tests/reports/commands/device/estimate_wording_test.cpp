#include "reports/commands/device/estimate_wording.hpp"

#include <gmock/gmock.h>

#include "analyzer/importers/device/device_file.hpp"
#include "tests/support/parse_frame.hpp"

#include "tests/support/test_files.hpp"

namespace tilecost {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::StartsWith;

Frame wide_scene_and_blit() {
    return test::parse_frame(R"({"version": 1, "resolution": [1000, 1000], "fps": 50,
      "textures": [{"name": "HDR", "format": "RGBA32F", "samples": 4}, {"name": "Out", "format": "RGBA8", "imported": true}],
      "passes": [{"name": "Scene", "color": ["HDR"]},
                 {"name": "Blit", "color": [{"texture": "Out", "access": "write_all"}], "textures": ["HDR"]}]})");
}

std::vector<std::string> notices_on(const std::string& device) {
    const Frame frame = wide_scene_and_blit();
    const PricedPlan priced = price_shipped(frame);
    std::vector<std::string> lines;
    for (const Notice& notice :
         device_notices(frame, priced.plan, estimate(frame, priced, {load_device(device)}), Units::Decimal))
        lines.push_back(notice.rule + ": " + notice.text);
    return lines;
}

TEST(EstimateWording, GivesTheRangeAndRoundsThePower) {
    const Frame frame = wide_scene_and_blit();
    // 32 MB raw and 4 MB x 0.464; 1.693 GB/s x 90, 1.674 x 80 and 1.704 x 100.
    EXPECT_EQ(estimate_sentence(frame, estimate(frame, price_shipped(frame), {load_device("mali-g76")}),
                                Units::Decimal),
              "Estimate for Arm Mali-G76 with AFBC: about 33.9 MB (33.5 MB to 34.1 MB) a frame, 1.69 GB/s, "
              "and about "
              "150 mW (130 to 170) of DRAM power.");
}

TEST(EstimateWording, MaliWarnsOfTheBudgetAndNamesWhatStaysRaw) {
    EXPECT_THAT(
        notices_on("mali-g76"),
        ElementsAre(
            StartsWith("over_tile_budget: The render pass of Scene needs 512 bits a pixel"),
            "stays_uncompressed: 32.0 MB a frame gets no AFBC on Arm Mali-G76: HDR (R32G32B32A32_SFloat).",
            HasSubstr("estimates, not measurements")));
}

TEST(EstimateWording, AdrenoHasBinsDirectModeAndAnAssumedRatio) {
    EXPECT_THAT(notices_on("quest-2"),
                ElementsAre(StartsWith("stays_uncompressed"), StartsWith("bins: The render pass of Scene"),
                            StartsWith("direct_mode: The driver may draw Blit"), StartsWith("estimate_basis"),
                            HasSubstr("Assumed for Meta Quest 2 (Adreno 650): compressed ratio")));
}

TEST(EstimateWording, AppleSaysThatNoMeasurementBacksIt) {
    EXPECT_THAT(notices_on("apple-a15"), testing::Contains(HasSubstr("No measurement on this device backs")));
}

}  // namespace
}  // namespace tilecost
