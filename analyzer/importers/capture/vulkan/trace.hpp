#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <variant>
#include <vector>

#include "model/frame/frame.hpp"

// What one frame ran, in order and with every handle looked up. The interpreter makes a Trace, and the
// declarations are inferred from it. It shares its images, so it outlives the program's own objects.
namespace tilecost::vulkan {

/// VK_ATTACHMENT_UNUSED, and also VK_REMAINING_MIP_LEVELS and VK_REMAINING_ARRAY_LAYERS.
inline constexpr std::uint32_t unused = 0xFFFF'FFFF;

struct Image {
    std::string format;  ///< Vulkan's name
    Extent size;
    std::uint32_t layers = 1;  ///< of a volume, its depth
    std::uint32_t mips = 1;
    std::uint32_t samples = 1;
    bool volume = false;
    bool transient = false;
    bool storage = false;
    bool swapchain = false;
    bool rotated = false;  ///< a swapchain image that is turned by a quarter for the display
    bool shared = false;   ///< with a compositor or another API, which may read it
    std::string name;
    std::string view_name;  ///< of its first named view

    [[nodiscard]] Extent size_at(std::uint32_t mip) const {
        return {shrink(size.width, mip), shrink(size.height, mip)};
    }
    [[nodiscard]] std::uint32_t layers_at(std::uint32_t mip) const {
        return volume ? shrink(layers, mip) : layers;
    }

  private:
    static std::uint32_t shrink(std::uint32_t side, std::uint32_t mip) {
        return mip < 32 && (side >> mip) > 0 ? side >> mip : 1;
    }
};

/// Colour counts as `main`, like depth.
struct Aspects {
    bool main = true;
    bool stencil = false;
};

struct Subresources {
    std::uint32_t mip = 0;
    std::uint32_t mips = 1;
    std::uint32_t layer = 0;
    std::uint32_t layers = 1;
    Aspects aspects;
};

struct ImageView {
    std::shared_ptr<Image> image;
    Subresources part;  ///< within the image, and possibly empty
};

enum class DescriptorKind : std::uint8_t { Sampled, Storage, Input };

struct BoundView {
    ImageView view;
    DescriptorKind kind{};
};

/// The images of one descriptor set. Passes share it while the set stays the same.
using BoundSet = std::shared_ptr<const std::vector<BoundView>>;

struct AspectOps {
    LoadAction load = LoadAction::None;
    StoreAction store = StoreAction::None;
    bool starts_undefined = false;  ///< by its initial layout
};

struct AttachmentOps {
    AspectOps main;
    AspectOps stencil;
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
    bool foveated = false;
    std::string name;
};

/// What a subpass does to one aspect of an attachment.
struct Activity {
    bool cleared_first = false;  ///< all of the render area, before any draw
    bool read = false;
    bool written = false;
};

struct SubpassRun {
    std::string label;  ///< opened inside the render pass, around its first draw
    std::uint32_t draws = 0;
    std::vector<Activity> colors;  ///< by slot; only clears are noted
    Activity depth;
    Activity stencil;
    std::vector<BoundSet> bound;
};

struct Labels {
    std::string own;     ///< opened since the step before
    std::string around;  ///< the innermost one that was open already
};

struct RenderPassRun {
    Labels labels;
    std::string object_name;  ///< of the render pass or framebuffer
    std::shared_ptr<const RenderPassLayout> layout;
    /// By attachment: the one mip and the layers that are rendered. No image where no subpass uses it.
    std::vector<ImageView> views;
    Rect area;
    std::vector<SubpassRun> subpasses;
};

struct DispatchRun {
    Labels labels;
    std::vector<BoundSet> bound;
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
};

/// A layout transition from VK_IMAGE_LAYOUT_UNDEFINED.
struct DiscardRun {
    ImageView view;
};

using Step = std::variant<RenderPassRun, DispatchRun, TransferRun, DiscardRun>;

/// Why a capture does not show what shaders read.
enum class HiddenReads : std::uint8_t { No, LostTemplateData, DescriptorBuffers, MissingSet };

struct Trace {
    std::vector<Step> steps;
    HiddenReads hidden_reads = HiddenReads::No;
};

/// The overload set of some lambdas, for std::visit.
template <class... Cases>
struct Overloaded : Cases... {
    using Cases::operator()...;
};
template <class... Cases>
Overloaded(Cases...) -> Overloaded<Cases...>;

inline bool contains(const Rect& outer, const Rect& inner) {
    using Wide = std::uint64_t;
    return outer.x <= inner.x && outer.y <= inner.y &&
           Wide{outer.x} + outer.size.width >= Wide{inner.x} + inner.size.width &&
           Wide{outer.y} + outer.size.height >= Wide{inner.y} + inner.size.height;
}

}  // namespace tilecost::vulkan
