#include <gmock/gmock.h>

#include <cstdlib>

#include "tests/support/gzipped.hpp"
#include "tests/support/parse_frame.hpp"

#include "tests/support/test_files.hpp"

namespace tilecost {
namespace {

namespace fs = std::filesystem;
using ::testing::HasSubstr;

/// Sets an environment variable for the length of a test.
class ScopedVariable {
  public:
    ScopedVariable(const char* name, const std::string& value) : name_(name) {
        if (const char* earlier = std::getenv(name)) earlier_ = earlier;
        setenv(name, value.c_str(), 1);
    }
    ~ScopedVariable() { earlier_ ? setenv(name_, earlier_->c_str(), 1) : unsetenv(name_); }

  private:
    const char* name_;
    std::optional<std::string> earlier_;
};

/// PATH holds only the scripts that a test installs in place of the converters.
class BinaryCapture : public ::testing::Test {
  protected:
    void TearDown() override { EXPECT_TRUE(fs::is_empty(temporary.path())) << "a temporary file was left"; }

    void install(const std::string& program, const std::string& script) const {
        fs::permissions(folder.write(program, "#!/bin/sh\nPATH=/usr/bin:/bin\n" + script),
                        fs::perms::owner_all);
    }

    test::ScratchFolder folder;
    test::ScratchFolder temporary;
    ScopedVariable programs{"PATH", folder.path()};
    ScopedVariable temporary_files{"TMPDIR", temporary.path()};
};

TEST_F(BinaryCapture, WithoutTheConverterGivesTheCommandToRun) {
    const std::string rdc = folder.write("boss fight.rdc", "RDOC....");
    EXPECT_THAT(
        test::refusal_of([&] { load_frame(rdc); }),
        HasSubstr("renderdoccmd convert -f '" + rdc + "' -o '" + folder.path("boss fight.xml") + "' -c xml"));
    const std::string gfxr = folder.write("run.gfxr.gz", test::gzipped("GFXR...."));
    EXPECT_THAT(test::refusal_of([&] { load_frame(gfxr); }),
                HasSubstr("gfxrecon-convert --output capture.json capture.gfxr"));
}

TEST_F(BinaryCapture, IsReadThroughTheConverterWhateverItsName) {
    const std::string xml = test::source_path("corpus/captures/vkcube.renderdoc.xml.gz");
    install("renderdoccmd", R"(test "$1 $2 $4 $6 $7" = "convert -f -o -c xml" && tail -c +5 "$3" > "$5")");
    const std::string capture = "RDOC" + test::read_file(xml);
    const Frame expected = load_frame(xml);
    for (const std::string& path :
         {folder.write("it's $HOME; 森.rdc", capture), folder.write("packed.gz", test::gzipped(capture))}) {
        const Frame frame = load_frame(path);
        EXPECT_EQ(frame.file, path);
        EXPECT_TRUE(frame.passes == expected.passes && frame.captured == expected.captured) << path;
    }
}

TEST_F(BinaryCapture, PassesOnWhatAFailedConverterSaid) {
    install("gfxrecon-convert", "echo '{' > \"$2\"; echo starting; echo 'Incomplete block' >&2; exit 3");
    EXPECT_THAT(test::refusal_of([&] { load_frame(folder.write("cut.gfxr", "GFXR")); }),
                HasSubstr(R"((exit status 3) and said: "Incomplete block")"));
}

TEST_F(BinaryCapture, QuotesTheFirstErrorOfAConverterThatExitsWithZero) {
    install("gfxrecon-convert", R"(echo '{"header": {"gfxrecon-version": "0.9"}}' > "$2"
        echo '[gfxrecon] ERROR - LZ4 decompression failed'; echo '[gfxrecon] ERROR - Failed to read block')");
    EXPECT_THAT(test::refusal_of([&] { load_frame(folder.write("bad.gfxr", "GFXR")); }),
                HasSubstr(R"(could not convert it and said: "LZ4 decompression failed")"));
}

TEST_F(BinaryCapture, IsUnpackedBesideItsAssetFileAndNotesSkippedBlocks) {
    install("gfxrecon-convert", R"(cat "${3%/*}/run.gfxa" > "$2"
        echo '[gfxrecon] WARNING - Skipping unrecognized file block with type 77')");
    folder.write("run.gfxa",
                 test::read_file(test::source_path("corpus/captures/msaa-dynamic.gfxr10.jsonl.gz")));
    const Frame frame = load_frame(folder.write("run.gfxr.gz", test::gzipped("GFXR....")));
    EXPECT_THAT(frame.assumptions, testing::Contains(HasSubstr("block with type 77")));
    EXPECT_EQ(disk_files().list(folder.path()).size(), 3U);
}

TEST_F(BinaryCapture, NamesTheRenderDocThatANewerFileNeeds) {
    install("renderdoccmd", "echo 'Capture file from wrong version.'; exit 1");
    const std::string message =
        test::refusal_of([&] { load_frame(folder.write("new.rdc", "RDOC............1.41 abcdef.....")); });
    EXPECT_THAT(message, HasSubstr("RenderDoc 1.41 or later"));
    EXPECT_THAT(message, testing::Not(HasSubstr("renderdoccmd convert")));
}

TEST_F(BinaryCapture, NamesAFolderForTemporaryFilesThatIsNotThere) {
    const ScopedVariable nowhere("TMPDIR", folder.path("gone"));
    EXPECT_THAT(test::refusal_of([&] { load_frame(folder.write("a.rdc", "RDOC")); }),
                HasSubstr("Set TMPDIR"));
}

}  // namespace
}  // namespace tilecost
