#include "reports/printers/table_printers.hpp"

#include <gmock/gmock.h>

#include <sstream>

#include "reports/printers/text_width.hpp"
#include "reports/tree/table_cells.hpp"

namespace tilecost {
namespace {

ReportTable two_passes() {
    return {"Passes",
            {{"pass", "Pass"}, {"bytes", "Store", Measure::Bytes}},
            {{"影", Bytes{8'294'400}}, {"=a|b, c", Bytes{-512}}}};
}

TEST(TablePrinters, OneTableServesThreeFormats) {
    EXPECT_EQ(table_text(two_passes(), Units::Binary),
              "  Pass     Store MB\n"
              "  影            7.9\n"
              "  =a|b, c     -<0.1\n");
    EXPECT_EQ(table_markdown(two_passes(), Units::Decimal),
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
