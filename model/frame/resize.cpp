#include "model/frame/resize.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "model/base/limits.hpp"
#include "model/frame/attachments.hpp"
#include "model/frame/screen_followers.hpp"

namespace tilecost {
namespace {

void rescale_areas(Frame& frame, const Table<ResourceId, Extent>& old_sizes) {
    for (Pass& pass : frame.passes) {
        bool area_done = false;
        for_each_use(pass, [&](Use& use, Role role) {
            const Extent from = old_sizes[use.resource];
            const Extent to = extent_of(frame, frame.resources[use.resource]);
            if (use.region) use.region = rescaled(*use.region, from, to);
            if (!is_attachment(role) || std::exchange(area_done, true)) return;
            for_each_area(pass, [&](Rect& area) {
                const Extent corner = rescaled({area.x, area.y}, from, to);
                area = {corner.width, corner.height, rescaled(area.size, from, to)};
            });
        });
    }
}

/// A shading rate image is tied to its target, whatever its own declaration says.
void refit_rate_images(Frame& frame, const Table<ResourceId, Extent>& old_sizes) {
    for (const Pass& pass : frame.passes) {
        if (!pass.shading_rate_image || (!pass.depth && pass.color.empty())) continue;
        const ResourceId target = (pass.depth ? *pass.depth : pass.color.front()).resource;
        if (old_sizes[*pass.shading_rate_image] != rate_image_size(old_sizes[target])) continue;
        frame.resources[*pass.shading_rate_image].size =
            rate_image_size(extent_of(frame, frame.resources[target]));
    }
}

}  // namespace

bool is_recorded(const Frame& frame) {
    return provenance_of(frame).sizes_observed;
}

std::vector<ResourceId> set_resolution(Frame& frame, Extent resolution) {
    state_screen_followers(frame);
    Table<ResourceId, Extent> old_sizes;
    for (Resource& texture : frame.resources) {
        old_sizes.add(extent_of(frame, texture));
        if (texture.size && texture.follows_screen.value_or(false))
            texture.size = rescaled(*texture.size, frame.resolution, resolution);
    }
    frame.resolution = resolution;
    refit_rate_images(frame, old_sizes);
    rescale_areas(frame, old_sizes);

    std::vector<ResourceId> changed;
    for (const ResourceId id : frame.resources.ids()) {
        const Resource& texture = frame.resources[id];
        const Extent size = extent_of(frame, texture);
        if (texture.is_buffer || size == old_sizes[id]) continue;
        if (std::max(size.width, size.height) > limits::side_pixels) {
            throw InputError(
                {frame.file, texture.position},
                fmt::format("At {}x{}, \"{}\" would be {}x{}, past the limit of {} pixels a side.",
                            resolution.width, resolution.height, texture.name, size.width, size.height,
                            limits::side_pixels),
                "Choose a lower resolution.");
        }
        changed.push_back(id);
    }
    return changed;
}

}  // namespace tilecost
