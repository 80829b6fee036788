#include "analyzer/importers/capture/image.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "analyzer/importers/capture/value.hpp"
#include "model/base/limits.hpp"
#include "model/cost/surface.hpp"

namespace tilecost::capture {
namespace {

struct Twin {
    std::string_view vulkan;
    std::string_view same_size;
};

/// Formats that a frame may write but that Unity has no name for.
constexpr auto format_twins = std::to_array<Twin>({
    {"VK_FORMAT_A8B8G8R8_UNORM_PACK32", "R8G8B8A8_UNorm"},
    {"VK_FORMAT_A8B8G8R8_SNORM_PACK32", "R8G8B8A8_SNorm"},
    {"VK_FORMAT_A8B8G8R8_UINT_PACK32", "R8G8B8A8_UInt"},
    {"VK_FORMAT_A8B8G8R8_SINT_PACK32", "R8G8B8A8_SInt"},
    {"VK_FORMAT_A8B8G8R8_SRGB_PACK32", "R8G8B8A8_SRGB"},
    {"VK_FORMAT_A4R4G4B4_UNORM_PACK16", "B4G4R4A4_UNormPack16"},
    {"VK_FORMAT_A4B4G4R4_UNORM_PACK16", "R4G4B4A4_UNormPack16"},
    {"VK_FORMAT_A1B5G5R5_UNORM_PACK16", "A1R5G5B5_UNormPack16"},
    {"VK_FORMAT_A8_UNORM", "R8_UNorm"},
    {"VK_FORMAT_R4G4_UNORM_PACK8", "R8_UNorm"},
    {"VK_FORMAT_A2B10G10R10_SNORM_PACK32", "A2B10G10R10_UNormPack32"},
    {"VK_FORMAT_A2R10G10B10_SNORM_PACK32", "A2R10G10B10_UNormPack32"},
    {"VK_FORMAT_R10X6_UNORM_PACK16", "R16_UNorm"},
    {"VK_FORMAT_R10X6G10X6_UNORM_2PACK16", "R16G16_UNorm"},
    {"VK_FORMAT_R10X6G10X6B10X6A10X6_UNORM_4PACK16", "R16G16B16A16_UNorm"},
    {"VK_FORMAT_R12X4_UNORM_PACK16", "R16_UNorm"},
    {"VK_FORMAT_R12X4G12X4_UNORM_2PACK16", "R16G16_UNorm"},
    {"VK_FORMAT_BC1_RGB_UNORM_BLOCK", "RGBA_DXT1_UNorm"},
    {"VK_FORMAT_BC1_RGB_SRGB_BLOCK", "RGBA_DXT1_SRGB"},
    {"VK_FORMAT_R64_UINT", "R32G32_UInt"},
    {"VK_FORMAT_R64_SINT", "R32G32_SInt"},
});

bool spans_meet(std::uint32_t a, std::uint32_t a_count, std::uint32_t b, std::uint32_t b_count) {
    return a < b + b_count && b < a + a_count;
}

/// Unity names only the square ones.
std::optional<Format> astc_format(std::string_view name) {
    constexpr std::string_view prefix = "VK_FORMAT_ASTC_";
    if (!name.starts_with(prefix)) return std::nullopt;
    name.remove_prefix(prefix.size());
    name = name.substr(0, name.find('_'));
    const std::size_t cross = name.find('x');
    const auto width = parse_integer(name.substr(0, cross), 10);
    const auto height = parse_integer(name.substr(cross + 1), 10);
    if (!width || !height || *width > 12 || *height > 12) return std::nullopt;
    return Format{.block_bytes = 16,
                  .block_width = static_cast<std::uint32_t>(*width),
                  .block_height = static_cast<std::uint32_t>(*height)};
}

Rect rect_of_edges(std::uint64_t left, std::uint64_t top, std::uint64_t right, std::uint64_t bottom) {
    if (right <= left || bottom <= top) return {};
    const auto narrow = [](std::uint64_t value) {
        return static_cast<std::uint32_t>(std::min<std::uint64_t>(value, 0xFFFF'FFFF));
    };
    return {narrow(left), narrow(top), {narrow(right - left), narrow(bottom - top)}};
}

}  // namespace

ImageView view_of(const std::shared_ptr<Image>& image, Subresources part) {
    part.mip = std::min(part.mip, image->mips);
    part.mips = std::min(part.mips, image->mips - part.mip);
    const std::uint32_t layers = image->layers_at(part.mip);
    part.layer = std::min(part.layer, layers);
    part.layers = std::min(part.layers, layers - part.layer);
    return {image, part};
}

bool overlap(const ImageView& a, const ImageView& b) {
    return a.image == b.image && spans_meet(a.part.mip, a.part.mips, b.part.mip, b.part.mips) &&
           spans_meet(a.part.layer, a.part.layers, b.part.layer, b.part.layers);
}

bool covers(const ImageView& outer, const ImageView& inner) {
    const Subresources& a = outer.part;
    const Subresources& b = inner.part;
    return outer.image == inner.image && a.mip <= b.mip && a.mip + a.mips >= b.mip + b.mips &&
           a.layer <= b.layer && a.layer + a.layers >= b.layer + b.layers;
}

const Format* format_of(const Image& image) {
    const std::string_view name = without_vendor(image.format);
    const auto twin = std::ranges::find(format_twins, name, &Twin::vulkan);
    const Format* format = find_format(twin != format_twins.end() ? twin->same_size : name);
    return format != nullptr && format->aspect != Aspect::None ? format : nullptr;
}

std::optional<Bytes> bytes_of(const Image& image) {
    const Format* known = format_of(image);
    const std::optional<Format> format = known != nullptr ? *known : astc_format(image.format);
    if (!format || std::max({image.size.width, image.size.height, image.layers}) > limits::side_pixels ||
        image.mips > limits::mips || image.samples > 64) {
        return std::nullopt;
    }
    Bytes bytes = 0;
    for (std::uint32_t mip = 0; mip < image.mips; ++mip)
        bytes += surface_factors(*format, image.size_at(mip), image.layers_at(mip)).product();
    return bytes * image.samples;
}

Rect rect_between(double x0, double y0, double x1, double y1) {
    const auto edge = [](double at) {
        return at > 0 ? static_cast<std::uint64_t>(std::min<double>(at, limits::side_pixels)) : 0;
    };
    return rect_of_edges(edge(std::min(x0, x1)), edge(std::min(y0, y1)), edge(std::ceil(std::max(x0, x1))),
                         edge(std::ceil(std::max(y0, y1))));
}

Rect intersection(const Rect& a, const Rect& b) {
    return rect_of_edges(std::max(a.x, b.x), std::max(a.y, b.y), std::min(right_of(a), right_of(b)),
                         std::min(bottom_of(a), bottom_of(b)));
}

Rect box_around(const Rect& a, const Rect& b) {
    if (is_empty(a) || is_empty(b)) return is_empty(a) ? b : a;
    return rect_of_edges(std::min(a.x, b.x), std::min(a.y, b.y), std::max(right_of(a), right_of(b)),
                         std::max(bottom_of(a), bottom_of(b)));
}

}  // namespace tilecost::capture
