#include "model/device/estimate.hpp"

#include <algorithm>
#include <array>
#include <tuple>

#include "model/base/names.hpp"
#include "model/device/whole_frame.hpp"

namespace tilecost {
namespace {

bool matches_any_glob(const std::vector<std::string>& globs, std::string_view name) {
    return std::ranges::any_of(globs, [&](const std::string& glob) { return glob_matches(glob, name); });
}

bool holds_format(const FormatSet& set, const Format& format) {
    // A stencil with a plane of its own does not widen the depth that is compressed.
    const std::uint32_t bits = (format.block_bytes - (format.has_stencil_plane() ? 1 : 0)) * 8;
    return (bits <= set.up_to_bits || matches_any_glob(set.also, format.name)) &&
           !matches_any_glob(set.except, format.name);
}

Packing packing_by_description(const Resource& resource, const Device& device, Compression compression) {
    if (resource.is_buffer) return Packing::Buffer;
    if (resource.format->is_compressed()) return Packing::BlockFormat;
    if (device.compression_scheme.empty()) return Packing::NoScheme;
    if (compression == Compression::None) return Packing::SwitchedOff;
    if (!holds_format(device.compressed_formats.value, *resource.format)) return Packing::Format;
    if (resource.storage && !device.compresses_storage.value) return Packing::Storage;
    return flag_against_compression(resource, device) ? Packing::ImageFlag : Packing::Compressed;
}

bool compresses_samples(const Resource& texture, const Device& device) {
    const auto& exception = device.compresses_msaa_depth_stencil;
    return exception && texture.format->aspect == Aspect::DepthStencil ? exception->value
                                                                       : device.compresses_msaa.value;
}

/// A driver chooses the layout as the image is made, so one such use, even a culled one, decides for all.
void unpack_by_use(const Pass& pass, const Device& device, Table<ResourceId, Packing>& packing) {
    const auto unpack = [&](ResourceId resource, Packing why) {
        if (packing[resource] == Packing::Compressed) packing[resource] = why;
    };
    if (pass.shading_rate_image) unpack(*pass.shading_rate_image, Packing::ShadingRateImage);
    // Unsafe passes and transfer commands write their textures as targets, not as storage.
    if (device.compresses_storage.value || pass.type == PassType::Unsafe || is_transfer(pass.type)) return;
    for (const Use& use : pass.textures) {
        if (writes(use.access)) unpack(use.resource, Packing::Storage);
    }
}

EstimatedBytes estimated_from(Bytes raw_bytes, const Spread& ratio) {
    return {checked_product(raw_bytes, ratio.likely), checked_product(raw_bytes, ratio.low),
            checked_product(raw_bytes, ratio.high)};
}

Spread dram_milliwatts(const Frame& frame, const EstimatedBytes& traffic, const Spread& per_gb_s) {
    const auto gb_s = [&](Bytes bytes) { return static_cast<double>(bytes) * frame.fps / 1e9; };
    return {gb_s(traffic.bytes) * per_gb_s.likely, gb_s(traffic.low_bytes) * per_gb_s.low,
            gb_s(traffic.high_bytes) * per_gb_s.high};
}

}  // namespace

std::optional<ImageFlag> flag_against_compression(const Resource& image, const Device& device) {
    for (const ImageFlag flag : image.image_flags.list()) {
        if (flag == ImageFlag::CompressionDisabled || flag == ImageFlag::Linear ||
            (device.uncompressed_with && std::ranges::count(device.uncompressed_with->value, flag) > 0))
            return flag;
    }
    return std::nullopt;
}

std::vector<Packing> packings(const Frame& frame, const Bill& bill, const Device& device,
                              Compression compression) {
    Table<ResourceId, Packing> of_resource;
    for (const Resource& resource : frame.resources)
        of_resource.add(packing_by_description(resource, device, compression));
    for (const Pass& pass : frame.passes) unpack_by_use(pass, device, of_resource);

    std::vector<Packing> result;
    result.reserve(bill.transfers.size());
    for (const Transfer& transfer : bill.transfers) {
        const Packing packing = of_resource[transfer.resource];
        const bool raw_samples =
            transfer.factors.samples > 1 && !compresses_samples(frame.resources[transfer.resource], device);
        result.push_back(packing == Packing::Compressed && raw_samples ? Packing::Multisampled : packing);
    }
    return result;
}

Estimate estimate(const Frame& frame, const PricedPlan& priced, const DeviceChoice& choice) {
    const Device& device = choice.device;
    Estimate result{.choice = choice,
                    .raw_bytes = priced.bill.totals.total_bytes,
                    .passes = Table<PassId, EstimatedBytes>(frame.passes.size())};
    const std::vector<Packing> packing = packings(frame, priced.bill, device, choice.compression);
    // A resource has one packing, and may have another for its samples.
    Table<ResourceId, std::array<std::optional<std::uint32_t>, 2>> rows(frame.resources.size());
    result.resources.reserve(frame.resources.size());
    for (std::size_t i = 0; i < packing.size(); ++i) {
        const Transfer& transfer = priced.bill.transfers[i];
        const bool compressed = packing[i] == Packing::Compressed;
        const Spread& ratio = (compressed ? device.compressed_ratio : device.uncompressed_ratio).value;
        std::optional<std::uint32_t>& index =
            rows[transfer.resource][packing[i] == Packing::Multisampled ? 1 : 0];
        if (!index) {
            index = static_cast<std::uint32_t>(result.resources.size());
            result.resources.push_back({.resource = transfer.resource, .packing = packing[i]});
        }
        ResourceEstimate& row = result.resources[*index];
        row.raw_bytes += transfer.bytes;
        if (compressed) result.compressible_bytes += transfer.bytes;
        const EstimatedBytes moved = estimated_from(transfer.bytes, ratio);
        for (EstimatedBytes* sum : {&row.estimated, &result.passes[transfer.pass], &result.total})
            add_estimated(*sum, moved);
    }
    std::ranges::sort(result.resources, {}, [](const ResourceEstimate& row) {
        return std::tuple(-row.raw_bytes, row.resource, row.packing);
    });
    result.milliwatts = dram_milliwatts(frame, result.total, device.milliwatts_per_gb_s.value);
    result.tiles.reserve(priced.plan.render_passes.size());
    for (const RenderPass& render_pass : priced.plan.render_passes)
        result.tiles.push_back(tile_use(frame, render_pass, device));
    result.whole_frame = estimate_whole_frame(frame, priced.plan, device, result.total);
    return result;
}

}  // namespace tilecost
