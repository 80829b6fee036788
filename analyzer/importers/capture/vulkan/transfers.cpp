// Copies, blits, resolves and clears of images.

#include <algorithm>
#include <cstdlib>

#include "analyzer/importers/capture/vulkan/commands.hpp"
#include "model/base/limits.hpp"

namespace tilecost::capture::vulkan {
namespace {

RecordedRegion read_box(CallValue image, CallValue subresource, CallValue offset, CallValue extent,
                        bool written) {
    return {.image = image.number(),
            .part = read_subresources(subresource),
            .size = read_extent(extent),
            .first_slice = offset["z"].u32_or(0),
            .slices = extent["depth"].u32_or(1),
            .written = written};
}

/// A blit gives two opposite corners, in either order.
RecordedRegion read_corners(CallValue image, CallValue subresource, CallValue offsets, bool written) {
    const std::vector<CallValue> corners = offsets.items();
    if (corners.size() != 2) offsets.refuse("two corners");
    const auto span = [&](std::string_view axis) {
        return static_cast<std::uint32_t>(
            std::llabs(corners[1][axis].signed_number() - corners[0][axis].signed_number()));
    };
    return {.image = image.number(),
            .part = read_subresources(subresource),
            .size = {span("x"), span("y")},
            .first_slice = std::min(corners[0]["z"].u32(), corners[1]["z"].u32()),
            .slices = span("z"),
            .written = written};
}

std::vector<RecordedRegion> read_buffer_copy(CallValue args, std::string_view image, bool written) {
    const CallValue info = args.holder_of(image);
    std::vector<RecordedRegion> regions;
    for (const CallValue region : info["pRegions"]) {
        regions.push_back(read_box(info[image], region["imageSubresource"], region["imageOffset"],
                                   region["imageExtent"], written));
    }
    return regions;
}

/// `size` texels of `from`, block for block in `to`.
Extent in_texels_of(const Image& to, const Image& from, Extent size) {
    if (to.format == from.format) return size;
    const Format* target = find_format(to.format);
    const Format* source = find_format(from.format);
    if (target == nullptr || source == nullptr || target->is_compressed() == source->is_compressed())
        return size;
    const auto convert = [](std::uint32_t texels, std::uint32_t source_block, std::uint32_t target_block) {
        source_block = std::max(source_block, 1U);
        return (std::min(texels, limits::side_pixels) + source_block - 1) / source_block * target_block;
    };
    return {convert(size.width, source->block_width, target->block_width),
            convert(size.height, source->block_height, target->block_height)};
}

}  // namespace

std::vector<RecordedRegion> read_image_copy(CallValue args) {
    const CallValue info = args.holder_of("srcImage");
    std::vector<RecordedRegion> regions;
    for (const CallValue region : info["pRegions"]) {
        const CallValue extent = region["extent"];
        regions.push_back(
            read_box(info["srcImage"], region["srcSubresource"], region["srcOffset"], extent, false));
        regions.push_back(
            read_box(info["dstImage"], region["dstSubresource"], region["dstOffset"], extent, true));
        regions.back().measured_in = info["srcImage"].number();
    }
    return regions;
}

std::vector<RecordedRegion> read_blit(CallValue args) {
    const CallValue info = args.holder_of("srcImage");
    std::vector<RecordedRegion> regions;
    for (const CallValue region : info["pRegions"]) {
        regions.push_back(
            read_corners(info["srcImage"], region["srcSubresource"], region["srcOffsets"], false));
        regions.push_back(
            read_corners(info["dstImage"], region["dstSubresource"], region["dstOffsets"], true));
    }
    return regions;
}

std::vector<RecordedRegion> read_upload(CallValue args) {
    return read_buffer_copy(args, "dstImage", true);
}

std::vector<RecordedRegion> read_download(CallValue args) {
    return read_buffer_copy(args, "srcImage", false);
}

std::vector<RecordedRegion> read_image_clear(CallValue args) {
    std::vector<RecordedRegion> regions;
    for (const CallValue range : args["pRanges"]) {
        regions.push_back(
            {.image = args["image"].number(), .part = read_subresources(range), .written = true});
    }
    return regions;
}

void add_transfer_regions(const RecordedRegion& recorded, Images& images,
                          std::vector<TransferRegion>& regions) {
    const std::shared_ptr<Image>& image = images.images.need(recorded.image, "image");
    Extent size = recorded.size;
    if (recorded.measured_in != 0)
        size = in_texels_of(*image, *images.images.need(recorded.measured_in, "image"), size);
    Subresources part = recorded.part;
    if (image->volume) {
        part.layer = recorded.first_slice;
        part.layers = recorded.slices;
    }
    const std::uint32_t mips = std::min(view_of(image, part).part.mips, limits::mips);
    part.mips = 1;
    for (std::uint32_t done = 0; done < mips; ++done, ++part.mip) {
        const Extent whole = image->size_at(part.mip);
        const TransferRegion region{view_of(image, part),
                                    {std::min(size.width, whole.width), std::min(size.height, whole.height)},
                                    recorded.written};
        if (region.size.width > 0 && region.size.height > 0 && region.view.part.layers > 0)
            regions.push_back(region);
    }
}

}  // namespace tilecost::capture::vulkan
