#include "model/device/whole_frame.hpp"

#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "analyzer/importers/device/device_file.hpp"
#include "model/scenario/knobs.hpp"
#include "tests/support/parse_frame.hpp"
#include "tests/support/test_files.hpp"

namespace tilecost {
namespace {

/// One scene pass on 1000x1000 pixels, with `keys`.
WholeFrame whole_scene_on(const char* device, const std::string& keys) {
    const Frame frame = test::parse_frame(R"({"version": 1, "resolution": [1000, 1000], "textures": [
        {"name": "C", "format": "RGBA8", "backbuffer": true, "clear": true}, {"name": "Z", "format": "D16"}],
        "passes": [{"name": "Scene", "color": ["C"], "depth": "Z")" +
                                          keys + "}]}");
    return estimate(frame, price_shipped(frame), {*find_built_in_device(device), Compression::None})
        .whole_frame;
}

TEST(WholeFrameEstimate, EachFamilyFollowsItsFormula) {
    const std::string draws = R"(, "geometry": {"triangles": 1000, "vertices": 500, "vertex_bytes": 40,
                                 "position_bytes": 10, "varying_bytes": 20, "visible": 0.5})";
    // All read 6,000 bytes of indices and 5,000 of positions. 250 vertices and 500 triangles are visible.
    const std::vector<std::pair<const char*, Bytes>> cases = {
        {"mali-g76", 11'000 + 250 * 30 + 200 * 36 + 2 * 4 * 500 + 16 * 500 + 250 * 20},
        {"mali-g720", 11'000 + 250 * 40 + 2 * 4 * 500},
        {"adreno-650", 11'000 + (6'000 + 22'000) * 6 / 10 + 1'000},
        {"apple-a15", 11'000 + 250 * 30 + 2 * 20 * 500},
        {"powervr", 11'000 + 250 * 30 + 2 * 20 * 500},
    };
    for (const auto& [device, bytes] : cases) {
        const WholeFrame whole = whole_scene_on(device, draws);
        EXPECT_EQ(whole.geometry->bytes, bytes) << device;
        EXPECT_EQ(whole.total.bytes, 4'000'000 + bytes + 2'000'000) << device;
        EXPECT_EQ(whole.widest_input, std::nullopt) << device;
    }
}

TEST(WholeFrameEstimate, MaterialsAreCappedByTheirTextures) {
    const WholeFrame whole = whole_scene_on(
        "mali-g76",
        R"(, "geometry": {"triangles": 10}, "materials": {"bits_per_pixel": 8, "bytes": 5000000})");
    EXPECT_EQ(whole.materials, (EstimatedBytes{3'750'000, 500'000, 5'000'000}));
    EXPECT_EQ(whole.widest_input, UnstatedInput::Overdraw);
    EXPECT_FALSE(whole.is_partial());
}

TEST(WholeFrameEstimate, WhatIsNotStatedIsAbsentAndMakesItPartial) {
    const WholeFrame bare = whole_scene_on("mali-g76", "");
    EXPECT_EQ(bare.geometry, std::nullopt);
    EXPECT_EQ(bare.materials, std::nullopt);
    EXPECT_THAT(bare.passes_without_geometry, testing::ElementsAre(PassId{0}));
    const WholeFrame counted = whole_scene_on("mali-g76", R"(, "geometry": {"triangles": 100000})");
    EXPECT_TRUE(counted.is_partial());
    EXPECT_EQ(counted.widest_input, UnstatedInput::Vertices);
}

TEST(WholeFrameEstimate, TrianglesAreAWhatIfThatKeepsStatedLayouts) {
    Frame frame;
    for (const char* typed : {"250000", "250,000", "250k", "0.25M"}) {
        frame.geometry.clear();
        apply_overrides(frame, {read_override("triangles", typed)});
        EXPECT_EQ(frame.geometry, std::vector<Geometry>{{.triangles = 250'000}}) << typed;
    }
    frame.geometry = {{.triangles = 100, .vertices = 60, .vertex_bytes = 24}, {.triangles = 300}};
    apply_overrides(frame, {read_override("triangles", "800")});
    EXPECT_EQ(frame.geometry, (std::vector<Geometry>{{.triangles = 200, .vertices = 120, .vertex_bytes = 24},
                                                     {.triangles = 600}}));
    for (const char* typed : {"250.000", "-1", "many", "25,0"})
        EXPECT_THAT(test::refusal_of([&] { read_override("triangles", typed); }), testing::HasSubstr("250k"));
}

TEST(WholeFrameEstimate, EachMeasuredFrameIsInItsRangeAndWithin30Percent) {
    const auto data =
        nlohmann::json::parse(test::read_file(test::reference_path("whole-frame/measurements.json")));
    int checked = 0;
    for (const auto& row : data["measurements"]) {
        if (row["kind"] != "frame") continue;
        nlohmann::json file = {{"version", 1}, {"resolution", {row["pixels"].get<int>() / 720, 720}}};
        file["geometry"] = row["geometry"];
        if (!row["materials"].is_null()) file["materials"] = row["materials"];
        const Frame frame = test::parse_frame(file.dump());
        const Device& mali = *find_built_in_device("mali-g76");
        const double raw = row["render_targets"]["raw_write_bytes"];
        const Spread ratio =
            row["render_targets"]["compression"] == "none" ? Spread{} : mali.compressed_ratio.value;
        const EstimatedBytes total =
            estimate_whole_frame(frame, {}, mali,
                                 {checked_product(1, raw * ratio.likely), checked_product(1, raw * ratio.low),
                                  checked_product(1, raw * ratio.high)})
                .total;
        const auto megabytes = [](Bytes bytes) { return static_cast<double>(bytes) / 1e6; };
        const auto& model = row["model_mb"];
        EXPECT_NEAR(megabytes(total.bytes), model["read"].get<double>() + model["write"].get<double>(), 0.02);
        if (row["measured_mb"]["read"].is_null()) continue;  // reads and writes are estimated as one sum
        const double measured =
            row["measured_mb"]["read"].get<double>() + row["measured_mb"]["write"].get<double>();
        EXPECT_NEAR(megabytes(total.bytes), measured, 0.3 * measured) << row["id"];
        EXPECT_LE(megabytes(total.low_bytes), measured) << row["id"];
        EXPECT_GE(megabytes(total.high_bytes), measured) << row["id"];
        EXPECT_NEAR(megabytes(total.low_bytes), model["low"], 0.02) << row["id"];
        EXPECT_NEAR(megabytes(total.high_bytes), model["high"], 0.02) << row["id"];
        ++checked;
    }
    EXPECT_EQ(checked, 5);
}

}  // namespace
}  // namespace tilecost
