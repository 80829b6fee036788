#include <gtest/gtest.h>

#include "model/frame/frame.hpp"
#include "model/frame/pass_walk.hpp"

namespace tilecost {
namespace {

TEST(SparseMember, ReadsAsItsDefaultAndEqualsOneThatWasEditedBack) {
    Pass pass;
    EXPECT_EQ(pass.details->area_coverage, 1);
    pass.details.edit().tile_samples = 4;
    EXPECT_NE(pass, Pass{});
    pass.details.edit().tile_samples.reset();
    EXPECT_EQ(pass, Pass{});
}

TEST(SparseMember, ACopyHasItsOwnValue) {
    const Pass original{.details = PassDetails{.area_coverage = 0.5}};
    Pass copy = original;
    EXPECT_EQ(copy, original);
    copy.details.edit().area_coverage = 0.25;
    EXPECT_EQ(original.details->area_coverage, 0.5);
    copy = Pass{};
    EXPECT_EQ(copy.details->area_coverage, 1);
}

TEST(PassWalk, VisitsEachPassOnceInSmallAndLargeFrames) {
    for (const std::size_t count : {0U, 1U, 3000U}) {
        Frame frame;
        frame.passes.rows.resize(count);
        std::size_t visited = 0;
        for (const PassId pass : PassWalk(frame)) ASSERT_EQ(index_of(pass), visited++);
        EXPECT_EQ(visited, count);
    }
}

}  // namespace
}  // namespace tilecost
