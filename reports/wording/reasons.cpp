#include <fmt/format.h>

#include "reports/wording/findings.hpp"

namespace tilecost {
namespace {

/// How `user` comes to need `texture`: "Copy Depth samples it".
std::string need_text(const Frame& frame, PassId user, ResourceId texture) {
    const Pass& pass = frame.passes[user];
    const char* verb = nullptr;
    for_each_use(pass, [&](const Use& use, Role role) {
        if (use.resource != texture || (verb != nullptr && !reads(use.access))) return;
        if (use.access == Access::WriteAll) {
            verb = "uses it next, if only to overwrite it";
        } else if (pass.type == PassType::Unsafe) {
            verb = "is an unsafe pass that uses it";
        } else if (is_transfer(pass.type)) {
            verb = writes(use.access) ? "changes only a part of it"
                                      : (pass.type == PassType::Resolve ? "resolves it" : "copies it");
        } else if (role == Role::Input) {
            verb = "reads it as an input";
        } else if (is_output(role)) {
            verb = role == Role::Depth ? "uses it as its depth" : "draws on it";
        } else {
            verb = reads_explicitly(use.access) ? "samples it" : "changes only a part of it";
        }
    });
    if (verb == nullptr)
        verb =
            pass.shading_rate_image == texture ? "takes its shading rate from it" : "may read it as a global";
    return fmt::format("{} {}", pass_text(frame, user), verb);
}

std::string loaded_text(const Frame& frame, Reason reason, std::optional<PassId> cause) {
    if (reason == Reason::Unoptimized) return "loaded because without the compiler every target is";
    if (reason == Reason::MaskedClear)
        return "loaded because a write mask keeps its clear from being a full one";
    if (reason == Reason::ScissoredClear) return "loaded because its clear is scissored";
    if (reason == Reason::LateClear) return "loaded because its clear comes after a draw";
    if (reason == Reason::PackedAspect) return "loaded because depth and stencil are stored as one word";
    if (reason == Reason::NotCleared && !cause) return "loaded because it is neither cleared nor invalidated";
    if (reason == Reason::LoadImported)
        return "loaded because it is imported, and not cleared or wholly overwritten";
    if (cause)
        return fmt::format("loaded because {} wrote it outside this render pass", pass_text(frame, *cause));
    return reason == Reason::Captured ? "loaded because its load op says so"
                                      : "loaded because an earlier pass used it";
}

/// `verb` is "stored" or "resolved".
std::string stored_text(const Frame& frame, const char* verb, ResourceId id, Reason reason,
                        std::optional<PassId> cause) {
    const Resource& texture = frame.resources[id];
    std::string why = "a later pass uses it";
    if (reason == Reason::Unoptimized) {
        why = "without the compiler every target is";
    } else if (cause && reason != Reason::StoreImported) {
        why = need_text(frame, *cause, id);
    } else if (texture.backbuffer) {
        why = texture.format->is_depth() ? "it is the backbuffer's depth" : "it goes to the screen";
    } else if (texture.imported) {
        why =
            ships_captured(frame) ? "the next frame may read it" : "it is imported, so it outlives the frame";
    } else if (reason == Reason::ReadsUnknown || frame.reads_unknown) {
        why = "the program asks for it; the capture does not show what reads it";
    } else if (reason == Reason::NotInvalidated) {
        why = "it is not invalidated, though nothing reads it";
    } else if (reason == Reason::LateInvalidation) {
        why = "it is invalidated only after its render pass has ended";
    } else if (reason == Reason::Captured) {
        why = "the program asks for it, though nothing reads it";
    } else if (reason == Reason::ResolveTarget) {
        why = "the pass names a resolve target";
    }
    return fmt::format("{} because {}", verb, why);
}

std::string use_cause_text(const Frame& frame, const Transfer& transfer) {
    const bool is_read = transfer.direction == Direction::Read;
    const std::string writer =
        transfer.caused_by ? fmt::format("; {} wrote it", pass_text(frame, *transfer.caused_by)) : "";
    switch (transfer.reason) {
        case Reason::SampledAsGlobal:
            return "assumed sampled because the pass may read every global" + writer;
        case Reason::InputSampled: return "sampled because without merging there is no framebuffer fetch";
        case Reason::StorageWrite: return "written straight to memory, not through the tile";
        case Reason::BufferAccess: return (is_read ? "read as a buffer" : "written as a buffer") + writer;
        case Reason::TransferCommand:
            return (is_read ? "read by a transfer command" : "written by a transfer command") + writer;
        case Reason::UnsafePass:
            return fmt::format("assumed {} because the graph cannot see into an unsafe pass",
                               is_read ? "loaded" : "stored");
        default: break;
    }
    if (provenance_of(frame).api == Api::Gles)
        return "assumed sampled because an active sampler names it" + writer;
    if (ships_captured(frame)) return "assumed sampled because it is bound" + writer;
    return (transfer.assumed ? "assumed sampled by an unsafe pass" : "sampled from memory") + writer;
}

const char* non_raster_text(PassType type) {
    if (type == PassType::Compute) return "a compute pass";
    return type == PassType::Unsafe ? "an unsafe pass" : "a transfer command";
}

std::string mismatch_text(const Frame& frame, const RenderPass& render_pass, const std::string& next) {
    if (render_pass.attachments.empty()) return next + " has targets, and this render pass has none";
    const Resource& held = frame.resources[render_pass.attachments.front().view.resource];
    const Resource& other = render_pass.ended_over ? frame.resources[*render_pass.ended_over] : held;
    const Extent a = extent_of(frame, held);
    const Extent b = extent_of(frame, other);
    if (a != b)
        return fmt::format("{} draws at {}x{}, not {}x{}", next, b.width, b.height, a.width, a.height);
    if (samples_of(frame, held) != samples_of(frame, other)) {
        return fmt::format("{} draws with a sample count of {}, not {}", next, samples_of(frame, other),
                           samples_of(frame, held));
    }
    return next + " draws to another mip, area or set of layers";
}

}  // namespace

std::string pass_text(const Frame& frame, PassId pass) {
    const std::string& name = frame.passes[pass].name;
    return ships_captured(frame) ? fmt::format("{} (pass {})", name, index_of(pass)) : name;
}

std::string chunk_of(const Frame& frame, std::optional<PassId> pass, std::uint32_t Chunks::*which) {
    return pass && frame.passes[*pass].details->chunks
               ? fmt::format(" (chunk {})", (*frame.passes[*pass].details->chunks).*which)
               : "";
}

std::string transfer_cause_text(const Frame& frame, const Transfer& transfer) {
    const bool by_action = transfer.reason != Reason::UnsafePass && transfer.kind != TransferKind::Sample &&
                           transfer.kind != TransferKind::Storage;
    if (!by_action) return use_cause_text(frame, transfer);
    if (transfer.kind == TransferKind::Load) return loaded_text(frame, transfer.reason, transfer.caused_by);
    return stored_text(frame, transfer.kind == TransferKind::Store ? "stored" : "resolved", transfer.resource,
                       transfer.reason, transfer.caused_by);
}

std::string load_text(const Frame& frame, const Attachment& attachment) {
    if (attachment.load == LoadAction::Load)
        return loaded_text(frame, attachment.load_reason, attachment.load_cause);
    if (attachment.stencil && attachment.stencil->load == LoadAction::Load) {
        return "stencil " + loaded_text(frame, attachment.load_reason, attachment.load_cause);
    }
    switch (attachment.load_reason) {
        case Reason::ClearCreated: return "cleared because this is its first use";
        case Reason::ClearImported: return "cleared because it is imported with clear on first use";
        case Reason::FullyRewritten: return "not loaded because every pixel is overwritten";
        case Reason::Invalidated: return "not loaded because its content is undefined";
        case Reason::Untouched: return "not loaded because no draw uses it";
        default:
            return attachment.load == LoadAction::Clear ? "cleared, as the pass asks"
                                                        : "not loaded, as the pass asks";
    }
}

std::string store_text(const Frame& frame, const Attachment& attachment) {
    const auto stored = [&] {
        return stored_text(frame, "stored", attachment.view.resource,
                           attachment.msaa_reason.value_or(attachment.store_reason), attachment.store_cause);
    };
    const auto resolved = [&] {
        return stored_text(frame, "resolved", attachment.resolve_to.value_or(attachment.view).resource,
                           attachment.store_reason, attachment.resolve_cause);
    };
    if (attachment.store == StoreAction::Store) return stored();
    if (attachment.store == StoreAction::Resolve) return resolved();
    if (attachment.store == StoreAction::StoreAndResolve) return stored() + ", and " + resolved();
    if (attachment.stencil && attachment.stencil->store == StoreAction::Store) return "stencil " + stored();
    if (attachment.store == StoreAction::None) return "not stored because memory already has it";
    if (attachment.store_reason == Reason::DiscardImported)
        return "dropped because it is imported with discard on last use";
    if (attachment.store_reason == Reason::Invalidated) return "dropped because it is invalidated";
    if (attachment.store_reason == Reason::Captured) return "dropped, as the pass asks";
    return "dropped because no later pass needs it from here";
}

std::string break_text(const Frame& frame, const RenderPass& render_pass) {
    const std::string next = render_pass.ended_by ? pass_text(frame, *render_pass.ended_by) : "the next pass";
    const std::string over =
        render_pass.ended_over ? frame.resources[*render_pass.ended_over].name : "a texture";
    const auto call = [&] { return chunk_of(frame, render_pass.passes.back(), &Chunks::ending); };
    switch (render_pass.break_reason) {
        case BreakReason::EndOfGraph:
            return frame.graphs.size() > 1 ? "its camera's graph ends" : "the frame ends";
        case BreakReason::NonRasterPass:
            return next + " is " +
                   (render_pass.ended_by ? non_raster_text(frame.passes[*render_pass.ended_by].type)
                                         : "not a raster pass");
        case BreakReason::TargetSizeMismatch: return mismatch_text(frame, render_pass, next);
        case BreakReason::DifferentDepthTextures:
            if (!render_pass.attachments.empty() &&
                render_pass.ended_over == render_pass.attachments.front().view.resource) {
                return fmt::format("{} draws to another layer or mip of {}", next, over);
            }
            return fmt::format("{} has another depth target, {}", next, over);
        case BreakReason::FoveationMismatch: return next + " differs in foveated rendering";
        case BreakReason::DifferentShadingRateImages: return next + " differs in its shading rate image";
        case BreakReason::DifferentShadingRateStates: return next + " differs in its shading rate";
        case BreakReason::ShaderResolveMustBeLast:
            return fmt::format("a shader resolve must come last, and {} follows it", next);
        case BreakReason::NextPassReadsTexture:
            return fmt::format("{} reads {} from memory, and it was written here", next, over);
        case BreakReason::AttachmentLimitReached:
            return render_pass.ended_over
                       ? fmt::format("{} would make {} a ninth attachment", next, over)
                       : fmt::format("with {}, the attachments would not fit the tile", next);
        case BreakReason::NextPassTargetsTexture:
            return fmt::format("{} writes {}, which is in use here", next, over);
        case BreakReason::SubpassLimitReached:
            return fmt::format("{} needs a new subpass, and the limit of 8 is reached", next);
        case BreakReason::BackbufferWithTextures:
            return fmt::format(
                "with {}, the backbuffer would be attached beside {}, which this platform cannot do", next,
                over);
        case BreakReason::ResolveEndsPass:
            return fmt::format("{} uses {} after the resolve that ends this render pass", next, over);
        case BreakReason::Unoptimized: return "without the compiler every pass stands alone";
        case BreakReason::OtherTarget: return "the program draws to another target" + call();
        case BreakReason::ResultRead: return "other work uses its result" + call();
        case BreakReason::Flush: return "the program calls glFlush or glFinish" + call();
        case BreakReason::Wait: return "the program waits for a fence" + call();
        case BreakReason::Barrier: return "the program sets a barrier" + call();
        case BreakReason::Dispatch: return "a compute dispatch follows" + call();
        case BreakReason::TransferCall: return "a blit, copy, upload or glGenerateMipmap follows" + call();
        case BreakReason::Swap: return "the frame ends";
        case BreakReason::Captured: break;
    }
    return "the program ended it";
}

std::string_view plan_title(PlanSource source) {
    constexpr auto titles = std::to_array<std::string_view>(
        {"compiled", "unoptimized", "as captured", "as Unity recorded", "as inferred"});
    return titles[index_of(source)];
}

}  // namespace tilecost
