#include <gmock/gmock.h>

#ifndef _WIN32
#include <sys/resource.h>
#include <nlohmann/json.hpp>
#endif

#include <csignal>

#include "reports/printers/workbook/book.hpp"
#include "tests/support/parse_frame.hpp"
#include "tests/support/read_workbook.hpp"
#include "tests/support/written_report.hpp"

namespace tilecost::test {
namespace {

using testing::AllOf;
using testing::Contains;
using testing::HasSubstr;
using testing::IsSupersetOf;
using testing::Not;

ReadWorkbook workbook_of(std::vector<std::string> command, int exit_code = 0) {
    return read_workbook(written_report(std::move(command), "xlsx", exit_code));
}

struct Figure {
    const char* sheet;
    const char* row;
    const char* heading;
    double value;
    const char* formula_has;  ///< empty for a plain value
};

void expect_figures(const ReadWorkbook& book, const std::vector<Figure>& figures) {
    for (const Figure& figure : figures) {
        SCOPED_TRACE(std::string(figure.sheet) + ", " + figure.row + ", " + figure.heading);
        const ReadCell& cell = book.sheets.at(figure.sheet).at(figure.row, figure.heading);
        EXPECT_DOUBLE_EQ(cell.number(), figure.value);
        EXPECT_THAT(cell.formula, HasSubstr(figure.formula_has));
    }
}

TEST(Workbook, TotalsAreFormulasOverTransfersAndCarryTheirValues) {
    const ReadWorkbook book = workbook_of({"analyze", office_file("scene")});
    EXPECT_THAT(book.tabs, IsSupersetOf({"Summary", "Passes", "Render passes", "Transfers", "Memory", "Fixes",
                                         "Assumptions"}));
    // Unoptimized, Opaque stores two textures, Transparent loads and stores both, and Post also loads Screen.
    expect_figures(book, {{"Summary", "Before (unoptimized)", "Traffic MB", 8 + 16 + 10, "Transfers!"},
                          {"Summary", "After (compiled)", "Traffic MB", 10, "Transfers!"},
                          {"Summary", "After (compiled)", "Traffic GB/s", 10.0 * 32 / 1024, "Frame_rate"},
                          {"Summary", "After (compiled)", "Allocated MB", 8, "Memory!"},
                          {"Summary", "Saved", "Traffic MB", 24, "-"},
                          {"Passes", "Transparent", "Before load MB", 8, "Transfers!"},
                          {"Passes", "Post", "After sample MB", 2, "Transfers!"},
                          {"Passes", "Total", "After total MB", 10, "SUM("},
                          {"Transfers", "sample", "Coverage", 0.5, ""},
                          {"Transfers", "sample", "Bytes", 2 * 1024 * 1024, "ROUND("},
                          {"Memory", "Depth", "Memoryless MB", 4, ""}});
}

TEST(Workbook, DecimalUnitsReachEveryCell) {
    const ReadWorkbook book = workbook_of({"analyze", office_file("scene"), "--units", "decimal"});
    expect_figures(book, {{"Summary", "After (compiled)", "Traffic MB", 10.48576, "Bytes_per_MB"},
                          {"Summary", "After (compiled)", "Traffic GB/s", 0.33554432, "/1000"}});
    EXPECT_THAT(book.parts.at("xl/workbook.xml"), HasSubstr(R"("Bytes_per_MB">1000000<)"));
}

TEST(Workbook, ADiffBlamesTheCauseAndListsWhoPays) {
    expect_figures(workbook_of({"diff", office_file("scene"), office_file("scene-split")}),
                   {{"Summary", "Change", "Traffic MB", 16, "-"},
                    {"Changes", "Outline", "Change MB", 16, ""},
                    {"Passes", "Opaque", "New store MB", 8, "Transfers!"},
                    {"Passes", "Transparent", "New load MB", 8, "Transfers!"}});
}

TEST(Workbook, ASweepHasARowAndTransfersForEachCombination) {
    expect_figures(
        workbook_of({"sweep", office_file("scene"), "--resolution", "1024x1024,2048x2048", "--fps", "32,64"}),
        {{"Summary", "64 fps", "1024x1024 GB/s", 10.0 * 64 / 1024, "Combinations!"},
         {"Summary", "32 fps", "2048x2048 GB/s", 40.0 * 32 / 1024, "Combinations!"},
         {"Combinations", "2048", "Store MB", 32, "Transfers!"}});
}

TEST(Workbook, AStoreCountsForThePassThatNeedsIt) {
    // Transparent pays for the store of Color, but Post causes it.
    expect_figures(workbook_of({"analyze", office_file("scene")}),
                   {{"Passes", "Transparent", "After total MB", 4, "SUM("},
                    {"Passes", "Transparent", "Causes MB", 0, "Transfers!"},
                    {"Summary", "Post", "Total MB", 10, "SUM("}});
}

TEST(Workbook, AdviceHasEveryFixWithALiveRate) {
    expect_figures(workbook_of({"advise", office_file("scene-split")}),
                   {{"Fixes", "Move Outline before Opaque", "Saves MB", 16, ""},
                    {"Fixes", "Move Outline before Opaque", "Saves GB/s", 16.0 * 32 / 1024, "Frame_rate"}});
}

TEST(Workbook, AProjectOpensOnItsScenesByQualityLevels) {
    const std::string project = source_path("corpus/project");
    const auto cave = nlohmann::json::parse(
        run_tilecost({"analyze", project, "--scene", "Cave", "--quality", "Low", "--format", "json"}).out);
    const double megabytes = cave["after"]["totals"]["total_bytes"].get<double>() / (1024 * 1024);
    for (const char* command : {"analyze", "sweep"}) {
        const ReadWorkbook book = workbook_of({command, project});
        EXPECT_THAT(std::vector(book.tabs.begin(), book.tabs.begin() + 4),
                    testing::ElementsAre("Summary", "Features", "Settings", "Fixes"));
        expect_figures(book, {{"Summary", "Cave", "Low MB", megabytes, "Features!"},
                              {"Features", "Cave, Low", "Total MB", megabytes, "SUM("}});
        EXPECT_THAT(book.sheets.at("Summary").xml, HasSubstr("&gt;Budget)"));
    }
    expect_figures(workbook_of({"sweep", project, "--scene", "Cave", "--quality", "Low"}),
                   {{"Summary", "Cave", "Low MB", megabytes, "Features!"}});
    EXPECT_THAT(workbook_of({"sweep", project, "--fps", "30,60"}).tabs,
                AllOf(Contains("Combinations"), Not(Contains("Settings"))));
}

TEST(Workbook, AFailedGateStillWritesItsBudgetsSheet) {
    const ReadWorkbook book = workbook_of({"check", "--budget", office_file("budget")}, 1);
    EXPECT_EQ(book.sheets.at("Budgets").at("scene-split.json", "Result").text, "failed");
    EXPECT_EQ(book.sheets.at("Budgets").at("scene.json", "Result").text, "passed");
}

TEST(Workbook, AnEstimateStandsBesideTheRawBytesOnlyWithADevice) {
    EXPECT_THAT(workbook_of({"analyze", office_file("scene")}).tabs, Not(Contains("Estimate")));
    const ReadWorkbook book = workbook_of({"analyze", office_file("scene"), "--device", "mali-g76"});
    expect_figures(book, {{"Summary", "After (compiled)", "Traffic MB", 10, "Transfers!"},
                          {"Estimate", "Total", "Raw MB", 10, "SUM("}});
    EXPECT_LT(book.sheets.at("Estimate").at("Total", "Estimate MB").number(), 10);
}

TEST(Workbook, TablesAreFrozenFilteredAndPrintOnePageWide) {
    const ReadWorkbook book = workbook_of({"analyze", office_file("scene")});
    for (const char* name : {"Passes", "Render passes", "Transfers", "Memory"}) {
        for (const char* feature : {R"(state="frozen")", "<autoFilter", "<dataBar", R"(fitToHeight="0")"}) {
            EXPECT_TRUE(book.sheets.at(name).xml.find(feature) != std::string::npos)
                << name << " lacks " << feature;
        }
    }
}

TEST(Workbook, NamesStayText) {
    const ReadWorkbook book = workbook_of({"analyze", office_file("odd-names")});
    for (const char* name : {"=cmd|x", "</script><!--", R"(bell\x07\n<r>"a|b"</r>)"}) {
        EXPECT_EQ(book.sheets.at("Passes").at(name, "Pass").formula, "") << name;
    }
    EXPECT_EQ(book.sheets.at("Memory").at("影のテクスチャ*", "Allocated MB").number(), 2);
    // Written as it is, Excel would show "A".
    EXPECT_EQ(book.sheets.at("Memory").at("_x005F_x0041_", "Allocated MB").number(), 4);
}

TEST(Workbook, TextTooLongForACellIsCutBetweenCharacters) {
    const ScratchFolder folder;
    std::string name;
    for (int i = 0; i < 40'000; ++i) name += "影";
    xlsx::Book book(folder.path("long.xlsx"), Units::Binary);
    book.add_sheet("Long").put_text({0, 0}, name, {});
    book.save();
    const std::string text =
        read_workbook(read_file(folder.path("long.xlsx"))).sheets.at("Long").rows.at(1).at("A").text;
    EXPECT_LE(text.size(), 32'767U);
    EXPECT_THAT(text, testing::EndsWith("影..."));
}

TEST(Workbook, MoreThanASheetHoldsIsRefused) {
    EXPECT_THAT(refusal_of([] { xlsx::require_room(1, 16'385); }), HasSubstr("16,385 columns"));
    EXPECT_EQ(refusal_of([] { xlsx::require_room(1'048'576); }), "(not refused)");
    EXPECT_THAT(refusal_of([] { xlsx::require_room(1'048'577); }), HasSubstr("Excel's limit is 1,048,576"));
}

#ifndef _WIN32
TEST(Workbook, ASheetThatAFullTemporaryFolderCutsShortIsAnError) {
    const ScratchFolder folder;
    const std::string frame = source_path("corpus/frames/deferred.json");
    const std::string whole = written_report({"analyze", frame}, "xlsx");
    const std::string earlier = folder.write("review.xlsx", "earlier");
    const std::size_t largest_sheet = read_workbook(whole).sheets.at("Transfers").xml.size();
    rlimit usual{};
    getrlimit(RLIMIT_FSIZE, &usual);
    const auto handler = std::signal(SIGXFSZ, SIG_IGN);
    // A write can fail midway, or only as its last bytes are flushed.
    for (const std::size_t room : {largest_sheet / 2, largest_sheet / 4096 * 4096, largest_sheet - 1}) {
        const rlimit tight{room, usual.rlim_max};
        setrlimit(RLIMIT_FSIZE, &tight);
        const RunResult result = run_tilecost({"analyze", frame, "-o", earlier});
        setrlimit(RLIMIT_FSIZE, &usual);
        EXPECT_EQ(result.exit_code, 2) << room;
        EXPECT_THAT(result.err, HasSubstr("a disk is full"));
        EXPECT_EQ(read_file(earlier), "earlier");
    }
    std::signal(SIGXFSZ, handler);
}
#endif

TEST(Workbook, AFrameWithoutPassesHasNoEmptyChart) {
    const ScratchFolder folder;
    const ReadWorkbook book = workbook_of({"analyze", folder.write("empty.json", R"({"version": 1})")});
    EXPECT_EQ(book.parts.count("xl/charts/chart1.xml"), 0U);
    expect_figures(book, {{"Summary", "After (compiled)", "Traffic MB", 0, "Transfers!"}});
}

TEST(Workbook, TheSameInputGivesTheSameBytes) {
    const std::string first = written_report({"analyze", office_file("scene")}, "xlsx");
    EXPECT_TRUE(first == written_report({"analyze", office_file("scene")}, "xlsx"));
    EXPECT_THAT(read_workbook(first).parts.at("docProps/core.xml"), HasSubstr("2000-01-01T00:00:00Z"));
}

}  // namespace
}  // namespace tilecost::test
