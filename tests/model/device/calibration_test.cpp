#include "model/device/calibration.hpp"

#include <gmock/gmock.h>

#include <numeric>
#include <random>

#include "analyzer/importers/device/device_file.hpp"
#include "model/device/nnls.hpp"
#include "tests/support/parse_frame.hpp"

#include "tests/support/test_files.hpp"

namespace tilecost {
namespace {

using testing::DoubleNear;
using testing::ElementsAre;
using testing::HasSubstr;

TEST(Nnls, HoldsAtZeroWhatPlainLeastSquaresWouldMakeNegative) {
    // The line through these is 2x - 1. Through the origin, its slope is (1 + 6 + 15) / 14.
    EXPECT_THAT(solve_nnls({{1, 1}, {2, 1}, {3, 1}}, {1, 3, 5}),
                ElementsAre(DoubleNear(22.0 / 14, 1e-12), 0));
    EXPECT_THAT(solve_nnls({{1, 0}, {0, 1}}, {-1, -2}), ElementsAre(0, 0));
}

// The Karush-Kuhn-Tucker conditions: no term can move in an allowed direction that lowers the error.
TEST(Nnls, FindsTheOptimumOfRandomProblems) {
    std::mt19937 random(7);
    const auto draw = [&] { return static_cast<double>(random() % 2001) / 1000 - 1; };
    for (int problem = 0; problem < 100; ++problem) {
        std::vector<std::vector<double>> rows(8, std::vector<double>(6));
        std::vector<double> targets(8);
        for (auto& row : rows) std::ranges::generate(row, draw);
        std::ranges::generate(targets, draw);
        const std::vector<double> x = solve_nnls(rows, targets);
        for (std::size_t term = 0; term < x.size(); ++term) {
            double slope = 0;
            for (std::size_t row = 0; row < rows.size(); ++row)
                slope += rows[row][term] *
                         (targets[row] - std::inner_product(x.begin(), x.end(), rows[row].begin(), 0.0));
            EXPECT_GE(x[term], 0) << problem;
            EXPECT_LE(x[term] > 0 ? std::abs(slope) : slope, 1e-8) << problem;
        }
    }
}

struct MegabyteCapture {
    const char* scene;
    Bytes compressible;
    Bytes other;
    Bytes measured;
};

Calibration calibrate_writes(const std::vector<MegabyteCapture>& captures,
                             bool keep_uncompressed_ratio = false) {
    CalibrationInput input{"table.csv", {}, keep_uncompressed_ratio};
    for (const MegabyteCapture& c : captures) {
        input.readings.push_back({input.readings.size(), "frame", c.scene, Direction::Write,
                                  c.measured * 1'000'000, c.compressible * 1'000'000, c.other * 1'000'000});
    }
    return calibrate(input, load_device("mali-g76"));
}

double likely_or_zero(const std::optional<Spread>& ratio) {
    return ratio ? ratio->likely : 0;
}

TEST(Calibration, RecoversBothRatiosAndABaselineForEachScene) {
    // 0.6 and 1.1, over baselines of 5 and 20.
    const Calibration result = calibrate_writes(
        {{"A", 10, 0, 11}, {"A", 30, 0, 23}, {"A", 10, 40, 55}, {"B", 20, 10, 43}, {"B", 50, 20, 72}});
    EXPECT_EQ(likely_or_zero(result.compressed_ratio), 0.6);
    EXPECT_EQ(likely_or_zero(result.uncompressed_ratio), 1.1);
    ASSERT_EQ(result.baselines.size(), 2U);
    EXPECT_EQ(result.baselines[0].bytes, 5'000'000);
    EXPECT_EQ(result.baselines[1].bytes, 20'000'000);
    EXPECT_EQ(result.residual_bytes, 0);
    EXPECT_EQ(result.left_out_error_bytes, 0);
}

TEST(Calibration, PredictsEachCaptureFromTheOthers) {
    const Calibration result = calibrate_writes({{"A", 10, 0, 15}, {"A", 20, 0, 21}, {"A", 30, 0, 25}});
    EXPECT_EQ(result.readings[0].left_out_bytes, 17'000'000);
    EXPECT_EQ(result.readings[1].left_out_bytes, 20'000'000);
    EXPECT_EQ(result.readings[2].left_out_bytes, 27'000'000);
    EXPECT_EQ(result.left_out_error_bytes, 1'732'051);  // the root of (4 + 1 + 4) / 3
    // 0.5 x 0.37 / 0.464 from the device's range; 0.6 from leaving out the last capture.
    EXPECT_EQ(result.compressed_ratio, (Spread{0.5, 0.399, 0.6}));
    EXPECT_EQ(result.uncompressed_ratio, std::nullopt);
}

TEST(Calibration, CompressionOnAndOffIsEnoughOnceTheRawRatioIsKept) {
    const Calibration result = calibrate_writes({{"A", 10, 0, 9}, {"A", 0, 10, 15}}, true);
    EXPECT_EQ(likely_or_zero(result.compressed_ratio), 0.4);
    EXPECT_EQ(result.left_out_error_bytes, std::nullopt);
}

TEST(Calibration, RefusesWhatCannotBeSeparatedAndSaysWhatToCapture) {
    struct Case {
        const char* story;
        std::vector<MegabyteCapture> captures;
        const char* message;
    };
    const std::vector<Case> cases = {
        {"one capture", {{"A", 10, 0, 11}}, "Capture the same scene"},
        {"one capture a scene", {{"A", 10, 0, 11}, {"B", 30, 0, 23}}, "give both rows the same scene"},
        {"a difference lost in noise", {{"A", 10, 0, 500}, {"A", 11, 0, 501}}, "a counter's noise"},
        {"only MSAA differs", {{"A", 10, 0, 11}, {"A", 10, 40, 51}}, "one more full-screen pass"},
        {"both kinds in step",
         {{"A", 10, 5, 15}, {"A", 20, 10, 25}, {"A", 40, 20, 45}},
         "changes only one kind"},
        {"more bytes, less traffic", {{"A", 10, 0, 30}, {"A", 30, 0, 20}}, "which no GPU does"},
    };
    for (const Case& c : cases)
        EXPECT_THAT(test::refusal_of([&] { calibrate_writes(c.captures); }), HasSubstr(c.message)) << c.story;
}

}  // namespace
}  // namespace tilecost
