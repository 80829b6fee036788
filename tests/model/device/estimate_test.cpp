#include "model/device/estimate.hpp"

#include <gmock/gmock.h>

#include <cmath>
#include <nlohmann/json.hpp>

#include "analyzer/importers/device/device_file.hpp"
#include "tests/support/parse_frame.hpp"
#include "tests/support/random_frame.hpp"
#include "tests/support/test_files.hpp"

namespace tilecost {
namespace {

Estimate estimate_on(const std::string& device, const Frame& frame,
                     Compression compression = Compression::Lossless) {
    return estimate(frame, price_shipped(frame), {load_device(device), compression});
}

/// One pass, with `uses`, on an import T that has `keys`.
Frame one_texture_frame(const std::string& keys, const std::string& uses = R"("color": ["T"])") {
    return test::parse_frame(
        R"({"version": 1, "textures": [{"name": "T", "imported": true, "clear": true, )" + keys +
        R"(}], "passes": [{"name": "P", "allow_culling": false, )" + uses + "}]}");
}

TEST(Estimate, OneRgba8StoreAt1080pOnAMaliG76) {
    const Estimate result = estimate_on("mali-g76", one_texture_frame(R"("format": "RGBA8")"));
    // 8,294,400 x 0.464, 0.37 and 0.52; then x 60 / 10^9 x 90, 80 and 100.
    EXPECT_EQ(result.total, (EstimatedBytes{3'848'602, 3'068'928, 4'313'088}));
    EXPECT_NEAR(result.milliwatts.likely, 20.782, 0.001);
    EXPECT_NEAR(result.milliwatts.low, 14.731, 0.001);
    EXPECT_NEAR(result.milliwatts.high, 25.879, 0.001);
}

TEST(Estimate, WithoutCompressionIsTheRawSize) {
    const Estimate result =
        estimate_on("mali-g76", one_texture_frame(R"("format": "RGBA8")"), Compression::None);
    EXPECT_EQ(result.total, (EstimatedBytes{8'294'400, 8'294'400, 8'294'400}));
    EXPECT_EQ(result.resources.at(0).packing, Packing::SwitchedOff);
}

TEST(Estimate, WhichImagesCompressDependsOnTheGpu) {
    using enum Packing;
    const std::string color = R"("color": ["T"])";
    const std::string written = R"("textures": [{"texture": "T", "access": "write_all"}])";
    struct Case {
        const char* device;
        std::string keys;
        std::string uses;
        std::vector<Packing> want;
    };
    const std::vector<Case> cases = {
        {"mali-g71", R"("format": "RGBA8")", color, {NoScheme}},
        {"mali-g76", R"("format": "B8G8R8A8_SRGB")", color, {Compressed}},
        {"mali-g76", R"("format": "B10G11R11_UFloatPack32")", color, {Format}},
        {"mali-g78", R"("format": "B10G11R11_UFloatPack32")", color, {Compressed}},
        {"mali-g78", R"("format": "RGBA16F")", color, {Format}},
        {"mali-g78", R"("format": "D32S8")", R"("depth": "T")", {Compressed}},
        {"mali-g710", R"("format": "RGBA16F")", color, {Compressed}},
        {"mali-g710", R"("format": "R32G32_SFloat")", color, {Format}},
        {"mali-g720", R"("format": "RGBA8", "samples": 4)", color, {Multisampled, Compressed}},
        {"mali-g720", R"("format": "RGBA8", "samples": 4, "auto_resolve": true)", color, {Compressed}},
        {"adreno-650", R"("format": "RGBA8", "samples": 4)", color, {Compressed}},
        {"adreno-650", R"("format": "R8G8B8A8_SNorm")", color, {Format}},
        {"adreno-740", R"("format": "R8G8B8A8_SNorm")", color, {Compressed}},
        {"adreno-650", R"("format": "R8")", color, {Format}},
        {"adreno-610", R"("format": "R8")", color, {Compressed}},
        {"adreno-610", R"("format": "D24S8", "samples": 4)", R"("depth": "T")", {Multisampled, Compressed}},
        {"powervr-ge8320", R"("format": "RGBA8")", color, {NoScheme}},
        {"mali-g78",
         R"("format": "RGBA8", "image_flags": ["compression_disabled"])",
         color,
         {Packing::ImageFlag}},
        {"mali-g76", R"("format": "RGBA8", "image_flags": ["mutable_format"])", color, {Packing::ImageFlag}},
        {"mali-g78", R"("format": "RGBA8", "image_flags": ["mutable_format"])", color, {Compressed}},
        {"adreno-740",
         R"("format": "RGBA8", "image_flags": ["mutable_format"])",
         color,
         {Packing::ImageFlag}},
        {"adreno-750", R"("format": "RGBA8", "image_flags": ["mutable_format"])", color, {Compressed}},
        {"adreno-740", R"("format": "RGBA8")", R"("type": "compute", )" + written, {Compressed}},
        {"adreno-650", R"("format": "RGBA8")", R"("type": "compute", )" + written, {Storage}},
        {"adreno-650", R"("format": "RGBA8")", R"("type": "unsafe", )" + written, {Compressed}},
        {"apple-a15", R"("format": "RGBA8", "storage": true)", color, {Storage}},
        {"powervr", R"("format": "RGBA_ASTC4X4_SRGB")", R"("textures": ["T"])", {BlockFormat}},
    };
    for (const Case& c : cases) {
        std::vector<Packing> got;
        for (const ResourceEstimate& row : estimate_on(c.device, one_texture_frame(c.keys, c.uses)).resources)
            got.push_back(row.packing);
        EXPECT_EQ(got, c.want) << c.device << " " << c.keys << " " << c.uses;
    }
}

TEST(Estimate, PassesAndResourcesSumToTheTotal) {
    for (std::uint32_t seed = 0; seed < 55; ++seed) {
        const Frame frame = test::random_frame(seed);
        const Estimate result = estimate_on(built_in_devices()[seed % built_in_devices().size()].name, frame);
        Bytes of_passes = 0;
        Bytes of_resources = 0;
        Bytes raw = 0;
        for (const EstimatedBytes& pass : result.passes) of_passes += pass.bytes;
        for (const ResourceEstimate& row : result.resources) {
            of_resources += row.estimated.bytes;
            raw += row.raw_bytes;
        }
        EXPECT_EQ(of_passes, result.total.bytes) << seed;
        EXPECT_EQ(of_resources, result.total.bytes) << seed;
        EXPECT_EQ(raw, result.raw_bytes) << seed;
        EXPECT_LE(result.total.low_bytes, result.total.bytes) << seed;
        EXPECT_LE(result.total.bytes, result.total.high_bytes) << seed;
    }
}

TEST(Estimate, PredictsThePublishedExperiments) {
    const auto data =
        nlohmann::json::parse(test::read_file(test::reference_path("hardware/measurements.json")));
    const std::map<std::string, std::string> devices = {
        {"Mali-G71", "mali-g71"}, {"Mali-G76", "mali-g76"}, {"Adreno, model not named", "adreno-650"}};
    int checked = 0;
    for (const auto& experiment : data["experiments"]) {
        if (experiment["use"] != "delta" && experiment["use"] != "null") continue;
        const auto megabytes = [&](const nlohmann::json& side) {
            const Frame frame =
                load_frame(test::reference_path("hardware/" + side["frame"].get<std::string>()));
            const auto compression =
                side["compression"] == "none" ? Compression::None : Compression::Lossless;
            return static_cast<double>(
                       estimate_on(devices.at(experiment["gpu"]), frame, compression).total.bytes) /
                   1e6;
        };
        const double predicted = megabytes(experiment["a"]) - megabytes(experiment["b"]);
        const double measured = experiment["a_minus_b"]["measured"]["total"];
        if (experiment["use"] == "delta") {
            EXPECT_LE(std::round(100 * std::abs(predicted / measured - 1)), 15) << experiment["id"];
        } else {
            EXPECT_NEAR(predicted, 0, 2) << experiment["id"];
        }
        ++checked;
    }
    EXPECT_EQ(checked, 7);
}

TileUse scene_tile_use(const std::string& device, const std::string& settings,
                       const std::string& color = "RGBA8", int layers = 1) {
    const std::string shape = R"(, "samples": "msaa", "layers": )" + std::to_string(layers) + "}";
    return estimate_on(device, test::parse_frame(R"({"version": 1, )" + settings + R"(,
      "textures": [{"name": "C", "imported": true, "format": ")" +
                                                 color + '"' + shape + R"(,
                   {"name": "Z", "format": "D24S8")" +
                                                 shape + R"(],
      "passes": [{"name": "Scene", "color": ["C"], "depth": "Z"}]})"))
        .tiles.at(0);
}

TEST(TileUse, ColourCountsAgainstTheBudgetAndDepthDoesNot) {
    struct Case {
        const char* device;
        const char* format;
        int samples;
        std::uint32_t bits;
        bool over;
    };
    const std::vector<Case> cases = {
        {"mali-g76", "RGBA16F", 4, 256, false},    {"mali-g71", "RGBA16F", 4, 256, true},
        {"mali-g78", "RGBA32F", 2, 512, true},     {"mali-g720", "RGBA32F", 2, 256, false},
        {"powervr", "RGBA16F", 4, 256, true},      {"apple-a15", "RGBA32F", 4, 128, false},
        {"adreno-650", "RGBA32F", 8, 1024, false},
    };
    for (const Case& c : cases) {
        const TileUse use = scene_tile_use(c.device, "\"msaa\": " + std::to_string(c.samples), c.format);
        EXPECT_EQ(use.color_bits, c.bits) << c.device;
        EXPECT_EQ(use.over_budget, c.over) << c.device;
    }
}

TEST(TileUse, AQuest2HasTheBinsThatMetaPublishes) {
    const TileUse use = scene_tile_use("quest-2", R"("resolution": [1440, 1584], "msaa": 4)", "RGBA8", 2);
    EXPECT_EQ(use.pixel_bytes, 64);
    EXPECT_EQ(use.bins, (Bins{15 * 9, {96, 176}}));
    EXPECT_FALSE(use.may_render_direct);
}

TEST(TileUse, AQuest3HasTheBinsOfMesasSearch) {
    const std::string eyes = R"("resolution": [1680, 1760], "msaa": 4)";
    EXPECT_EQ(scene_tile_use("quest-3", eyes, "RGBA8", 2).bins, (Bins{9 * 11, {192, 160}}));
    EXPECT_EQ(scene_tile_use("adreno-740", eyes, "RGBA8", 2).bins, (Bins{9 * 7, {192, 256}}));
}

TEST(TileUse, BinsOfOneMebibyteAreWithinATenthOfThePublishedCounts) {
    const test::ScratchFolder folder;
    const std::string device = folder.write(
        "adreno.json",
        R"({"version": 1, "based_on": "adreno-650", "bin_memory_bytes": 1048576, "bin_alignment": [32, 16]})");
    const auto count = [&](const std::string& samples) {
        return scene_tile_use(device, R"("resolution": [1216, 1344], "msaa": )" + samples)
            .bins.value_or(Bins{})
            .count;
    };
    EXPECT_NEAR(count("2"), 28, 2.8);
    EXPECT_NEAR(count("4"), 60, 6);
}

TEST(TileUse, OnlyAdrenoMayDrawAPassWithoutDepthDirectly) {
    const Frame frame = one_texture_frame(R"("format": "RGBA8")");
    EXPECT_TRUE(estimate_on("adreno-740", frame).tiles.at(0).may_render_direct);
    EXPECT_FALSE(estimate_on("mali-g78", frame).tiles.at(0).may_render_direct);
}

}  // namespace
}  // namespace tilecost
