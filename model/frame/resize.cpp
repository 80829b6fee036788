#include "model/frame/resize.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <cstdlib>

#include "model/base/limits.hpp"
#include "model/frame/attachments.hpp"

namespace tilecost {
namespace {

/// Each side of a fraction of the screen may have been rounded by up to a pixel.
bool has_screen_shape(Extent size, Extent screen) {
    if (size == screen) return true;
    const bool like_shadow_map = size.width == size.height && std::has_single_bit(size.width);
    if (like_shadow_map || size.width == 0 || size.height == 0) return false;
    const std::int64_t skew =
        std::int64_t{size.width} * screen.height - std::int64_t{size.height} * screen.width;
    return std::abs(skew) < std::max(screen.width, screen.height);
}

std::uint32_t rescaled(std::uint32_t length, std::uint32_t from, std::uint32_t to) {
    if (length == 0 || from == 0) return length;
    return static_cast<std::uint32_t>(
        std::max<std::uint64_t>(1, (std::uint64_t{length} * to + from / 2) / from));
}

Extent rescaled(Extent size, Extent from, Extent to) {
    return {rescaled(size.width, from.width, to.width), rescaled(size.height, from.height, to.height)};
}

void rescale_areas(Frame& frame, const Table<ResourceId, Extent>& old_sizes) {
    for (Pass& pass : frame.passes) {
        bool area_done = false;
        for_each_use(pass, [&](Use& use, Role role) {
            const Extent from = old_sizes[use.resource];
            const Extent to = extent_of(frame, frame.resources[use.resource]);
            if (use.region) use.region = rescaled(*use.region, from, to);
            if (!pass.render_area || !is_attachment(role) || std::exchange(area_done, true)) return;
            Rect& area = *pass.render_area;
            area = {rescaled(area.x, from.width, to.width), rescaled(area.y, from.height, to.height),
                    rescaled(area.size, from, to)};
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
    Table<ResourceId, Extent> old_sizes;
    for (Resource& texture : frame.resources) {
        old_sizes.add(extent_of(frame, texture));
        if (texture.size && provenance_of(frame).sizes_observed &&
            has_screen_shape(*texture.size, frame.resolution)) {
            texture.size = rescaled(*texture.size, frame.resolution, resolution);
        }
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
