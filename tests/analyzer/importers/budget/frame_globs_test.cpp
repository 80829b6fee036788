#include <gmock/gmock.h>

#include "analyzer/importers/budget/budget_paths.hpp"
#include "tests/support/parse_frame.hpp"

namespace tilecost {
namespace {

using testing::HasSubstr;

std::vector<std::string> frames_matching(const Files& files, const std::string& pattern) {
    Budget budget;
    budget.frames.push_back({pattern});
    return find_frame_files(files, {.file = "/work/tilecost.json"}, budget);
}

TEST(FrameGlobs, FollowLinksOnceAndSurviveACircle) {
    MemoryFiles files;
    files.add("/work/frames/levels/plain.json", "").add("/work/real/heavy.json", "");
    files.add_link("/work/frames/linked", "../real").add_link("/work/real/back", "../frames");
    files.add_link("/work/frames/alias", "levels");
    EXPECT_THAT(frames_matching(files, "frames/**/*.json"),
                testing::ElementsAre("frames/levels/plain.json", "frames/linked/heavy.json"));
}

TEST(FrameGlobs, SayThatANameIsNotUtf8) {
    MemoryFiles files;
    files.add("/work/\x90\x58.json", "");
    EXPECT_THAT(test::refusal_of([&] { frames_matching(files, "*.json"); }), HasSubstr("is not UTF-8"));
}

TEST(FrameGlobs, SayHowTwoNamesThatLookTheSameDiffer) {
    MemoryFiles files;
    files.add("/work/ホ\u3099ス.json", "").add("/work/cafe\u0301/a.json", "");
    const auto refusal = [&](const char* pattern) {
        return test::refusal_of([&] { frames_matching(files, pattern); });
    };
    EXPECT_THAT(refusal("\u30DCス.json"), HasSubstr("(NFD)"));
    EXPECT_THAT(refusal("caf\u00E9/*.json"), HasSubstr("(NFD)"));
    EXPECT_THAT(refusal("ボク.json"), testing::Not(HasSubstr("(NFD)")));
}

}  // namespace
}  // namespace tilecost
