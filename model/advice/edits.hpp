#pragma once

#include <optional>
#include <variant>
#include <vector>

#include "model/frame/frame.hpp"

// What fixes are made of. Ids are always those of the unedited frame, so edits of several fixes can be made
// together, in any order.
namespace tilecost::advice::edits {

/// An output no longer needs the texture's earlier content.
struct Overwrite {
    PassId pass{};
    View view;
    bool clear = false;
    bool stencil = false;  ///< of the stencil alone
};

/// A sampled read becomes an input attachment.
struct ReadOnTile {
    PassId pass{};
    View view;
    bool shader_resolve = false;
};

struct Detach {
    PassId pass{};
    ResourceId texture{};
};

struct Unpublish {
    PassId pass{};
    ResourceId texture{};
};

/// An unsafe pass becomes a raster pass, and the textures that it writes its attachments.
struct MakeRaster {
    PassId pass{};
    std::optional<ResourceId> tested_depth;  ///< among the textures that it reads; attached read-only
};

struct Remove {
    PassId pass{};
};

/// To just before or after the place that `anchor` has in the unedited frame.
struct Move {
    PassId pass{};
    PassId anchor{};
    bool after = false;
};

/// Every use of `texture` in `passes` goes to `replacement`.
struct Replace {
    ResourceId texture{};
    ResourceId replacement{};
    std::vector<PassId> passes;
    std::optional<Range> range;  ///< of `replacement`, where that is not the whole of it
};

/// The members that are set replace the texture's.
struct Describe {
    ResourceId texture{};
    std::optional<bool> clear;
    std::optional<bool> discard;
    std::optional<bool> bind_ms;
    const Format* format = nullptr;
    std::optional<std::uint32_t> samples_on_tile;  ///< also sets `auto_resolve`
    bool backbuffer = false;
};

/// Divides each side of the textures, and of the render areas and regions in `passes`.
struct Shrink {
    std::vector<ResourceId> textures;  ///< ascending
    std::uint32_t divisor = 2;
    std::vector<PassId> passes;
    std::uint32_t multiplier = 1;  ///< 3 with a divisor of 4 leaves three quarters
};

/// `pass` resolves its attachment into another texture as it ends.
struct ResolveInto {
    PassId pass{};
    ResourceId texture{};
    View target;
};

/// In a capture: ops of an attachment of the render pass that holds `pass`.
struct SetOps {
    PassId pass{};
    View view;
    std::optional<LoadAction> load;
    std::optional<LoadAction> stencil_load;
    std::optional<StoreAction> store;
    std::optional<StoreAction> stencil_store;
};

/// In a capture: the render pass that holds `pass` continues the one before it, after any moves.
struct Join {
    PassId pass{};
};

/// `passes` use a new resource that is made like `resource`.
struct Duplicate {
    ResourceId resource{};
    std::vector<PassId> passes;  ///< ascending
};

/// No `area` is all of the attachments. With `widens`, the pass keeps what is outside its old area.
struct SetArea {
    PassId pass{};
    std::optional<Rect> area;
    bool widens = false;
};

/// The graph that holds `pass` becomes the end of the one before it.
struct JoinGraphs {
    PassId pass{};
};

/// Cuts off the part of a texture that no read covers.
struct Crop {
    ResourceId texture{};
    Extent size;
};

/// `pass` no longer resolves into `target`.
struct Unresolve {
    PassId pass{};
    View target;
};

struct Sample {
    PassId pass{};
    View view;
};

/// `pass` reads its own attachment `source` in place of sampling `copy`.
struct FetchOwn {
    PassId pass{};
    ResourceId copy{};
    View source;
};

using Edit = std::variant<Overwrite, ReadOnTile, Detach, Unpublish, MakeRaster, Remove, Move, Replace,
                          Describe, Shrink, ResolveInto, SetOps, Join, Duplicate, SetArea, JoinGraphs, Crop,
                          Unresolve, Sample, FetchOwn>;

}  // namespace tilecost::advice::edits
