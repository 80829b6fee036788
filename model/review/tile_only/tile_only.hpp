#pragma once

#include <array>
#include <optional>
#include <string_view>
#include <vector>

#include "model/cost/bill.hpp"

// Unity's Tile-Only Mode: the camera's targets may never leave the tile. docs/findings.md has the rules.
namespace tilecost {

/// The first four are URP's validator; the fifth checks the plan for what that lets through.
enum class TileOnlyRule : std::uint8_t { Sampled, NotRaster, Interrupted, Published, OffTile };
constexpr auto enum_names(TileOnlyRule /*tag*/) {
    return std::to_array<std::string_view>({"T1", "T2", "T3", "T4", "T5"});
}

enum class UrpFeature : std::uint8_t {
    DepthTexture,
    OpaqueTexture,
    Taa,
    Msaa,
    PostProcessing,
    Hdr,
    Upscaling,
    DynamicResolution,
    Imgui,
    SubRectViewport,
    CameraStacking,
    Deferred,
    IntermediateTexture,  ///< the final blit, with no sign of what asked for it
};
constexpr auto enum_names(UrpFeature /*tag*/) {
    return std::to_array<std::string_view>({"depth_texture", "opaque_texture", "taa", "msaa",
                                            "post_processing", "hdr", "upscaling", "dynamic_resolution",
                                            "imgui", "sub_rect_viewport", "camera_stacking", "deferred",
                                            "intermediate_texture"});
}

struct TileOnlyViolation {
    TileOnlyRule rule{};
    /// The pass at fault: for T3 the one that interrupts, for T5 the first that loads or stores the texture.
    PassId pass{};
    ResourceId texture{};
    /// For T3, the pass that takes the texture up again; for T5, the pass that makes it leave, if any does.
    std::optional<PassId> other_pass;
    /// Pushed off the tile, a frame. Two rules can count the same transfer.
    Bytes bytes = 0;
    /// For T1: read through `use_all_globals`.
    bool as_global = false;
    /// For T5: how many render passes attach the texture, load it and store it.
    std::uint32_t render_passes = 0;
    std::uint32_t loads = 0;
    std::uint32_t stores = 0;
    /// Probable causes, judged by names and formats; the likeliest first. Empty for a pass that is not URP's.
    std::vector<UrpFeature> features;
};

struct TileOnlyResult {
    /// Empty if the frame names no camera target and has no backbuffer. Nothing was checked then.
    std::vector<ResourceId> tracked;
    std::vector<TileOnlyViolation> violations;  ///< by rule, then in recorded order
    Bytes off_tile_bytes = 0;                   ///< of all violations, each transfer counted once

    [[nodiscard]] bool passed() const { return !tracked.empty() && violations.empty(); }
};

/// `priced` is the plan that ships.
TileOnlyResult validate_tile_only(const Frame& frame, const PricedPlan& priced);

}  // namespace tilecost
