#include <gmock/gmock.h>

#include <sstream>

#include "analyzer/importers/frame_file/frame_file.hpp"
#include "model/base/names.hpp"
#include "model/compiler/compile.hpp"
#include "reports/stored/frame_json.hpp"
#include "tests/support/parse_frame.hpp"
#include "tests/support/random_frame.hpp"
#include "tests/support/test_files.hpp"

namespace tilecost {
namespace {

void expect_same_after_round_trip(const Frame& frame) {
    const std::string written = frame_json(frame);
    EXPECT_TRUE(test::without_places(test::parse_frame(written)) == test::without_places(frame)) << written;
}

Frame stored_frame(const std::string& name) {
    return test::parse_frame(test::read_file(test::source_path("tests/data/stored/" + name)));
}

TEST(FrameRoundTrip, ChangesNothingInGeneratedFramesAndTheirPlans) {
    for (std::uint32_t seed = 0; seed < 100; ++seed) {
        SCOPED_TRACE(seed);
        Frame frame = test::random_frame(seed, static_cast<Compiler>(seed % 3));
        expect_same_after_round_trip(frame);
        Plan plan = compile(frame);
        plan.source = PlanSource::Unity;
        frame.captured = plan;
        frame.captured_device = answers_of(frame.platform);
        expect_same_after_round_trip(frame);
    }
}

TEST(FrameRoundTrip, ChangesNothingInThePurposeWrittenFrames) {
    std::istringstream lines(test::read_file(test::reference_path("conformance/unity-6.5/rules.jsonl")));
    int count = 0;
    for (std::string line; std::getline(lines, line); ++count) {
        expect_same_after_round_trip(read_frame(JsonDocument(line, "rules.jsonl").root().at("frame")));
    }
    EXPECT_GT(count, 100);
}

TEST(FrameRoundTrip, WritesARowALineWithoutDefaults) {
    const std::string text = R"({
  "version": 1,
  "name": "影 \"1\"",
  "resolution": [1920, 1080],
  "fps": 60,
  "textures": [
    {"name": "Half", "format": "R8_UNorm", "scale": 0.7},
    {"name": "Screen", "format": "R8G8B8A8_SRGB", "backbuffer": true}
  ],
  "passes": [
    {"name": "Blit", "color": [{"texture": "Screen", "access": "write_all"}], "textures": ["Half"]}
  ]
}
)";
    EXPECT_EQ(frame_json(test::parse_frame(text)), text);
}

TEST(FrameRoundTrip, KeepsWhatACaptureShowsBesideItsPlan) {
    const Frame frame = test::parse_frame(R"({"version": 1,
      "geometry": {"triangles": 9, "vertices": 7, "varying_bytes": 4, "visible": 0.5}, "materials": {"overdraw": 1.5},
      "counts": {"draws": 2, "triangles": null},
      "textures": [{"name": "A", "format": "RGBA8", "outside_reader": "maybe_compositor", "not_pre_rotated": true,
                    "image_flags": ["alias", "linear"]}],
      "passes": [{"name": "P", "color": [{"texture": "A", "read_in_pass": true, "reads_discarded": true}],
        "drawn_area": [1, 2, 3, 4], "area_coverage": 0.75, "tile_samples": 2, "chunks": [5, 6, 7],
        "geometry": [{"triangles": 1, "vertex_bytes": 20, "position_bytes": 12}, {"triangles": 2, "mesh_bytes": 64}],
        "materials": {"bits_per_pixel": 3.56, "bytes": 100},
        "counts": {"material_textures": [["R8_UNORM", 2, 2, 1, 1, 4, 3], ["?", 1, 1, 1, 1, null, 1]],
          "layouts": [{"topology": "triangle_list", "index_size": 2, "streams": [["instance", 8, [4, 4]]],
            "position": "none", "position_stride": 0, "draws": 1, "elements": 3, "triangles": 1}]}}],
      "captured": {"source": "gles", "render_passes": [{"passes": [0], "break_reason": "flush",
        "attachments": [{"texture": "A", "load": "load", "store": "store", "load_reason": "late_clear"}]}]}})");
    EXPECT_EQ(provenance_of(frame).api, Api::Gles);
    EXPECT_EQ(frame.counts, (Counts{.draws = 2}));
    EXPECT_EQ(frame.resources.rows.at(0).image_flags.list(),
              (std::vector{ImageFlag::Linear, ImageFlag::Alias}));
    const Pass& pass = frame.passes.rows.at(0);
    EXPECT_TRUE(pass.color.at(0).read_in_pass && pass.color.at(0).reads_discarded);
    EXPECT_EQ(pass.details->chunks, (Chunks{5, 6, 7}));
    EXPECT_EQ(pass.details->geometry.at(0),
              (Geometry{.triangles = 1, .vertex_bytes = 20, .position_bytes = 12}));
    EXPECT_EQ(pass.details->counts.value().layouts.at(0).streams.at(0), (VertexStream{true, 8, {4, 4}}));
    expect_same_after_round_trip(frame);
}

TEST(StoredFrame, VersionOneWithGraphsStillReads) {
    const Frame frame = stored_frame("frame-v1.json");
    EXPECT_EQ(frame.graphs, (std::vector<std::string>{"メインカメラ", "UI"}));
    EXPECT_EQ(extent_of(frame, frame.resources.rows.at(2)), (Extent{896, 504}));
    EXPECT_EQ(frame.origin.at(2), (OriginEntry{"quality", R"({"level":2,"scale":[0.7,1]})", true}));
    EXPECT_EQ(frame.passes.rows.at(1).textures.at(2),
              (Use{.resource = ResourceId{0}, .coverage = 0.5, .declared = false, .same_pixel = false}));
    // The second graph's Depth, after the first graph's eight resources and its own Screen.
    EXPECT_EQ(frame.captured.value().memoryless, std::vector{ResourceId{9}});
    EXPECT_EQ(frame.captured_device, (DeviceAnswers{true, false, false, true, 32}));
    expect_same_after_round_trip(frame);
}

TEST(StoredFrame, VersionOneOfACaptureStillReads) {
    const Frame frame = stored_frame("frame-v1-vulkan.json");
    EXPECT_EQ(frame.compiler, Compiler::Ideal);
    const Pass& scene = frame.passes.rows.at(0);
    EXPECT_EQ(scene.render_area, (Rect{10, 20, {50, 40}}));
    EXPECT_EQ(scene.bound, (std::vector<View>{{ResourceId{2}, {0, 1, 3, 2}}}));
    const auto& attachments = frame.captured.value().render_passes.at(0).attachments;
    EXPECT_EQ(attachments.at(0).resolve_to, (View{ResourceId{2}, {.slice = 1}}));
    EXPECT_EQ(attachments.at(1).stencil, (StencilActions{LoadAction::Clear, StoreAction::DontCare}));
    expect_same_after_round_trip(frame);
}

TEST(FrameSchema, ListsTheNamesThatTheReaderKnows) {
    const JsonDocument schema =
        JsonDocument::open(disk_files(), test::source_path("corpus/schemas/frame.schema.json"));
    const auto expect_names = [](JsonValue part, const auto& names) {
        std::vector<std::string_view> listed;
        for (const JsonValue name : part.at("enum").items()) listed.push_back(name.text());
        EXPECT_THAT(listed, ::testing::ElementsAreArray(names));
    };
    const JsonValue parts = schema.root().at("$defs");
    expect_names(schema.root().at("properties").at("compiler"), enum_names(Compiler{}));
    expect_names(schema.root().at("properties").at("platform"), enum_names(Platform{}));
    expect_names(parts.at("pass").at("properties").at("type"), enum_names(PassType{}));
    expect_names(parts.at("render_pass").at("properties").at("break_reason"), enum_names(BreakReason{}));
    expect_names(parts.at("attachment").at("properties").at("store"), enum_names(StoreAction{}));
    expect_names(parts.at("access"), enum_names(Access{}));
    expect_names(parts.at("load"), enum_names(LoadAction{}));
    expect_names(parts.at("reason"), enum_names(Reason{}));
}

}  // namespace
}  // namespace tilecost
