#include "model/advice/subresources.hpp"

#include <algorithm>

#include "model/advice/kinds/kinds.hpp"

namespace tilecost::advice {
namespace {

template <class Iterator>
const Touch* nearest_touch(const View& view, Iterator touch, Iterator stop) {
    for (std::size_t passed = 0; touch != stop; ++touch, ++passed) {
        if (passed == subresource_window || overlap(touch->view, view)) return &*touch;
    }
    return nullptr;
}

}  // namespace

bool contains(const Resource& resource, const Range& outer, const Range& inner) {
    const auto first_layer = [](const Range& range) {
        return static_cast<std::uint32_t>(std::max(range.slice, 0));
    };
    return outer.mip <= inner.mip && inner.mip + inner.mip_count <= outer.mip + outer.mip_count &&
           first_layer(outer) <= first_layer(inner) &&
           first_layer(inner) + layers_in(resource, inner) <= first_layer(outer) + layers_in(resource, outer);
}

bool replaces(const Frame& frame, const Touch& touch, const View& view) {
    if (!touch.writes || frame.passes[touch.pass].render_area ||
        !contains(frame.resources[view.resource], touch.view.range, view.range)) {
        return false;
    }
    const Use& use = *touch.use;
    return touch.way == Touch::Way::ResolveTarget ||
           (use.access == Access::WriteAll && use.stencil_access.value_or(use.access) == use.access &&
            !use.region);
}

const Touch* next_touch(const Survey& survey, const View& view, PassId pass) {
    const std::span<const Touch> later = survey.touches_after(view.resource, pass);
    return nearest_touch(view, later.begin(), later.end());
}

const Touch* previous_touch(const Survey& survey, const View& view, PassId pass) {
    const std::span<const Touch> earlier = survey.touches_before(view.resource, pass);
    return nearest_touch(view, earlier.rbegin(), earlier.rend());
}

}  // namespace tilecost::advice
