#include "analyzer/importers/unity_viewer/viewer_json.hpp"

#include <gmock/gmock.h>

#include <fstream>

#include "model/compiler/compile.hpp"
#include "model/review/analysis.hpp"
#include "reports/stored/frame_json.hpp"
#include "tests/support/parse_frame.hpp"
#include "tests/support/test_files.hpp"
#include "tests/support/viewer_json.hpp"

namespace tilecost {
namespace {

using nlohmann::json;
using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;

Frame read_viewer(const json& root) {
    return read_viewer_json(JsonDocument(root.dump(), "viewer.json").root());
}

json viewer_of(std::string_view frame_text) {
    const Frame frame = test::parse_frame(frame_text);
    return test::viewer_json(frame, compile(frame));
}

bool differs_from_unity(const Frame& frame) {
    return std::ranges::count(analyze(frame).findings, FindingRule::DiffersFromUnity, &Finding::rule) > 0;
}

json passes_of(const Frame& frame) {
    return json::parse(frame_json(frame))["passes"];
}

json& object_behind(json& root, const json& reference) {
    for (json& entry : root["references"]["RefIds"]) {
        if (entry["rid"] == reference["rid"]) return entry["data"];
    }
    throw std::logic_error("no such reference");
}

json& first_native_pass(json& root) {
    return object_behind(root, object_behind(root, root["passList"][0]["nrpInfo"])["nativePassInfo"]);
}

json session_of(const json& bare, const std::vector<std::string>& cameras) {
    json root = {{"references", bare["references"]}};
    for (const std::string& camera : cameras)
        root["m_SerializedGraphs"][0]["executions"].push_back(
            {{"executionName", camera}, {"debugData", bare}});
    return root;
}

constexpr std::string_view scene_and_blit = R"({"version": 1, "resolution": [100, 50],
  "textures": [{"name": "Color", "format": "RGBA8"}, {"name": "Backbuffer color", "format": "RGBA8", "backbuffer": true}],
  "passes": [{"name": "Scene", "color": ["Color"]},
             {"name": "Blur", "type": "compute", "textures": [{"texture": "Color", "access": "read_write"}]},
             {"name": "Blit", "color": [{"texture": "Backbuffer color", "access": "write_all"}], "textures": ["Color"]}]})";

TEST(ViewerJson, ReadsAFileInUnitysOwnLayout) {
    const auto document =
        JsonDocument::open(disk_files(), test::source_path("tests/fuzz/seeds/viewer_json/session.json"));
    ASSERT_TRUE(is_viewer_json(document.root()));
    const Frame frame = read_viewer_json(document.root());
    EXPECT_EQ(frame.resolution, (Extent{200, 100}));
    EXPECT_EQ(passes_of(frame), json::parse(R"([
      {"name": "Draw GBuffer", "color": ["_GBuffer", "_GBuffer #2"], "depth": "Depth",
       "textures": [{"texture": "Scratch", "access": "read_write"}], "source": "Assets/GBuffer.cs:41"},
      {"name": "Lighting", "color": [{"texture": "Backbuffer color", "access": "write_all"}],
       "depth": {"texture": "Depth", "access": "read"}, "inputs": ["_GBuffer", "_GBuffer #2"]}])"));
    EXPECT_FALSE(differs_from_unity(frame));
    // One store of 200 x 100 x 4, and the 8 x 8 x 4 transient read and written.
    EXPECT_EQ(price_shipped(frame).bill.totals.total_bytes, 80'000 + 2 * 256);
    EXPECT_THAT(frame.assumptions, Contains(HasSubstr("inferred")));
    EXPECT_THAT(frame.assumptions, Contains("Left out for having no frame: Idle Camera."));
    EXPECT_EQ(test::without_places(test::parse_frame(frame_json(frame))), test::without_places(frame));
}

TEST(ViewerJson, InfersTheDeclarationsBehindUnitysResult) {
    struct Case {
        const char* story;
        const char* passes;
    };
    const std::vector<Case> cases = {
        {"a pass that nothing needs forbade culling; the one before it did not",
         R"([{"name": "P", "color": ["A"]}, {"name": "Q", "color": ["B"], "textures": ["A"], "allow_culling": false}])"},
        {"all globals, one of them also read by name",
         R"([{"name": "P", "color": ["A", "B"], "set_globals": ["B", "A"]},
             {"name": "Q", "color": ["Out"], "textures": ["A"], "use_all_globals": true}])"},
        {"one global of two is a plain read",
         R"([{"name": "P", "color": ["A", "B"], "set_globals": ["A", "B"]}, {"name": "Q", "color": ["Out"], "textures": ["B"]}])"},
        {"a global depth that is attached is not sampled",
         R"([{"name": "P", "depth": "Z", "set_globals": ["Z"]},
             {"name": "Q", "color": ["Out"], "depth": {"texture": "Z", "access": "read"}}])"},
        {"a compute write after a culled writer is a write_all",
         R"([{"name": "P", "color": ["A"], "depth": "Z"},
             {"name": "Q", "type": "compute", "textures": [{"texture": "A", "access": "write_all"}]},
             {"name": "R", "color": ["Out"], "textures": ["A"]}])"},
        {"a read-only colour attachment",
         R"([{"name": "P", "color": ["A"]}, {"name": "Q", "color": ["Out", {"texture": "A", "access": "read"}]}])"},
        {"buffers", R"([{"name": "P", "type": "compute", "buffers": [{"buffer": "Buf", "access": "write"}]},
                        {"name": "Q", "color": ["Out"], "buffers": ["Buf"]}])"},
        {"a shading rate image", R"([{"name": "P", "color": ["Out"], "shading_rate_image": "Rates"}])"},
        {"foveation that splits two passes",
         R"([{"name": "P", "color": ["Out"]}, {"name": "Q", "color": ["Out"], "foveated": true}])"},
    };
    for (const Case& c : cases) {
        const Frame frame = read_viewer(viewer_of(std::string(R"({"version": 1, "resolution": [64, 64],
          "buffers": [{"name": "Buf"}],
          "textures": [{"name": "A", "format": "RGBA8"}, {"name": "B", "format": "RGBA8"}, {"name": "Z", "format": "D24S8"},
                       {"name": "Out", "format": "RGBA8", "imported": true},
                       {"name": "Rates", "format": "R8_UInt", "size": [4, 4], "imported": true}],
          "passes": )") + c.passes + "}"));
        EXPECT_EQ(passes_of(frame), json::parse(c.passes)) << c.story;
        EXPECT_FALSE(differs_from_unity(frame)) << c.story;
    }
}

TEST(ViewerJson, UrpFramesKeepTheirPlanAndTheirAttachmentTraffic) {
    for (const char* name :
         {"camera-stack", "deferred", "depth-after-opaques", "depth-after-transparents", "forward-direct",
          "forward-mobile", "post-stack", "ssao-decals", "taa", "tile-only"}) {
        const Frame frame = test::parse_frame(
            test::read_file(test::source_path(std::string("corpus/frames/") + name + ".json")));
        const PricedPlan original = price_shipped(frame);
        const Frame read = read_viewer(test::viewer_json(frame, original.plan));
        EXPECT_FALSE(differs_from_unity(read)) << name;
        const Totals totals = price_shipped(read).bill.totals;
        EXPECT_EQ(totals.load_bytes, original.bill.totals.load_bytes) << name;
        EXPECT_EQ(totals.store_bytes, original.bill.totals.store_bytes) << name;
    }
}

// The file loses some declarations for good, so a few frames cannot come back: mostly those that
// are foveated and have a shading rate image.
TEST(ViewerJson, NearlyEveryConformanceFrameGivesBackUnitysPlan) {
    std::size_t count = 0;
    std::vector<std::string> differing;
    for (const char* file : {"conformance/unity-6.5/rules.jsonl", "conformance/unity-6.5/random.jsonl"}) {
        std::ifstream stream(test::reference_path(file));
        for (std::string line; std::getline(stream, line);) {
            const json one = json::parse(line);
            if (one["platform"] != "android-vulkan" || one["frame"]["passes"].empty()) continue;
            ++count;
            const Frame frame = read_viewer(viewer_of(one["frame"].dump()));
            EXPECT_EQ(frame_json(test::parse_frame(frame_json(frame))), frame_json(frame)) << one["id"];
            try {
                if (differs_from_unity(frame)) differing.push_back(one["id"]);
            } catch (const FrameRejected& rejection) {
                ADD_FAILURE() << one["id"] << ": " << rejection.what();
            }
        }
    }
    EXPECT_GT(count, 100U);
    EXPECT_LE(differing.size() * 25, count) << testing::PrintToString(differing);
}

TEST(ViewerJson, PassTypesMayCountFromLegacy) {
    json root = viewer_of(scene_and_blit);
    const json passes = passes_of(read_viewer(root));
    for (json& pass : root["passList"]) pass["type"] = pass["type"].get<int>() + 1;
    EXPECT_EQ(passes_of(read_viewer(root)), passes);
    EXPECT_EQ(passes[1]["type"], "compute");
}

TEST(ViewerJson, CamerasAreGraphsThatAddUp) {
    const Frame frame = read_viewer(session_of(viewer_of(scene_and_blit), {"カメラ", "カメラ"}));
    EXPECT_THAT(frame.graphs, ElementsAre("カメラ", "カメラ #2"));
    EXPECT_FALSE(differs_from_unity(frame));
    // Each camera: store, storage read and write, sample, store.
    EXPECT_EQ(price_shipped(frame).bill.totals.total_bytes, 2 * 5 * 20'000);
    EXPECT_EQ(test::without_places(test::parse_frame(frame_json(frame))), test::without_places(frame));
}

TEST(ViewerJson, AnotherDecisionOfUnitysIsAFinding) {
    json root = viewer_of(scene_and_blit);
    first_native_pass(root)["attachmentInfos"][0]["attachment"]["loadAction"] = 0;
    EXPECT_TRUE(differs_from_unity(read_viewer(root)));
}

TEST(ViewerJson, SaysWhatItAssumesOfAFormat) {
    json root = viewer_of(scene_and_blit);
    object_behind(root, root["resourceLists"]["m_Textures"][1]["textureData"])["format"] = 0;
    object_behind(root, root["resourceLists"]["m_Textures"][2]["textureData"])["format"] = 48;
    const Frame frame = read_viewer(root);
    EXPECT_THAT(frame.assumptions, Contains("Priced at 4 bytes a pixel for having no format: Color."));
    EXPECT_THAT(frame.assumptions, Contains(HasSubstr("--set-format \"Backbuffer color=RGBA8\"")));
}

TEST(ViewerJson, RefusesWhatItCannotTrust) {
    struct Case {
        void (*spoil)(json&);
        const char* message;
    };
    const std::vector<Case> cases = {
        {[](json& root) { root["valid"] = false; },
         "No camera in this Render Graph Viewer data has rendered"},
        {[](json& root) { root["isNRPCompiler"] = false; }, "without native render passes"},
        {[](json& root) { root.erase("references"); }, "points to an object that \"references\" lacks"},
        {[](json& root) { root["passList"][2]["resourceReadLists"]["m_Textures"][0] = 3; },
         "that \"m_Textures\" lacks"},
        {[](json& root) { root["passList"][2]["type"] = 0; }, "belong to a native pass"},
        {[](json& root) { first_native_pass(root)["attachmentInfos"][0]["resourceName"] = "X"; },
         "attachment \"X\""},
        {[](json& root) {
             object_behind(root, root["resourceLists"]["m_Textures"][1]["textureData"])["format"] = 999;
         },
         "\"Color\" has GraphicsFormat 999"},
    };
    for (const Case& c : cases) {
        json root = viewer_of(scene_and_blit);
        c.spoil(root);
        EXPECT_THAT(test::refusal_of([&] { read_viewer(root); }),
                    testing::AllOf(testing::StartsWith("viewer.json:1:"), HasSubstr(c.message)));
    }
}

}  // namespace
}  // namespace tilecost
