#include "analyzer/importers/capture/vulkan/bindings.hpp"

#include <algorithm>

namespace tilecost::capture::vulkan {
namespace {

std::shared_ptr<const SetLayout> set_layout_at(const std::shared_ptr<const PipelineLayout>& layout,
                                               std::uint32_t index) {
    return layout && index < layout->size() ? (*layout)[index] : nullptr;
}

bool declares_images(const SetLayout* layout) {
    return layout == nullptr ||
           std::ranges::any_of(*layout, [](const auto& binding) { return binding.second.holds_images; });
}

bool shows_images_to(const SetLayout* layout, std::uint32_t bind_point) {
    return layout != nullptr && std::ranges::any_of(*layout, [&](const auto& binding) {
               return binding.second.holds_images && binding.second.visible_to[bind_point];
           });
}

}  // namespace

void Bindings::play(const command::BindPipeline& bind) {
    fetch_.reset();
    points_[bind.bind_point].pipeline = objects_.pipelines.get(bind.pipeline);
}

void Bindings::play(const command::BindSet& bind) {
    points_[bind.bind_point].sets[bind.index] = {bind.set};
}

void Bindings::play(const command::PushSet& push) {
    auto layout =
        set_layout_at(objects_.descriptors.pipeline_layouts.need(push.layout, "pipeline layout"), push.index);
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

void Bindings::play(const command::SetDrawSetup& set) {
    DrawSetup setup = *set.setup;
    if (setup.vertex_input) {
        fetch_.reset();
        // Whichever command comes later sets the strides.
        for (auto& bound : vertex_buffers_) bound.second.stride.reset();
        work_.spend(vertex_buffers_.size());
    }
    setup.complete_with(dynamic_setup_);
    dynamic_setup_ = std::move(setup);
}

void Bindings::play(const command::BindVertexBuffer& bind) {
    command::BindVertexBuffer& bound = vertex_buffers_[bind.binding];
    bound.buffer = bind.buffer;
    if (bind.stride) bound.stride = bind.stride;
    fetch_.reset();
}

void Bindings::play(const command::BindIndexBuffer& bind) {
    index_buffer_ = bind;
}

void Bindings::note_draw(const command::Draw& draw, const std::vector<BoundSet>& sets, SubpassRun& subpass) {
    const Pipeline& pipeline = points_[graphics_bind_point].pipeline;
    DrawSetup setup = pipeline.setup;
    setup.complete_with(dynamic_setup_);
    if (!fetch_ && setup.vertex_input) {
        std::vector<VertexBinding> bindings = setup.vertex_input->bindings;
        work_.spend(bindings.size());
        for (VertexBinding& binding : bindings) {
            const command::BindVertexBuffer& bound = vertex_buffers_[binding.binding];
            binding.buffer = bound.buffer;
            binding.buffer_bytes = objects_.buffer_sizes.get(bound.buffer);
            if (bound.stride && (pipeline.dynamic_strides || !pipeline.setup.vertex_input))
                binding.stride = *bound.stride;
        }
        fetch_ = vertex_fetch(setup.vertex_input->attributes, bindings);
    }
    if (!fetch_) fetch_.emplace();
    const DrawState state{.topology = setup.topology,
                          .patch_points = setup.patch_points.value_or(3),
                          .index_size = index_buffer_.index_size,
                          .index_buffer = index_buffer_.buffer,
                          .index_buffer_bytes = objects_.buffer_sizes.get(index_buffer_.buffer),
                          .culls = (tests() & culls_faces) != 0,
                          .restarts = (tests() & restarts_strips) != 0,
                          .amplified = pipeline.amplifies};
    subpass.draws.add(draw.call, draw.repeats, state, *fetch_, sets);

    subpass.drawn = box_around(
        subpass.drawn, intersection(setup.scissor.value_or(anywhere), setup.viewport.value_or(anywhere)));
}

TestBits Bindings::tests() const {
    const Pipeline& pipeline = points_[graphics_bind_point].pipeline;
    return (pipeline.fixed & ~pipeline.dynamic) | (dynamic_tests_ & pipeline.dynamic);
}

HiddenReads Bindings::collect(std::uint32_t bind_point, std::vector<BoundSet>& bound) {
    Point& point = points_[bind_point];
    const auto& layout = point.pipeline.layout;
    HiddenReads hidden = HiddenReads::No;
    work_.spend(point.sets.size());
    for (auto& [index, binding] : point.sets) {
        if (layout && index >= layout->size()) break;
        const SetLayout* declared = set_layout_at(layout, index).get();
        DescriptorSet* set = binding.pushed ? &*binding.pushed : objects_.descriptors.sets.find(binding.set);
        BoundSet images = set != nullptr ? set->bound(declared, bind_point, objects_.images, work_) : nullptr;
        if (images && !images->empty()) bound.push_back(std::move(images));
        const HiddenReads why = set != nullptr     ? set->hidden()
                                : binding.set != 0 ? HiddenReads::MissingSet
                                                   : HiddenReads::No;
        if (why == HiddenReads::UnwrittenSet
                ? shows_images_to(declared != nullptr ? declared : &set->layout(), bind_point)
                : why != HiddenReads::No && declares_images(declared))
            hidden = why;
    }
    if (!layout) return hidden;
    work_.spend(layout->size());
    for (std::uint32_t index = 0; index < layout->size(); ++index) {
        const SetLayout* declared = (*layout)[index].get();
        // A shader need not use every set of its layout. But where none is bound, the file may lack the
        // calls.
        const bool pushed = declared != nullptr && !declared->empty() && declared->begin()->second.pushed;
        if (!pushed && !point.sets.empty()) continue;
        const auto binding = point.sets.find(index);
        if ((binding == point.sets.end() || !binding->second.pushed) && shows_images_to(declared, bind_point))
            hidden = pushed ? HiddenReads::LostPush : HiddenReads::NoSetBound;
    }
    return hidden;
}

}  // namespace tilecost::capture::vulkan
