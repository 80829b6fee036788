#include "model/review/diff/difference_list.hpp"
#include "model/review/diff/differences.hpp"
#include "model/review/diff/field_differences.hpp"

namespace tilecost::diffing {

std::vector<Difference> resource_differences(const Comparison& both, Sides<ResourceId> resource) {
    const Frame& old_frame = both.was.frame;
    const Frame& new_frame = both.now.frame;
    const Resource& was = old_frame.resources[resource.was];
    const Resource& now = new_frame.resources[resource.now];
    DifferenceList list;
    list.compare(Property::Name, was.name, now.name);
    list.compare(Property::Format, was.format, now.format);

    const Sides<Extent> size{extent_of(old_frame, was), extent_of(new_frame, now)};
    const bool same_scale = !was.size && !now.size && was.scale == now.scale;
    if (!same_scale && !follows_resolution(size, {old_frame.resolution, new_frame.resolution})) {
        list.compare(Property::Size, size.was, size.now);
    }

    const Sides<std::uint32_t> samples{samples_of(old_frame, was), samples_of(new_frame, now)};
    if (samples != Sides<std::uint32_t>{old_frame.msaa, new_frame.msaa}) {
        list.compare(Property::Samples, samples.was, samples.now);
    }

    list.compare(Property::Layers, was.layers, now.layers);
    list.compare(Property::Mips, was.mips, now.mips);
    list.compare(Property::BufferBytes, was.buffer_bytes, now.buffer_bytes);
    compare_fields(list, texture_fields, was, now);
    if (was.backbuffer != now.backbuffer && now.imported == now.backbuffer) {
        std::erase_if(list.differences,
                      [](const Difference& implied) { return implied.property == Property::Imported; });
    }
    return std::move(list.differences);
}

}  // namespace tilecost::diffing
