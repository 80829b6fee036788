#include <gtest/gtest.h>

#include "model/compiler/compile.hpp"
#include "model/compiler/plan_checker.hpp"
#include "model/cost/bill.hpp"
#include "reports/stored/frame_json.hpp"
#include "tests/support/random_frame.hpp"
#include "tests/support/small_frames.hpp"

namespace tilecost {
namespace {

TEST(Ideal, EveryReadSeesTheDeclaredContent) {
    for (std::uint32_t seed = 0; seed < 1500; ++seed) {
        const Frame frame = test::random_frame(seed, Compiler::Ideal);
        const std::vector<LostContent> lost = find_lost_content(frame, compile(frame));
        ASSERT_TRUE(lost.empty()) << "seed " << seed << " loses " << frame.resources[lost[0].resource].name
                                  << " at pass " << index_of(*lost[0].lost_at) << "\n"
                                  << frame_json(frame);
    }
}

TEST(Ideal, MovesOnlyWhatTheContentNeeds) {
    constexpr Bytes surface = test::rgba8_1080p;
    struct Case {
        const char* story;
        const char* passes;
        const char* textures;
        std::size_t render_passes;
        Bytes total_bytes;
    };
    const std::vector<Case> cases = {
        {"content that is overwritten is not stored: A once stored and sampled, then the screen",
         R"({"name": "1", "color": ["A"], "allow_culling": false}, {"name": "2", "type": "compute", "allow_culling": false},
            {"name": "3", "color": [{"texture": "A", "access": "write_all"}]},
            {"name": "4", "color": ["Screen"], "textures": ["A"]})",
         "", 3, 3 * surface},
        {"an import that is drawn on and then replaced is not loaded",
         R"({"name": "1", "color": ["Out"]}, {"name": "2", "color": [{"texture": "Out", "access": "write_all"}]})",
         R"({"name": "Out", "format": "RGBA8", "imported": true})", 1, surface},
        {"depth is read as an input and never leaves the tile",
         R"({"name": "1", "color": ["Screen"], "depth": "Depth"},
            {"name": "2", "color": ["Screen"], "depth": {"texture": "Depth", "access": "read"}, "inputs": ["Depth"]})",
         "", 1, surface},
        {"read-only depth is sampled and loaded, but stored only once",
         R"({"name": "1", "depth": "Depth"},
            {"name": "2", "color": ["Screen"], "depth": {"texture": "Depth", "access": "read"}, "textures": ["Depth"]},
            {"name": "3", "type": "compute", "textures": ["Depth"], "allow_culling": false})",
         "", 2, 5 * surface},
        {"a mip is drawn from the one above it: both stored and sampled, and the screen",
         R"({"name": "1", "color": ["Chain"]}, {"name": "2", "color": [{"texture": "Chain", "mip": 1}], "textures": ["Chain"]},
            {"name": "3", "color": ["Screen"], "textures": [{"texture": "Chain", "mip": 1}]})",
         R"({"name": "Chain", "format": "RGBA8", "mips": 2})", 3, 3 * surface + surface / 2},
        {"a slice that nothing reads is culled",
         R"({"name": "1", "color": [{"texture": "Array", "slice": 0}]}, {"name": "2", "color": [{"texture": "Array", "slice": 1}]},
            {"name": "3", "color": ["Screen"], "textures": [{"texture": "Array", "slice": 1}]})",
         R"({"name": "Array", "format": "RGBA8", "layers": 2})", 2, 3 * surface},
        {"a resolve command is done on the tile",
         R"({"name": "1", "color": ["Msaa"]},
            {"name": "2", "type": "resolve", "textures": ["Msaa", {"texture": "Screen", "access": "write_all"}]})",
         R"({"name": "Msaa", "format": "RGBA8", "samples": 4, "bind_ms": true})", 1, surface},
        {"resolving unchanged samples leaves them in memory: stored, loaded and read, and the screen",
         R"({"name": "1", "color": ["Msaa"]}, {"name": "2", "type": "compute", "allow_culling": false},
            {"name": "3", "color": [{"texture": "Msaa", "access": "read", "resolve_to": "Screen"}]},
            {"name": "4", "type": "compute", "textures": ["Msaa"], "allow_culling": false})",
         R"({"name": "Msaa", "format": "RGBA8", "samples": 4, "bind_ms": true})", 2, 13 * surface},
        {"two halves of an atlas are both stored, and never loaded",
         R"({"name": "1", "color": [{"texture": "A", "access": "write_all"}], "render_area": [0, 0, 960, 1080]},
            {"name": "2", "color": [{"texture": "A", "access": "write_all"}], "render_area": [960, 0, 960, 1080]},
            {"name": "3", "color": ["Screen"], "textures": ["A"]})",
         "", 3, 3 * surface},
    };
    for (const Case& c : cases) {
        const Frame frame = test::small_frame(c.passes, c.textures, Compiler::Ideal);
        const PricedPlan priced = price_shipped(frame);
        EXPECT_EQ(priced.plan.render_passes.size(), c.render_passes) << c.story;
        EXPECT_EQ(priced.bill.totals.total_bytes, c.total_bytes) << c.story;
        EXPECT_TRUE(find_lost_content(frame, priced.plan).empty()) << c.story;
    }
}

TEST(Ideal, TheLimitOfEightCountsSubpasses) {
    std::string passes;
    for (int i = 0; i < 8; ++i) passes += R"({"name": "Draw", "color": ["A"]},)";
    passes += R"({"name": "Fetch", "color": ["Screen"], "inputs": ["A"]})";
    EXPECT_EQ(compile(test::small_frame(passes)).render_passes.size(), 2U);
    EXPECT_EQ(compile(test::small_frame(passes, "", Compiler::Ideal)).render_passes.size(), 1U);
}

TEST(PlanChecker, NamesEachWayOfLosingContent) {
    using Cause = LostContent::Cause;
    const Frame frame = test::small_frame(R"(
        {"name": "Draw", "color": ["A"]}, {"name": "Gap", "type": "compute", "allow_culling": false},
        {"name": "More", "color": ["A"]}, {"name": "Show", "color": ["Screen"], "textures": ["A"]})");
    constexpr ResourceId a{0};
    constexpr ResourceId screen{4};
    const auto attachment = [](Plan& plan, std::size_t index) -> Attachment& {
        return plan.render_passes[index].attachments[0];
    };
    struct Case {
        const char* story;
        std::function<void(Plan&)> spoil;
        LostContent want;
    };
    const std::vector<Case> cases = {
        {"a store dropped",
         [&](Plan& p) { attachment(p, 0).store = StoreAction::DontCare; },
         {a, Cause::NotStored, PassId{3}, PassId{0}}},
        {"a load made a clear",
         [&](Plan& p) { attachment(p, 1).load = LoadAction::Clear; },
         {a, Cause::NotLoaded, PassId{3}, PassId{2}}},
        {"the screen not stored",
         [&](Plan& p) { attachment(p, 2).store = StoreAction::None; },
         {screen, Cause::NotStored, {}, PassId{3}}},
        {"a writer culled",
         [](Plan& p) {
             p.culled = {PassId{0}};
             p.render_passes.erase(p.render_passes.begin());
         },
         {a, Cause::WriterCulled, PassId{3}, PassId{0}}},
        {"a sampler merged with the writer",
         [&](Plan& p) {
             p.render_passes[1].passes.push_back(PassId{3});
             p.render_passes[1].attachments.push_back(attachment(p, 2));
             p.render_passes.pop_back();
         },
         {a, Cause::StillOnTile, PassId{3}, PassId{2}}},
    };
    EXPECT_TRUE(find_lost_content(frame, compile(frame)).empty());
    for (const Case& c : cases) {
        Plan plan = compile(frame);
        c.spoil(plan);
        EXPECT_EQ(find_lost_content(frame, plan), std::vector{c.want}) << c.story;
    }
}

}  // namespace
}  // namespace tilecost
