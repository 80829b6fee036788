#include "analyzer/io/input_stream.hpp"

#include <gmock/gmock.h>

#include "tests/support/gzipped.hpp"
#include "tests/support/parse_frame.hpp"

#include "tests/support/test_files.hpp"

namespace tilecost {
namespace {

using ::testing::HasSubstr;

constexpr std::uint64_t one_megabyte = 1U << 20U;

std::string counting_text() {
    std::string text;
    for (int i = 0; i < 40'000; ++i) text += std::to_string(i);
    return text;
}

TEST(InputStream, GivesTheSameBytesPlainPackedOrInParts) {
    const test::ScratchFolder folder;
    const std::string text = counting_text();
    const std::string in_parts = test::gzipped(text.substr(0, 9)) + test::gzipped(text.substr(9));
    for (const std::string& saved : {text, test::gzipped(text), in_parts}) {
        InputStream stream = disk_files().open(folder.write("影 1.json", saved));
        EXPECT_EQ(stream.peek(4), "0123");
        std::string first(2, ' ');
        EXPECT_EQ(stream.read(first), 2U);
        EXPECT_EQ(stream.peek(5), "23456");
        EXPECT_EQ(first + stream.read_all(one_megabyte), text);
        EXPECT_EQ(stream.peek(1), "");
    }
}

TEST(InputStream, SaysWhyAFileCannotBeRead) {
    const test::ScratchFolder folder;
    const std::string packed = test::gzipped(counting_text());
    std::string flipped = packed;
    flipped[flipped.size() - 6] ^= 1;
    const std::vector<std::pair<std::string, const char*>> cases = {
        {folder.path("missing.json"), "No such file"},
        {folder.path(), "folder"},
        {folder.write("cut.gz", packed.substr(0, packed.size() / 2)), "cut short"},
        {folder.write("no-trailer.gz", packed.substr(0, packed.size() - 4)), "cut short"},
        {folder.write("flipped.gz", flipped), "corrupt"},
        {folder.write("bomb.gz", test::gzipped(std::string(8 * one_megabyte, ' '))), "limit of 1 MB"},
    };
    for (const auto& c : cases) {
        const std::string message =
            test::refusal_of([&] { disk_files().open(c.first).read_all(one_megabyte); });
        EXPECT_THAT(message, ::testing::StartsWith(c.first));
        EXPECT_THAT(message, HasSubstr(c.second));
    }
}

}  // namespace
}  // namespace tilecost
