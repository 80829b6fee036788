#include "model/frame/validate.hpp"

#include <gmock/gmock.h>

#include "model/review/analysis.hpp"
#include "reports/wording/findings.hpp"
#include "tests/support/parse_frame.hpp"

namespace tilecost {
namespace {

using testing::HasSubstr;

Frame screen_frame_with(const std::string& texture, const std::string& pass) {
    return test::parse_frame(R"({"version": 1, "compiler": "ideal", "textures": [{"name": "T", )" + texture +
                             R"(}, {"name": "Screen", "format": "RGBA8", "backbuffer": true}],
                                "passes": [{"name": "P", )" +
                             pass + "}]}");
}

TEST(Validate, RefusesWhatAnySourceCouldGetWrong) {
    const std::vector<std::pair<void (*)(Frame&), const char*>> cases = {
        {[](Frame& f) { f.passes.rows[0].color[0].resource = ResourceId{2}; }, "its graph does not have"},
        {[](Frame& f) { f.resources.rows[1].graph = 1; }, "its graph does not have"},
        {[](Frame& f) { f.passes.rows[0].color[0].range.mip = 1; }, "has no mip 1"},
        {[](Frame& f) { f.passes.rows[0].color[0].range.slice = 1; }, "has no slice 1"},
        {[](Frame& f) { f.passes.rows[0].type = PassType::Compute; }, "cannot have \"color\""},
        {[](Frame& f) {
             f.resolution = {40'000, 100};
         },
         "40000x100, past the limit"},
        {[](Frame& f) { f.resources.rows[0].format = &no_format(); }, "Only an imported"},
        {[](Frame& f) { f.resources.rows[0].mips = 17; }, "1 to 16 mips"},
    };
    for (const auto& entry : cases) {
        Frame frame = screen_frame_with(R"("format": "R8")", R"("color": ["Screen"])");
        entry.first(frame);
        EXPECT_THAT(test::refusal_of([&] { validate(frame); }), HasSubstr(entry.second));
    }
}

TEST(Validate, NonsenseStillOpensAndIsNamed) {
    struct Case {
        const char* texture;
        const char* pass;
        const char* words;
    };
    const std::vector<Case> cases = {
        {R"("format": "R8", "imported": true)", R"("color": ["Screen"], "textures": ["T", "T"])", "twice"},
        {R"("format": "R8")", R"("color": ["Screen"], "render_area": [4000, 4000, 8, 8])", "reaches outside"},
        {R"("format": "R8")", R"("color": ["Screen"], "render_area": [1, 0, 1920, 1080])", "reaches outside"},
        {R"("format": "R8", "size": [4, 4], "mips": 4)", R"("color": ["Screen"])", "more mips"},
        {R"("format": "RGBA_ASTC4X4_UNorm", "imported": true)", R"("color": ["T", "Screen"])",
         "No GPU draws"},
    };
    for (const Case& c : cases) {
        const Analysis analysis = analyze(screen_frame_with(c.texture, c.pass));
        ASSERT_EQ(analysis.findings.size(), 1U) << c.pass;
        EXPECT_EQ(analysis.findings[0].severity, Severity::Warning);
        EXPECT_THAT(finding_text(analysis.frame, analysis.findings[0], Units::Binary), HasSubstr(c.words));
    }
    EXPECT_THAT(find_nonsense(screen_frame_with(R"("format": "R8", "size": [4, 4], "mips": 3)",
                                                R"("color": ["Screen"], "render_area": [1, 0, 1919, 1080])")),
                testing::IsEmpty());
}

TEST(Validate, ATextureListedTwiceIsReadOnce) {
    const Frame frame = screen_frame_with(
        R"("format": "RGBA8", "imported": true)",
        R"("color": [{"texture": "Screen", "access": "write_all"}], "textures": ["T", "T"])");
    EXPECT_EQ(price_shipped(frame).bill.totals.total_bytes, 2 * 1920 * 1080 * 4);
}

TEST(Validate, AUseThatClearsLoadsNothingWhateverItsAccess) {
    for (const std::string access : {"", R"(, "access": "write")", R"(, "access": "read_write")"}) {
        const Frame frame = screen_frame_with(
            R"("format": "R8")", R"("color": [{"texture": "Screen", "clear": true)" + access + "}]");
        EXPECT_EQ(price_shipped(frame).bill.totals.total_bytes, 1920 * 1080 * 4) << access;
    }
}

}  // namespace
}  // namespace tilecost
