#include "analyzer/cli/command_line.hpp"

#include <gmock/gmock.h>

#include <iomanip>
#include <sstream>

#include "analyzer/cli/command.hpp"
#include "analyzer/cli/send_report.hpp"
#include "analyzer/io/json_document.hpp"
#include "reports/printers/text_width.hpp"
#include "tests/support/gzipped.hpp"
#include "tests/support/run_tilecost.hpp"

#include "tests/support/test_files.hpp"

namespace tilecost {
namespace {

using test::run_tilecost;
using ::testing::HasSubstr;
using ::testing::StartsWith;

/// One RGBA8 store of 8,294,400 bytes.
class CommandLine : public ::testing::Test {
  protected:
    static constexpr const char* one_store = R"({"version": 1,
        "textures": [{"name": "Screen", "format": "RGBA8", "backbuffer": true, "clear": true}],
        "passes": [{"name": "Draw", "color": ["Screen"]}]})";

    static std::int64_t total_of(std::vector<std::string> words, const char* key = "total_bytes") {
        words.insert(words.end(), {"--format", "json"});
        const JsonDocument report(run_tilecost(words).out, "report");
        return report.root().at("after").at("totals").at(key).integer(0, std::int64_t{1} << 60);
    }

    test::ScratchFolder folder;
    std::string frame = folder.write("森 1.json", one_store);
};

TEST_F(CommandLine, RefusesBadUsageWithACauseAndNoOutput) {
    const std::vector<std::pair<std::vector<std::string>, const char*>> cases = {
        {{}, "Usage: tilecost COMMAND"},
        {{"analyse", frame}, R"(Did you mean "analyze"?)"},
        {{"--fps", "30", "analyze", frame}, "command must come before"},
        {{"analyze"}, "needs FRAME"},
        {{"analyze", ""}, "empty name"},
        {{"analyze", "my", "frame.json"}, "needs quotes"},
        {{"analyze", frame, "--resolutoin=4k"}, R"(Did you mean "--resolution"?)"},
        {{"analyze", frame, "--res", "4k"}, R"(Did you mean "--resolution"?)"},
        {{"analyze", frame, "-fps", "30"}, R"(Did you mean "--fps"?)"},
        {{"analyze", frame, "--fps"}, "--fps"},
        {{"analyze", frame, "--without", "--tile-only"}, "--without"},
        {{"analyze", frame, "--fps", "30", "--fps", "60"}, "twice"},
        {{"analyze", frame, "--fps", "nan"}, "must be a number"},
        {{"analyze", frame, "--fps", "-1"}, "must be a number"},
        {{"analyze", frame, "--fps", "59,94"}, "59.94"},
        {{"analyze", frame, "--msaa", "3"}, "1, 2, 4 or 8"},
        {{"analyze", frame, "--resolution", "1920x"}, "2400x1080"},
        {{"analyze", frame, "--resolution", "40000x1080"}, "32768"},
        {{"analyze", frame, "--set-format", "Screen"}, "TEXTURE=FORMAT"},
        {{"analyze", frame, "--set-format", "Screen=RGBA16G"}, "Did you mean"},
        {{"analyze", frame, "--platform", "android-vulcan"}, R"("android-vulkan"?)"},
        {{"analyze", frame, "--format", "sarif"}, "text, json, csv or markdown"},
        {{"analyze", frame, "--frame", "2"}, "holds one frame"},
        {{"analyze", frame, "-o", folder.path("report.pdf")}, ".xlsx, .html, .json, .csv or .md"},
        {{"analyze", frame, "-o", folder.path("missing/report.md")}, "folder must exist"},
        {{"analyze", frame, "-o", folder.path("./森 1.json")}, "overwrite the input"},
        {{"import", frame, "-o", frame}, "overwrite the input"},
        {{"import", frame, "-o", folder.path("review.xlsx")}, "End the name in .json"},
        {{"import", frame, "-o", folder.path("Low.asset")}, "one of Unity's files"},
        {{"advise", frame, "--write", folder.path("Cave.Unity")}, "one of Unity's files"},
        {{"analyze", frame, "--format", "xlsx"}, "-o report.xlsx"},
        {{test::source_path("tests/data/stored/report-v1.json")}, "a report, not a frame"},
        {{test::source_path("tests/data/stored/budget-v1.json")}, "a budget file, not a frame"},
        {{test::source_path("tests/data/stored/baseline-v1.json")}, "a baseline, not a frame"},
        {{folder.path("gone.json")}, "gone.json: Cannot read it"},
        {{folder.write("shot.png", std::string("\x89PNG\r\n\x1a\n\0\0", 10))}, "not a kind of file"},
        {{folder.write("page.html", "<html></html>")}, "not a kind of file"},
        {{folder.write("chrome.json", R"({"traceEvents": []})")}, "export the capture as XML"},
        {{folder.write("lfs.json", "version https://git-lfs.github.com/spec/v1\nsize 1\n")}, "git lfs pull"},
        {{"formats", "RGBA16G"}, "Unknown format"},
    };
    for (const auto& [words, message] : cases) {
        const test::RunResult run = run_tilecost(words);
        EXPECT_EQ(run.exit_code, 2) << message;
        EXPECT_EQ(run.out, "") << message;
        EXPECT_THAT(run.err, HasSubstr(message));
    }
    EXPECT_EQ(test::read_file(frame), one_store);
}

TEST_F(CommandLine, NoOutputReplacesADeviceFileThatWasRead) {
    const std::string profile = run_tilecost({"devices", "mali-g78", "--format", "json"}).out;
    const std::string device = folder.write("phone.json", profile);
    const std::string budget = folder.write(
        "budget.json", R"({"version": 1, "budgets": [{"frames": "森*", "device": "phone.json"}]})");
    const std::vector<std::vector<std::string>> commands = {
        {"analyze", frame, "--device", device, "-o"},
        {"diff", frame, frame, "--device", device, "-o"},
        {"sweep", frame, "--device", device, "-o"},
        {"advise", frame, "--device", device, "--write"},
        {"check", "--budget", budget, "-o"},
        {"calibrate", test::source_path("corpus/calibration/mali-g76/counters.csv"), "--device", device,
         "-o"}};
    for (std::vector<std::string> words : commands) {
        words.push_back(folder.path("./phone.json"));
        EXPECT_THAT(run_tilecost(words).err, HasSubstr("overwrite the input")) << words[0];
    }
    EXPECT_EQ(test::read_file(device), profile);
}

TEST_F(CommandLine, AMessageShowsANamesControlCharactersAsText) {
    const std::string path = folder.write("odd.json", R"({"version": 1, "a\u001b[2J\nb": 1})");
    EXPECT_THAT(run_tilecost({path}).err, HasSubstr(R"("a\x1b[2J\nb")"));
}

TEST_F(CommandLine, AppliesWhatIfsAsPeopleTypeThem) {
    EXPECT_EQ(total_of({frame}), 8'294'400);
    EXPECT_EQ(total_of({"analyze", folder.write("packed", test::gzipped(one_store))}), 8'294'400);
    for (const char* size : {"1280x720", "1280 X 720", "1280×720", "720P"}) {
        EXPECT_EQ(total_of({"analyze", "--resolution", size, frame}), 1280 * 720 * 4) << size;
    }
    EXPECT_EQ(total_of({"analyze", frame, "--set-format=Scr*=rgba16f"}), 2 * 8'294'400);
    EXPECT_EQ(total_of({"analyze", frame, "--without", "Dr*"}), 0);
    EXPECT_EQ(total_of({"analyze", frame, "--fps", "0.5"}, "bytes_per_second"), 4'147'200);
    EXPECT_THAT(run_tilecost({frame}).out, HasSubstr("7.9 MB"));
    EXPECT_THAT(run_tilecost({frame, "--units", "decimal"}).out, HasSubstr("8.3 MB"));
}

TEST_F(CommandLine, ADeviceImpliesItsPlatformUnlessOneIsGiven) {
    EXPECT_THAT(run_tilecost({frame, "--device", "apple-a15"}).out, HasSubstr("ios-metal"));
    EXPECT_THAT(run_tilecost({frame, "--device", "apple-a15", "--platform", "desktop"}).out,
                ::testing::Not(HasSubstr("ios-metal")));
}

TEST_F(CommandLine, WritesEachReportByItsExtension) {
    const test::RunResult run = run_tilecost({"analyze", frame, "-o", folder.path("r.JSON"), "-o",
                                              folder.path("r.csv"), "--output", folder.path("r.md")});
    EXPECT_EQ(run.out, run_tilecost({"analyze", frame}).out);
    EXPECT_EQ(test::read_file(folder.path("r.JSON")), run_tilecost({frame, "--format", "json"}).out);
    EXPECT_EQ(test::read_file(folder.path("r.csv")), run_tilecost({frame, "--format", "csv"}).out);
    EXPECT_EQ(test::read_file(folder.path("r.md")), run_tilecost({frame, "--format", "markdown"}).out);
}

TEST_F(CommandLine, ImportKeepsTheNumbersAndTakesInWhatIfs) {
    const std::string written = folder.path("out.json");
    EXPECT_EQ(run_tilecost({"import", frame, "--fps", "30", "-o", written}).out, "");
    EXPECT_EQ(total_of({written}, "bytes_per_second"), 30 * 8'294'400);
    EXPECT_EQ(run_tilecost({"import", written}).out, test::read_file(written));
}

TEST_F(CommandLine, ADroppedFileGetsAWorkbookAndAPageBesideIt) {
    const std::string workbook = folder.path("森 1.tilecost.xlsx");
    run_tilecost({frame});
    EXPECT_FALSE(std::filesystem::exists(workbook));
    std::ostringstream out;
    EXPECT_EQ(run_command_line({frame}, {.out = out, .err = out, .takes_dropped_files = true}), 0);
    EXPECT_THAT(test::read_file(workbook), StartsWith("PK"));
    EXPECT_THAT(test::read_file(folder.path("森 1.tilecost.html")), HasSubstr("<html"));
}

TEST_F(CommandLine, FailsIfStandardOutputCannotBeWritten) {
    std::ostream broken(nullptr);
    std::ostringstream err;
    EXPECT_EQ(run_command_line({frame}, {broken, err}), 2);
}

TEST(Help, FitsThePageAndShowsOnlyExamplesThatParse) {
    for (const Command& command : all_commands()) {
        SCOPED_TRACE(command.name);
        const test::RunResult help = run_tilecost({command.name, "--help"});
        EXPECT_THAT(help.out, HasSubstr("Examples:"));
        std::istringstream lines(help.out + run_tilecost({"--help"}).out);
        for (std::string line; std::getline(lines, line);) EXPECT_LE(display_width(line), page_width) << line;
        for (const Example& example : command.examples) {
            std::istringstream typed(example.arguments.substr(command.name.size()));
            std::vector<std::string> words;
            for (std::string word; typed >> std::quoted(word);) words.push_back(word);
            const Arguments arguments = parse_arguments(command, words);
            EXPECT_NO_THROW(check_operands(command, arguments.operands)) << example.arguments;
            EXPECT_NO_THROW(check_report_options(command, arguments)) << example.arguments;
        }
    }
}

TEST(Help, TheVersionIsTheProjects) {
    EXPECT_EQ(run_tilecost({"--version"}).out, std::string("tilecost ") + program_version + '\n');
    EXPECT_THAT(test::read_file(test::source_path("CMakeLists.txt")),
                HasSubstr(std::string("project(tilecost VERSION ") + program_version + ' '));
}

TEST(FormatsCommand, FindsAFormatUnderAnyName) {
    const JsonDocument listed(run_tilecost({"formats", "d32s8", "--format", "json"}).out, "formats");
    ASSERT_EQ(listed.root().at("formats").items().size(), 1U);
    const JsonValue format = listed.root().at("formats").items()[0];
    EXPECT_EQ(format.at("bytes").json(), "5");
    EXPECT_EQ(format.at("vulkan").text(), "VK_FORMAT_D32_SFLOAT_S8_UINT");
    EXPECT_THAT(run_tilecost({"formats"}).out, HasSubstr("RGBA_ASTC4X4_UNorm"));
}

/// A later release may add keys and reword messages, but every stored key keeps its value.
void expect_stored_values(JsonValue stored, JsonValue now) {
    SCOPED_TRACE(stored.position().line);
    ASSERT_EQ(stored.type(), now.type());
    if (stored.is_object()) {
        for (const JsonValue member : stored.members()) expect_stored_values(member, now.at(member.key()));
    } else if (stored.is_array()) {
        ASSERT_GE(now.items().size(), stored.items().size());
        for (std::size_t i = 0; i < stored.items().size(); ++i)
            expect_stored_values(stored.items()[i], now.items()[i]);
    } else if (!stored.is_string() || stored.text().find(' ') == std::string_view::npos) {
        EXPECT_EQ(stored.json(), now.json());
    }
}

TEST(StoredReport, VersionOneStillHolds) {
    const std::string stored = test::source_path("tests/data/stored/report-v1");
    const JsonDocument now(run_tilecost({stored + "-input.json", "--format", "json"}).out, "today's report");
    expect_stored_values(JsonDocument::open(disk_files(), stored + ".json").root(), now.root());
}

}  // namespace
}  // namespace tilecost
