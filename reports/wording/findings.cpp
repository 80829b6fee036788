#include "reports/wording/findings.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <string>

#include "model/base/names.hpp"
#include "model/review/finding.hpp"
#include "reports/wording/phrases.hpp"

namespace tilecost {
namespace {

/// Null without one.
const RenderPass* captured_render_pass(const Frame& frame, std::optional<PassId> pass) {
    if (!pass || !frame.captured) return nullptr;
    const std::vector<RenderPass>& all = frame.captured->render_passes;
    const auto found =
        std::ranges::lower_bound(all, *pass, {}, [](const RenderPass& each) { return each.passes.back(); });
    return found == all.end() ? nullptr : &*found;
}

Attachment captured_attachment(const Frame& frame, const Finding& finding) {
    const RenderPass* render_pass = captured_render_pass(frame, finding.pass);
    if (render_pass == nullptr) return {};
    const auto found = std::ranges::find_if(render_pass->attachments, [&](const Attachment& attachment) {
        return attachment.view.resource == finding.resource;
    });
    return found == render_pass->attachments.end() ? Attachment{} : *found;
}

std::string unread_store_pattern(const Frame& frame, const Finding& finding, bool in_gl) {
    const std::optional<OutsideReader> reader = frame.resources[*finding.resource].outside_reader;
    const bool is_in_doubt = reader && is_only_possible(*reader);
    const char* unless = !is_in_doubt                               ? ""
                         : reader == OutsideReader::MaybeCompositor ? ", unless a compositor reads it"
                         : in_gl ? ", unless a later frame or glReadPixels reads it"
                                 : ", unless a later frame reads it";
    const std::string fact = std::string("{pass} stores {texture} ({size} a frame), and nothing ") +
                             (is_in_doubt ? "in the frame " : "") + "reads it. ";
    if (!in_gl) return fact + fmt::format("Set its store op to DONT_CARE{}.", unless);
    const Attachment ran = captured_attachment(frame, finding);
    if (ran.store_reason == Reason::LateInvalidation) {
        return fact +
               "Its invalidation comes too late: move it to just after the last draw{last}, while the "
               "framebuffer is bound. Drivers differ here.";
    }
    if (ran.stencil &&
        (ran.store == StoreAction::DontCare) != (ran.stencil->store == StoreAction::DontCare)) {
        return fact +
               "Depth and stencil are stored as one word, so give both to glInvalidateFramebuffer after the "
               "last draw{last}. Drivers differ here.";
    }
    return fact + "Call glInvalidateFramebuffer for it after the last draw{last}" + unless + ".";
}

const char* gl_split_pattern(const Frame& frame, const Finding& finding) {
    const RenderPass* earlier = captured_render_pass(frame, finding.other_pass);
    switch (earlier != nullptr ? earlier->break_reason : BreakReason::OtherTarget) {
        case BreakReason::Flush: return "Remove the glFlush or glFinish between them{other_ending}.";
        case BreakReason::Wait: return "Move the glClientWaitSync between them{other_ending} to after both.";
        case BreakReason::Barrier:
            return "Move the barrier between them{other_ending} to before or after both.";
        case BreakReason::Dispatch:
        case BreakReason::TransferCall:
            return "Move the call between them{other_ending} to before or after both.";
        default:
            return "Draw both on one framebuffer that has all their targets, in place of the "
                   "switch{other_ending}. Drivers differ here.";
    }
}

std::string gl_pattern(const Frame& frame, const Finding& finding) {
    switch (finding.rule) {
        case FindingRule::StoreOfUnchanged:
            return "{pass} stores {texture} ({size} a frame) for half of its packed depth and stencil that "
                   "no later pass needs. Turn the writes to that half off, up to the last draw{last}. "
                   "Drivers differ here.";
        case FindingRule::SplitPass:
            return std::string(
                       "{pass} could go on in the render pass of {other}; {size} a frame are stored and "
                       "loaded across the split. ") +
                   gl_split_pattern(frame, finding);
        case FindingRule::LoadThenClear:
            return "{pass} loads {texture} ({size} a frame), because its clear comes after a draw. Make that "
                   "glClear part of the first call on the framebuffer{first}. Drivers differ here.";
        case FindingRule::LoadNotNeeded:
            return "{pass} loads {size} of {texture} a frame that its draws do not need. Call glClear or "
                   "glInvalidateFramebuffer for it before the first draw{first}.";
        case FindingRule::MsaaStoredOnlyToResolve:
            return "{pass} stores every sample of {texture} ({size} a frame) only for a "
                   "glBlitFramebuffer{other_first}. Draw straight into the resolved texture, attached with "
                   "glFramebufferTexture2DMultisampleEXT (EXT_multisampled_render_to_texture).";
        case FindingRule::StencilLoadDefeatsDepthClear:
            return "{pass} clears the depth of {texture} but not its stencil, and the packed format is "
                   "loaded whole ({size} a frame). Add GL_STENCIL_BUFFER_BIT to the glClear{first}, if that "
                   "content is not needed. Drivers differ here.";
        case FindingRule::ClearDoesNotCount: {
            const bool masked = captured_attachment(frame, finding).load_reason == Reason::MaskedClear;
            return "{pass} loads {texture} ({size} a frame), because " +
                   fmt::format(
                       "its clear is {}. If the rest is not needed, begin{{first}} with a full glClear: {}.",
                       masked ? "masked" : "scissored",
                       masked ? "every channel on in glColorMask, and every bit in glStencilMask"
                              : "GL_SCISSOR_TEST off");
        }
        default: return {};
    }
}

struct CostlyFlag {
    std::string_view key;
    std::string_view how_it_is_made;
    std::string_view who_stops;
    std::string_view change;
};

constexpr auto costly_flags = std::to_array<CostlyFlag>({
    {"compression_disabled", "VK_IMAGE_COMPRESSION_DISABLED_EXT", "every GPU", "Leave that out"},
    {"linear", "linear tiling", "every GPU", "Use VK_IMAGE_TILING_OPTIMAL"},
    {"alias", "VK_IMAGE_CREATE_ALIAS_BIT", "Mali", "Leave it out, if no other image reads the same memory"},
    {"mutable_format", "VK_IMAGE_CREATE_MUTABLE_FORMAT_BIT", "Mali before the G77 and Adreno before the 750",
     "Leave it out, or list only a format and its sRGB twin in VkImageFormatListCreateInfo"},
    {"transient_usage", "transient usage, yet goes to memory", "Mali before the G77",
     "Keep it on the tile, or leave that usage out"},
    {"storage", "storage usage that this frame does not need", "most Mali and Adreno GPUs",
     "Leave VK_IMAGE_USAGE_STORAGE_BIT out, if no other frame needs it"},
});

std::string flag_pattern(const Finding& finding) {
    const auto flag = std::ranges::find(costly_flags, finding.key, &CostlyFlag::key);
    const CostlyFlag words =
        flag != costly_flags.end() ? *flag : CostlyFlag{"", "a flag", "some GPUs", "Leave it out"};
    return fmt::format(
        "{{texture}}{} is created with {}. On {}, that costs the lossless compression of {{size}} a frame. "
        "{}.",
        finding.ours.empty() ? "" : ", like {ours} more,", words.how_it_is_made, words.who_stops,
        words.change);
}

/// For the rules that only a capture has, in the words of its API. `finding_text` fills the blanks.
std::string capture_finding_pattern(const Frame& frame, const Finding& finding) {
    const bool in_gl = provenance_of(frame).api == Api::Gles;
    if (std::string pattern = in_gl ? gl_pattern(frame, finding) : ""; !pattern.empty()) return pattern;
    switch (finding.rule) {
        case FindingRule::StoreNeverRead: return unread_store_pattern(frame, finding, in_gl);
        case FindingRule::StoreOfUnchanged:
            return "{pass} stores {texture} ({size} a frame) without having changed it. Set its store op to "
                   "NONE.";
        case FindingRule::SplitPass:
            return "{pass} could go on in the render pass of {other}; {size} a frame are stored and loaded "
                   "across the "
                   "split. Record both in one render pass.";
        case FindingRule::LoadThenClear:
        case FindingRule::ClearDoesNotCount:
            return "{pass} loads {texture} ({size} a frame) and then clears it. Set its load op to CLEAR.";
        case FindingRule::LoadNotNeeded:
            return "{pass} loads {size} of {texture} a frame that its draws do not need. Set that load op to "
                   "DONT_CARE, "
                   "or to NONE if a later pass needs the content.";
        case FindingRule::MsaaStoredOnlyToResolve:
            return "{pass} stores every sample of {texture} ({size} a frame) only for a resolve command. "
                   "Give the render "
                   "pass a resolve attachment, and set the store op to DONT_CARE.";
        case FindingRule::DepthAttachedButUntested:
            return "{pass} attaches {texture} ({size} a frame), but no draw tests depth or stencil. Leave it "
                   "out.";
        case FindingRule::StencilLoadDefeatsDepthClear:
            return "{pass} clears the depth of {texture} but loads its stencil, and the packed format is "
                   "loaded whole "
                   "({size} a frame). Clear the stencil too, if its content is not needed.";
        case FindingRule::NotPreRotated:
            return "{texture} is not drawn in the display's orientation, so the compositor may have to turn "
                   "it: up to "
                   "{size} a frame, beyond the totals. Set preTransform to the surface's currentTransform, "
                   "and rotate in "
                   "the vertex shader. In Unity, turn on Apply display rotation during rendering.";
        case FindingRule::FlagCostsCompression: return flag_pattern(finding);
        case FindingRule::RenderAreaTooLarge: {
            const Rect drawn = frame.passes[*finding.pass].details->drawn_area.value_or(Rect{});
            return fmt::format(
                "{{pass}} draws only within {} at {},{}, yet loads and stores all of its render area: "
                "{{size}} a frame more. Make that box its renderArea.",
                extent_text(drawn.size), drawn.x, drawn.y);
        }
        case FindingRule::InterleavedPosition:
            return "{pass} draws meshes whose position is interleaved in a {ours}-byte vertex, so the "
                   "binning pass "
                   "fetches whole vertices, also for triangles that it then culls. Give the position a "
                   "vertex stream "
                   "of its own.";
        default:
            return "This capture does not show every image that shaders read, so samples are missing from "
                   "the totals "
                   "and no store is called unread.";
    }
}

// Patterns name their parts: {pass}, {other}, {texture}, {size}, {platform}, {ours} and {theirs}. Those of
// OpenGL also name chunks: {first}, {last}, {other_first} and {other_ending}.

const char* picture_pattern(const Frame& frame, const Finding& finding) {
    if (finding.loss == LostContent::Cause::ScreenNotDrawn) {
        return "Nothing reaches the screen: no pass that runs draws on {texture}. The total is that of an "
               "unfinished frame.";
    }
    if (finding.loss == LostContent::Cause::SceneNotShown) {
        return "The scene does not reach the screen: {other} draws it on {texture}, and no pass hands that "
               "on. The total is that of an unfinished frame.";
    }
    const Resource& texture = frame.resources[*finding.resource];
    const bool is_screen = texture.backbuffer && !texture.format->is_depth();
    if (is_screen && ships_captured(frame))
        return "The picture does not reach the screen: {other} discards {texture}. Store it there.";
    if (is_screen && texture.discard)
        return "The picture does not reach the screen: {texture} is discarded after {other}. Import it "
               "without discard.";
    if (ships_captured(frame))
        return "{texture} is needed after the frame, but {other} discards what it held. Load and store it "
               "there.";
    return "{texture} is imported, but does not end the frame with what was drawn to it: the plan gives that "
           "up at {other}. If it is needed after the frame, let the last pass that attaches it declare a "
           "write.";
}

const char* loss_pattern(const Frame& frame, const Finding& finding) {
    using Cause = LostContent::Cause;
    if (!finding.pass) return picture_pattern(frame, finding);
    switch (*finding.loss) {
        case Cause::WriterCulled:
            return "{pass} reads {texture}, but {other}, which writes it, is culled. Turn culling off for "
                   "{other}.";
        case Cause::NotStored:
            if (ships_captured(frame))
                return "{pass} reads {texture}, but {other} discards it, so the content is undefined. Store "
                       "it there, or clear it in {pass}.";
            return "{pass} reads {texture}, but the plan does not store it after {other}. Declare every "
                   "read, remove later writes that nothing reads, and let a first use write it.";
        case Cause::NotLoaded:
            if (ships_captured(frame))
                return "{pass} needs what {texture} held, but {other} begins without it, so the content is "
                       "undefined. Load or clear it there.";
            return "{pass} needs what {texture} held, but the render pass at {other} neither loads nor "
                   "rightly clears it. Declare read_write where its earlier content matters.";
        case Cause::NotResolved:
            return "{pass} reads the resolved pixels of {texture}, but what {other} drew is never resolved. "
                   "Declare the read, on the mip and slice that were drawn.";
        case Cause::StillOnTile:
            return "{pass} samples {texture} while what {other} drew is still on the tile. Read it only as "
                   "an input attachment, or only as a texture.";
        case Cause::DiscardedImport:
            return "{pass} reads {texture} from an earlier camera or frame, but it is discarded after "
                   "{other}. Import it there without discard.";
        case Cause::NeverWritten:
        case Cause::ScreenNotDrawn:
        case Cause::SceneNotShown: break;
    }
    if (ships_captured(frame))
        return "{pass} reads {texture}, which holds nothing by then. Draw or clear it first, and store it.";
    return "{pass} reads {texture}, which no earlier pass writes and which is not imported. Write it first, "
           "import it, or remove the read.";
}

std::string difference_pattern(const Finding& finding) {
    const bool ours = finding.ours == "true";
    std::string what = "in the render pass of {pass}, the " + finding.key +
                       " action of {texture} is {ours} here and {theirs} in Unity";
    const std::string side = ours ? " here, but not in Unity" : " in Unity, but not here";
    if (finding.key == "culled") what = "{pass} is culled" + side;
    if (finding.key == "passes") what = "{pass} joins the render pass before it" + side;
    if (finding.key == "attachments") what = "the render pass of {pass} attaches {texture}" + side;
    if (finding.key == "memoryless") what = "{texture} is memoryless" + side;
    if (finding.key == "error") what = "for the capturing device, these rules refuse the frame ({ours})";
    return "This plan differs from the one that Unity recorded. The first difference: " + what +
           ". Check that --compiler matches the Unity version.";
}

std::string finding_pattern(const Frame& frame, const Finding& finding) {
    switch (finding.rule) {
        case FindingRule::MemorylessBroken:
            return finding.other_pass
                       ? "{texture} is marked memoryless, but {pass} needs it from memory after {other}: "
                         "{size} a "
                         "frame. Keep its uses in one render pass, and read it as an input attachment."
                       : "{texture} is marked memoryless, but {pass} moves it through memory: {size} a "
                         "frame. "
                         "Keep its uses in one render pass, or remove the mark.";
        case FindingRule::LosesContent: return loss_pattern(frame, finding);
        case FindingRule::FetchMayFallBack:
            return std::string(
                       "On {platform}, framebuffer fetch (first in {pass}) may fall back to sampling") +
                   (finding.bytes > 0 ? ", which would cost {size} a frame more." : ".");
        case FindingRule::DiffersFromUnity: return difference_pattern(finding);
        case FindingRule::QuirkCulledGap:
            return "Unity writes {size} of {texture} for nothing, because the culled pass {other} lies "
                   "inside the "
                   "multisampled render pass of {pass}. Do not record {other}, or move it.";
        case FindingRule::QuirkPassLimit:
            return "Unity counts passes, not subpasses, against its limit of 8, so {pass} cannot join the "
                   "render pass of "
                   "{other}; {size} a frame cross the break. Combine some of those passes.";
        case FindingRule::QuirkNineSubpasses:
            return "The render pass from {other} to {pass} has more than the 8 subpasses that Unity allows, "
                   "and may not "
                   "draw. Attach depth from its first pass on, or split it.";
        case FindingRule::QuirkMergedSubresources:
            return "Unity merges {pass} with {other} although it draws to another mip or depth slice of "
                   "{texture}, so its "
                   "drawing may land in the wrong place. Keep the two in separate render passes.";
        case FindingRule::QuirkStoredThenOverwritten:
            return "Unity stores {texture} after {pass} ({size} a frame) although {other} overwrites all of "
                   "it. Give {other} "
                   "a texture of its own.";
        case FindingRule::QuirkInputStoresSamples:
            return "Unity writes out {texture} ({size} a frame) because {other} reads it inside the same "
                   "multisampled render "
                   "pass; no later pass needs that. Let later passes read another texture.";
        case FindingRule::QuirkMemorylessInMemory:
            return "Unity makes {texture} memoryless although {pass} uses it as a texture, which then has no "
                   "content. Use it "
                   "only as an attachment.";
        case FindingRule::QuirkMemorylessGlobal:
            return "Unity makes {texture} memoryless although {pass} makes it global, so a shader that "
                   "samples it finds no "
                   "content. Declare that read, or do not make it global.";
        case FindingRule::QuirkShaderResolveActions:
            return "Unity gives {texture}, the target of the shader resolve in {pass}, multisampled actions, "
                   "and so writes "
                   "{size} a frame although it is discarded.";
        case FindingRule::CouldBeTransient:
            return "{texture} never needs to leave the tile. As a transient attachment it would save {size} "
                   "of memory.";
        case FindingRule::ListedTwice:
            return "{pass} lists {texture} twice in its textures. It is priced once; for more reads of it, "
                   "give one use a coverage.";
        case FindingRule::AreaOutsideTarget:
            return "The render_area of {pass} reaches outside {texture}, which no GPU allows. Give it as [x, "
                   "y, "
                   "width, height] inside the target.";
        case FindingRule::TooManyMips:
            return "{texture} has more mips than its size allows; each one too many is priced as one pixel. "
                   "Give it fewer.";
        case FindingRule::DrawsToBlocks:
            return "{pass} attaches {texture}, whose format is block-compressed. No GPU draws to such a "
                   "format, "
                   "so its price is too low. Give it the format that is really drawn.";
        case FindingRule::ReadsOnlyClear:
            return "{pass} reads {texture}, which no earlier pass draws on, so it holds only its clear "
                   "value. The read is still priced.";
        case FindingRule::ResolveNeverRead:
            return "{pass} resolves into {texture} ({size} a frame), and nothing reads it. Leave that "
                   "resolve attachment out.";
        case FindingRule::FormatNotOnPlatform:
            return "{platform} does not have the depth format of {texture}. It is priced as declared, but a "
                   "device uses 32-bit depth, so change it to D32S8, or D32 without a stencil.";
        default: return capture_finding_pattern(frame, finding);
    }
}

}  // namespace

std::string finding_text(const Frame& frame, const Finding& finding, Units units) {
    const auto pass_name = [&](std::optional<PassId> pass) {
        return pass ? pass_text(frame, *pass) : std::string();
    };
    return fmt::format(
        fmt::runtime(finding_pattern(frame, finding)), fmt::arg("pass", pass_name(finding.pass)),
        fmt::arg("other", pass_name(finding.other_pass)),
        fmt::arg("texture", finding.resource ? frame.resources[*finding.resource].name : std::string()),
        fmt::arg("size", size_text(finding.bytes, units)), fmt::arg("platform", name_of(frame.platform)),
        fmt::arg("ours", finding.ours), fmt::arg("theirs", finding.theirs),
        fmt::arg("first", chunk_of(frame, finding.pass, &Chunks::first)),
        fmt::arg("last", chunk_of(frame, finding.pass, &Chunks::last)),
        fmt::arg("other_first", chunk_of(frame, finding.other_pass, &Chunks::first)),
        fmt::arg("other_ending", chunk_of(frame, finding.other_pass, &Chunks::ending)));
}

std::vector<std::string> loss_sentences(const Frame& frame, const Losses& losses, Units units) {
    constexpr std::size_t most = 3;
    std::vector<std::string> sentences;
    if (losses.screen) sentences.emplace_back("No pass draws to a backbuffer any more.");
    for (const Finding& loss : losses.content) {
        if (sentences.size() < most) sentences.push_back(finding_text(frame, loss, units));
    }
    if (losses.content.size() > most) sentences.emplace_back("`tilecost analyze` lists the other losses.");
    const std::vector<std::string> names = names_from(frame.resources, losses.priceless);
    if (!names.empty()) {
        sentences.push_back(
            fmt::format("{} {} no format or no size, and so no price. Export the frame again.",
                        listed(names, most), names.size() == 1 ? "has" : "have"));
    }
    if (losses.reads) sentences.emplace_back("The capture no longer shows what shaders read.");
    return sentences;
}

}  // namespace tilecost
