#include "analyzer/cli/system/output_files.hpp"

#include <gmock/gmock.h>
#include <sys/resource.h>

#include <csignal>
#include <iostream>

#include "analyzer/cli/system/temporary_path.hpp"
#include "model/base/input_error.hpp"
#include "tests/support/parse_frame.hpp"
#include "tests/support/test_files.hpp"

namespace tilecost {
namespace {

namespace fs = std::filesystem;
using ::testing::HasSubstr;

void write_file(const std::string& path, std::string_view content) {
    OutputFiles files;
    files.add(path, content);
    files.commit();
}

class OutputFilesTest : public ::testing::Test {
  protected:
    void expect_only_the_earlier_report() const {
        EXPECT_EQ(test::read_file(report), "earlier");
        EXPECT_EQ(std::distance(fs::directory_iterator(folder.path()), {}), 1);
    }

    test::ScratchFolder folder;
    std::string report = folder.write("report.json", "earlier");
};

TEST_F(OutputFilesTest, ReplacesAFileAndKeepsItsLinkAndPermissions) {
    fs::permissions(report, fs::perms::owner_read | fs::perms::owner_write);
    fs::create_symlink("report.json", folder.path("link.json"));
    write_file(folder.path("link.json"), "new");
    EXPECT_EQ(test::read_file(report), "new");
    EXPECT_TRUE(fs::is_symlink(folder.path("link.json")));
    EXPECT_EQ(fs::status(report).permissions(), fs::perms::owner_read | fs::perms::owner_write);
}

TEST_F(OutputFilesTest, WritesThroughALinkWhoseTargetIsNotThereYet) {
    fs::create_symlink("next.json", folder.path("link.json"));
    fs::create_symlink("target.json", folder.path("next.json"));
    write_file(folder.path("link.json"), "new");
    EXPECT_EQ(test::read_file(folder.path("target.json")), "new");
    EXPECT_TRUE(fs::is_symlink(folder.path("link.json")));
    fs::create_symlink("loop.json", folder.path("loop.json"));
    EXPECT_THAT(test::refusal_of([&] { write_file(folder.path("loop.json"), "new"); }),
                HasSubstr("Cannot write it"));
}

TEST_F(OutputFilesTest, TwoOutputsCannotShareAFile) {
    {
        OutputFiles files;
        files.add(report, "one");
        EXPECT_THAT(test::refusal_of([&] { files.add(folder.path("./report.json"), "two"); }),
                    HasSubstr("Two outputs"));
    }
    expect_only_the_earlier_report();
}

TEST_F(OutputFilesTest, OneUnwritableFileKeepsTheOthersAsTheyWere) {
    EXPECT_THAT(test::refusal_of([&] {
                    OutputFiles files;
                    files.add(report, "new");
                    files.add(folder.path("missing/page.html"), "new");
                    files.commit();
                }),
                HasSubstr("missing/page.html: Cannot write it"));
    expect_only_the_earlier_report();
}

TEST_F(OutputFilesTest, AReadOnlyFileStays) {
    fs::permissions(report, fs::perms::owner_read);
    EXPECT_THAT(test::refusal_of([&] { write_file(report, "new"); }), HasSubstr("read-only"));
    expect_only_the_earlier_report();
}

TEST_F(OutputFilesTest, AWritersErrorNamesTheUsersFile) {
    const auto fail = [](const std::string&) { throw InputError({}, "Too many rows.", {}); };
    EXPECT_EQ(test::refusal_of([&] { OutputFiles().add_written_by(report, fail); }),
              report + ": Too many rows.");
    expect_only_the_earlier_report();
}

TEST_F(OutputFilesTest, RunningOutOfSpaceLeavesNoHalfFile) {
    const auto write_past_the_limit = [&] {
        clean_up_on_signals();
        const rlimit small{4096, 4096};
        setrlimit(RLIMIT_FSIZE, &small);
        std::cerr << test::refusal_of([&] { write_file(report, std::string(5000, 'x')); });
        std::_Exit(0);
    };
    EXPECT_EXIT(write_past_the_limit(), ::testing::ExitedWithCode(0), "Free some space");
    expect_only_the_earlier_report();
}

TEST_F(OutputFilesTest, AnInterruptLeavesNoTemporaryFile) {
    const auto interrupt_while_writing = [&] {
        clean_up_on_signals();
        OutputFiles files;
        files.add(report, "new");
        files.add_written_by(folder.path("book.xlsx"), [](const std::string&) { std::raise(SIGTERM); });
    };
    EXPECT_EXIT(interrupt_while_writing(), ::testing::KilledBySignal(SIGTERM), "");
    expect_only_the_earlier_report();
}

}  // namespace
}  // namespace tilecost
