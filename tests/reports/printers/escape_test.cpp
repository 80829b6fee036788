#include "reports/printers/escape.hpp"

#include <gtest/gtest.h>

#include <vector>

#include "reports/printers/utf8.hpp"

namespace tilecost {
namespace {

struct EscapeCase {
    const char* story;
    std::string text;
    std::string want;
};

void expect_escapes(std::string (*escape)(std::string_view), const std::vector<EscapeCase>& cases) {
    for (const EscapeCase& c : cases) EXPECT_EQ(escape(c.text), c.want) << c.story;
}

TEST(Escape, RepairsOnlyWhatIsNotUtf8) {
    expect_escapes(repair_utf8, {
                                    {"Japanese", "影パス", "影パス"},
                                    {"Shift-JIS",
                                     "a\x89"
                                     "e",
                                     "a\uFFFDe"},
                                    {"a character cut short", "a\xe5\xbd", "a\uFFFD\uFFFD"},
                                    {"a surrogate", "\xed\xa0\x80", "\uFFFD\uFFFD\uFFFD"},
                                    {"a zero byte is valid", std::string("a\0b", 3), std::string("a\0b", 3)},
                                });
}

TEST(Escape, NamesCannotSteerATerminalOrACiLog) {
    const std::string right_to_left = {'\xe2', '\x80', '\xae'};
    expect_escapes(printable, {
                                  {"colour codes", "\x1b[31mred", "\\x1b[31mred"},
                                  {"line breaks", "a\r\nb\tc", "a\\r\\nb\\tc"},
                                  {"the one-character escape", "\xc2\x9b", "\\x9b"},
                                  {"reversed writing", right_to_left, "\\u202e"},
                                  {"a workflow command", " ::error::x", " \\::error::x"},
                                  {"an old workflow command", "a ##[error]x", "a ##\\[error]x"},
                                  {"a C++ name is left alone", "Renderer::draw[2]", "Renderer::draw[2]"},
                              });
}

TEST(Escape, NamesStartNoMarkdown) {
    expect_escapes(markdown_escaped, {
                                         {"a cell's border", "a|b", "a\\|b"},
                                         {"a backslash before it", "a\\|b", R"(a\\\|b)"},
                                         {"a tag", "<script>", "&lt;script&gt;"},
                                         {"an entity", "&lt;", "&amp;lt;"},
                                         {"emphasis", "_Color_ *x*", R"(\_Color\_ \*x\*)"},
                                         {"an image", "![x](y)", "!\\[x\\](y)"},
                                         {"a bare link", "https://a www.b", "https\\://a www\\.b"},
                                         {"a mention and an issue", "@team #12", "@&#8203;team \\#&#8203;12"},
                                         {"a list", "1. x", "1\\. x"},
                                         {"a GitLab quick action", "/close", "\\/close"},
                                         {"a code block", "    x", "x"},
                                         {"amounts are left alone", "-7.9 MB (42%)", "-7.9 MB (42%)"},
                                     });
}

TEST(Escape, NamesRunNoFormulaInASpreadsheet) {
    expect_escapes(csv_field, {
                                  {"a formula", "=cmd|x", "'=cmd|x"},
                                  {"after spaces", "  @SUM(1)", "'  @SUM(1)"},
                                  {"a full-width sign", "＝1+1", "'＝1+1"},
                                  {"after a tab", "\t=1", "\\t=1"},
                                  {"commas and quotes", R"(a,"b")", R"("a,""b""")"},
                                  {"a semicolon", "a;=1", "\"a;=1\""},
                                  {"Japanese", "影", "影"},
                              });
}

TEST(Escape, NamesOpenNoXmlTagAndCloseNoAttribute) {
    expect_escapes(xml_escaped,
                   {
                       {"markup", "<a b=\"c\" d='e'>&", "&lt;a b=&quot;c&quot; d=&#39;e&#39;&gt;&amp;"},
                       {"what XML cannot hold", "\x01\xef\xbf\xbf", "\\x01\\uffff"},
                   });
}

}  // namespace
}  // namespace tilecost
