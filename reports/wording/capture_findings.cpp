#include "reports/wording/capture_findings.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "reports/wording/phrases.hpp"

namespace tilecost {
namespace {

constexpr const char* drivers_differ = " Drivers differ here.";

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

/// Such as " (chunk 91)". Nothing for a frame that has lost its places.
std::string chunk_of(const Frame& frame, std::optional<PassId> pass, std::uint32_t Chunks::*which) {
    return pass && frame.passes[*pass].chunks
               ? fmt::format(" (chunk {})", (*frame.passes[*pass].chunks).*which)
               : "";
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
    const std::string last = chunk_of(frame, finding.pass, &Chunks::last);
    const Attachment ran = captured_attachment(frame, finding);
    if (ran.store_reason == Reason::LateInvalidation) {
        return fact + fmt::format(
                          "Its invalidation comes too late: move it to just after the last draw{}, while the "
                          "framebuffer is bound.{}",
                          last, drivers_differ);
    }
    if (ran.stencil &&
        (ran.store == StoreAction::DontCare) != (ran.stencil->store == StoreAction::DontCare)) {
        return fact + fmt::format(
                          "Depth and stencil are stored as one word, so give both to glInvalidateFramebuffer "
                          "after the last draw{}.{}",
                          last, drivers_differ);
    }
    return fact + fmt::format("Call glInvalidateFramebuffer for it after the last draw{}{}.", last, unless);
}

std::string gl_split_pattern(const Frame& frame, const Finding& finding) {
    const std::string call = chunk_of(frame, finding.other_pass, &Chunks::ending);
    const RenderPass* earlier = captured_render_pass(frame, finding.other_pass);
    switch (earlier != nullptr ? earlier->break_reason : BreakReason::OtherTarget) {
        case BreakReason::Flush: return fmt::format("Remove the glFlush or glFinish between them{}.", call);
        case BreakReason::Wait:
            return fmt::format("Move the glClientWaitSync between them{} to after both.", call);
        case BreakReason::Barrier:
            return fmt::format("Move the barrier between them{} to before or after both.", call);
        case BreakReason::Dispatch:
        case BreakReason::TransferCall:
            return fmt::format("Move the call between them{} to before or after both.", call);
        default:
            return fmt::format(
                "Draw both on one framebuffer that has all their targets, in place of the switch{}.{}", call,
                drivers_differ);
    }
}

std::string gl_pattern(const Frame& frame, const Finding& finding) {
    const std::string first = chunk_of(frame, finding.pass, &Chunks::first);
    const std::string last = chunk_of(frame, finding.pass, &Chunks::last);
    switch (finding.rule) {
        case FindingRule::StoreOfUnchanged:
            return "{pass} stores {texture} ({size} a frame) for half of its packed depth and stencil that "
                   "no later pass "
                   "needs. " +
                   fmt::format("Turn the writes to that half off, up to the last draw{}.{}", last,
                               drivers_differ);
        case FindingRule::SplitPass:
            return "{pass} could go on in the render pass of {other}; {size} a frame are stored and loaded "
                   "across the split. " +
                   gl_split_pattern(frame, finding);
        case FindingRule::LoadThenClear:
            return "{pass} loads {texture} ({size} a frame), because its clear comes after a draw. " +
                   fmt::format("Make that glClear part of the first call on the framebuffer{}.{}", first,
                               drivers_differ);
        case FindingRule::LoadNotNeeded:
            return "{pass} loads {size} of {texture} a frame that its draws do not need. " +
                   fmt::format("Call glClear or glInvalidateFramebuffer for it before the first draw{}.",
                               first);
        case FindingRule::MsaaStoredOnlyToResolve:
            return "{pass} stores every sample of {texture} ({size} a frame) only for a glBlitFramebuffer" +
                   chunk_of(frame, finding.other_pass, &Chunks::first) +
                   ". Draw straight into the resolved texture, attached with "
                   "glFramebufferTexture2DMultisampleEXT "
                   "(EXT_multisampled_render_to_texture).";
        case FindingRule::StencilLoadDefeatsDepthClear:
            return "{pass} clears the depth of {texture} but not its stencil, and the packed format is "
                   "loaded whole ({size} a frame). " +
                   fmt::format("Add GL_STENCIL_BUFFER_BIT to the glClear{}, if that content is not needed.{}",
                               first, drivers_differ);
        case FindingRule::ClearDoesNotCount: {
            const bool masked = captured_attachment(frame, finding).load_reason == Reason::MaskedClear;
            return "{pass} loads {texture} ({size} a frame), because " +
                   fmt::format("its clear is {}. If the rest is not needed, begin{} with a full glClear: {}.",
                               masked ? "masked" : "scissored", first,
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

}  // namespace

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
            const Rect drawn = frame.passes[*finding.pass].drawn_area.value_or(Rect{});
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

}  // namespace tilecost
