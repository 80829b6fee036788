#include "analyzer/io/files.hpp"

#include <gmock/gmock.h>

#include <filesystem>

#include "analyzer/cli/disk_files.hpp"
#include "analyzer/io/paths.hpp"
#include "model/base/decimal.hpp"
#include "tests/support/gzipped.hpp"
#include "tests/support/parse_frame.hpp"
#include "tests/support/test_files.hpp"

namespace tilecost {
namespace {

void expect_the_same_tree(const Files& files, const std::string& top) {
    EXPECT_EQ(files.list(top), (std::vector<FolderEntry>{{"broken", FileKind::Link},
                                                         {"loop", FileKind::Link},
                                                         {"short", FileKind::Link},
                                                         {"影", FileKind::Folder}}));
    EXPECT_EQ(files.kind(top + "/short"), FileKind::Folder);
    EXPECT_EQ(files.kind(top + "/loop"), FileKind::Missing);
    EXPECT_EQ(files.resolve(top + "/broken"), std::nullopt);
    EXPECT_EQ(files.resolve(top + "/short/../影/./a.gz"), top + "/影/a.gz");
    EXPECT_EQ(files.open(top + "/short/a.gz").read_all(100), "text");
    std::string start(2, ' ');
    EXPECT_EQ(files.open_bytes(top + "/影/a.gz")->read(start), 2U);
    EXPECT_EQ(start, "\x1F\x8B");
    EXPECT_THAT(test::refusal_of([&] { (void)files.open(top + "/影"); }), testing::HasSubstr("is a folder"));
    EXPECT_THAT(test::refusal_of([&] { (void)files.list(top + "/none"); }),
                testing::HasSubstr("No such file"));
}

TEST(Files, MemoryAndDiskAnswerAlike) {
    const test::ScratchFolder folder;
    const std::string top = disk_files().resolve(folder.path()).value();
    MemoryFiles memory;
    memory.add(top + "/影/a.gz", test::gzipped("text"));
    std::filesystem::create_directory(top + "/影");
    folder.write("影/a.gz", test::gzipped("text"));
    for (const auto& [link, target] : {std::pair("/short", "影"), {"/loop", "loop"}, {"/broken", "none"}}) {
        memory.add_link(top + link, target);
        std::filesystem::create_symlink(target, top + link);
    }
    expect_the_same_tree(memory, top);
    expect_the_same_tree(disk_files(), top);
    memory.remove(top + "/影");
    EXPECT_FALSE(memory.exists(top + "/short/a.gz"));
}

TEST(Paths, AreJoinedByTheirWords) {
    EXPECT_EQ(joined_path("a/b", "../影/./c/"), "a/影/c");
    EXPECT_EQ(joined_path("", "."), ".");
    EXPECT_EQ(joined_path("a", "/"), "/");
    EXPECT_EQ(relative_path("/a/b", "/a/c/d.json"), "../c/d.json");
}

TEST(ParseDecimal, TakesOneWholeFiniteNumber) {
    EXPECT_EQ(parse_decimal("59.94"), 59.94);
    EXPECT_EQ(parse_decimal("-.5"), -0.5);
    EXPECT_EQ(parse_decimal("1.25E+2"), 125);
    EXPECT_EQ(parse_decimal("5.e-1"), 0.5);
    for (const char* text : {"", "-", ".", "1,5", "1e", "1e999", "nan", "inf", "0x10", " 1", "1 "})
        EXPECT_EQ(parse_decimal(text), std::nullopt) << text;
}

}  // namespace
}  // namespace tilecost
