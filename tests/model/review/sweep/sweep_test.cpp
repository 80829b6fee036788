#include "model/review/sweep/sweep.hpp"

#include <gmock/gmock.h>

#include "analyzer/importers/device/device_file.hpp"
#include "reports/commands/sweep/sweep_report.hpp"
#include "tests/support/small_frames.hpp"

#include "reports/printers/printers.hpp"
#include "tests/support/test_files.hpp"

namespace tilecost {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

constexpr Bytes at_720p = Bytes{1280} * 720 * 4;
constexpr Bytes at_1080p = test::rgba8_1080p;

/// Without MSAA the two passes merge and only Screen is stored. With it they cannot, and Scene is resolved.
Frame scene_and_overlay() {
    return test::small_frame(R"({"name": "Scene", "color": ["Scene"]}, {"name": "UI", "color": ["Screen"]})",
                             R"({"name": "Scene", "format": "RGBA8", "samples": "msaa", "imported": true,
                                 "clear": true, "discard": true})");
}

TEST(Sweep, CompilesEachCellAnew) {
    const Sweep sweep = sweep_frames(
        {scene_and_overlay()}, {.msaa = {1, 4}, .resolutions = {{1280, 720}, {1920, 1080}}, .fps = {30, 60}});
    const std::vector<SweepMatrix> matrices = sweep_matrices(sweep);
    using Row = std::vector<Cell>;
    EXPECT_THAT(matrices[0].rows,
                ElementsAre(Row{"no MSAA", at_720p, at_1080p}, Row{"4x MSAA", 2 * at_720p, 2 * at_1080p}));
    EXPECT_EQ(matrices[0].cells, (std::vector<std::vector<std::size_t>>{{0, 2}, {4, 6}}));
    ASSERT_EQ(matrices[1].rows.size(), 4U);
    EXPECT_EQ(matrices[1].rows[2], (Row{"4x MSAA", "30 fps", 60 * at_720p, 60 * at_1080p}));
    EXPECT_EQ(sweep.cells.front().price->render_passes, 1U);
    EXPECT_EQ(sweep.cells.back().price->render_passes, 2U);
    EXPECT_TRUE(sweep.idle_axes.empty());
}

TEST(Sweep, KeepsTheOtherCellsWhenTheCompilerRejectsOne) {
    // A multisampled colour target with a depth target that is not.
    const Frame frame = test::small_frame(
        R"({"name": "Scene", "color": ["Scene"], "depth": "Depth", "allow_culling": false})",
        R"({"name": "Scene", "format": "RGBA8", "samples": "msaa"})");
    const SweepReport report{sweep_frames({frame}, {.msaa = {1, 4}})};
    EXPECT_TRUE(report.sweep.cells[0].price);
    EXPECT_FALSE(report.sweep.cells[1].price);
    EXPECT_THAT(report.sweep.cells[1].rejection, HasSubstr("Scene"));
    EXPECT_THAT(to_text(report_of(report, Output::Text)),
                testing::AllOf(HasSubstr("Rejected: 4x MSAA: "), HasSubstr("rejected")));
    EXPECT_THAT(test::refusal_of([&] { sweep_frames({frame}, {.msaa = {2, 4}}); }), HasSubstr("No cell"));
}

TEST(Sweep, SaysWhenAListChangesNothing) {
    const SweepReport report{
        sweep_frames({test::small_frame(R"({"name": "UI", "color": ["Screen"]})")}, {.msaa = {1, 4}})};
    EXPECT_THAT(notices(report).front().text, HasSubstr("--msaa changed nothing"));
}

TEST(Sweep, SetsEstimatesBesideTheRawBytes) {
    const Sweep sweep =
        sweep_frames({scene_and_overlay()}, {.devices = {load_device("mali-g78"), load_device("apple-a15")},
                                             .compressions = {Compression::None, Compression::Lossless}});
    ASSERT_EQ(sweep.cells.size(), 4U);
    EXPECT_EQ(sweep.cells[0].platform, Platform::AndroidVulkan);
    EXPECT_EQ(sweep.cells[2].platform, Platform::IosMetal);
    for (const SweepCell& cell : sweep.cells) EXPECT_EQ(cell.price->totals.total_bytes, at_1080p);
    EXPECT_LT(sweep.cells[1].price->estimated->bytes, sweep.cells[0].price->estimated->bytes);
}

TEST(Sweep, RefusesMoreCellsThanTheLimit) {
    const SweepAxes axes{.resolutions = std::vector<Extent>(1000, {64, 64}),
                         .fps = std::vector<double>(101, 60)};
    EXPECT_THAT(test::refusal_of([&] { sweep_frames({scene_and_overlay()}, axes); }),
                HasSubstr("limit of 100000"));
}

}  // namespace
}  // namespace tilecost
