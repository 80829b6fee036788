#pragma once

#include <bitset>
#include <map>
#include <memory>
#include <optional>
#include <utility>
#include <vector>

#include "analyzer/importers/capture/vulkan/images.hpp"

// Only descriptors of images are followed.
namespace tilecost::capture::vulkan {

/// Graphics, compute and ray tracing, in that order, each bind their own pipeline and sets.
inline constexpr std::size_t bind_points = 3;
inline constexpr std::uint32_t graphics_bind_point = 0;
inline constexpr std::uint32_t compute_bind_point = 1;
inline constexpr std::uint32_t ray_bind_point = 2;

using BindPoints = std::bitset<bind_points>;

struct Binding {
    std::uint32_t count = 0;  ///< of slots
    bool holds_images = false;
    std::optional<DescriptorKind> kind;  ///< none also where the type is mutable
    BindPoints visible_to;
    bool pushed = false;
};

using SetLayout = std::map<std::uint32_t, Binding>;
using PipelineLayout = std::vector<std::shared_ptr<const SetLayout>>;

struct SetSlot {
    std::uint32_t binding = 0;
    std::uint32_t element = 0;
    auto operator<=>(const SetSlot&) const = default;
};

struct DescriptorWrite {
    SetSlot first;
    DescriptorKind kind{};
    std::vector<Handle> views;
};

/// What one call writes to one set.
struct SetUpdate {
    std::vector<DescriptorWrite> writes;
    bool lost = false;  ///< images were written, but the file does not say which
};

class DescriptorSet {
  public:
    explicit DescriptorSet(std::shared_ptr<const SetLayout> layout) : layout_(std::move(layout)) {}

    [[nodiscard]] const SetLayout& layout() const { return *layout_; }
    void set_layout(std::shared_ptr<const SetLayout> layout) { layout_ = std::move(layout); }
    void apply(const SetUpdate& update);
    void copy(SetSlot to, const DescriptorSet& source, SetSlot from, std::uint32_t count);

    /// Why its images are not known, if they are not.
    [[nodiscard]] HiddenReads hidden() const {
        return lost_ ? HiddenReads::LostTemplateData : written_ ? HiddenReads::No : HiddenReads::UnwrittenSet;
    }
    [[nodiscard]] std::size_t size() const { return slots_.size(); }

    /// Its live views in the bindings that `declared`, or else its own layout, shows to this bind point.
    /// `work` pays for each look.
    BoundSet bound(const SetLayout* declared, std::uint32_t bind_point, Images& images, Allowance& work);

  private:
    struct Descriptor {
        Handle view = 0;
        DescriptorKind kind{};
    };

    /// Past the end of a binding, slots run on into the next. False past the last.
    bool settle(SetSlot& slot) const;
    void put(SetSlot slot, Descriptor descriptor);

    std::shared_ptr<const SetLayout> layout_;
    std::map<SetSlot, Descriptor> slots_;  ///< sparse, because a layout may declare millions
    bool written_ = false;                 ///< with descriptors of any type
    bool lost_ = false;
    std::map<std::pair<const SetLayout*, std::uint32_t>, BoundSet> bound_;  ///< until the next write
};

}  // namespace tilecost::capture::vulkan
