#include "model/compiler/same_plan.hpp"

#include <gtest/gtest.h>

#include <optional>
#include <random>
#include <string>
#include <utility>
#include <vector>

#include "model/compiler/compilation.hpp"
#include "model/compiler/compile.hpp"
#include "model/compiler/plan_checker.hpp"
#include "tests/support/random_frame.hpp"

namespace tilecost {
namespace {

/// Two passes, each on a texture of its own. They merge only if the sizes are equal.
Frame two_targets(Extent first, Extent second) {
    Frame frame;
    for (const Extent size : {first, second}) {
        const ResourceId texture = frame.resources.add({.name = "T" + std::to_string(frame.resources.size()),
                                                        .format = find_format("RGBA8"),
                                                        .size = size,
                                                        .imported = true});
        frame.passes.add({.color = {{texture, Access::Write}}});
    }
    return frame;
}

TEST(SharedPlan, HoldsWhileEqualSizesStayEqualAndOthersApart) {
    const Frame equal = two_targets({64, 64}, {64, 64});
    const Frame apart = two_targets({64, 64}, {32, 32});
    EXPECT_TRUE(share_their_plan(equal, two_targets({16, 8}, {16, 8})));
    EXPECT_TRUE(share_their_plan(apart, two_targets({16, 8}, {8, 16})));
    EXPECT_FALSE(share_their_plan(equal, apart));
    EXPECT_FALSE(share_their_plan(apart, equal));
    EXPECT_FALSE(share_their_plan(apart, two_targets({64, 64}, {0, 32})));
}

TEST(SharedPlan, AFormatMattersOnlyWherePixelStorageIsLimited) {
    for (const Platform platform : {Platform::AndroidVulkan, Platform::IosMetal32}) {
        Frame narrow = two_targets({64, 64}, {64, 64});
        narrow.platform = platform;
        Frame wide = narrow;
        wide.resources.rows[0].format = find_format("R32G32B32A32_SFloat");
        EXPECT_EQ(share_their_plan(narrow, wide), platform == Platform::AndroidVulkan);
    }
}

TEST(SharedPlan, IsNotClaimedWhereARuleAsksMoreOfASizeOrFormat) {
    struct Case {
        const char* story;
        void (*edit)(Frame&);
    };
    const std::vector<Case> cases = {
        {"rate image", [](Frame& f) { f.passes.rows[0].shading_rate_image = ResourceId{1}; }},
        {"stencil of its own", [](Frame& f) { f.passes.rows[0].color[0].stencil_access = Access::Read; }},
        {"mips", [](Frame& f) { f.resources.rows[0].mips = 2; }},
        {"capture", [](Frame& f) { f.captured = Plan{.source = PlanSource::Vulkan}; }},
        {"unknown reads", [](Frame& f) { f.reads_unknown = true; }},
    };
    for (const Case& c : cases) {
        Frame large = two_targets({64, 64}, {4, 4});
        Frame small = two_targets({32, 32}, {4, 4});
        ASSERT_TRUE(share_their_plan(large, small));
        c.edit(large);
        c.edit(small);
        EXPECT_FALSE(share_their_plan(large, small)) << c.story;
    }
}

/// Nothing if the frame is refused.
std::optional<std::pair<Plan, std::vector<LostContent>>> plan_and_losses(const Frame& frame) {
    try {
        const Plan plan = compile(frame);
        return std::pair(plan, find_lost_content(frame, plan));
    } catch (const FrameRejected&) {
        return std::nullopt;
    }
}

TEST(SharedPlan, IsNeverClaimedOfRandomFramesThatCompileDifferently) {
    int shared = 0;
    int different = 0;
    for (std::uint32_t seed = 0; seed < 600; ++seed) {
        const Frame frame = test::random_frame(seed, static_cast<Compiler>(seed % 3), 8);
        std::mt19937 random(seed);
        Frame resized = frame;
        resized.resolution = {frame.resolution.width / (1 + seed % 2), frame.resolution.height};
        for (Resource& texture : resized.resources) {
            if (texture.is_buffer || random() % 12 > 0) continue;
            texture.scale /= 2;
            if (texture.size) texture.size = Extent{texture.size->width / 2, texture.size->height};
            if (texture.format->aspect == Aspect::Color) texture.format = find_format("R32G32B32A32_SFloat");
            if (texture.format->is_depth())
                texture.format = find_format(seed % 2 == 0 ? "D16_UNorm" : "D24S8");
        }
        const bool is_same = plan_and_losses(frame) == plan_and_losses(resized);
        const bool is_claimed = share_their_plan(frame, resized);
        EXPECT_TRUE(is_same || !is_claimed) << seed;
        shared += is_claimed && frame != resized ? 1 : 0;
        different += is_same ? 0 : 1;
    }
    EXPECT_GT(shared, 30);
    EXPECT_GT(different, 30);
}

TEST(SharedVersions, ShowTheLossesThatThePlanCheckerFindsAlone) {
    int losing = 0;
    for (std::uint32_t seed = 0; seed < 300; ++seed) {
        Frame frame = test::random_frame(seed, static_cast<Compiler>(seed % 3), 8);
        // Such a read is hidden from the compiler, and so is the usual cause of a loss.
        for (Pass& pass : frame.passes) {
            for (Use& use : pass.textures) use.declared = seed % 2 == 0 || use.access != Access::Read;
        }
        const auto alone = plan_and_losses(frame);
        if (!alone) continue;
        EXPECT_EQ(compiler::Compilation(frame).lost_by(alone->first), alone->second) << seed;
        losing += alone->second.empty() ? 0 : 1;
    }
    EXPECT_GT(losing, 20);
}

}  // namespace
}  // namespace tilecost
