#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <unordered_set>
#include <utility>
#include <vector>

#include "model/frame/frame.hpp"
#include "model/frame/subresource.hpp"

// A program's images, its views of them and areas within them, whichever API made them.
namespace tilecost::capture {

inline bool is_empty(const Rect& rect) {
    return rect.size.width == 0 || rect.size.height == 0;
}

inline std::uint64_t right_of(const Rect& rect) {
    return std::uint64_t{rect.x} + rect.size.width;
}

inline std::uint64_t bottom_of(const Rect& rect) {
    return std::uint64_t{rect.y} + rect.size.height;
}

inline bool contains(const Rect& outer, const Rect& inner) {
    return outer.x <= inner.x && outer.y <= inner.y && right_of(outer) >= right_of(inner) &&
           bottom_of(outer) >= bottom_of(inner);
}

/// The whole pixels between two opposite corners, cut to what any image could have.
Rect rect_between(double x0, double y0, double x1, double y1);

Rect intersection(const Rect& a, const Rect& b);

/// An empty one adds nothing.
Rect box_around(const Rect& a, const Rect& b);

/// VK_ATTACHMENT_UNUSED, and also VK_REMAINING_MIP_LEVELS and VK_REMAINING_ARRAY_LAYERS.
inline constexpr std::uint32_t unused = 0xFFFF'FFFF;

inline constexpr Rect anywhere{.size = {unused, unused}};

/// Why a capture does not show all that is read. From `UnknownCall` on, it still shows the descriptors.
enum class HiddenReads : std::uint8_t {
    No,
    LostTemplateData,
    DescriptorBuffers,
    MissingSet,
    UnwrittenSet,
    NoSetBound,
    LostPush,
    UnknownCall,
    HostCopy,
    ViewHandle,
    AliasedMemory,
};

/// A block of memory, and an offset in it.
using MemoryPlace = std::pair<std::uint64_t, std::uint64_t>;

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
    bool rotated = false;         ///< a swapchain image that is turned by a quarter for the display
    bool shared = false;          ///< with a compositor or another API, which may read it
    bool renderable = false;      ///< a frame could draw to it, or write it as storage
    HiddenReads unseen_reader{};  ///< which reads it at a time that no command shows
    /// Of an image that may share its content with others at that place. Zero where the file gives none.
    std::optional<MemoryPlace> aliased_at;
    std::optional<std::uint64_t> frames_before_destroyed;
    ImageFlags flags;
    std::uint64_t last_frame_to_inherit = 0;   ///< that reads it before writing it, counted from 1
    std::optional<OutsideReader> other_frame;  ///< than the chosen one, which does that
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

inline constexpr Aspects every_aspect{true, true};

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

/// The sets that one subpass or dispatch has bound, each once.
class BoundSets {
  public:
    void add(const std::vector<BoundSet>& sets) {
        for (const BoundSet& set : sets) {
            if (seen_.insert(set.get()).second) sets_.push_back(set);
        }
    }
    std::vector<BoundSet> take() {
        seen_ = {};
        return std::exchange(sets_, {});
    }

  private:
    std::unordered_set<const void*> seen_;
    std::vector<BoundSet> sets_;
};

/// All of the first mip that the view has.
inline Rect area_of(const ImageView& view) {
    return {.size = view.image->size_at(view.part.mip)};
}

inline ImageView with_aspects(ImageView view, Aspects aspects) {
    view.part.aspects = aspects;
    return view;
}

/// `part`, cut to what the image has.
ImageView view_of(const std::shared_ptr<Image>& image, Subresources part);

bool overlap(const ImageView& a, const ImageView& b);
bool covers(const ImageView& outer, const ImageView& inner);

/// Null if its size is unknown.
const Format* format_of(const Image& image);

/// Of all its mips and layers, in whole blocks and unpadded. None if its format's size is unknown.
std::optional<Bytes> bytes_of(const Image& image);

}  // namespace tilecost::capture
