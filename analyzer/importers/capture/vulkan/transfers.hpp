#pragma once

#include <vector>

#include "analyzer/importers/capture/vulkan/images.hpp"

namespace tilecost::capture::vulkan {

/// One side of a region of a copy, blit, resolve or clear.
struct RecordedRegion {
    Handle image = 0;
    Subresources part;
    Extent size{unused, unused};
    std::uint32_t first_slice = 0;  ///< of a volume, in place of the layers
    std::uint32_t slices = unused;
    bool written = false;
    /// A copy between a compressed and an uncompressed image counts its size in the texels of this source.
    Handle measured_in = 0;
};

// Each takes the arguments of either version of its call.
std::vector<RecordedRegion> read_image_copy(CallValue args);  ///< also a resolve
std::vector<RecordedRegion> read_blit(CallValue args);
std::vector<RecordedRegion> read_upload(CallValue args);
std::vector<RecordedRegion> read_download(CallValue args);
std::vector<RecordedRegion> read_image_clear(CallValue args);

/// Adds a region for each mip, cut to the image.
void add_transfer_regions(const RecordedRegion& recorded, Images& images,
                          std::vector<TransferRegion>& regions);

}  // namespace tilecost::capture::vulkan
