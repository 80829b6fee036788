#include <gtest/gtest.h>

#include "model/base/names.hpp"
#include "tests/model/advice/advised.hpp"
#include "tests/support/small_frames.hpp"

namespace tilecost {
namespace {

/// Savings count 1080p surfaces of 4 bytes a pixel; 0 means that the kind must not be offered.
struct KindCase {
    const char* story;
    double surfaces;
    Safety safety;
    std::string passes;
    const char* textures = "";
};

void expect_kind(FixKind kind, const std::vector<KindCase>& cases) {
    for (const KindCase& c : cases) {
        SCOPED_TRACE(c.story);
        const Advice advice = test::advised(test::small_frame(c.passes, c.textures));
        const Fix* fix = test::best_of_kind(advice, kind);
        EXPECT_EQ(fix != nullptr ? fix->saving_bytes : 0, checked_product(test::rgba8_1080p, c.surfaces));
        if (fix == nullptr) continue;
        EXPECT_EQ(name_of(fix->safety), name_of(c.safety));
    }
}

constexpr Safety no_fix = Safety::Safe;
constexpr const char* plain_import = R"({"name": "Out", "format": "RGBA8", "imported": true})";
constexpr const char* small_shadow = R"({"name": "Shadow", "format": "D16", "size": [64, 64]})";
constexpr const char* scene_pass = R"({"name": "Scene", "color": ["A"], "depth": "Depth"},)";
constexpr const char* blur_to_screen =
    R"({"name": "Blur", "color": ["Screen"], "textures": [{"texture": "A", "same_pixel": false}]})";

std::string after_scene(std::string_view passes) {
    return scene_pass + std::string(passes);
}
std::string then_blur(std::string_view passes) {
    return std::string(passes) + "," + blur_to_screen;
}

TEST(FixKinds, WriteAll) {
    expect_kind(
        FixKind::WriteAll,
        {
            {"a pass known to cover its target", 1, Safety::Safe,
             after_scene(
                 R"({"name": "Post", "color": [{"texture": "Out", "full_screen": true}], "textures": ["A"]})"),
             plain_import},
            {"a filter that may cover it", 1, Safety::Check,
             after_scene(R"({"name": "Post", "color": ["Out"], "textures": ["A"]})"), plain_import},
            {"a final blit that carries a depth buffer", 1, Safety::Check,
             after_scene(R"({"name": "Post", "color": ["Out"], "depth": "Depth", "textures": ["A"]})"),
             plain_import},
            {"read_write may fetch the old pixel", 1, Safety::Check,
             R"({"name": "Post", "color": [{"texture": "Out", "access": "read_write", "full_screen": true}]})",
             plain_import},
            {"covering depth says nothing of its stencil", 1, Safety::Check,
             R"({"name": "Fill", "color": ["Screen"], "depth": {"texture": "Z", "full_screen": true}})",
             R"({"name": "Z", "format": "D24S8", "imported": true})"},
            {"full_screen false rules it out", 0, no_fix,
             after_scene(
                 R"({"name": "Post", "color": [{"texture": "Out", "full_screen": false}], "textures": ["A"]})"),
             plain_import},
            {"drawing over the scene is taken for blending", 0, no_fix,
             R"({"name": "Scene", "color": ["Screen"]}, {"name": "Shadows", "depth": "Shadow"},
            {"name": "Fog", "color": ["Screen"], "textures": ["Shadow"]})",
             small_shadow},
        });
}

TEST(FixKinds, UseInputAttachment) {
    expect_kind(
        FixKind::UseInputAttachment,
        {
            {"a store and a sample go", 2, Safety::Safe,
             after_scene(
                 R"({"name": "Post", "color": ["Screen"], "textures": [{"texture": "A", "same_pixel": true}]})")},
            {"the shader is unknown", 2, Safety::Check,
             after_scene(R"({"name": "Post", "color": ["Screen"], "textures": ["A"]})")},
            {"same_pixel false rules it out", 0, no_fix, after_scene(blur_to_screen)},
            {"two readers pay most together: two stores and three samples", 5, Safety::Safe,
             R"({"name": "GBuffer", "color": ["A", "B"]},
            {"name": "Light", "color": ["Screen"], "textures": [{"texture": "A", "same_pixel": true}, {"texture": "B", "same_pixel": true}]},
            {"name": "Fog", "color": ["Screen"], "textures": [{"texture": "B", "same_pixel": true}]})"},
            {"Unity takes no depth as an input", 0, no_fix,
             after_scene(
                 R"({"name": "Fog", "color": ["Screen"], "textures": [{"texture": "Depth", "same_pixel": true}]})")},
            {"multisampled colour needs a shader resolve", 2, Safety::TradeOff,
             R"({"name": "Scene", "color": ["Ms"]},
            {"name": "Post", "color": ["Screen"], "textures": [{"texture": "Ms", "same_pixel": true}]})",
             R"({"name": "Ms", "format": "RGBA8", "samples": 4})"},
        });
}

TEST(FixKinds, MovePass) {
    expect_kind(
        FixKind::MovePass,
        {
            {"shadows between two scene passes go first", 4, Safety::Safe,
             then_blur(after_scene(R"({"name": "Shadows", "depth": "Shadow"},
            {"name": "Lit", "color": ["A"], "depth": "Depth", "textures": ["Shadow"]})")),
             small_shadow},
            {"a pass that may set global state is said to", 4, Safety::Check,
             then_blur(after_scene(R"({"name": "Shadows", "depth": "Shadow", "allow_culling": false},
            {"name": "Lit", "color": ["A"], "depth": "Depth", "textures": ["Shadow"]})")),
             small_shadow},
            {"two splits of one scene close together", 8, Safety::Safe,
             then_blur(after_scene(R"({"name": "Shadows 1", "depth": "Shadow"},
            {"name": "Lit 1", "color": ["A"], "depth": "Depth", "textures": ["Shadow"]},
            {"name": "Cull", "type": "compute", "textures": [{"texture": "B", "access": "write_all"}]},
            {"name": "Lit 2", "color": ["A"], "depth": "Depth", "textures": ["B"]})")),
             small_shadow},
            {"a dispatch that declares nothing", 4, Safety::Check,
             then_blur(after_scene(R"({"name": "Cull", "type": "compute", "allow_culling": false},
            {"name": "Lit", "color": ["A"], "depth": "Depth"})"))},
            {"an unsafe pass that declares nothing", 4, Safety::Check,
             then_blur(after_scene(R"({"name": "Upload", "type": "unsafe", "allow_culling": false},
            {"name": "Lit", "color": ["A"], "depth": "Depth"})"))},
            {"a reader of a global stays behind the pass that publishes it", 0, no_fix,
             then_blur(R"({"name": "Scene", "color": ["A"], "depth": "Depth", "set_globals": ["Wind"]},
            {"name": "Shadows", "depth": "Shadow", "textures": [{"texture": "Wind", "declared": false}]},
            {"name": "Lit", "color": ["A"], "depth": "Depth", "textures": ["Shadow"]})"),
             R"({"name": "Shadow", "format": "D16", "size": [64, 64]}, {"name": "Wind", "format": "RGBA8", "imported": true})"},
            {"a copy that the second half reads cannot move", 0, no_fix,
             then_blur(after_scene(R"({"name": "Copy", "color": ["B"], "textures": ["A"]},
            {"name": "Glass", "color": ["A"], "depth": "Depth", "textures": ["B"]})"))},
            {"a depth copy passes transparents that only declare a depth write", 3, Safety::Check,
             after_scene(R"({"name": "Copy", "color": ["B"], "textures": ["Depth"]},
            {"name": "Glass", "color": ["A"], "depth": "Depth"},
            {"name": "Post", "color": ["Screen"], "textures": ["A", "B"]})")},
        });
}

TEST(FixKinds, MergePasses) {
    const std::string ui = R"({"name": "UI", "color": ["Screen"]})";
    const std::string scene = R"({"name": "Scene", "color": ["Screen"]},)";
    expect_kind(
        FixKind::MergePasses,
        {
            {"two empty unsafe passes only pay together", 2, Safety::Check,
             scene + R"({"name": "One", "type": "unsafe", "allow_culling": false},
                    {"name": "Two", "type": "unsafe", "allow_culling": false},)" +
                 ui},
            {"an unsafe pass that draws on the same target: two loads and two stores", 4, Safety::Check,
             scene + R"({"name": "Outline", "type": "unsafe", "color": ["Screen"]},)" + ui},
            {"an empty pass that reads all globals: their store and read, and a round trip", 4, Safety::Check,
             R"({"name": "Scene", "color": ["Screen", "A"], "set_globals": ["A"]},
            {"name": "State", "use_all_globals": true, "allow_culling": false},)" +
                 ui},
            {"an unsafe pass that tests depth: two round trips, its write and its read", 6, Safety::Check,
             then_blur(after_scene(
                 R"({"name": "Outline", "type": "unsafe", "textures": [{"texture": "A", "access": "write"}, "Depth"]},
            {"name": "Glass", "color": ["A"], "depth": "Depth"})"))},
            {"real compute work stays", 0, no_fix,
             scene +
                 R"({"name": "Cull", "type": "compute", "allow_culling": false, "textures": [{"texture": "A", "access": "write"}]},)" +
                 ui},
        });
}

TEST(FixKinds, ClearOnFirstUse) {
    expect_kind(
        FixKind::ClearOnFirstUse,
        {
            {"a loaded import", 1, Safety::Check, R"({"name": "Scene", "color": ["Out"]})", plain_import},
            {"persistent rules it out", 0, no_fix, R"({"name": "Trails", "color": ["Out"]})",
             R"({"name": "Out", "format": "RGBA8", "imported": true, "persistent": true})"},
            {"a clear command for colour and depth", 4, Safety::Safe,
             then_blur(
                 R"({"name": "Clear", "type": "clear", "textures": [{"texture": "A", "access": "write_all"},
                                                                      {"texture": "Depth", "access": "write_all"}]},
                      {"name": "Scene", "color": ["A"], "depth": "Depth"})")},
            {"a fill of a texture that is used again", 2, Safety::Check,
             after_scene(R"({"name": "Keep", "color": ["B"], "textures": ["A"]},
            {"name": "Fill", "type": "compute", "textures": [{"texture": "A", "access": "write_all"}]},
            {"name": "Again", "color": ["A"]}, {"name": "Post", "color": ["Screen"], "textures": ["A", "B"]})")},
        });
}

TEST(FixKinds, DiscardOnLastUse) {
    const std::string scene = R"({"name": "Scene", "color": ["Screen"], "depth": "Z"})";
    expect_kind(
        FixKind::DiscardOnLastUse,
        {
            {"depth of unknown use", 1, Safety::Check, scene,
             R"({"name": "Z", "format": "D24S8", "imported": true, "clear": true})"},
            {"depth declared not persistent", 1, Safety::Safe, scene,
             R"({"name": "Z", "format": "D24S8", "imported": true, "clear": true, "persistent": false})"},
            {"a compositor's depth", 0, no_fix, scene,
             R"({"name": "Z", "format": "D24S8", "imported": true, "persistent": true})"},
            {"the picture itself", 0, no_fix, R"({"name": "Scene", "color": ["Out"]})", plain_import},
            {"the picture's second output", 1, Safety::Check,
             R"({"name": "Scene", "color": ["Out", "Normals"]})",
             R"({"name": "Out", "format": "RGBA8", "imported": true}, {"name": "Normals", "format": "RGBA8", "imported": true})"},
            {"history that the frame reads before it writes", 0, no_fix,
             R"({"name": "Blend", "color": ["A"], "textures": ["Out"]}, {"name": "Keep", "color": ["Out"], "textures": ["A"]},
            {"name": "Show", "color": ["Screen"], "textures": ["A"]})",
             plain_import},
        });
}

TEST(FixKinds, DropGlobal) {
    expect_kind(FixKind::DropGlobal,
                {
                    {"its store and read go, and the scene stays on the tile", 4, Safety::Check,
                     R"({"name": "Scene", "color": ["Screen", "A"], "set_globals": ["A"]},
            {"name": "Glass", "color": ["Screen"], "use_all_globals": true})"},
                    {"a shader is known to sample it", 0, no_fix,
                     R"({"name": "Scene", "color": ["Screen", "A"], "set_globals": ["A"]},
            {"name": "Glass", "color": ["Screen"], "use_all_globals": true, "textures": [{"texture": "A", "declared": false}]})"},
                });
}

TEST(FixKinds, RemovePass) {
    expect_kind(
        FixKind::RemovePass,
        {
            {"an import that nothing reads", 1, Safety::Safe,
             R"({"name": "Extra", "color": ["Out"]}, {"name": "Scene", "color": ["Screen"]})",
             R"({"name": "Out", "format": "RGBA8", "imported": true, "clear": true, "persistent": false})"},
            {"a chain that cannot be culled", 2, Safety::Check,
             R"({"name": "One", "color": ["A"], "allow_culling": false},
            {"name": "Two", "color": ["B"], "textures": ["A"], "allow_culling": false}, {"name": "Scene", "color": ["Screen"]})"},
            {"a copy whose reader could sample the source", 2, Safety::Check,
             after_scene(
                 R"({"name": "Copy", "color": ["B"], "textures": [{"texture": "A", "same_pixel": true}]},
            {"name": "Blur", "color": ["Screen"], "textures": [{"texture": "B", "same_pixel": false}]})")},
            {"a copy command recorded as an unsafe pass", 2, Safety::Check,
             after_scene(
                 R"({"name": "Grab", "type": "unsafe", "textures": ["A", {"texture": "B", "access": "write_all"}]},
            {"name": "Blur", "color": ["Screen"], "textures": [{"texture": "B", "same_pixel": false}]})")},
            {"a blit back from a temporary texture, which is drawn on afterwards", 2, Safety::Check,
             then_blur(after_scene(
                 R"({"name": "Warp", "color": ["B"], "textures": [{"texture": "A", "same_pixel": false}]},
            {"name": "Copy back", "color": [{"texture": "A", "access": "write_all"}], "textures": [{"texture": "B", "same_pixel": true}]},
            {"name": "UI", "color": ["A"]})"))},
            {"the pass that draws the picture", 0, no_fix, R"({"name": "Scene", "color": ["Out"]})",
             plain_import},
        });
}

TEST(FixKinds, RemoveAttachment) {
    expect_kind(
        FixKind::RemoveAttachment,
        {
            {"scene depth carried through two full-screen passes", 2, Safety::Check,
             after_scene(
                 R"({"name": "Blur", "color": [{"texture": "B", "access": "write_all"}], "depth": "Depth", "textures": ["A"]},
            {"name": "UI", "color": ["B"], "depth": "Depth"}, {"name": "Show", "color": ["Screen"], "textures": ["B"]})")},
            {"a filter with a depth buffer of its own", 1, Safety::Check,
             after_scene(
                 R"({"name": "Blur", "color": ["Screen"], "depth": "Z", "textures": [{"texture": "A", "same_pixel": false}]})"),
             R"({"name": "Z", "format": "D24S8", "imported": true, "clear": true})"},
            {"an unread second output", 1, Safety::Safe, R"({"name": "Scene", "color": ["Screen", "Out"]})",
             R"({"name": "Out", "format": "RGBA8", "imported": true, "clear": true, "persistent": false})"},
            {"an effect that does not say it is full-screen", 2, Safety::Check,
             after_scene(
                 R"({"name": "Post", "color": ["B"], "depth": {"texture": "Depth", "access": "read"}, "textures": ["A"]},
            {"name": "Show", "color": ["Screen"], "textures": ["B"]})")},
            {"read-only depth under an overlay", 2, Safety::Check,
             then_blur(R"({"name": "Scene", "color": ["A"], "depth": "Depth"})") +
                 R"(,{"name": "UI", "color": ["Screen"], "depth": {"texture": "Depth", "access": "read"}})"},
            {"a second output that is loaded again after its last reader", 1, Safety::Safe,
             then_blur(
                 R"({"name": "Scene", "color": ["A", "B"]}, {"name": "Occlusion", "color": ["C"], "textures": ["B"]},
            {"name": "Glass", "color": ["A", "B"], "textures": ["C"]})")},
            {"lighting keeps the G-buffer's depth", 0, no_fix,
             R"({"name": "GBuffer", "color": ["A", "B"], "depth": "Depth"},
            {"name": "Light", "color": ["C"], "depth": {"texture": "Depth", "access": "read"}, "textures": ["A", "B"]},
            {"name": "Show", "color": ["Screen"], "textures": ["C"]})"},
            {"transparents keep the scene's depth", 0, no_fix,
             then_blur(after_scene(R"({"name": "Copy", "color": ["B"], "textures": ["A"]},
            {"name": "Glass", "color": ["A"], "depth": "Depth", "textures": ["B"]})"))},
        });
}

TEST(FixKinds, RenderDirect) {
    expect_kind(
        FixKind::RenderDirect,
        {
            {"a final blit", 2, Safety::Check,
             after_scene(
                 R"({"name": "Blit", "color": ["Screen"], "textures": [{"texture": "A", "same_pixel": true}]})")},
            {"from HDR it costs range", 4, Safety::TradeOff,
             R"({"name": "Scene", "color": ["Hdr"]}, {"name": "Blit", "color": ["Screen"], "textures": ["Hdr"]})",
             R"({"name": "Hdr", "format": "RGBA16F"})"},
            {"an intermediate import also loses its load", 3, Safety::Check,
             R"({"name": "Scene", "color": ["Out"]}, {"name": "Blit", "color": ["Screen"], "textures": ["Out"]})",
             plain_import},
            {"MSAA into a headset's imported target", 2, Safety::TradeOff,
             R"({"name": "Scene", "color": ["Ms"]}, {"name": "Blit", "color": [{"texture": "Eyes", "access": "write_all"}], "textures": ["Ms"]})",
             R"({"name": "Ms", "format": "RGBA8", "samples": 4}, {"name": "Eyes", "format": "RGBA8", "imported": true})"},
            {"a filter is no copy", 0, no_fix, after_scene(blur_to_screen)},
            {"the backbuffer cannot be sampled", 0, no_fix,
             after_scene(
                 R"({"name": "Grab", "color": ["B"], "textures": [{"texture": "A", "same_pixel": false}]},
            {"name": "Glass", "color": ["A"], "textures": ["B"]}, {"name": "Blit", "color": ["Screen"], "textures": ["A"]})")},
        });
}

TEST(FixKinds, ResolveOnTile) {
    expect_kind(
        FixKind::ResolveOnTile,
        {
            {"a write and a read fall from four samples to one", 6, Safety::Check,
             R"({"name": "Scene", "color": ["Ms"]}, {"name": "Post", "color": ["Screen"], "textures": [{"texture": "Ms", "same_pixel": false}]})",
             R"({"name": "Ms", "format": "RGBA8", "samples": 4, "bind_ms": true})"},
            {"a resolve shader goes with the samples' store and read", 8, Safety::Check,
             then_blur(
                 R"({"name": "Scene", "color": ["Ms"]}, {"name": "Resolve", "color": ["A"], "textures": ["Ms"]})"),
             R"({"name": "Ms", "format": "RGBA8", "samples": 4, "bind_ms": true})"},
        });
}

TEST(FixKinds, NarrowFormat) {
    const std::string passes =
        R"({"name": "Scene", "color": ["Hdr"]}, {"name": "Post", "color": ["Screen"], "textures": ["Hdr"]})";
    expect_kind(
        FixKind::NarrowFormat,
        {
            {"16 bytes a pixel to 4, stored and sampled", 6, Safety::TradeOff, passes,
             R"({"name": "Hdr", "format": "RGBA32F"})"},
            {"scene depth at 16 bits, stored and sampled", 1, Safety::TradeOff,
             after_scene(R"({"name": "Fog", "color": ["Screen"], "textures": ["A", "Depth"]})")},
            {"deferred lighting needs its stencil", 0, no_fix,
             after_scene(R"({"name": "Light", "color": ["B"], "depth": "Depth", "inputs": ["A"]},
            {"name": "Fog", "color": ["Screen"], "textures": ["B", "Depth"]})")},
            {"8-bit colour is left alone", 0, no_fix, passes, R"({"name": "Hdr", "format": "RGBA8"})"},
        });
}

TEST(FixKinds, ShrinkTexture) {
    expect_kind(FixKind::ShrinkTexture,
                {
                    {"colour and depth shrink together, to a sixteenth", 2 * 15.0 / 16, Safety::TradeOff,
                     after_scene(blur_to_screen)},
                    {"not depth alone, which an overlay on the backbuffer also uses", 0, no_fix,
                     R"({"name": "Scene", "color": ["Out"], "depth": "Depth"},
            {"name": "Prepare", "depth": "Z"}, {"name": "UI", "color": ["Screen"], "depth": "Z", "textures": ["Out"]})",
                     R"({"name": "Out", "format": "RGBA8", "imported": true, "persistent": true},
            {"name": "Z", "format": "D16", "imported": true})"},
                    {"not what is drawn with the backbuffer", 0, no_fix,
                     R"({"name": "Scene", "color": ["Screen", "Out"]})", plain_import},
                });
}

TEST(FixKinds, ADispatchIsBetterMovedAndAnEmptyUnsafePassBetterMerged) {
    const auto best_kind = [](const std::string& type) {
        const std::string passes = R"({"name": "Scene", "color": ["Screen"]},
            {"name": "Split", "allow_culling": false, "type": ")" +
                                   type + R"("}, {"name": "UI", "color": ["Screen"]})";
        return name_of(test::advised(test::small_frame(passes)).fixes.at(0).kind);
    };
    EXPECT_EQ(best_kind("compute"), "move_pass");
    EXPECT_EQ(best_kind("unsafe"), "merge_passes");
}

TEST(FixKinds, OverwritingOneLayerKeepsTheOthersLoad) {
    const Advice advice = test::advised(test::small_frame(
        R"({"name": "Draw", "color": [{"texture": "Pair", "slice": 0, "full_screen": true},
                                      {"texture": "Pair", "slice": 1, "full_screen": false}]})",
        R"({"name": "Pair", "format": "RGBA8", "imported": true, "layers": 2})", Compiler::Ideal));
    EXPECT_EQ(advice.combined(Safety::Safe).saving_bytes, test::rgba8_1080p);
}

TEST(FixKinds, TheSceneShrinksInFourSteps) {
    std::vector<Bytes> savings;
    for (const Fix& fix : test::advised(test::small_frame(after_scene(blur_to_screen))).fixes)
        savings.push_back(fix.saving_bytes);
    const Bytes both = 2 * test::rgba8_1080p;
    EXPECT_EQ(savings, (std::vector<Bytes>{both * 15 / 16, both * 3 / 4, both * 7 / 16, both * 19 / 100}));
}

TEST(FixKinds, AnImportThatTheNextCameraLoadsIsNeitherDiscardedNorCleared) {
    const Frame frame = test::parse_frame(R"({"version": 1, "graphs": [
        {"name": "Base", "textures": [{"name": "Screen", "format": "RGBA8", "backbuffer": true, "clear": true},
                                      {"name": "Z", "format": "D16", "imported": true, "clear": true}],
         "passes": [{"name": "Scene", "color": ["Screen"], "depth": "Z"}]},
        {"name": "Overlay", "textures": [{"name": "Screen", "format": "RGBA8", "backbuffer": true},
                                         {"name": "Z", "format": "D16", "imported": true, "discard": true}],
         "passes": [{"name": "Weapon", "color": ["Screen"], "depth": "Z"}]}]})");
    const Advice advice = test::advised(frame);
    ASSERT_EQ(advice.fixes.size(), 1U);
    EXPECT_EQ(advice.fixes[0].kind, FixKind::MergePasses);
}

}  // namespace
}  // namespace tilecost
