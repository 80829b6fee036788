#pragma once

#include <array>
#include <optional>
#include <string_view>
#include <vector>

#include "model/cost/bill.hpp"
#include "model/device/device.hpp"
#include "model/device/tile_use.hpp"

namespace tilecost {

struct EstimatedBytes {
    Bytes bytes = 0;
    Bytes low_bytes = 0;
    Bytes high_bytes = 0;
    bool operator==(const EstimatedBytes&) const = default;
};

/// Whether a transfer is compressed, or else the first thing that stops it. From `Format` on, an edit of the
/// frame can remove that thing.
enum class Packing : std::uint8_t {
    Compressed,
    Buffer,
    BlockFormat,
    NoScheme,
    SwitchedOff,
    Format,
    Storage,
    ShadingRateImage,
    Multisampled,
    ImageFlag,
};
constexpr auto enum_names(Packing /*tag*/) {
    return std::to_array<std::string_view>({"compressed", "buffer", "block_format", "no_scheme",
                                            "switched_off", "format", "storage", "shading_rate_image",
                                            "multisampled", "image_flag"});
}

/// A resource's transfers of one packing. An MSAA texture can have two: its samples and its resolved pixels.
struct ResourceEstimate {
    ResourceId resource{};
    Packing packing{};
    Bytes raw_bytes = 0;
    EstimatedBytes estimated;
};

/// A figure of `Geometry` or `Materials` that has a range until somebody states it.
enum class UnstatedInput : std::uint8_t { Vertices, VaryingBytes, Visible, Overdraw };
constexpr auto enum_names(UnstatedInput /*tag*/) {
    return std::to_array<std::string_view>({"vertices", "varying_bytes", "visible", "overdraw"});
}

/// All that the GPU moves in a frame. A part is absent where the frame says nothing of it.
struct WholeFrame {
    EstimatedBytes total;
    EstimatedBytes targets;
    std::optional<EstimatedBytes> geometry;
    std::optional<EstimatedBytes> materials;
    EstimatedBytes unexplained;
    std::vector<PassId> passes_without_geometry;
    bool lacks_materials = false;
    std::optional<UnstatedInput> widest_input;

    [[nodiscard]] bool is_partial() const {
        return !geometry || lacks_materials || !passes_without_geometry.empty();
    }
};

/// What a device's counters would show for a plan's render-target traffic, a frame. Never a measurement.
struct Estimate {
    DeviceChoice choice;
    EstimatedBytes total;
    Bytes raw_bytes = 0;
    Bytes compressible_bytes = 0;  ///< the part of `raw_bytes` that the device compresses
    Spread milliwatts{0, 0, 0};
    Table<PassId, EstimatedBytes> passes;     ///< sums to `total`
    std::vector<ResourceEstimate> resources;  ///< largest raw first; sums to `total`
    std::vector<TileUse> tiles;               ///< one for each of the plan's render passes
    WholeFrame whole_frame;
};

/// The first of the image's flags that leaves it raw on this device.
std::optional<ImageFlag> flag_against_compression(const Resource& image, const Device& device);

/// One for each transfer of `bill`.
std::vector<Packing> packings(const Frame& frame, const Bill& bill, const Device& device,
                              Compression compression);

Estimate estimate(const Frame& frame, const PricedPlan& priced, const DeviceChoice& choice);

}  // namespace tilecost
