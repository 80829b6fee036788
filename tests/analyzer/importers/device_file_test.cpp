#include "analyzer/importers/device/device_file.hpp"

#include <gmock/gmock.h>

#include "reports/commands/device/estimate_wording.hpp"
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
        .direct_mode = Figure<bool>{true, unsourced},
        .uncompressed_with = find_built_in_device("mali-g78")->uncompressed_with,
        .geometry_path = find_built_in_device("mali-g78")->geometry_path};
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
    EXPECT_THAT(names, testing::IsSupersetOf({"mali-g71", "mali-g76", "mali-g78", "mali-g710", "mali-g720",
                                              "adreno-650", "adreno-740", "quest-2", "quest-3", "apple-a15",
                                              "powervr", "mali-g52", "adreno-642l", "powervr-ge8320"}));
}

TEST(DeviceFile, TheStoredSampleOfAPhoneReadsAsItAlwaysDid) {
    const Device phone =
        parse_device(test::read_file(test::source_path("tests/data/stored/device-v1-phone.json")));
    EXPECT_EQ(phone.bin_reserved_bytes->value, 4096);
    EXPECT_THAT(phone.uncompressed_with->value, testing::ElementsAre(ImageFlag::Volume, ImageFlag::Alias));
    EXPECT_FALSE(phone.compresses_msaa_depth_stencil->value);
    EXPECT_EQ(phone.geometry_path->value, GeometryPath::ParameterBuffer);
    EXPECT_EQ(phone.resolution->value, (Extent{1600, 720}));
    EXPECT_EQ(parse_device(device_file_text(phone)), phone);
}

TEST(DeviceFile, ANameIsFoundAsPeopleAndUnityWriteIt) {
    const std::vector<std::pair<const char*, const char*>> cases = {
        {"quest3", "quest-3"},
        {"Mali-G57 MC2", "mali-g57"},
        {"Adreno (TM) 642L", "adreno-642l"},
        {"PowerVR Rogue GE8320", "powervr-ge8320"},
        {"GE8320", "powervr-ge8320"},
        {"Apple A17 Pro GPU", "apple-a17-pro"},
        {"Samsung Galaxy A15", "galaxy-a15"},
        {"ｉＰｈｏｎｅ　１５", "iphone-15"},
        {"Redmi Note 13 Pro+", "redmi-note-13-pro-plus"},
    };
    for (const auto& [typed, name] : cases) EXPECT_EQ(load_device(typed).name, name) << typed;
    for (const Device& phone : built_in_phones()) EXPECT_EQ(find_built_in_device(phone.name), &phone);
    EXPECT_EQ(find_built_in_device("Redmi Note 13 Pro"), nullptr);
    EXPECT_EQ(find_built_in_device("./quest-3"), nullptr);
}

TEST(DeviceFile, APhoneIsItsGpuWithItsScreen) {
    const Device phone = load_device("Galaxy A15");
    EXPECT_EQ(phone.title, "Galaxy A15 (Arm Mali-G57)");
    EXPECT_EQ(phone.resolution->value, (Extent{2340, 1080}));
    EXPECT_EQ(phone.compressed_formats, load_device("mali-g57").compressed_formats);
}

TEST(DeviceFile, AModelWithoutAProfileIsNeverTakenForASlip) {
    for (const char* name : {"mali-g51", "Adreno 612", "Galaxy A17", "iPhone 17"}) {
        const std::string message = test::refusal_of([&] { load_device(name); });
        EXPECT_THAT(message, testing::HasSubstr("based_on")) << name;
        EXPECT_THAT(message, testing::Not(testing::HasSubstr("Did you mean"))) << name;
    }
}

TEST(DeviceFile, ABaseLendsItsFiguresButNotItsNameOrMeasurements) {
    const Device device = parse_device(R"({"version": 1, "based_on": "Mali-G76"})");
    EXPECT_EQ(device.title, "phone");
    EXPECT_EQ(device.measured, "");
    EXPECT_EQ(device.color_budget, load_device("mali-g76").color_budget);
}

TEST(DeviceFile, MistakesAreNamedWithTheirPlace) {
    const std::vector<std::pair<std::string, std::string>> cases = {
        {R"("based_on": "mail-g76")", "Did you mean"},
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
    EXPECT_THAT(test::refusal_of([] { load_device("qeust-3"); }),
                testing::HasSubstr("Did you mean \"quest-3\"?"));
}

}  // namespace
}  // namespace tilecost
