#include <gmock/gmock.h>

#include <filesystem>
#include <memory>
#include <set>
#include <string>

#include "reports/wording/fixes/fix_wording.hpp"
#include "tests/model/advice/advised.hpp"
#include "tests/support/small_frames.hpp"
#include "tests/support/test_files.hpp"

namespace tilecost {
namespace {

struct AdvisedExample {
    explicit AdvisedExample(const std::string& name)
        : frame(test::parse_frame(test::read_file(test::source_path("corpus/frames/" + name + ".json")))),
          advice(test::advised(frame)) {}

    /// The single fixes whose title has these words, by rank.
    [[nodiscard]] std::vector<const Fix*> titled(std::string_view words) const {
        std::vector<const Fix*> found;
        for (const Fix& fix : advice.fixes) {
            if (!fix.is_whole_kind() && fix_words(frame, fix).title.find(words) != std::string::npos)
                found.push_back(&fix);
        }
        std::ranges::sort(found, {}, &Fix::rank);
        return found;
    }

    Frame frame;
    Advice advice;
};

TEST(FixGroups, RankByGroupThenFreeFixesThenTheMildest) {
    for (const char* name : {"taa", "depth-after-opaques", "lesson-gbuffer-sampled"}) {
        SCOPED_TRACE(name);
        const AdvisedExample example(name);
        std::vector<Fix> fixes = example.advice.fixes;
        EXPECT_TRUE(std::ranges::is_sorted(fixes, std::greater{}, &Fix::saving_bytes));
        std::ranges::sort(fixes, {}, &Fix::rank);
        EXPECT_EQ(fixes.back().rank, fixes.size());
        EXPECT_TRUE(std::ranges::is_sorted(fixes, {}, [](const Fix& fix) {
            return std::tuple(fix.group, fix.safety == Safety::TradeOff, fix.visibility);
        }));
        for (const Fix& fix : fixes) {
            if (!fix.is_whole_kind()) {
                EXPECT_EQ(fix.group == FixGroup::Setting, !fix.settings.empty());
            }
            EXPECT_EQ(fix.group == FixGroup::OwnCode, std::string_view(name).starts_with("lesson"));
        }
    }
}

TEST(FixGroups, OneSettingIsOneFixWithItsWholeSaving) {
    EXPECT_EQ(AdvisedExample("depth-after-opaques").titled("Turn off Opaque Texture").size(), 1U);
    const AdvisedExample stack("camera-stack");
    const std::vector<const Fix*> depth = stack.titled("Depth Attachment Format");
    ASSERT_EQ(depth.size(), 1U);
    // The base's depth is stored, and the overlay's stored and loaded, each with 2 bytes a pixel less.
    EXPECT_EQ(depth[0]->saving_bytes, 3 * 2400 * 1080 * 2);
}

TEST(FixGroups, BloomShrinksAsAWholeAndThePictureOnlyThroughRenderScale) {
    const AdvisedExample example("post-stack");
    for (const Fix& fix : example.advice.fixes) {
        if (fix.kind != FixKind::ShrinkTexture || fix.is_whole_kind()) continue;
        std::size_t bloom_steps = 0;
        bool has_picture = false;
        for (const ResourceId id : fix.changes.front().resources) {
            bloom_steps += example.frame.resources[id].name.starts_with("_Bloom") ? 1U : 0U;
            has_picture =
                has_picture || example.frame.resources[id].name == "_CameraColorAfterPostProcessing";
        }
        EXPECT_THAT(bloom_steps, testing::AnyOf(0U, 12U));
        EXPECT_EQ(has_picture, fix_words(example.frame, fix).title.starts_with("Set Render Scale"));
    }
    EXPECT_EQ(example.titled("Set Bloom Downscale to Quarter").size(), 1U);
    const std::vector<const Fix*> scales = example.titled("Render Scale");
    ASSERT_EQ(scales.size(), 4U);
    EXPECT_EQ(scales[0]->settings.at(0).new_value, "0.9");
    EXPECT_EQ(stronger_steps(example.advice, *scales[0]), std::vector(scales.begin() + 1, scales.end()));
}

TEST(FixGroups, WhatOnlyUnityCanAvoidIsSaidToBeSo) {
    EXPECT_THAT(avoidable_text(AdvisedExample("post-stack").advice, Units::Binary),
                testing::EndsWith("only by editing Unity's package."));
}

TEST(FixGroups, MotionVectorsKeepTheirDepthTest) {
    EXPECT_TRUE(AdvisedExample("taa").titled("Take _MotionVectorDepthTexture").empty());
}

TEST(FixGroups, TheTopFixesOfAUrpFrameAreSettingsAndFreeOnesLead) {
    const AdvisedExample example("depth-after-opaques");
    const std::vector<const Fix*> top = top_fixes(example.advice);
    ASSERT_EQ(top.size(), 3U);
    for (const Fix* fix : top) EXPECT_EQ(fix->group, FixGroup::Setting);
    EXPECT_EQ(top[0]->safety, Safety::Check);
}

TEST(FixGroups, OneSettingSavesInEachCameraHoweverShortItsChain) {
    const auto camera = [](const std::string& name, const std::string& blur, const std::string& blurred) {
        return R"({"name": ")" + name + R"(", "textures": [
            {"name": "Backbuffer color", "format": "RGBA8", "backbuffer": true},
            {"name": "_CameraTargetAttachment", "format": "RGBA8"}, {"name": "Depth", "format": "D16"},
            {"name": "_SSAO_A", "format": "R8"}, {"name": "_SSAO_B", "format": "R8"},
            {"name": "_ScreenSpaceOcclusionTexture", "format": "R8"}], "passes": [
            {"name": "SSAO", "color": ["_SSAO_A"]},)" +
               blur + R"({"name": "Last blur", "color": ["_ScreenSpaceOcclusionTexture"], "textures": [")" +
               blurred + R"("]},
            {"name": "Draw", "color": ["_CameraTargetAttachment"], "depth": "Depth",
             "textures": ["_ScreenSpaceOcclusionTexture"]},
            {"name": "Post", "color": ["Backbuffer color"], "textures": ["_CameraTargetAttachment"]}]})";
    };
    const Frame frame = test::parse_frame(
        R"({"version": 1, "graphs": [)" + camera("Short", "", "_SSAO_A") + "," +
        camera("Long", R"({"name": "Blur", "color": ["_SSAO_B"], "textures": ["_SSAO_A"]},)", "_SSAO_B") +
        "]}");
    const Advice advice = test::advised(frame);
    const auto downsample = std::ranges::find_if(advice.fixes, [](const Fix& fix) {
        return !fix.settings.empty() && fix.settings.front().key.ends_with("Downsample");
    });
    ASSERT_NE(downsample, advice.fixes.end());
    // Three R8 textures are each stored and sampled, and lose three quarters of their pixels.
    EXPECT_EQ(downsample->saving_bytes, Bytes{3} * 2 * 1920 * 1080 * 3 / 4);
}

TEST(FixGroups, RebuiltSettingsTakeThePlaceOfThoseToldFromTheFrame) {
    const Frame frame = AdvisedExample("depth-after-opaques").frame;
    const PricedPlan shipped = price_shipped(frame);
    const Fix rebuilt{
        .safety = Safety::Check,
        .saving_bytes = shipped.bill.totals.total_bytes - test::rgba8_1080p,
        .settings = {{"asset.m_SupportsHDR", "HDR", "URP Asset > Quality", "On", "Off", "Assets/Mobile.asset",
                      26}},
        .rebuilt = std::make_shared<Frame>(test::small_frame(R"({"name": "Scene", "color": ["Screen"]})")),
        .condition = "Right if nothing needs it."};
    const Advice advice = advise(frame, shipped, Search::Full, {rebuilt});
    const std::vector<const Fix*> settings = fixes_in_group(advice, FixGroup::Setting);
    ASSERT_EQ(settings.size(), 1U);
    EXPECT_EQ(settings[0]->rank, 1U);
    EXPECT_EQ(fix_text(frame, *settings[0]),
              "Turn off HDR. URP Asset > Quality > HDR: from On to Off (Assets/Mobile.asset:26). Right if "
              "nothing needs it.");
    EXPECT_EQ(test::price_of(fixed_frame(frame, advice, Safety::Check)), test::rgba8_1080p);
    EXPECT_EQ(test::price_of(frame) - test::price_of(fixed_frame(frame, advice, Safety::Safe)),
              advice.combined(Safety::Safe).saving_bytes);
}

}  // namespace
}  // namespace tilecost
