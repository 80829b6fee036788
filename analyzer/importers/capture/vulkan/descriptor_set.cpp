#include "analyzer/importers/capture/vulkan/descriptor_set.hpp"

#include <algorithm>

namespace tilecost::capture::vulkan {

bool DescriptorSet::settle(SetSlot& slot) const {
    for (auto at = layout_->lower_bound(slot.binding); at != layout_->end(); ++at) {
        slot.binding = at->first;
        if (slot.element < at->second.count) return true;
        slot.element -= at->second.count;
    }
    return false;
}

void DescriptorSet::put(SetSlot slot, Descriptor descriptor) {
    if (descriptor.view == 0) {
        slots_.erase(slot);
    } else {
        slots_.insert_or_assign(slot, descriptor);
    }
}

void DescriptorSet::apply(const SetUpdate& update) {
    written_ = true;
    lost_ = lost_ || update.lost;
    for (const DescriptorWrite& write : update.writes) {
        bound_.clear();
        SetSlot slot = write.first;
        for (const Handle view : write.views) {
            if (!settle(slot)) break;
            put(slot, {view, write.kind});
            ++slot.element;
        }
    }
}

void DescriptorSet::copy(SetSlot to, const DescriptorSet& source, SetSlot from, std::uint32_t count) {
    written_ = written_ || source.written_;
    lost_ = lost_ || source.lost_;
    bound_.clear();
    // A run at a time, so that the time follows the descriptors that exist and not `count`.
    while (count > 0 && settle(to) && source.settle(from)) {
        const std::uint32_t run = std::min({count, layout_->at(to.binding).count - to.element,
                                            source.layout_->at(from.binding).count - from.element});
        const SetSlot from_end{from.binding, from.element + run};
        const SetSlot to_end{to.binding, to.element + run};
        const std::vector<std::pair<SetSlot, Descriptor>> copied(source.slots_.lower_bound(from),
                                                                 source.slots_.lower_bound(from_end));
        slots_.erase(slots_.lower_bound(to), slots_.lower_bound(to_end));
        for (const auto& [slot, descriptor] : copied) {
            put({to.binding, to.element + (slot.element - from.element)}, descriptor);
        }
        from = from_end;
        to = to_end;
        count -= run;
    }
}

BoundSet DescriptorSet::bound(const SetLayout* declared, std::uint32_t bind_point, Images& images,
                              Allowance& work) {
    BoundSet& cached = bound_[{declared, bind_point}];
    if (cached) return cached;
    work.spend(slots_.size());
    const SetLayout& layout = declared != nullptr ? *declared : *layout_;
    std::vector<BoundView> views;
    for (const auto& [slot, descriptor] : slots_) {
        const auto binding = layout.find(slot.binding);
        if (binding == layout.end() || !binding->second.holds_images) continue;
        if (slot.element >= binding->second.count || !binding->second.visible_to[bind_point]) continue;
        // A set may go on naming a view that is gone, as long as no shader uses it.
        if (const ImageView* view = images.views.find(descriptor.view))
            views.push_back({*view, descriptor.kind});
    }
    cached = std::make_shared<const std::vector<BoundView>>(std::move(views));
    return cached;
}

}  // namespace tilecost::capture::vulkan
