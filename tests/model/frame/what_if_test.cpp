#include "model/frame/what_if.hpp"

#include <gmock/gmock.h>

#include "model/compiler/compile.hpp"
#include "model/cost/bill.hpp"
#include "tests/support/small_frames.hpp"

namespace tilecost {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

Frame frame_with_fixed_sizes() {
    return test::parse_frame(R"({"version": 1, "resolution": [1280, 720], "textures": [
        {"name": "Follows", "format": "RGBA8", "scale": 0.7, "samples": "msaa"},
        {"name": "Half", "format": "RGBA8", "size": [640, 360], "samples": 4, "bind_ms": true},
        {"name": "Shadow", "format": "D16", "size": [1024, 1024]}]})");
}

TEST(Extent, AScaleIsTheExactDecimalProduct) {
    Frame frame = frame_with_fixed_sizes();
    Resource& texture = frame.resources.rows[0];
    const std::vector<std::pair<double, Extent>> cases = {{0.7, {896, 504}},   {0.33, {422, 237}},
                                                          {1.5, {1920, 1080}}, {2, {2560, 1440}},
                                                          {0.0001, {1, 1}},    {1e-40, {1, 1}}};
    for (const auto& c : cases) {
        texture.scale = c.first;
        EXPECT_EQ(extent_of(frame, texture), c.second) << c.first;
    }
}

TEST(WhatIf, AnAuthorsFixedSizesAndSamplesStay) {
    Frame frame = frame_with_fixed_sizes();
    const auto effects = apply_what_if(frame, {.resolution = Extent{1920, 1080}, .msaa = 2});
    EXPECT_THAT(effects[0].names, ElementsAre("Follows"));
    EXPECT_THAT(effects[1].names, ElementsAre("Follows"));
}

TEST(WhatIf, AnExportsSizesFollowTheScreenWhereTheyHaveItsShape) {
    Frame frame = frame_with_fixed_sizes();
    frame.origin = {{"source", "Unity player"}};
    const auto effects = apply_what_if(frame, {.resolution = Extent{1920, 1080}, .msaa = 1});
    EXPECT_THAT(effects[0].names, ElementsAre("Follows", "Half"));
    EXPECT_EQ(frame.resources.rows[1].size, (Extent{960, 540}));
    EXPECT_THAT(effects[1].names, ElementsAre("Half"));
    EXPECT_FALSE(frame.resources.rows[1].bind_ms);
}

TEST(WhatIf, AShadingRateImageFollowsItsTarget) {
    Frame frame =
        test::small_frame(R"({"name": "Draw", "color": ["Screen"], "shading_rate_image": "Rate"})",
                          R"({"name": "Rate", "format": "R8_UInt", "size": [120, 68], "imported": true})");
    apply_what_if(frame, {.resolution = Extent{1280, 720}});
    EXPECT_EQ(price_shipped(frame).bill.totals.load_bytes, 80 * 45);
}

TEST(WhatIf, OneThatChangesNothingKeepsUnitysPlan) {
    Frame frame = test::small_frame(R"({"name": "Draw", "color": ["Screen"]})");
    frame.captured = compile(frame);
    frame.captured->source = PlanSource::Unity;
    EXPECT_TRUE(apply_what_if(frame, {.fps = 30, .msaa = 4})[1].names.empty());
    EXPECT_TRUE(frame.captured);
    apply_what_if(frame, {.formats = {{"Scr*", find_format("RGBA16F")}}});
    EXPECT_FALSE(frame.captured);
}

TEST(WhatIf, ACapturedPlanLosesThePassAndItsAttachment) {
    Frame frame = test::small_frame(
        R"({"name": "影", "color": ["A"]}, {"name": "Show", "color": ["Screen"], "inputs": ["A"]})");
    frame.captured = compile(frame);
    frame.captured->source = PlanSource::Vulkan;
    apply_what_if(frame, {.without = {"Sh?w"}});
    ASSERT_EQ(frame.captured->render_passes.size(), 1U);
    EXPECT_THAT(frame.captured->render_passes[0].passes, ElementsAre(PassId{0}));
    EXPECT_EQ(frame.captured->render_passes[0].attachments.size(), 1U);
    apply_what_if(frame, {.without = {"?"}});
    EXPECT_TRUE(frame.captured->render_passes.empty());
}

TEST(WhatIf, MistakesAreRefusedWithTheirCause) {
    const auto refusal = [](const WhatIf& what_if) {
        Frame frame = test::small_frame(R"({"name": "Bloom", "color": ["Screen"]})",
                                        R"({"name": "Big", "format": "R8", "scale": 4})");
        return test::refusal_of([&] { apply_what_if(frame, what_if); });
    };
    EXPECT_THAT(refusal({.without = {"Blom"}}), HasSubstr("Did you mean \"Bloom\"?"));
    EXPECT_THAT(refusal({.formats = {{"Depth", find_format("RGBA8")}}}), HasSubstr("is not a depth format"));
    EXPECT_THAT(refusal({.resolution = Extent{16384, 1080}}), HasSubstr("past the limit of 32768"));
}

}  // namespace
}  // namespace tilecost
