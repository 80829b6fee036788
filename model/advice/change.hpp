#pragma once

#include <array>
#include <optional>
#include <string_view>
#include <vector>

#include "model/advice/edits.hpp"

namespace tilecost {

enum class FixKind : std::uint8_t {
    WriteAll,
    UseInputAttachment,
    MovePass,
    MergePasses,
    ClearOnFirstUse,
    DiscardOnLastUse,
    DropGlobal,
    RemovePass,
    RemoveAttachment,
    RenderDirect,
    ResolveOnTile,
    NarrowFormat,
    ShrinkTexture,
    KeepUnchanged,
    ShrinkRenderArea,
    ReloadFromResolve,
    FetchOwnAttachment,
    UseDepthInput,
    RedrawInsteadOfLoad,
    ChangeSetting,  ///< found by building the frame again, not by editing it
};
constexpr auto enum_names(FixKind /*tag*/) {
    return std::to_array<std::string_view>({"write_all",
                                            "use_input_attachment",
                                            "move_pass",
                                            "merge_passes",
                                            "clear_on_first_use",
                                            "discard_on_last_use",
                                            "drop_global",
                                            "remove_pass",
                                            "remove_attachment",
                                            "render_direct",
                                            "resolve_on_tile",
                                            "narrow_format",
                                            "shrink_texture",
                                            "keep_unchanged",
                                            "shrink_render_area",
                                            "reload_from_resolve",
                                            "fetch_own_attachment",
                                            "use_depth_input",
                                            "redraw_instead_of_load",
                                            "change_setting"});
}

/// Safe: the frame proves it. Check: right if one stated thing is true. TradeOff: costs quality or needs
/// hardware.
enum class Safety : std::uint8_t { Safe, Check, TradeOff };
constexpr auto enum_names(Safety /*tag*/) {
    return std::to_array<std::string_view>({"safe", "check", "trade_off"});
}

/// Who can make a fix: anyone, in the Inspector; the frame's programmers; or only an edit of Unity's package.
enum class FixGroup : std::uint8_t { Setting, OwnCode, Package };
constexpr auto enum_names(FixGroup /*tag*/) {
    return std::to_array<std::string_view>({"setting", "own_code", "package"});
}

namespace advice {

/// The ways in which the kinds come about, in their order. With the safety, it decides what a person has to
/// do and to check. "Others" are the change's `other_passes` and `other_resources`.
enum class Method : std::uint8_t {
    Overwrite,
    SkipLoad,  ///< a capture loads what its pass does not need
    Fetch,
    FetchSamples,    ///< what was read resolved is read sample by sample
    Reorder,         ///< others: the passes whose effects the graph cannot see
    DelayDepthRead,  ///< others: the passes, and the globals, that are crossed on trust
    MakeRaster,      ///< others: depth that is taken to be tested, not sampled
    FoldEmptyPass,
    JoinRenderPasses,  ///< other: the pass before
    ClearImport,
    FoldClear,    ///< other: the pass that clears instead
    ClearOnLoad,  ///< a capture loads, then clears
    ClearStencilToo,
    Discard,
    DiscardSamples,
    DropOverwrittenStore,  ///< other: the pass that overwrites
    DropStencilStore,
    Unpublish,
    RemoveUnread,
    BypassCopy,  ///< other: the copy's source
    RemovePrepass,
    DetachDepth,
    DetachUnread,
    DrawDirect,  ///< other: the copy's target
    SampleResolved,
    ResolveInPass,  ///< others: the pass that resolves instead, and the target
    Narrow,
    Shrink,
    ScaleScene,
    Crop,
    StoreNone,
    FitRenderArea,
    JoinAreas,        ///< other: the first pass
    FoldCamera,       ///< other: the last pass of the base camera that draws on the texture
    SeparateAndMove,  ///< others: the resources that each moved pass gets a copy of
    DropResolve,
    RefillSamples,
    FetchOwn,  ///< others: the passes that read the copy, and the copy's source
    Redraw,
};

/// Stands for the reader of an import after the frame.
inline constexpr PassId after_frame{UINT32_MAX};

/// Reads that the change means to alter or end. Any other read must see the same writer as before.
struct Waiver {
    ResourceId resource{};
    PassId first_reader{};
    PassId last_reader{};
    bool only_as_global = false;
};

/// A removed pass that is taken to hand its source on unchanged.
struct PlainCopy {
    PassId pass{};
    ResourceId source{};
};

/// One thing for a person to change.
struct Change {
    FixKind kind{};
    Method method{};
    Safety safety{};
    std::vector<PassId> passes;         ///< never empty; the main one first
    std::vector<ResourceId> resources;  ///< the main one first
    std::vector<PassId> other_passes;
    std::vector<ResourceId> other_resources;
    std::vector<edits::Edit> edits;
    std::vector<Waiver> waivers;
    std::optional<PlainCopy> copy;
    /// Another kind of change suits the pass better, and goes first if it saves as much.
    bool second_choice = false;
    /// A rough guess at the traffic concerned. It orders the search and is never shown.
    Bytes promise_bytes = 0;
    std::vector<PlainCopy> more_copies;
    /// Of a trade-off: as `Fix::visibility`.
    int visibility = 0;

    /// Null if it has no edit of this type.
    template <class Edit>
    [[nodiscard]] const Edit* first_edit() const {
        for (const edits::Edit& edit : edits) {
            if (const auto* found = std::get_if<Edit>(&edit)) return found;
        }
        return nullptr;
    }
};

using ChangeList = std::vector<const Change*>;

}  // namespace advice
}  // namespace tilecost
