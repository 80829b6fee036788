#include "analyzer/importers/capture/vulkan/interpreter/bindings.hpp"

#include <algorithm>

namespace tilecost::vulkan {
namespace {

std::shared_ptr<const SetLayout> set_layout_at(const std::shared_ptr<const PipelineLayout>& layout,
                                               std::uint32_t index) {
    return layout && index < layout->size() ? (*layout)[index] : nullptr;
}

bool declares_images(const SetLayout* layout) {
    return layout == nullptr ||
           std::ranges::any_of(*layout, [](const auto& binding) { return binding.second.holds_images; });
}

}  // namespace

void Bindings::play(const command::BindPipeline& bind) {
    points_[bind.bind_point].pipeline = objects_.pipelines.pipelines.get(bind.pipeline);
}

void Bindings::play(const command::BindSet& bind) {
    points_[bind.bind_point].sets[bind.index] = {bind.set};
}

void Bindings::play(const command::PushSet& push) {
    auto layout = set_layout_at(objects_.descriptors.pipeline_layouts.need(push.layout), push.index);
    if (!layout) throw Fault("Descriptors are pushed to a set that their pipeline layout does not have.");
    // Pushes add up until a set is bound in their place.
    std::optional<DescriptorSet>& pushed = points_[push.bind_point].sets[push.index].pushed;
    if (pushed) {
        pushed->set_layout(std::move(layout));
    } else {
        pushed.emplace(std::move(layout));
    }
    for (const DescriptorWrite& write : push.update->writes) work_.spend(write.views.size());
    pushed->apply(*push.update);
}

void Bindings::play(const command::SetTests& set) {
    dynamic_tests_ = set.on ? dynamic_tests_ | set.which : dynamic_tests_ & ~set.which;
}

TestBits Bindings::tests() const {
    const Pipeline& pipeline = points_[graphics_bind_point].pipeline;
    return (pipeline.fixed & ~pipeline.dynamic) | (dynamic_tests_ & pipeline.dynamic);
}

HiddenReads Bindings::collect(std::uint32_t bind_point, BoundSets& bound) {
    Point& point = points_[bind_point];
    const auto& layout = point.pipeline.layout;
    HiddenReads hidden = HiddenReads::No;
    work_.spend(point.sets.size());
    for (auto& [index, binding] : point.sets) {
        if (layout && index >= layout->size()) break;
        const SetLayout* declared = set_layout_at(layout, index).get();
        DescriptorSet* set = binding.pushed ? &*binding.pushed : objects_.descriptors.sets.find(binding.set);
        if (set != nullptr) bound.add(set->bound(declared, bind_point, objects_.images, work_));
        const bool known = set != nullptr ? !set->lost() : binding.set == 0;
        if (!known && declares_images(declared)) {
            hidden = set != nullptr ? HiddenReads::LostTemplateData : HiddenReads::MissingSet;
        }
    }
    return hidden;
}

}  // namespace tilecost::vulkan
