#include "reports/tree/document.hpp"

#include <gtest/gtest.h>

#include "reports/wording/phrases.hpp"

namespace tilecost {
namespace {

std::string small_report(Document&& document) {
    document.title("<Frame>");
    document.paragraph("Settings");
    document.lead("Cost");
    document.heading("Fixes");
    document.item("Plain");
    document.item_with_detail("7.9 MB", "Fix", "How", Tone::Good);
    document.paragraph("End");
    return document.take();
}

TEST(Document, TheSameCallsWriteTextAndMarkdown) {
    EXPECT_EQ(small_report(TextDocument(Units::Binary)),
              "<Frame>\nSettings\n\nCost\n\nFixes\n  - Plain\n  7.9 MB Fix\n         How\n\n  End\n");
    EXPECT_EQ(small_report(MarkdownDocument(Units::Binary)),
              "## &lt;Frame&gt;\n\nSettings\n\n**Cost**\n\n### Fixes\n\n- Plain\n- **7.9 MB** Fix\n  - "
              "How\n\nEnd\n");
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

}  // namespace
}  // namespace tilecost
