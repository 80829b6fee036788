#include <fmt/format.h>
#include <gmock/gmock.h>

#include "model/review/diff/diff.hpp"
#include "reports/wording/changes/change_wording.hpp"
#include "tests/support/small_frames.hpp"

namespace tilecost {
namespace {

using test::rgba8_1080p;
using testing::Pair;
using testing::UnorderedElementsAre;

std::vector<std::pair<std::string, Bytes>> bytes_by_subject(const Diff& diff) {
    std::vector<std::pair<std::string, Bytes>> rows;
    for (const Change& change : diff.changes)
        rows.emplace_back(change_subject(diff, change), change.delta_bytes);
    return rows;
}

TEST(DiffOwnCause, ACapturesDroppedStoreGoesToThePassThatDroppedIt) {
    const auto capture = [](const char* store, const char* access, const char* load) {
        return test::parse_frame(fmt::format(
            R"({{"version": 1, "textures": [{{"name": "Screen", "format": "RGBA8", "backbuffer": true}},
                                            {{"name": "Depth", "format": "D32"}}],
             "passes": [{{"name": "Opaque", "depth": {{"texture": "Depth", "access": "write_all", "clear": true}}}},
                        {{"name": "Water", "color": ["Screen"], "depth": {{"texture": "Depth", "access": "{}"}}}}],
             "captured": {{"source": "vulkan", "render_passes": [
               {{"passes": [0], "attachments": [{{"texture": "Depth", "load": "clear", "store": "{}"}}]}},
               {{"passes": [1], "attachments": [{{"texture": "Screen", "load": "clear", "store": "store"}},
                                                {{"texture": "Depth", "load": "{}", "store": "dont_care"}}]}}]}}}})",
            access, store, load));
    };
    EXPECT_THAT(bytes_by_subject(diff_frames(capture("store", "read", "load"),
                                             capture("dont_care", "write_all", "clear"))),
                UnorderedElementsAre(Pair("Opaque", -rgba8_1080p), Pair("Water", -rgba8_1080p)));
}

TEST(DiffOwnCause, EachFaceOfACubeKeepsItsOwnStore) {
    const auto cube = [](int direct_faces) {
        std::string passes;
        for (int i = 0; i < 3; ++i) {
            const std::string face =
                fmt::format(R"({{"texture": "Cube", "slice": {}, "access": "write_all"}})", i);
            passes +=
                i < direct_faces
                    ? fmt::format(R"({{"name": "Face {}", "color": [{}]}},)", i, face)
                    : fmt::format(
                          R"({{"name": "Face {0}", "color": [{{"texture": "A", "access": "write_all"}}]}},
                                           {{"name": "Copy {0}", "type": "copy", "textures": ["A", {1}]}},)",
                          i, face);
        }
        return test::small_frame(passes + R"({"name": "Scene", "color": ["Screen"], "textures": ["Cube"]})",
                                 R"({"name": "Cube", "format": "RGBA8", "layers": 6})", Compiler::Ideal);
    };
    // A face stores one surface either way; its copy read one and wrote one.
    const Bytes copy = -2 * rgba8_1080p;
    EXPECT_THAT(bytes_by_subject(diff_frames(cube(0), cube(3))),
                UnorderedElementsAre(Pair("Copy 0", copy), Pair("Copy 1", copy), Pair("Copy 2", copy),
                                     Pair("Face 0", 0), Pair("Face 1", 0), Pair("Face 2", 0)));
    EXPECT_THAT(bytes_by_subject(diff_frames(cube(1), cube(3))),
                UnorderedElementsAre(Pair("Copy 1", copy), Pair("Copy 2", copy), Pair("Face 1", 0),
                                     Pair("Face 2", 0)));
}

TEST(DiffOwnCause, APassThatGoesToAnotherCameraHasMoved) {
    const std::string textures = R"("textures": [{"name": "Screen", "format": "RGBA8", "backbuffer": true}])";
    const std::string world = R"({"name": "World", "color": [{"texture": "Screen", "access": "write_all"}]})";
    const std::string hud = R"({"name": "HUD", "color": ["Screen"]})";
    const Diff diff = diff_frames(
        test::parse_frame(fmt::format(R"({{"version": 1, "graphs": [{{"name": "Base", {0}, "passes": [{1}]}},
                                          {{"name": "Overlay", {0}, "passes": [{2}]}}]}})",
                                      textures, world, hud)),
        test::parse_frame(
            fmt::format(R"({{"version": 1, "graphs": [{{"name": "Base", {}, "passes": [{}, {}]}}]}})",
                        textures, world, hud)));
    ASSERT_EQ(diff.changes.size(), 1U);
    EXPECT_EQ(change_clause(diff, diff.changes[0]), "HUD (moved from the camera Overlay)");
    EXPECT_EQ(diff.changes[0].delta_bytes, -2 * rgba8_1080p);
}

}  // namespace
}  // namespace tilecost
