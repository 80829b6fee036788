#include "model/frame/decisive_globals.hpp"

#include <gtest/gtest.h>

#include <random>

#include "model/compiler/compile.hpp"
#include "model/compiler/foreseen_fates.hpp"
#include "model/compiler/versions.hpp"
#include "model/cost/bill.hpp"
#include "tests/support/random_frame.hpp"

namespace tilecost {
namespace {

/// Each pass draws a texture of its own, publishes it, and reads all before it.
Frame chain_of_globals(std::size_t passes, bool allow_culling) {
    Frame frame;
    for (std::size_t i = 0; i < passes; ++i) {
        const ResourceId texture = frame.resources.add(
            {.name = "T" + std::to_string(i), .format = find_format("RGBA8"), .size = Extent{64, 64}});
        frame.passes.add({.color = {{texture, Access::Write}},
                          .set_globals = {{texture}},
                          .use_all_globals = true,
                          .allow_culling = allow_culling && i + 1 < passes});
    }
    return frame;
}

/// The same frame after a graph whose implied reads make it one that has many. They cost nothing.
Frame with_many_idle_reads(Frame frame) {
    constexpr std::size_t count = 140;
    frame.graphs.emplace_back("Idle");
    const ResourceId nothing = frame.resources.add({.name = "Nothing", .graph = 1, .imported = true});
    Pass publisher{.graph = 1};
    for (std::size_t i = 0; i < count; ++i) publisher.set_globals.push_back({nothing, std::to_string(i)});
    frame.passes.add(publisher);
    for (std::size_t i = 0; i < count / 2; ++i) frame.passes.add({.graph = 1, .use_all_globals = true});
    return frame;
}

TEST(DecisiveGlobals, AChainHasTwoReadsOfEachGlobalAndItsWholePrice) {
    for (const bool allow_culling : {false, true}) {
        const Frame frame = chain_of_globals(500, allow_culling);
        // 500 writes; 498 textures with a first and a last reader, and one with a single reader.
        EXPECT_EQ(compiler::build_versions(frame, {}).touches.size(), 500U + 2 * 498 + 1);
        // All but the last are stored once and sampled once.
        EXPECT_EQ(price_shipped(frame).bill.totals.total_bytes, Bytes{499} * 2 * 64 * 64 * 4);
    }
}

TEST(DecisiveGlobals, LeavingOutTheOtherReadsChangesNoPlanAndNoPrice) {
    int compared = 0;
    for (std::uint32_t seed = 0; seed < 450; ++seed) {
        Frame frame = test::random_frame(seed, static_cast<Compiler>(seed % 3), 16);
        std::mt19937 random(seed);
        for (std::size_t i = 0; i < frame.passes.size(); ++i) {
            // Bare readers, since a pass may not draw to a texture that it reads as a global.
            Pass& pass = frame.passes.rows[i];
            if (pass.color.empty() || random() % 3 > 0) continue;
            const ResourceId published = pass.color.front().resource;
            Resource own = frame.resources[published];
            own.name = "Own" + std::to_string(i);
            own.imported = own.backbuffer = random() % 4 == 0;
            const ResourceId target = frame.resources.add(own);
            pass = {.color = {{target, Access::Write}},
                    .set_globals = {{random() % 2 == 0 ? target : published}},
                    .use_all_globals = true,
                    .allow_culling = random() % 3 > 0};
        }
        std::optional<PricedPlan> whole;
        try {
            whole = price_shipped(frame);
        } catch (const FrameRejected&) {
            continue;
        }
        const Frame crowded = with_many_idle_reads(frame);
        ASSERT_LE(count_implied_reads(frame), few_implied_reads(frame));
        ASSERT_GT(count_implied_reads(crowded), few_implied_reads(crowded));
        const PricedPlan thinned = price_shipped(crowded);
        EXPECT_EQ(thinned.plan.render_passes, whole->plan.render_passes) << seed;
        EXPECT_EQ(thinned.bill.totals.total_bytes, whole->bill.totals.total_bytes) << seed;
        EXPECT_EQ(thinned.bill.memory.peak_bytes, whole->bill.memory.peak_bytes) << seed;
        const Table<PassId, bool> live = live_passes(frame, whole->plan);
        const Table<PassId, Fate> fates = compiler::foreseen_fates(frame);
        for (const PassId pass : frame.passes.ids())
            EXPECT_NE(fates[pass], live[pass] ? Fate::Culled : Fate::Live) << seed;
        ++compared;
    }
    EXPECT_GT(compared, 150);
}

}  // namespace
}  // namespace tilecost
