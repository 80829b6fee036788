#include "reports/printers/text_width.hpp"

#include <gtest/gtest.h>

namespace tilecost {
namespace {

TEST(TextWidth, CountsTheColumnsOfATerminal) {
    EXPECT_EQ(display_width("Opaque"), 6U);
    EXPECT_EQ(display_width("影パス"), 6U);
    EXPECT_EQ(display_width("ハ\u309A"), 2U) << "decomposed, as macOS writes it";
    EXPECT_EQ(display_width("e\u0301"), 1U);
    EXPECT_EQ(display_width("ｶｹ"), 2U) << "half-width kana";
    EXPECT_EQ(padded_right("影", 4), "影  ");
    EXPECT_EQ(padded_left("影", 4), "  影");
    EXPECT_EQ(padded_left("long", 2), "long");
}

TEST(TextWidth, CutsTheMiddleAndNeverHalfACharacter) {
    EXPECT_EQ(cut_to_width("Bloom", 5), "Bloom");
    EXPECT_EQ(cut_to_width("Blit Bloom Mipmaps 3", 12), "Blit B...s 3");
    EXPECT_EQ(cut_to_width("一二三四五六七八", 10), "一二...八");
    EXPECT_EQ(cut_to_width("Bloom", 2), "..");
}

TEST(TextWidth, WrapsWhereAReaderWould) {
    struct Case {
        const char* story;
        const char* text;
        std::vector<std::string> want;
    };
    const std::vector<Case> cases = {
        {"nothing", "", {""}},
        {"at spaces", "one two three", {"one two", "three"}},
        {"a full line", "12345678 9", {"12345678", "9"}},
        {"a unit stays with its number", "is 31.6 MB", {"is", "31.6 MB"}},
        {"Japanese has no spaces", "a影のパス描画", {"a影のパ", "ス描画"}},
        {"a Japanese path that fits stays whole", "See A/描画", {"See", "A/描画"}},
        {"one that cannot fit fills the line", "See 影のパス描画", {"See 影の", "パス描画"}},
        {"a word too long", "_CameraDepth", {"_CameraD", "epth"}},
        {"a path too long", "Sky/A.cs:12", {"Sky/", "A.cs:12"}},
        {"no line starts a CI command", "12345678::a::", {"12345678", "\\::a::"}},
    };
    for (const Case& c : cases) EXPECT_EQ(wrapped(c.text, 8), c.want) << c.story;
}

}  // namespace
}  // namespace tilecost
