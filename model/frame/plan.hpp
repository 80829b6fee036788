#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "model/frame/subresource.hpp"

namespace tilecost {

/// `None` leaves what is in memory as it is; `DontCare` gives it up. Both are free.
enum class LoadAction : std::uint8_t { Load, Clear, DontCare, None };
constexpr auto enum_names(LoadAction /*tag*/) {
    return std::to_array<std::string_view>({"load", "clear", "dont_care", "none"});
}

enum class StoreAction : std::uint8_t { Store, Resolve, StoreAndResolve, DontCare, None };
constexpr auto enum_names(StoreAction /*tag*/) {
    return std::to_array<std::string_view>({"store", "resolve", "store_and_resolve", "dont_care", "none"});
}
constexpr bool stores_samples(StoreAction action) {
    return action == StoreAction::Store || action == StoreAction::StoreAndResolve;
}
constexpr bool resolves(StoreAction action) {
    return action == StoreAction::Resolve || action == StoreAction::StoreAndResolve;
}

/// Why bytes move, or do not. The first eleven are Unity's reason codes.
enum class Reason : std::uint8_t {
    FullyRewritten,
    LoadPreviouslyWritten,
    LoadImported,
    ClearImported,
    ClearCreated,
    StoreUsedByLaterPass,
    StoreImported,
    DiscardImported,
    DiscardUnused,
    DiscardBindMs,
    ClearRequested,   ///< the pass begins by clearing it
    Untouched,        ///< attached, but not read or not changed
    ReadsUnknown,     ///< kept, because the capture does not show what shaders read
    ResolveTarget,    ///< the pass names a texture to resolve into
    Unoptimized,      ///< the compiler is switched off
    Captured,         ///< the program asked for it
    Sampled,          ///< a read through `textures`
    SampledAsGlobal,  ///< implied by `use_all_globals`
    InputSampled,     ///< an input attachment without framebuffer fetch
    StorageWrite,
    BufferAccess,
    UnsafePass,       ///< a target of a pass that the graph cannot see into
    TransferCommand,  ///< a copy, blit, clear or resolve command
    // The rest are inferred from OpenGL calls.
    NotCleared,
    MaskedClear,
    ScissoredClear,
    LateClear,
    PackedAspect,  ///< loaded only because the other aspect of its word is stored
    NotInvalidated,
    LateInvalidation,  ///< after its render pass had ended
    Invalidated,
};
constexpr auto enum_names(Reason /*tag*/) {
    return std::to_array<std::string_view>({"fully_rewritten",  "load_previously_written",
                                            "load_imported",    "clear_imported",
                                            "clear_created",    "store_used_by_later_pass",
                                            "store_imported",   "discard_imported",
                                            "discard_unused",   "discard_bind_ms",
                                            "clear_requested",  "untouched",
                                            "reads_unknown",    "resolve_target",
                                            "unoptimized",      "captured",
                                            "sampled",          "sampled_as_global",
                                            "input_sampled",    "storage_write",
                                            "buffer_access",    "unsafe_pass",
                                            "transfer_command", "not_cleared",
                                            "masked_clear",     "scissored_clear",
                                            "late_clear",       "packed_aspect",
                                            "not_invalidated",  "late_invalidation",
                                            "invalidated"});
}

enum class BreakReason : std::uint8_t {
    EndOfGraph,
    NonRasterPass,
    TargetSizeMismatch,
    DifferentDepthTextures,
    FoveationMismatch,
    DifferentShadingRateImages,
    DifferentShadingRateStates,
    ShaderResolveMustBeLast,
    NextPassReadsTexture,
    AttachmentLimitReached,
    NextPassTargetsTexture,
    SubpassLimitReached,
    BackbufferWithTextures,
    ResolveEndsPass,  ///< the next pass draws on, or attaches the result of, a resolve
    Unoptimized,
    Captured,  ///< the program ended it
    // The rest are inferred from OpenGL calls.
    OtherTarget,
    ResultRead,
    Flush,
    Wait,
    Barrier,
    Dispatch,
    TransferCall,
    Swap,
};
constexpr auto enum_names(BreakReason /*tag*/) {
    return std::to_array<std::string_view>({"end_of_graph",
                                            "non_raster_pass",
                                            "target_size_mismatch",
                                            "different_depth_textures",
                                            "fr_state_mismatch",
                                            "different_shading_rate_images",
                                            "different_shading_rate_states",
                                            "multisampled_shader_resolve_must_be_last_pass",
                                            "next_pass_reads_texture",
                                            "attachment_limit_reached",
                                            "next_pass_targets_texture",
                                            "sub_pass_limit_reached",
                                            "backbuffer_in_multiple_render_targets_not_supported",
                                            "resolve_ends_pass",
                                            "unoptimized",
                                            "captured",
                                            "other_target",
                                            "result_read",
                                            "flush",
                                            "wait",
                                            "barrier",
                                            "dispatch",
                                            "transfer_call",
                                            "swap"});
}

struct StencilActions {
    LoadAction load = LoadAction::DontCare;
    StoreAction store = StoreAction::DontCare;  ///< never a resolve
    bool operator==(const StencilActions&) const = default;
};

struct Attachment {
    View view;
    LoadAction load = LoadAction::DontCare;
    StoreAction store = StoreAction::DontCare;
    Reason load_reason = Reason::Captured;
    /// With `msaa_reason`, this speaks of the resolved surface and that of the samples.
    Reason store_reason = Reason::Captured;
    std::optional<Reason> msaa_reason;
    std::optional<PassId> load_cause;     ///< the earlier pass whose result is loaded
    std::optional<PassId> store_cause;    ///< the later pass that needs what is stored
    std::optional<PassId> resolve_cause;  ///< the later pass that needs the resolved pixels
    /// Of a depth-stencil format whose stencil has actions of its own; `load` and `store` are then depth's.
    std::optional<StencilActions> stencil;
    /// Where a resolve goes, if not to the texture's own resolve surface. `store` is then one that resolves.
    /// The target has no entry of its own.
    std::optional<View> resolve_to;
    bool operator==(const Attachment&) const = default;
};

/// Its render area is that of its first pass.
struct RenderPass {
    std::vector<PassId> passes;  ///< ascending, never empty
    std::uint32_t subpasses = 0;
    std::vector<Attachment> attachments;
    BreakReason break_reason = BreakReason::EndOfGraph;
    std::optional<PassId> ended_by;  ///< the pass that could not join
    std::optional<ResourceId> ended_over;
    bool operator==(const RenderPass&) const = default;
};

/// `Gles` is inferred from the calls of an OpenGL ES or OpenGL capture.
enum class PlanSource : std::uint8_t { Compiled, Unoptimized, Vulkan, Unity, Gles };
constexpr auto enum_names(PlanSource /*tag*/) {
    return std::to_array<std::string_view>({"compiled", "unoptimized", "vulkan", "unity", "gles"});
}

/// How a frame runs. Every live raster pass is in one render pass. Id lists are ascending.
struct Plan {
    PlanSource source = PlanSource::Compiled;
    std::vector<PassId> culled;
    /// Resolve commands that an attachment's `resolve_to` does on the tile instead. They move nothing.
    std::vector<PassId> folded;
    std::vector<RenderPass> render_passes;
    std::vector<ResourceId> memoryless;
    bool operator==(const Plan&) const = default;
};

}  // namespace tilecost
