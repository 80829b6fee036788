#include "model/frame/screen_followers.hpp"

#include <fmt/format.h>
#include <gmock/gmock.h>

#include "model/frame/resize.hpp"
#include "reports/stored/frame_json.hpp"
#include "tests/support/parse_frame.hpp"

namespace tilecost {
namespace {

constexpr std::string_view exported = R"({"source": "Unity player"})";

/// The first texture has `keys`, and a pass of its own has it in the list `role`.
Frame frame_with_texture(Extent screen, std::string_view keys, std::string_view role,
                         std::string_view origin = exported) {
    return test::parse_frame(fmt::format(
        R"({{"version": 1, "resolution": [{}, {}], "origin": {}, "textures": [{{"name": "T", {}}}],
            "passes": [{{"name": "Draw", "{}": {}}}]}})",
        screen.width, screen.height, origin, keys, role, role == "depth" ? R"("T")" : R"(["T"])"));
}

TEST(ScreenFollowers, AnExportsTexturesAreToldByShapeAndUse) {
    struct Case {
        const char* story;
        Extent screen;
        const char* keys;
        const char* role;
        bool follows;
    };
    const std::vector<Case> cases = {
        {"half size", {1281, 721}, R"("format": "R8", "size": [640, 360])", "color", true},
        {"padded to tiles", {1280, 720}, R"("format": "R8", "size": [1280, 736])", "color", true},
        {"half size, padded", {1920, 1080}, R"("format": "R8", "size": [960, 544])", "color", true},
        {"before the rotation", {1080, 2400}, R"("format": "R8", "size": [2400, 1080])", "color", true},
        {"a supersampled square eye", {1024, 1024}, R"("format": "R8", "size": [2048, 2048])", "color", true},
        {"a camera's target",
         {1280, 720},
         R"("format": "R8", "size": [500, 720], "camera_target": true)",
         "color",
         true},
        {"an atlas with the screen's shape",
         {2160, 1080},
         R"("format": "D16", "size": [4096, 2048])",
         "depth",
         false},
        {"a shadow map in a headset",
         {1024, 1024},
         R"("format": "D16", "size": [2048, 2048])",
         "depth",
         false},
        {"a cube map in a headset",
         {1024, 1024},
         R"("format": "R8", "size": [256, 256], "layers": 6)",
         "color",
         false},
        {"a colour table", {1920, 1080}, R"("format": "R8", "size": [1024, 32])", "color", false},
        {"one pixel", {1920, 1080}, R"("format": "R8", "size": [1, 1])", "color", false},
        {"what is stated stands",
         {1280, 720},
         R"("format": "R8", "size": [1280, 720], "follows_screen": false)",
         "color",
         false},
    };
    for (const Case& c : cases) {
        Frame frame = frame_with_texture(c.screen, c.keys, c.role);
        state_screen_followers(frame);
        EXPECT_EQ(frame.resources.rows[0].follows_screen, c.follows) << c.story;
    }
}

TEST(ScreenFollowers, AnAuthorsSizeFollowsOnlyWhereTheFrameSaysSo) {
    const auto at_720p = [](std::string_view keys) {
        Frame frame = frame_with_texture({1920, 1080}, keys, "color", R"({"date": "2026-03-14"})");
        set_resolution(frame, {1280, 720});
        return frame.resources.rows[0].size;
    };
    EXPECT_EQ(at_720p(R"("format": "R8", "size": [1920, 1080])"), (Extent{1920, 1080}));
    EXPECT_EQ(at_720p(R"("format": "R8", "size": [300, 300], "follows_screen": true)"), (Extent{200, 200}));
    EXPECT_THAT(test::refusal_of([&] { at_720p(R"("format": "R8", "follows_screen": false)"); }),
                testing::HasSubstr("always follows the screen"));
}

TEST(ScreenFollowers, AFrameFileKeepsTheAnswerThroughAResize) {
    Frame frame = frame_with_texture({1920, 1080}, R"("format": "R8", "size": [1000, 500])", "color");
    set_resolution(frame, {2000, 1000});  // the texture now has the screen's shape
    Frame read = test::parse_frame(frame_json(frame));
    EXPECT_THAT(set_resolution(read, {4000, 2000}), testing::IsEmpty());
}

TEST(ScreenFollowers, TexturesThatAreAttachedTogetherShareTheAnswer) {
    Frame frame =
        test::parse_frame(R"({"version": 1, "resolution": [1024, 1024], "origin": {"source": "Unity player"},
        "textures": [{"name": "Eye", "format": "RGBA8", "size": [2048, 2048]},
                     {"name": "Depth", "format": "D16", "size": [2048, 2048]}],
        "passes": [{"name": "Scene", "color": ["Eye"], "depth": "Depth"}]})");
    state_screen_followers(frame);
    EXPECT_EQ(frame.resources.rows[1].follows_screen, true);
    Table<ResourceId, std::optional<bool>> known(2);
    known.rows[0] = false;
    restate_screen_followers(frame, known);
    EXPECT_EQ(frame.resources.rows[1].follows_screen, false);
}

}  // namespace
}  // namespace tilecost
