#include "analyzer/importers/frame_file/frame_file.hpp"

#include <gmock/gmock.h>

#include "tests/support/parse_frame.hpp"

namespace tilecost {
namespace {

using ::testing::HasSubstr;
using ::testing::StartsWith;

struct FrameFault {
    const char* story;
    std::string text;  ///< has @ before the token that the message must point at
    const char* message;
};

/// Each text goes on a line of its own between `before` and `after`.
void expect_frame_faults(const std::string& before, const std::string& after,
                         const std::vector<FrameFault>& faults) {
    for (FrameFault fault : faults) {
        const std::size_t at = fault.text.find('@');
        const std::string text = (before + '\n').append(fault.text.erase(at, 1)).append(after);
        const std::string message = test::refusal_of([&] { test::parse_frame(text); });
        EXPECT_THAT(message, StartsWith("frame.json:2:" + std::to_string(at + 1) + ": ")) << fault.story;
        EXPECT_THAT(message, HasSubstr(fault.message)) << fault.story;
    }
}

std::string repeated_items(const std::string& item, std::size_t count) {
    std::string list = item;
    while (--count > 0) list.append(",").append(item);
    return list;
}

TEST(FrameFile, FillsInTheDefaults) {
    const Frame frame = read_frame_text(R"({"version": 1,
        "textures": [{"name": "A", "format": "rgba8", "backbuffer": true}],
        "passes": [{"name": "P", "color": ["A"], "depth": "A", "inputs": ["A"], "textures": ["A"]}]})",
                                        "levels/Forest.json.gz");
    EXPECT_EQ(frame.name, "Forest");
    EXPECT_EQ(frame.resolution, (Extent{1920, 1080}));
    EXPECT_EQ(frame.compiler, Compiler::Unity65);
    EXPECT_TRUE(frame.resources.rows.at(0).imported);
    const Pass& pass = frame.passes.rows.at(0);
    std::vector<Access> accesses;
    for_each_use(pass, [&](const Use& use, Role) { accesses.push_back(use.access); });
    EXPECT_EQ(accesses, (std::vector{Access::Write, Access::Write, Access::Read, Access::Read}));
    EXPECT_EQ(pass.position, (Position{3, 20}));
}

TEST(FrameFile, ReadsAFrameInsideAnotherDocument) {
    const JsonDocument baseline(R"({"frames": [{"version": 1, "fps": 0, "$schema": ""}]})", "baseline.json");
    EXPECT_THAT(test::refusal_of([&] { read_frame(baseline.root().at("frames").items()[0]); }),
                StartsWith("baseline.json:1:35: \"fps\""));
}

TEST(FrameFile, RefusesBadSettings) {
    expect_frame_faults(
        "", "",
        {
            {"no version", "@{}", R"("version" is missing)"},
            {"from a later release", R"({"lights": [], "version": @2})", "upgrade"},
            {"a list", "@[]", "must be an object"},
            {"misspelt key", R"({"version": 1, @"resolutoin": 1})", R"(Did you mean "resolution"?)"},
            {"resolution as text", R"({"version": 1, "resolution": @"1920x1080"})", "[width, height]"},
            {"slipped digit", R"({"version": 1, "resolution": [@192000, 1080]})", "from 1 to 32768"},
            {"no frames a second", R"({"version": 1, "fps": @0})", "from 0.001"},
            {"3x MSAA", R"({"version": 1, "msaa": @3})", "1, 2, 4 or 8"},
            {"platform", R"({"version": 1, "platform": @"android-vulcan"})", R"("android-vulkan"?)"},
            {"flag as a number", R"({"version": 1, "tile_only": @1})", "true or false"},
            {"lists beside graphs", R"({"version": 1, "graphs": [{}], "passes": @[]})", "into a graph"},
            {"too many passes", R"({"version": 1, "passes": @[)" + repeated_items("0", 100'001) + "]}",
             "limit of 100,000"},
        });
}

TEST(FrameFile, RefusesBadTextures) {
    expect_frame_faults(
        R"({"version": 1, "textures": [{"name": "A", "format": "R8"},)", "]}",
        {
            {"no format", R"(@{"name": "B"})", R"("format" is missing)"},
            {"misspelt format", R"({"name": "B", "format": @"R8G8B8A8_UNrom"})", R"("R8G8B8A8_UNorm"?)"},
            {"free texture", R"(@{"name": "B", "format": "None"})", "Only an imported"},
            {"name taken", R"({"name": @"A", "format": "R8"})", "Duplicate name"},
            {"scale in percent", R"(@{"name": "B", "format": "R8", "scale": 50})", "not a percentage"},
            {"16 samples", R"({"name": "B", "format": "R8", "samples": @16})", "1, 2, 4 or 8"},
            {"negative layers", R"({"name": "B", "format": "R8", "layers": @-1})", "from 0 to 2048"},
        });
}

TEST(FrameFile, RefusesBadPasses) {
    const char* resources =
        R"({"version": 1, "textures": [{"name": "Albedo", "format": "R8", "layers": 2}], )"
        R"("buffers": [{"name": "Lights"}], "passes": [{"name": "P",)";
    expect_frame_faults(
        resources, "}]}",
        {
            {"British spelling", R"(@"colour": [])", R"(Did you mean "color"?)"},
            {"misspelt texture", R"("color": [@"albedo"])", R"(Did you mean "Albedo"?)"},
            {"undeclared global", R"("set_globals": [@"Shadow"])", "Unknown resource"},
            {"one colour without a list", R"("color": @"Albedo")", "must be a list"},
            {"depth in a list", R"("depth": @["Albedo"])", "one use"},
            {"buffer as a texture", R"("textures": [@"Lights"])", "is a buffer"},
            {"texture as a buffer", R"("buffers": [@"Albedo"])", "is a texture"},
            {"access as in C#", R"("depth": {"texture": "Albedo", "access": @"WriteAll"})",
             R"("write_all"?)"},
            {"mip it lacks", R"("depth": {"texture": "Albedo", "mip": @1})", R"("mips": 2 or more)"},
            {"slices past the end", R"("depth": {"texture": "Albedo", "slice": @1, "slice_count": 2})",
             "no slice 2"},
            {"negative coverage", R"("textures": [{"texture": "Albedo", "coverage": @-1}])", "from 0"},
            {"clear of a sampled texture", R"("textures": [{"texture": "Albedo", "clear": @true}])",
             "belongs only"},
            {"too many uses",
             R"("depth": "Albedo", "buffers": @[)" + repeated_items("\"Lights\"", 1024) + "]",
             "limit of 1,024"},
        });
}

TEST(FrameFile, RefusesAttachmentsOutsideRasterPasses) {
    expect_frame_faults(
        R"({"version": 1, "textures": [{"name": "A", "format": "R8"}], "passes": [)", "]}",
        {
            {"compute with a target", R"(@{"name": "P", "type": "compute", "color": ["A"]})", "cannot have"},
            {"unsafe with an input", R"(@{"name": "P", "type": "unsafe", "inputs": ["A"]})", "cannot have"},
        });
}

TEST(FrameFile, RefusesWhatWouldFillMemory) {
    // The items are never looked at, so the shortest will do.
    expect_frame_faults(
        R"({"version": 1, "textures": [{"name": "A", "format": "R8"}],)", "}",
        {
            {"uses",
             R"("passes": [{"name": "P", "depth": "A"}, {"name": "Q", "bound": @[)" +
                 repeated_items("0", 2'000'000) + "]}]",
             "2,000,001 uses in the frame, more than the limit of 2,000,000"},
            {"assumptions", R"("assumptions": @[)" + repeated_items("0", 100'001) + "]", "limit of 100,000"},
            {"origin", R"("origin": @{"log": ")" + std::string(1U << 20U, 'a') + "\"}", "limit of 1 MB"},
        });
}

TEST(FrameFile, RefusesACapturedPlanThatDoesNotFit) {
    const char* passes =
        R"({"version": 1, "textures": [{"name": "A", "format": "R8"}, {"name": "B", "format": "R8"}], )"
        R"("passes": [{"name": "Set"}, {"name": "Blur", "type": "compute"}, )"
        R"({"name": "Draw", "color": ["A"]}], "captured":)";
    const std::string vulkan = R"({"source": "vulkan", "render_passes": [)";
    const std::string unity = R"({"source": "unity", "culled": [0], "render_passes": [)";
    expect_frame_faults(
        passes, "}",
        {
            {"pass deleted", vulkan + R"({"passes": [@3]}]})", R"(remove "captured")"},
            {"pass added at the end", '@' + vulkan + R"({"passes": [0]}]})",
             R"(pass 2 ("Draw") is in no render pass)"},
            {"pass added in front", vulkan + R"({"passes": @[2]}]})",
             R"(pass 0 ("Set") is in no render pass)"},
            {"pass added inside", vulkan + R"({"passes": @[0, 2]}]})", "in the middle"},
            {"made compute", vulkan + R"({"passes": @[0, 1]}]})", "not a raster pass"},
            {"listed twice", vulkan + R"({"passes": [0]}, {"passes": @[0]}]})", "twice"},
            {"no members", vulkan + R"({"passes": @[]}]})", "no passes"},
            {"target added", vulkan + R"({"passes": [0]}, @{"passes": [2]}]})", "does not list"},
            {"target removed",
             unity +
                 R"(@{"passes": [2], "attachments": [{"texture": "B", "load": "load", "store": "store"}]}]})",
             R"(attaches "B")"},
            {"culled member", unity + R"({"passes": @[0]}]})", "also culled"},
            {"Vulkan culls nothing", R"({"source": "vulkan", "culled": @[0]})", "none is culled"},
        });
}

}  // namespace
}  // namespace tilecost
