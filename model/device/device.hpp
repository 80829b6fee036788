#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "model/frame/frame.hpp"

// A GPU's profile. Members have the names of the device file (docs/devices.md).
namespace tilecost {

/// Where a figure comes from.
struct Basis {
    bool assumed = true;
    std::string text;  ///< the source, or why it is assumed
    bool operator==(const Basis&) const = default;
};

template <class Value>
struct Figure {
    Value value{};
    Basis basis;
    bool operator==(const Figure&) const = default;
};

/// low <= likely <= high
struct Spread {
    double likely = 1;
    double low = 1;
    double high = 1;
    bool operator==(const Spread&) const = default;
};

inline constexpr double least_traffic_ratio = 0.01;
inline constexpr double most_traffic_ratio = 8;

/// Formats of at most `up_to_bits` a pixel and those in `also`, without those in `except`. Both lists hold
/// Unity's format names, or globs of them.
struct FormatSet {
    std::uint32_t up_to_bits = 0;
    std::vector<std::string> also;
    std::vector<std::string> except;
    bool operator==(const FormatSet&) const = default;
};

/// What a GPU does with a render pass whose colour does not fit.
enum class Overflow : std::uint8_t { SmallerTiles, Spills, Fails };
constexpr auto enum_names(Overflow /*tag*/) {
    return std::to_array<std::string_view>({"smaller_tiles", "spills", "fails"});
}

/// The colour that a tile of full size holds. Depth is kept apart.
struct ColorBudget {
    std::uint32_t bits = 0;
    bool per_sample = false;  ///< else per pixel, with all its samples
    Overflow overflow = Overflow::SmallerTiles;
    bool operator==(const ColorBudget&) const = default;
};

/// How a GPU moves triangles through DRAM between its binning and its drawing.
enum class GeometryPath : std::uint8_t { Mali, MaliDeferred, Adreno, ParameterBuffer };
constexpr auto enum_names(GeometryPath /*tag*/) {
    return std::to_array<std::string_view>({"mali", "mali_deferred", "adreno", "parameter_buffer"});
}

struct Device {
    std::string name;   ///< as typed after --device
    std::string title;  ///< "Arm Mali-G76"
    Platform platform = Platform::AndroidVulkan;
    /// A sentence on the measurements that back the estimate; empty if none does.
    std::string measured;

    /// "AFBC"; empty if the GPU compresses nothing.
    std::string compression_scheme;
    /// Bytes on the bus for each raw byte.
    Figure<Spread> compressed_ratio;
    Figure<Spread> uncompressed_ratio{{}, {true, "Raw size."}};
    Figure<FormatSet> compressed_formats;
    Figure<bool> compresses_msaa;
    Figure<bool> compresses_storage;

    /// For each 10^9 bytes a second.
    Figure<Spread> milliwatts_per_gb_s{{90, 80, 100}, {true, "Arm's figure for its own GPUs."}};

    std::optional<Figure<ColorBudget>> color_budget;
    std::optional<Figure<bool>> msaa_2x_runs_as_4x;
    /// Of a GPU that cuts a render pass into bins which fit this memory, as Adreno does with its GMEM.
    std::optional<Figure<Bytes>> bin_memory_bytes;
    std::optional<Figure<Extent>> bin_alignment;
    std::optional<Figure<Extent>> largest_bin;
    /// The driver may draw a simple render pass straight into DRAM.
    std::optional<Figure<bool>> direct_mode;
    /// The part of `bin_memory_bytes` that the driver keeps as a colour cache.
    std::optional<Figure<Bytes>> bin_reserved_bytes;

    /// Besides `compression_disabled` and `linear`, which leave an image raw on every GPU.
    std::optional<Figure<std::vector<ImageFlag>>> uncompressed_with;
    /// Where it differs from `compresses_msaa`.
    std::optional<Figure<bool>> compresses_msaa_depth_stencil;
    /// Without it, Mali's is assumed.
    std::optional<Figure<GeometryPath>> geometry_path;
    /// Of a phone's screen, lying on its side.
    std::optional<Figure<Extent>> resolution;

    bool operator==(const Device&) const = default;
};

enum class Compression : std::uint8_t { None, Lossless };
constexpr auto enum_names(Compression /*tag*/) {
    return std::to_array<std::string_view>({"none", "lossless"});
}

/// `--device` and `--compression`.
struct DeviceChoice {
    Device device;
    Compression compression = Compression::Lossless;
};

}  // namespace tilecost
