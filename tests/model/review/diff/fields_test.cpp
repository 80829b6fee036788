#include <gmock/gmock.h>

#include "model/frame/frame_fields.hpp"
#include "model/review/diff/diff.hpp"
#include "reports/stored/frame_json.hpp"
#include "reports/wording/changes/change_wording.hpp"
#include "tests/support/small_frames.hpp"

namespace tilecost {
namespace {

Frame scene_and_post(std::string_view colour_keys = {}) {
    return test::small_frame(
        R"({"name": "Scene", "color": ["Color"], "depth": "Depth"},
           {"name": "Post", "color": ["Screen"], "textures": ["Color"]})",
        R"({"name": "Color", "format": "RGBA8", "size": [1920, 1080])" + std::string(colour_keys) + "}");
}

void set_field(bool& flag, bool second) {
    flag = second;
}
void set_field(std::optional<bool>& flag, bool second) {
    flag = second;
}

template <class Fields, class OwnerOf>
void expect_each_field_in_diff(const Fields& fields, OwnerOf owner_of) {
    for (const auto& field : fields) {
        Sides<PricedFrame> sides;
        for (const Side side : both_sides) {
            Frame& frame = sides[side].frame = scene_and_post();
            sides[side].priced = price_shipped(frame);
            std::visit([&](auto member) { set_field(owner_of(frame).*member, side == Side::New); },
                       field.member);
        }
        EXPECT_NE(frame_json(sides.was.frame), frame_json(sides.now.frame)) << field.key;
        const Diff diff = diff_priced(sides.was, sides.now);
        ASSERT_EQ(diff.changes.size(), 1U) << field.key;
        EXPECT_EQ(diff.changes[0].differences.at(0).name(), field.key);
    }
}

TEST(DiffFields, NoKeyOfTheFrameFileIsMissed) {
    expect_each_field_in_diff(
        texture_fields, [](Frame & frame) -> auto& { return frame.resources.rows.back(); });
    expect_each_field_in_diff(
        pass_fields, [](Frame & frame) -> auto& { return frame.passes.rows[0]; });
    expect_each_field_in_diff(
        use_fields, [](Frame & frame) -> auto& { return frame.passes.rows[0].color[0]; });
}

TEST(DiffFields, FlagsThatMoveNoRawByteAreNamed) {
    const Diff diff = diff_frames(
        scene_and_post(),
        scene_and_post(
            R"(, "storage": true, "memoryless": true, "camera_target": true, "dynamic_scale": true)"));
    EXPECT_EQ(
        change_text(diff, diff.changes.at(0), Units::Binary),
        "Color now has memoryless, now has camera_target, now has dynamic_scale and now has storage: no "
        "change in traffic.");
}

TEST(DiffFields, AnAreasCoverageIsChargedToTheFirstPassOfItsRenderPass) {
    const auto frame_with = [](const std::string& coverage, const std::string& second) {
        return test::small_frame(R"({"name": "First", "color": ["Screen"], "area_coverage": )" + coverage +
                                 R"(}, {"name": ")" + second + R"(", "color": ["Screen"]})");
    };
    // The second pass pays for the store, and has an edit of its own.
    const Diff diff = diff_frames(frame_with("1", "Second"), frame_with("0.5", "Renamed"));
    const Change& change = diff.changes.at(0);
    EXPECT_THAT(change_text(diff, change, Units::Binary),
                testing::StartsWith("First now has area_coverage 0.5 (was 1)"));
    EXPECT_EQ(change.delta_bytes, -test::rgba8_1080p / 2);
}

TEST(DiffFields, AnAreaGoesWithThePassThatStatedIt) {
    const Frame with = test::small_frame(R"({"name": "Inset", "color": ["Screen"], "area_coverage": 0.5},
        {"name": "Draw", "color": ["Screen"], "feature": "Fog"}, {"name": "UI", "color": ["Screen"]})");
    const Frame without = test::small_frame(
        R"({"name": "Draw", "color": ["Screen"], "feature": "Water"}, {"name": "UI", "color": ["Screen"]})");
    const Change removal = diff_frames(with, without).changes.at(0);
    EXPECT_EQ(removal.kind, ChangeKind::PassRemoved);
    EXPECT_EQ(removal.delta_bytes, test::rgba8_1080p / 2);
    const Change addition = diff_frames(without, with).changes.at(0);
    EXPECT_EQ(addition.kind, ChangeKind::PassAdded);
    EXPECT_EQ(addition.delta_bytes, -test::rgba8_1080p / 2);
}

TEST(DiffFields, AnotherCountOfSamplesOnTheTileIsNamed) {
    const Frame was =
        test::small_frame(R"({"name": "Scene", "color": ["Color"]},
        {"name": "Post", "color": ["Screen"], "textures": ["Color"]})",
                          R"({"name": "Color", "format": "RGBA8", "samples": 4, "auto_resolve": true})");
    Frame now = was;
    now.passes.rows[0].details.edit().tile_samples = 2;
    const Diff diff = diff_frames(was, now);
    ASSERT_EQ(diff.changes.size(), 1U);
    EXPECT_EQ(diff.changes[0].differences.at(0).name(), "tile_samples");
}

TEST(DiffFields, WhatOnlyOneToolKnowsIsNoEdit) {
    EXPECT_THAT(diff_frames(scene_and_post(), scene_and_post(R"(, "follows_screen": true)")).changes,
                testing::IsEmpty());
    const auto of_feature = [](std::string feature) {
        Frame frame = scene_and_post();
        frame.passes.rows[0].feature = std::move(feature);
        return frame;
    };
    EXPECT_THAT(diff_frames(of_feature(""), of_feature("Water")).changes, testing::IsEmpty());
    EXPECT_EQ(diff_frames(of_feature("Fog"), of_feature("Water")).changes.at(0).differences.at(0).name(),
              "feature");
}

}  // namespace
}  // namespace tilecost
