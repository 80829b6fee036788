#include <gmock/gmock.h>

#include <sstream>

#include "tests/support/read_workbook.hpp"
#include "tests/support/run_tilecost.hpp"
#include "tests/support/test_files.hpp"
#include "tests/support/written_report.hpp"

namespace tilecost::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

/// With wrapping and alignment undone.
std::string printed_words(const char* command, std::vector<std::string> words) {
    words.insert(words.begin(), command);
    std::istringstream stream(run_tilecost(words).out);
    std::string text;
    for (std::string word; stream >> word;) text += word + ' ';
    return text;
}

// The scene moves 10 MB a frame at 1024x1024, at 32 fps.
TEST(SweepLayout, ALimitMarksEachCellInWords) {
    std::vector<std::string> words{office_file("scene"), "--resolution", "1024x1024,2048x2048", "--limit",
                                   "10 MB"};
    EXPECT_THAT(printed_words("sweep", words),
                AllOf(HasSubstr("Within 10.0 MB a frame: 1 of 2."), HasSubstr("10.0 (fits) 40.0 (over)")));
    words.back() = "1 GB/s";
    EXPECT_THAT(printed_words("sweep", words), HasSubstr("0.31 (fits) 1.25 (over)"));
    words.insert(words.end(), {"--format", "csv"});
    EXPECT_THAT(printed_words("sweep", words),
                AllOf(HasSubstr(",rejected,fits "), HasSubstr(",true "), HasSubstr(",false ")));
}

TEST(SweepLayout, ACellThatLosesContentNeverFits) {
    EXPECT_THAT(printed_words("sweep", {source_path("corpus/frames/post-stack.json"), "--without",
                                        "*Post Processing", "--fps", "30,60", "--limit", "1 GB"}),
                AllOf(HasSubstr("Lost content: 2 cells lose content"), HasSubstr("0 of 2."),
                      HasSubstr("(broken)"), Not(HasSubstr("(fits)"))));
}

TEST(SweepLayout, BinsShowOnlyForADeviceThatHasThem) {
    const auto on = [](const char* device) {
        return printed_words("sweep", {office_file("scene"), "--msaa", "1,4", "--device", device});
    };
    EXPECT_THAT(on("quest-3"), HasSubstr("Bins of the largest render pass"));
    EXPECT_THAT(on("mali-g78"), Not(HasSubstr("Bins")));
}

TEST(AdviceLayout, SettingsLeadAndUnitysPackageIsOnlyCounted) {
    const std::string frame = source_path("corpus/frames/post-stack.json");
    EXPECT_THAT(printed_words("advise", {frame}),
                AllOf(testing::ContainsRegex(
                          "Settings to change.*Stronger: .*Inside Unity's package.*--package shows them"),
                      Not(HasSubstr("AccessFlags.WriteAll")), Not(HasSubstr("--accept trade_off:"))));
    EXPECT_THAT(printed_words("advise", {frame, "--package", "--accept", "trade_off"}),
                AllOf(HasSubstr("AccessFlags.WriteAll"), HasSubstr("--accept trade_off:")));
}

TEST(Layouts, LostContentComesBeforeAnyCostInEveryFormat) {
    for (const char* command : {"analyze", "advise", "sweep"}) {
        const std::vector<std::string> words{command, source_path("corpus/frames/post-stack.json"),
                                             "--without", "*Post Processing"};
        const std::string page = written_report(words, "html");
        for (const std::string& text :
             {run_tilecost(words).out, written_report(words, "md"), page.substr(page.find("<body"))})
            EXPECT_LT(text.find("Lost content"), text.find(" MB")) << command;
        const ReadWorkbook book = read_workbook(written_report(words, "xlsx"));
        EXPECT_THAT(book.sheets.at("Summary").rows.at(3).at("A").text, testing::StartsWith("Lost content"))
            << command;
    }
}

}  // namespace
}  // namespace tilecost::test
