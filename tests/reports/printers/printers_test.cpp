#include "reports/printers/printers.hpp"

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include <sstream>

#include "reports/printers/text_width.hpp"
#include "reports/tree/report_table.hpp"
#include "reports/wording/phrases.hpp"

namespace tilecost {
namespace {

ReportTable two_passes() {
    return {"Passes",
            {{"pass", "Pass"}, {"bytes", "Store", Measure::Bytes}},
            {{"影", Bytes{8'294'400}}, {"=a|b, c", Bytes{-512}}}};
}

Report report_with(ReportTable table, Output output, Units units = Units::Binary) {
    Report report{output, units};
    report.section().add(std::move(table));
    return report;
}

Report small_report(Output output) {
    Report report{output, Units::Binary, "<Frame>", "Settings", {}, "Cost"};
    report.section("Fixes").item({.text = "Plain"}).item({"7.9 MB", "Fix", {"How"}}).say("End");
    report.section("Empty").item({});
    report.section("Elsewhere", Output::Workbook).say("Only on a sheet");
    return report;
}

TEST(Printers, OneTreeServesEveryFormat) {
    EXPECT_EQ(to_text(small_report(Output::Text)),
              "<Frame>\nSettings\n\nCost\n\nFixes\n  - Plain\n  7.9 MB Fix\n         How\n\n  End\n");
    EXPECT_EQ(to_markdown(small_report(Output::Markdown)),
              "## &lt;Frame&gt;\n\nSettings\n\n**Cost**\n\n### Fixes\n\n- Plain\n- **7.9 MB** Fix\n  - "
              "How\n\nEnd\n");
    EXPECT_THAT(
        to_html(small_report(Output::Page)),
        testing::AllOf(testing::HasSubstr("<h1>&lt;Frame&gt;</h1>"), testing::HasSubstr("<h2>Fixes</h2>"),
                       testing::Not(testing::HasSubstr("Elsewhere"))));
    const auto sections = nlohmann::json::parse(to_tree_json(small_report(Output::App)))["sections"];
    ASSERT_EQ(sections.size(), 1U);
    EXPECT_EQ(sections[0]["blocks"][0]["items"][1]["details"][0], "How");
}

TEST(Printers, AColumnShowsWhereItIsMeantToWithItsTotalAndMarks) {
    ReportTable table =
        table_of<Bytes>({}, std::vector<Bytes>{1 << 20, 3 << 20},
                        {{text_column("name", "Name"), [](Bytes /*bytes*/) { return "A"; }},
                         {text_column("empty", "Empty"), [](Bytes /*bytes*/) { return ""; }},
                         {count_column("raw", "Raw").only_in(Output::Csv), [](Bytes bytes) { return bytes; }},
                         {bytes_column("bytes", "Cost").summed().only_in(Output::People),
                          [](Bytes bytes) { return bytes; }}});
    table.mark(1, "bytes") = {Tone::Bad, "over"};
    EXPECT_EQ(to_text(report_with(table, Output::Text)),
              "  Name      Cost MB\n  A             1.0\n  A      3.0 (over)\n  Total         4.0\n");
    EXPECT_EQ(table_csv(table), "\xef\xbb\xbfname,empty,raw\r\nA,,1048576\r\nA,,3145728\r\n");
    const auto block =
        nlohmann::json::parse(to_tree_json(report_with(table, Output::App)))["sections"][0]["blocks"][0];
    EXPECT_EQ(block["rows"][1][1],
              nlohmann::json::parse(R"j({"value": 3145728, "text": "3.0 (over)", "tone": "bad"})j"));
    EXPECT_EQ(block["totals"][1]["text"], "4.0");
}

TEST(Printers, OnlyACommentIsCutToFitAndItsFoldsStillClose) {
    Report report{.output = Output::Markdown, .headline = "Failed"};
    Section& section = report.section("Long").folded();
    for (int i = 0; i < 100; ++i) section.item({.text = std::string(1000, 'x')});
    EXPECT_GT(to_markdown(report).size(), 100'000U);
    report.comment_marker = "<!-- marker -->";
    const std::string comment = to_markdown(report);
    EXPECT_LT(comment.size(), 65'536U);
    EXPECT_THAT(comment, testing::HasSubstr("</details>\n\nSome parts do not fit"));
}

TEST(Phrases, ListsAndSharesNeverMislead) {
    const std::vector<std::string> names = {"A", "B", "C", "D"};
    EXPECT_EQ(listed(names, 2), "A, B and 2 more");
    EXPECT_EQ(listed(names, 3), "A, B, C and D") << "the name is as short as \"1 more\"";
    EXPECT_EQ(counted(1200, "pass", "passes"), "1,200 passes");
    EXPECT_EQ(percent_text(1, 1000), "<1%");
    EXPECT_EQ(percent_text(999, 1000), ">99%");
    EXPECT_EQ(percent_text(1000, 1000), "100%");
}

TEST(TablePrinters, OneTableServesThreeFormats) {
    EXPECT_EQ(table_text(two_passes(), Units::Binary),
              "  Pass     Store MB\n"
              "  影            7.9\n"
              "  =a|b, c     -<0.1\n");
    EXPECT_EQ(to_markdown(report_with(two_passes(), Output::Markdown, Units::Decimal)),
              "| Pass | Store MB |\n| --- | --: |\n| 影 | 8.3 |\n| \\=a\\|b, c | \\-&lt;0.1 |\n");
    EXPECT_EQ(table_csv(two_passes()), "\xef\xbb\xbfpass,bytes\r\n影,8294400\r\n\"'=a|b, c\",-512\r\n");
}

TEST(TablePrinters, NumbersAreShownInTheUnitOfTheirHeading) {
    const auto shown = [](const Cell& cell, Measure measure, bool is_change = false) {
        return cell_text(cell, {.measure = measure, .is_change = is_change}, Units::Binary);
    };
    EXPECT_EQ(shown(Bytes{497'664'000}, Measure::BytesPerSecond, true), "+0.46");
    EXPECT_EQ(shown(Bytes{0}, Measure::Bytes, true), "0");
    EXPECT_EQ(shown(Bytes{1}, Measure::Bytes), "<0.1");
    EXPECT_EQ(shown(0.42, Measure::Share), "42%");
    EXPECT_EQ(shown(Bytes{100'000}, Measure::Count), "100,000");
    EXPECT_EQ(shown(Cell(), Measure::Bytes), "");
}

TEST(TablePrinters, AWideTableFitsThePageAndLosesNoCell) {
    ReportTable table{.columns = {{.title = "Frame"}}, .rows = {{std::string(300, 'x')}}};
    for (std::int64_t i = 100; i < 130; ++i) {
        table.columns.push_back({.title = "Cell", .measure = Measure::Count});
        table.rows[0].emplace_back(i);
    }
    const std::string text = table_text(table, Units::Binary);
    std::istringstream lines(text);
    for (std::string line; std::getline(lines, line);) EXPECT_LE(display_width(line), 100U) << line;
    for (int i = 100; i < 130; ++i) EXPECT_THAT(text, testing::HasSubstr(std::to_string(i)));
}

}  // namespace
}  // namespace tilecost
