#include "model/device/tile_use.hpp"

#include <algorithm>
#include <cstdlib>
#include <utility>

#include "model/base/limits.hpp"

namespace tilecost {
namespace {

std::uint32_t parts_to_cover(std::uint32_t length, std::uint32_t part) {
    return (length + part - 1) / part;
}

std::uint32_t rounded_up(std::uint32_t length, std::uint32_t step) {
    return parts_to_cover(length, step) * step;
}

/// As Mesa's driver does: of all widths, the one with the fewest bins, and then the squarest.
Bins cut_into_bins(Extent area, Bytes pixel_bytes, const Device& device, Bytes memory_bytes) {
    const Extent step = device.bin_alignment ? device.bin_alignment->value : Extent{1, 1};
    const Extent largest =
        device.largest_bin ? device.largest_bin->value : Extent{limits::side_pixels, limits::side_pixels};
    const Bytes reserved = device.bin_reserved_bytes ? device.bin_reserved_bytes->value : 0;
    const Bytes pixels = std::max<Bytes>(memory_bytes - reserved, 0) / pixel_bytes;
    const auto bins_of = [&](std::uint32_t width, std::uint32_t most_height) {
        const std::uint32_t rows = parts_to_cover(area.height, most_height);
        return Bins{parts_to_cover(area.width, width) * rows,
                    {width, rounded_up(parts_to_cover(area.height, rows), step.height)}};
    };
    const auto rank = [](const Bins& bins) {
        return std::pair(bins.count, std::abs(std::int64_t{bins.size.width} - bins.size.height));
    };
    Bins best = bins_of(step.width, step.height);
    const std::uint32_t widest = std::min(largest.width, rounded_up(area.width, step.width));
    for (std::uint32_t width = step.width; width <= widest; width += step.width) {
        const auto height = static_cast<std::uint32_t>(std::min<Bytes>(pixels / width, largest.height));
        if (height < step.height) break;
        best = std::ranges::min(best, bins_of(width, height - height % step.height), {}, rank);
    }
    return best;
}

std::uint32_t samples_as_run(const Frame& frame, const Pass& pass, const Resource& texture,
                             const Device& device) {
    const std::uint32_t samples = samples_in(frame, pass, texture);
    return samples == 2 && device.msaa_2x_runs_as_4x && device.msaa_2x_runs_as_4x->value ? 4 : samples;
}

}  // namespace

TileUse tile_use(const Frame& frame, const RenderPass& render_pass, const Device& device) {
    const Pass& first = frame.passes[render_pass.passes.front()];
    const bool per_sample = device.color_budget && device.color_budget->value.per_sample;
    TileUse use;
    bool has_depth = false;
    for (const Attachment& attachment : render_pass.attachments) {
        if (attachment.view.resource == first.shading_rate_image) continue;
        const Resource& texture = frame.resources[attachment.view.resource];
        const std::uint32_t samples = samples_as_run(frame, first, texture, device);
        const std::uint32_t bytes = texture.format->block_bytes;
        if (use.area == Extent{}) use.area = extent_of(frame, texture, attachment.view.range.mip);
        use.samples = std::max(use.samples, samples);
        use.pixel_bytes += Bytes{bytes} * samples * layers_in(texture, attachment.view.range);
        has_depth = has_depth || texture.format->is_depth();
        if (!texture.format->is_depth()) use.color_bits += bytes * 8 * (per_sample ? 1 : samples);
    }
    if (first.render_area) use.area = first.render_area->size;
    if (use.pixel_bytes == 0 || use.area.width == 0 || use.area.height == 0) return use;

    use.over_budget = device.color_budget && use.color_bits > device.color_budget->value.bits;
    if (device.bin_memory_bytes)
        use.bins = cut_into_bins(use.area, use.pixel_bytes, device, device.bin_memory_bytes->value);
    use.may_render_direct = device.direct_mode && device.direct_mode->value && !has_depth &&
                            use.samples == 1 && render_pass.subpasses <= 1;
    return use;
}

}  // namespace tilecost
