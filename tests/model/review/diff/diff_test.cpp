#include "model/review/diff/diff.hpp"

#include <gmock/gmock.h>

#include "model/frame/edit.hpp"
#include "reports/wording/changes/change_wording.hpp"
#include "tests/support/small_frames.hpp"
#include "tests/support/test_files.hpp"

namespace tilecost {
namespace {

using testing::ElementsAre;
using testing::ElementsAreArray;
using Charge = std::pair<std::string, Bytes>;

using test::rgba8_1080p;

std::vector<Charge> charges_in(const Diff& diff) {
    std::vector<Charge> charges;
    charges.reserve(diff.changes.size());
    for (const Change& change : diff.changes)
        charges.emplace_back(change_clause(diff, change), change.delta_bytes);
    return charges;
}

Frame frame_of(const std::vector<std::string>& passes, std::string_view more_textures = {}) {
    std::string text;
    for (const std::string& pass : passes) text += (text.empty() ? "" : ",") + pass;
    return test::small_frame(text, more_textures);
}

const std::string opaque = R"({"name": "Opaque", "color": ["A"], "depth": "Depth"})";
const std::string transparent = R"({"name": "Transparent", "color": ["A"], "depth": "Depth"})";
const std::string post = R"({"name": "Post", "color": ["Screen"], "textures": ["A"]})";
const std::string outline = R"({"name": "Outline", "type": "compute", "allow_culling": false})";
const std::string mask = R"({"name": "Mask", "color": ["B"]})";
const std::string masked_post = R"({"name": "Post", "color": ["Screen"], "textures": ["A", "B"]})";

TEST(Diff, BlamesTheEditAndNotThePassThatPays) {
    struct Case {
        const char* story;
        std::vector<std::string> was;
        std::vector<std::string> now;
        std::vector<Charge> want;
    };
    const std::vector<Case> cases = {
        {"nothing changed", {opaque, post}, {opaque, post}, {}},
        {"a compute pass splits colour and depth: a store and a load of each",
         {opaque, transparent, post},
         {opaque, outline, transparent, post},
         {{"Outline (new, compute) now sits between Opaque and Transparent and splits their render pass; "
           "Depth is no longer memoryless",
           4 * rgba8_1080p}}},
        {"it moves out of the way",
         {opaque, outline, transparent, post},
         {outline, opaque, transparent, post},
         {{"Outline (moved before Opaque) no longer sits between Opaque and Transparent, which now share a "
           "render pass; Depth is now memoryless",
           -4 * rgba8_1080p}}},
        {"a pass joins the end of a render pass and only takes over its store",
         {opaque, post},
         {opaque, transparent, post},
         {{"Transparent (new, raster) draws to A and Depth", 0}}},
        {"a new read keeps a culled pass alive, and pays for its store too",
         {mask, outline, opaque, post},
         {mask, outline, opaque, masked_post},
         {{"Post now samples B; Mask is no longer culled", 2 * rgba8_1080p}}},
        {"a new pass that nothing needs",
         {opaque, post},
         {opaque, mask, post},
         {{"Mask (new, raster) is culled", 0}}},
        {"a rename",
         {opaque, post},
         {R"({"name": "Solids", "color": ["A"], "depth": "Depth"})", post},
         {{"Solids was renamed from Opaque", 0}}},
        {"a rename beside a split",
         {opaque, transparent, post},
         {opaque, outline, R"({"name": "Glass", "color": ["A"], "depth": "Depth"})", post},
         {{"Outline (new, compute) now sits between Opaque and Glass and splits their render pass; Depth is "
           "no longer memoryless",
           4 * rgba8_1080p},
          {"Glass was renamed from Transparent", 0}}},
        {"the second of three passes with one name is the new one",
         {R"({"name": "Blit", "color": ["A"]})",
          R"({"name": "Blit", "color": ["Screen"], "textures": ["A"]})"},
         {R"({"name": "Blit", "color": ["A"]})",
          R"({"name": "Blit", "type": "compute", "allow_culling": false, "textures": ["A"]})",
          R"({"name": "Blit", "color": ["Screen"], "textures": ["A"]})"},
         {{"Blit #2 (new, compute) reads A", rgba8_1080p}}},
        {"a late read of depth makes an earlier pass store it",
         {opaque, post},
         {opaque, R"({"name": "Post", "color": ["Screen"], "textures": ["A", "Depth"]})"},
         {{"Post now samples Depth; Depth is no longer memoryless", 2 * rgba8_1080p}}},
    };
    for (const Case& c : cases) {
        EXPECT_THAT(charges_in(diff_frames(frame_of(c.was), frame_of(c.now))), ElementsAreArray(c.want))
            << c.story;
    }
}

TEST(Diff, BlamesACulledPassThatKeptATextureFromBeingStored) {
    // Unity 6.0 does not store a texture whose last writer is culled.
    Frame was =
        frame_of({R"({"name": "Scene", "color": ["A"]})", post, R"({"name": "Unused", "color": ["A"]})"});
    Frame now = frame_of({outline, R"({"name": "Scene", "color": ["A"]})", post});
    was.compiler = now.compiler = Compiler::Unity60;
    const Diff diff = diff_frames(was, now);
    ASSERT_EQ(diff.changes.size(), 2U);
    EXPECT_THAT(
        change_clause(diff, diff.changes[0]),
        testing::StartsWith("Unused (removed, raster) never runs, but changes what other passes move"));
    EXPECT_EQ(diff.changes[0].delta_bytes, rgba8_1080p);
    EXPECT_EQ(charges_in(diff)[1], Charge("Outline (new, compute)", 0));
}

TEST(Diff, DoesNotTakeOneEffectForAnotherBecauseBothAreBlits) {
    const Frame was =
        frame_of({opaque, R"({"name": "Blit SSAO", "color": ["AO"], "textures": ["Depth"]})", post},
                 R"({"name": "AO", "format": "R8"})");
    const Frame now = frame_of({opaque, R"({"name": "Blit Color LUT", "color": ["LUT"]})", post},
                               R"({"name": "LUT", "format": "RGBA8", "size": [1024, 32]})");
    EXPECT_THAT(charges_in(diff_frames(was, now)),
                ElementsAre(Charge{"Blit SSAO (removed, raster) was culled already", 0},
                            Charge{"Blit Color LUT (new, raster) is culled", 0}));
}

TEST(Diff, DoesNotTakeAReaderOfOneTextureForAWriterOfAnother) {
    const Frame was = frame_of({opaque, R"({"name": "Cleanup", "textures": ["AO"]})", post},
                               R"({"name": "AO", "format": "R8", "imported": true})");
    const Frame now = frame_of({opaque, R"({"name": "Grade", "color": ["LUT"]})", post},
                               R"({"name": "LUT", "format": "RGBA8", "size": [1024, 32]})");
    EXPECT_THAT(charges_in(diff_frames(was, now)),
                ElementsAre(Charge{"Cleanup (removed, raster) was culled already", 0},
                            Charge{"Grade (new, raster) is culled", 0}));
}

TEST(Diff, FollowsATextureThroughARenameAndANewFormat) {
    const Frame was = frame_of({opaque, post});
    Frame now = was;
    now.resources.rows[0].name = "Scene";
    EXPECT_THAT(charges_in(diff_frames(was, now)), ElementsAre(Charge{"Scene was renamed from A", 0}));
    now.resources.rows[0].format = find_format("RGBA16F");
    EXPECT_THAT(
        charges_in(diff_frames(was, now)),
        ElementsAre(Charge{"Scene was renamed from A and is now R16G16B16A16_SFloat (was R8G8B8A8_UNorm)",
                           2 * rgba8_1080p}));
}

TEST(Diff, SharesOneTransferBetweenTheResolutionAndAFormat) {
    const Frame was = frame_of({opaque, post});
    Frame now = was;
    now.resolution = {3840, 2160};
    now.resources.rows[0].format = find_format("RGBA16F");
    const Diff diff = diff_frames(was, now);
    // Three transfers grow from 1 to 4 surfaces; then the two of A double.
    EXPECT_THAT(charges_in(diff),
                ElementsAre(Charge{"The resolution is now 3840x2160 (was 1920x1080)", 9 * rgba8_1080p},
                            Charge{"A is now R16G16B16A16_SFloat (was R8G8B8A8_UNorm)", 8 * rgba8_1080p}));
    EXPECT_THAT(diff.mismatches, ElementsAre(Mismatch::Resolution));
}

TEST(Diff, BlamesThePlatformForLostMemoryless) {
    const Frame was = frame_of({opaque, outline, post});
    Frame now = was;
    now.platform = Platform::Desktop;
    const Diff diff = diff_frames(was, now);
    EXPECT_THAT(charges_in(diff),
                ElementsAre(Charge{
                    "The platform is now desktop (was android-vulkan); Depth is no longer memoryless", 0}));
    EXPECT_THAT(diff.mismatches, ElementsAre(Mismatch::Platform));
}

TEST(Diff, NamesTheComputePassThatCostsAGBufferItsMemoryless) {
    const Frame was = load_frame(test::source_path("corpus/frames/deferred.json"));
    Frame now = was;
    now.passes.rows.insert(now.passes.begin() + 9,
                           {.name = "Cull lights", .type = PassType::Compute, .allow_culling = false});
    // Six attachments of 2400 x 1080 x 4 bytes, each stored and loaded.
    EXPECT_THAT(
        charges_in(diff_frames(was, now)),
        ElementsAre(Charge{"Cull lights (new, compute) now sits between Draw GBuffer and Render Deferred "
                           "Lighting and splits their render pass; _GBuffer0, _GBuffer1, _GBuffer2 and "
                           "_GBuffer4 are no longer memoryless",
                           Bytes{12} * 2400 * 1080 * 4}));
}

TEST(Diff, FindsOneInsertionAmongThousandsOfNamesakes) {
    Frame was = frame_of({opaque, post});
    was.passes.rows.insert(was.passes.begin(), 3000, Pass(was.passes.rows.front()));
    Frame now = was;
    now.passes.rows.insert(now.passes.begin() + 1500,
                           {.name = "Opaque", .type = PassType::Compute, .allow_culling = false});
    const Diff diff = diff_frames(was, now);
    ASSERT_EQ(diff.changes.size(), 1U);
    EXPECT_EQ(diff.changes.front().pass.now, PassId{1500});
    EXPECT_EQ(diff.changes.front().delta_bytes, 4 * rgba8_1080p);
}

/// Shadows (Depth 1), a G-buffer (Color 1 to 3, Depth 2) at 2048 x 2048, then the swapchain.
Frame deferred_capture() {
    return load_frame(test::source_path("corpus/captures/deferred-shadows.renderdoc.xml.gz"));
}

TEST(DiffOfCaptures, NamesAChangedLoadAction) {
    const Frame was = deferred_capture();
    Frame now = was;
    now.captured->render_passes[1].attachments[0].load = LoadAction::Load;
    EXPECT_THAT(charges_in(diff_frames(was, now)),
                ElementsAre(Charge{"Draw to Color 1 now loads Color 1 (was clear)", Bytes{2048} * 2048 * 8}));
    EXPECT_THAT(
        charges_in(diff_frames(now, was)),
        ElementsAre(Charge{"Draw to Color 1 now clears Color 1 (was load)", Bytes{-2048} * 2048 * 8}));
}

TEST(DiffOfCaptures, SeesThroughTheRenumberingThatAnInsertionCauses) {
    const Frame now = deferred_capture();
    Frame was = now;
    std::erase_if(was.passes.rows.back().textures,
                  [](const Use& use) { return use.resource == ResourceId{0}; });
    remove_passes(was, std::vector{PassId{0}});
    was.resources.rows[0].name = "Unused";
    was.resources.rows[4].name = "Depth 1";
    was.resources.rows[6].name = "Depth 2";
    // Three layers of D32S8: the 4 bytes of depth are stored, and a sample costs all 5.
    const Bytes pixels = Bytes{2048} * 2048 * 3;
    EXPECT_THAT(charges_in(diff_frames(was, now)),
                ElementsAre(Charge{"Draw to Swapchain now samples Depth 1", 5 * pixels},
                            Charge{"Draw to Depth 1 (new, raster) draws to Depth 1", 4 * pixels},
                            Charge{"Depth 2 was renamed from Depth 1", 0},
                            Charge{"Depth 3 was renamed from Depth 2", 0}));
}

TEST(DiffOfCaptures, CallsTheDifferenceFromItsCompiledFormByName) {
    const Frame was = deferred_capture();
    Frame now = was;
    now.captured.reset();
    const Diff diff = diff_frames(was, now);
    ASSERT_EQ(diff.changes.size(), 1U);
    EXPECT_EQ(diff.changes.front().kind, ChangeKind::PlanSource);
    EXPECT_LT(diff.changes.front().delta_bytes, 0);
    EXPECT_THAT(diff.mismatches, ElementsAre(Mismatch::PlanSource));
}

}  // namespace
}  // namespace tilecost
