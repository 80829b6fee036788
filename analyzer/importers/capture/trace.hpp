#pragma once

#include <algorithm>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <unordered_set>
#include <variant>
#include <vector>

#include "analyzer/importers/capture/draw_tally.hpp"
#include "analyzer/importers/capture/image.hpp"

// What one frame ran, in order and with every handle looked up. The Vulkan or the OpenGL interpreter makes a
// Trace, and the declarations are inferred from it. It shares its images, so it outlives the program's
// objects.
namespace tilecost::capture {

struct AspectOps {
    LoadAction load = LoadAction::None;
    StoreAction store = StoreAction::None;
    bool starts_undefined = false;  ///< by its initial layout
};

struct AttachmentOps {
    AspectOps main;
    AspectOps stencil;
    Reason load_reason = Reason::Captured;
    Reason store_reason = Reason::Captured;
};

/// Indices into the render pass's attachments, or `unused`.
struct SubpassLayout {
    std::vector<std::uint32_t> colors;
    std::vector<std::uint32_t> resolves;  ///< as many as `colors`
    std::vector<std::uint32_t> inputs;
    std::uint32_t depth = unused;
    std::uint32_t depth_resolve = unused;
    std::uint32_t shading_rate = unused;
    std::uint32_t view_mask = 0;
    std::uint32_t tile_samples = 1;  ///< of its attachments that have one sample in memory

    /// Calls `visit(index)` for each attachment that it uses.
    template <class Visit>
    void for_each_attachment(Visit visit) const {
        const auto visit_used = [&](std::uint32_t index) {
            if (index != unused) visit(index);
        };
        for (const std::uint32_t index : colors) visit_used(index);
        for (const std::uint32_t index : resolves) visit_used(index);
        for (const std::uint32_t index : inputs) visit_used(index);
        for (const std::uint32_t index : {depth, depth_resolve, shading_rate}) visit_used(index);
    }
};

/// A VkRenderPass, or the same facts of one vkCmdBeginRendering.
struct RenderPassLayout {
    std::vector<AttachmentOps> attachments;
    std::vector<SubpassLayout> subpasses;  ///< never empty
    bool dynamic = false;
    std::uint32_t density_map = unused;
    std::string name;
};

/// What a subpass does to one aspect of an attachment.
struct Activity {
    bool cleared_first = false;  ///< all of the render area, before any draw
    bool read = false;
    bool written = false;
    /// Its first draw compares with what is there or blends over it, before anything has written it.
    bool needed_first = false;

    void add_draw(bool reads, bool needs_content, bool writes) {
        needed_first = needed_first || (needs_content && !written);
        read = read || reads;
        written = written || writes;
    }
};

struct SubpassRun {
    std::string label;  ///< opened inside the render pass, around its first draw
    DrawTally draws;
    Rect drawn;                    ///< the box around what its draws and clears can reach
    std::vector<Activity> colors;  ///< by slot
    Activity depth;
    Activity stencil;
    std::vector<BoundSet> bound;
};

struct Labels {
    std::string own;     ///< opened since the step before
    std::string around;  ///< the innermost one that was open already
};

/// The debug labels that are open, and which of them began since the last piece of work.
class LabelStack {
  public:
    void open(const std::string& name) {
        // A program that never closes its labels must not fill memory with them.
        if (names_.size() == max_depth) {
            names_.erase(names_.begin());
            if (settled_ > 0) --settled_;
        }
        names_.push_back(name);
    }

    /// A capture may begin inside a label, so there may be none to close.
    void close() {
        if (!names_.empty()) names_.pop_back();
        if (settled_ > names_.size()) settled_ = names_.size();
    }

    /// Work is done here: the labels that are open now are not new to the next.
    void settle() { settled_ = names_.size(); }

    [[nodiscard]] Labels labels() const {
        return {settled_ < names_.size() ? names_.back() : "", settled_ > 0 ? names_[settled_ - 1] : ""};
    }
    [[nodiscard]] std::string innermost() const { return names_.empty() ? "" : names_.back(); }
    [[nodiscard]] std::string outermost_new() const {
        return settled_ < names_.size() ? names_[settled_] : "";
    }

  private:
    static constexpr std::size_t max_depth = 64;
    std::vector<std::string> names_;
    std::size_t settled_ = 0;
};

struct RenderPassRun {
    Labels labels;
    std::string object_name;  ///< of the render pass or framebuffer
    std::shared_ptr<const RenderPassLayout> layout;
    /// By attachment: the one mip and the layers that are rendered. No image where no subpass uses it.
    std::vector<ImageView> views;
    Rect area;
    double area_coverage = 1;
    std::vector<SubpassRun> subpasses;
    BreakReason ended = BreakReason::Captured;
    std::optional<Chunks> chunks;
};

struct DispatchRun {
    Labels labels;
    std::vector<BoundSet> bound;
    std::optional<Chunks> chunks;
    /// Draws that reach no target. They matter only if they use an image that the frame writes.
    bool is_drawing = false;
};

struct TransferRegion {
    ImageView view;
    Extent size;  ///< within the mip
    bool written = false;
};

struct TransferRun {
    Labels labels;
    PassType type{};
    std::vector<TransferRegion> regions;
    std::optional<Chunks> chunks;
};

/// How far a discard is believed. Vulkan programs often write UNDEFINED for a layout that they have not
/// tracked, and drivers keep the content.
enum class Belief : std::uint8_t {
    IfDrawnToNext,  ///< into a layout that serves reads too; and then as `OfLastFrame`
    OfLastFrame,    ///< only where it gives up what the last frame left
    Fully,
};

/// A layout transition from VK_IMAGE_LAYOUT_UNDEFINED, or an invalidation.
struct DiscardRun {
    ImageView view;
    Belief belief = Belief::OfLastFrame;
};

using TraceStep = std::variant<RenderPassRun, DispatchRun, TransferRun, DiscardRun>;

struct Trace {
    Api api = Api::Vulkan;
    std::vector<TraceStep> steps;
    HiddenReads hidden_reads = HiddenReads::No;
    std::string unknown_call;
    bool not_pre_rotated = false;
};

/// Whether it does more than discard.
inline bool has_work(const Trace& trace) {
    return !std::ranges::all_of(
        trace.steps, [](const TraceStep& step) { return std::holds_alternative<DiscardRun>(step); });
}

enum class ViewRole : std::uint8_t { Attachment, Sampled, Storage, TransferSource, TransferTarget };

constexpr bool is_written(ViewRole role) {
    return role != ViewRole::Sampled && role != ViewRole::TransferSource;
}

/// Calls `visit(view, role)` in the frame's order. A set that several passes bind comes only once.
template <class Visit>
void for_each_view(const Trace& trace, Visit visit) {
    std::unordered_set<const void*> seen;
    const auto visit_sets = [&](const std::vector<BoundSet>& sets) {
        for (const BoundSet& set : sets) {
            if (!seen.insert(set.get()).second) continue;
            for (const BoundView& bound : *set)
                visit(bound.view,
                      bound.kind == DescriptorKind::Storage ? ViewRole::Storage : ViewRole::Sampled);
        }
    };
    for (const TraceStep& step : trace.steps) {
        if (const auto* pass = std::get_if<RenderPassRun>(&step)) {
            for (const ImageView& view : pass->views) {
                if (view.image) visit(view, ViewRole::Attachment);
            }
            for (const SubpassRun& subpass : pass->subpasses) visit_sets(subpass.bound);
        } else if (const auto* dispatch = std::get_if<DispatchRun>(&step)) {
            visit_sets(dispatch->bound);
        } else if (const auto* transfer = std::get_if<TransferRun>(&step)) {
            for (const TransferRegion& region : transfer->regions)
                visit(region.view, region.written ? ViewRole::TransferTarget : ViewRole::TransferSource);
        }
    }
}

/// The overload set of some lambdas, for std::visit.
template <class... Cases>
struct Overloaded : Cases... {
    using Cases::operator()...;
};
template <class... Cases>
Overloaded(Cases...) -> Overloaded<Cases...>;

}  // namespace tilecost::capture
