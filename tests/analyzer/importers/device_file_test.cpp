#include "analyzer/importers/device/device_file.hpp"

#include <gmock/gmock.h>

#include "reports/commands/device/device_figures.hpp"
#include "reports/stored/device_json.hpp"
#include "tests/support/parse_frame.hpp"
#include "tests/support/test_files.hpp"

namespace tilecost {
namespace {

Device parse_device(std::string text) {
    return read_device(JsonDocument(std::move(text), "phone.json").root());
}

TEST(DeviceFile, TheStoredVersion1SampleReadsAsItAlwaysDid) {
    const Basis unsourced{true, "The device file gives no source."};
    const Device want{
        .name = "bench-phone",
        .title = "検証用スマホ",
        .platform = Platform::AndroidGles,
        .measured = "Measured on one level.",
        .compression_scheme = "XYZ",
        .compressed_ratio = {{0.5, 0.25, 0.75}, {false, "Our counters."}},
        .uncompressed_ratio = {{1.25, 1.25, 1.25}, unsourced},
        .compressed_formats = {{16, {"R8G8B8A8_UNorm", "D24_*"}, {"R8_*"}}, {true, "A guess."}},
        .compresses_msaa = {true, {false, "The manual."}},
        .compresses_storage = {true, unsourced},
        .milliwatts_per_gb_s = {{100, 100, 200}, unsourced},
        .color_budget = Figure<ColorBudget>{{128, true, Overflow::Spills}, {false, "The manual."}},
        .bin_memory_bytes = Figure<Bytes>{1'048'576, unsourced},
        .bin_alignment = Figure<Extent>{{32, 16}, unsourced},
        .largest_bin = Figure<Extent>{{512, 256}, {true, "A guess."}},
        .direct_mode = Figure<bool>{true, unsourced}};
    EXPECT_EQ(load_device(test::source_path("tests/data/stored/device-v1.json")), want);
    EXPECT_EQ(parse_device(device_file_text(want)), want);
}

TEST(DeviceFile, EachBuiltInIsItsCorpusFileAndSaysWhereEachFigureComesFrom) {
    std::vector<std::string> names;
    for (const Device& device : built_in_devices()) {
        names.push_back(device.name);
        EXPECT_EQ(load_device(test::source_path("corpus/devices/" + device.name + ".json")), device);
        EXPECT_EQ(device_file_text(parse_device(device_file_text(device))), device_file_text(device));
        for (const WordedFigure& figure : worded_figures(device, Compression::Lossless)) {
            EXPECT_THAT(figure.basis.text, testing::EndsWith(".")) << device.name << " " << figure.key;
            EXPECT_THAT(figure.basis.text, testing::Not(testing::HasSubstr("gives no source")));
        }
    }
    EXPECT_THAT(names, testing::UnorderedElementsAre("mali-g71", "mali-g76", "mali-g78", "mali-g710",
                                                     "mali-g720", "adreno-650", "adreno-740", "quest-2",
                                                     "quest-3", "apple-a15", "powervr"));
}

TEST(DeviceFile, ABaseLendsItsFiguresButNotItsNameOrMeasurements) {
    const Device device = parse_device(R"({"version": 1, "based_on": "Mali-G76"})");
    EXPECT_EQ(device.title, "phone");
    EXPECT_EQ(device.measured, "");
    EXPECT_EQ(device.color_budget, load_device("mali-g76").color_budget);
}

TEST(DeviceFile, MistakesAreNamedWithTheirPlace) {
    const std::vector<std::pair<std::string, std::string>> cases = {
        {R"("based_on": "mali-g67")", "Did you mean"},
        {R"("based_on": "mali-g76", "compresed_ratio": 0.5)", "Did you mean \"compressed_ratio\""},
        {R"("based_on": "mali-g76", "compressed_ratio": 47)", "compressed_ratio"},
        {R"("based_on": "mali-g76", "compressed_ratio": {"value": 0.5, "low": 0.6})", "\"low\""},
        {R"("based_on": "mali-g71", "compressed_ratio": 0.5)", "has no effect without"},
        {R"("compression_scheme": "X", "compressed_ratio": 0.5)", "needs \"compressed_formats\""},
        {R"("based_on": "mali-g76", "compressed_formats": {"also": ["rgba*"]})", "No format matches"},
        {R"("direct_mode": {"value": true, "source": "a", "assumed": "b"})", "not both"},
        {R"("bin_memory_bytes": 3)", "bin_memory_bytes"},
    };
    for (const auto& c : cases) {
        EXPECT_THAT(test::refusal_of([&] { parse_device(R"({"version": 1, )" + c.first + "}"); }),
                    testing::AllOf(testing::StartsWith("phone.json:1:"), testing::HasSubstr(c.second)));
    }
    EXPECT_THAT(test::refusal_of([] { load_device("quest3"); }),
                testing::HasSubstr("Did you mean \"quest-3\"?"));
}

}  // namespace
}  // namespace tilecost
