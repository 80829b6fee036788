#include "reports/wording/findings.hpp"

#include <fmt/format.h>

#include "model/base/names.hpp"
#include "reports/wording/amounts.hpp"
#include "reports/wording/capture_findings.hpp"
#include "reports/wording/reasons.hpp"

namespace tilecost {
namespace {

// Patterns name their parts: {pass}, {other}, {texture}, {size}, {platform}, {ours} and {theirs}.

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
        fmt::arg("ours", finding.ours), fmt::arg("theirs", finding.theirs));
}

}  // namespace tilecost
