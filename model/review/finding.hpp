#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>

#include "model/compiler/plan_checker.hpp"
#include "model/frame/frame.hpp"

namespace tilecost {

enum class Severity : std::uint8_t { Error, Warning, Note };
constexpr auto enum_names(Severity /*tag*/) {
    return std::to_array<std::string_view>({"error", "warning", "note"});
}

/// docs/findings.md explains each.
enum class FindingRule : std::uint8_t {
    MemorylessBroken,
    LosesContent,
    FetchMayFallBack,
    DiffersFromUnity,
    QuirkCulledGap,
    QuirkPassLimit,
    QuirkNineSubpasses,
    QuirkMergedSubresources,
    QuirkStoredThenOverwritten,
    QuirkInputStoresSamples,
    QuirkMemorylessInMemory,
    QuirkMemorylessGlobal,
    QuirkShaderResolveActions,
    StoreNeverRead,
    SplitPass,
    LoadThenClear,
    LoadNotNeeded,
    MsaaStoredOnlyToResolve,
    DepthAttachedButUntested,
    StencilLoadDefeatsDepthClear,
    CouldBeTransient,
    ReadsUnknown,
    StoreOfUnchanged,
    ReadsOnlyClear,
    ResolveNeverRead,
    FormatNotOnPlatform,
    ListedTwice,
    AreaOutsideTarget,
    TooManyMips,
    DrawsToBlocks,
    NotPreRotated,
    FlagCostsCompression,
    RenderAreaTooLarge,
    InterleavedPosition,
    ClearDoesNotCount,
};
constexpr auto enum_names(FindingRule /*tag*/) {
    return std::to_array<std::string_view>({"memoryless_broken",
                                            "loses_content",
                                            "fetch_may_fall_back",
                                            "differs_from_unity",
                                            "quirk_culled_gap",
                                            "quirk_pass_limit",
                                            "quirk_nine_subpasses",
                                            "quirk_merged_subresources",
                                            "quirk_stored_then_overwritten",
                                            "quirk_input_stores_samples",
                                            "quirk_memoryless_in_memory",
                                            "quirk_memoryless_global",
                                            "quirk_shader_resolve_actions",
                                            "store_never_read",
                                            "split_pass",
                                            "load_then_clear",
                                            "load_not_needed",
                                            "msaa_stored_only_to_resolve",
                                            "depth_attached_but_untested",
                                            "stencil_load_defeats_depth_clear",
                                            "could_be_transient",
                                            "reads_unknown",
                                            "store_of_unchanged",
                                            "reads_only_clear",
                                            "resolve_never_read",
                                            "format_not_on_platform",
                                            "listed_twice",
                                            "area_outside_target",
                                            "too_many_mips",
                                            "draws_to_blocks",
                                            "not_pre_rotated",
                                            "flag_costs_compression",
                                            "render_area_too_large",
                                            "interleaved_position",
                                            "clear_does_not_count"});
}

struct Finding {
    FindingRule rule{};
    Severity severity = Severity::Warning;
    std::optional<PassId> pass;
    std::optional<ResourceId> resource;
    std::optional<PassId> other_pass;
    Bytes bytes = 0;  ///< traffic a frame; memory for CouldBeTransient. Findings can overlap
    /// For LosesContent, the checker's cause.
    std::optional<LostContent::Cause> loss;
    /// For DiffersFromUnity: the plan's JSON key that differs first, with our value and Unity's.
    /// FlagCostsCompression has the flag as `key`, and InterleavedPosition the stride as `ours`.
    std::string key;
    std::string ours;
    std::string theirs;
};

}  // namespace tilecost
