// OpenGL's formats, as the Vulkan formats that drivers are taken to use.

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <optional>

#include "analyzer/importers/capture/gles/textures.hpp"
#include "analyzer/importers/capture/value.hpp"

namespace tilecost::capture::gles {
namespace {

struct NamedFormat {
    std::string_view gl;
    std::string_view vulkan;
    Channels channels = all_channels;
};

constexpr Channels no_alpha = 0x7;

// clang-format off
constexpr auto irregular_formats = std::to_array<NamedFormat>({
    {"SRGB", "R8G8B8A8_SRGB", no_alpha}, {"SRGB8", "R8G8B8A8_SRGB", no_alpha},
    {"SRGB_ALPHA", "R8G8B8A8_SRGB"}, {"SRGB8_ALPHA8", "R8G8B8A8_SRGB"},
    {"SR8", "R8_SRGB", 0x1}, {"SRG8", "R8G8_SRGB", 0x3},
    {"BGRA", "B8G8R8A8_UNORM"}, {"BGRA8", "B8G8R8A8_UNORM"},
    {"RGB565", "R5G6B5_UNORM_PACK16", no_alpha}, {"RGB5", "R5G6B5_UNORM_PACK16", no_alpha},
    {"RGBA4", "R4G4B4A4_UNORM_PACK16"}, {"RGB5_A1", "R5G5B5A1_UNORM_PACK16"},
    {"RGB10", "A2B10G10R10_UNORM_PACK32", no_alpha}, {"RGB10_A2", "A2B10G10R10_UNORM_PACK32"},
    {"RGB10_A2UI", "A2B10G10R10_UINT_PACK32"},
    {"R11F_G11F_B10F", "B10G11R11_UFLOAT_PACK32", no_alpha}, {"RGB9_E5", "E5B9G9R9_UFLOAT_PACK32", no_alpha},
    {"DEPTH_COMPONENT16", "D16_UNORM"}, {"DEPTH_COMPONENT24", "X8_D24_UNORM_PACK32"},
    {"DEPTH_COMPONENT32", "D32_SFLOAT"}, {"DEPTH_COMPONENT32F", "D32_SFLOAT"},
    {"DEPTH24_STENCIL8", "D24_UNORM_S8_UINT"}, {"DEPTH32F_STENCIL8", "D32_SFLOAT_S8_UINT"},
    {"STENCIL_INDEX", "S8_UINT"}, {"STENCIL_INDEX8", "S8_UINT"},
    {"ALPHA8", "R8_UNORM", 0x8}, {"LUMINANCE8", "R8_UNORM"}, {"LUMINANCE8_ALPHA8", "R8G8_UNORM"},
    {"ETC1_RGB8", "ETC2_R8G8B8_UNORM_BLOCK"},
});

/// After "COMPRESSED_".
constexpr auto block_formats = std::to_array<NamedFormat>({
    {"RGB8_ETC2", "ETC2_R8G8B8_UNORM"}, {"SRGB8_ETC2", "ETC2_R8G8B8_SRGB"},
    {"RGB8_PUNCHTHROUGH_ALPHA1_ETC2", "ETC2_R8G8B8A1_UNORM"}, {"SRGB8_PUNCHTHROUGH_ALPHA1_ETC2", "ETC2_R8G8B8A1_SRGB"},
    {"RGBA8_ETC2_EAC", "ETC2_R8G8B8A8_UNORM"}, {"SRGB8_ALPHA8_ETC2_EAC", "ETC2_R8G8B8A8_SRGB"},
    {"R11_EAC", "EAC_R11_UNORM"}, {"SIGNED_R11_EAC", "EAC_R11_SNORM"},
    {"RG11_EAC", "EAC_R11G11_UNORM"}, {"SIGNED_RG11_EAC", "EAC_R11G11_SNORM"},
    {"RGB_S3TC_DXT1", "BC1_RGB_UNORM"}, {"SRGB_S3TC_DXT1", "BC1_RGB_SRGB"},
    {"RGBA_S3TC_DXT1", "BC1_RGBA_UNORM"}, {"SRGB_ALPHA_S3TC_DXT1", "BC1_RGBA_SRGB"},
    {"RGBA_S3TC_DXT3", "BC2_UNORM"}, {"SRGB_ALPHA_S3TC_DXT3", "BC2_SRGB"},
    {"RGBA_S3TC_DXT5", "BC3_UNORM"}, {"SRGB_ALPHA_S3TC_DXT5", "BC3_SRGB"},
    {"RED_RGTC1", "BC4_UNORM"}, {"SIGNED_RED_RGTC1", "BC4_SNORM"},
    {"RG_RGTC2", "BC5_UNORM"}, {"SIGNED_RG_RGTC2", "BC5_SNORM"},
    {"RGB_BPTC_UNSIGNED_FLOAT", "BC6H_UFLOAT"}, {"RGB_BPTC_SIGNED_FLOAT", "BC6H_SFLOAT"},
    {"RGBA_BPTC_UNORM", "BC7_UNORM"}, {"SRGB_ALPHA_BPTC_UNORM", "BC7_SRGB"},
});

/// Pixel types that decide an unsized format alone.
constexpr auto packed_types = std::to_array<Constant>({
    {0x8363, "RGB565"}, {0x8033, "RGBA4"}, {0x8034, "RGB5_A1"}, {0x8368, "RGB10_A2"}, {0x8C3B, "R11F_G11F_B10F"},
    {0x8C3E, "RGB9_E5"}, {0x84FA, "DEPTH24_STENCIL8"}, {0x8DAD, "DEPTH32F_STENCIL8"},
});
// clang-format on

bool take_prefix(std::string_view& text, std::string_view prefix) {
    if (!text.starts_with(prefix)) return false;
    text.remove_prefix(prefix.size());
    return true;
}

std::string sized_name(std::string_view name, std::uint64_t type) {
    constexpr std::uint64_t unsigned_short = 0x1403;
    constexpr std::uint64_t whole_float = 0x1406;
    const bool is_half = type == 0x140B || type == 0x8D61;
    const bool is_color = name == "RED" || name == "RG" || name == "RGB" || name == "RGBA" ||
                          name == "ALPHA" || name == "LUMINANCE" || name == "LUMINANCE_ALPHA";
    if (!is_color && name != "DEPTH_COMPONENT" && name != "DEPTH_STENCIL") return std::string(name);
    if (const auto packed = std::ranges::find(packed_types, type, &Constant::number);
        packed != packed_types.end())
        return std::string(packed->name);
    if (name == "DEPTH_STENCIL") return "DEPTH24_STENCIL8";
    if (!is_color)
        return type == unsigned_short ? "DEPTH_COMPONENT16"
               : type == whole_float  ? "DEPTH_COMPONENT32F"
                                      : "DEPTH_COMPONENT24";
    const std::string_view channels = name == "LUMINANCE_ALPHA" ? "RG" : name.starts_with("RG") ? name : "R";
    return fmt::format("{}{}", channels,
                       is_half                  ? "16F"
                       : type == whole_float    ? "32F"
                       : type == unsigned_short ? "16"
                                                : "8");
}

/// Such as RG16F or RGBA8UI.
std::optional<PixelFormat> regular_format(std::string_view name) {
    const std::size_t count = name.find_first_not_of("RGBA");
    if (count == 0 || count > 4 || !std::string_view("RGBA").starts_with(name.substr(0, count)))
        return std::nullopt;
    name.remove_prefix(count);
    const std::string_view bits = name.substr(0, name.find_first_not_of("0123456789"));
    if (bits != "8" && bits != "16" && bits != "32") return std::nullopt;
    constexpr auto kinds = std::to_array<NamedFormat>(
        {{"", "UNORM"}, {"_SNORM", "SNORM"}, {"F", "SFLOAT"}, {"I", "SINT"}, {"UI", "UINT"}});
    const auto kind = std::ranges::find(kinds, name.substr(bits.size()), &NamedFormat::gl);
    if (kind == kinds.end()) return std::nullopt;
    std::string vulkan = "VK_FORMAT_";
    for (const char channel : std::string_view("RGBA").substr(0, count == 3 ? 4 : count))
        vulkan += fmt::format("{}{}", channel, bits);
    return PixelFormat{fmt::format("{}_{}", vulkan, kind->vulkan), (1U << count) - 1};
}

std::optional<PixelFormat> block_format(std::string_view name) {
    const auto block = [](std::string_view stem) {
        return PixelFormat{fmt::format("VK_FORMAT_{}_BLOCK", stem)};
    };
    if (take_prefix(name, "RGBA_ASTC_")) return block(fmt::format("ASTC_{}_UNORM", display_text(name)));
    if (take_prefix(name, "SRGB8_ALPHA8_ASTC_"))
        return block(fmt::format("ASTC_{}_SRGB", display_text(name)));
    const auto found = std::ranges::find(block_formats, name, &NamedFormat::gl);
    return found == block_formats.end() ? std::nullopt : std::optional(block(found->vulkan));
}

std::optional<PixelFormat> format_named(std::string_view name) {
    const auto found = std::ranges::find(irregular_formats, name, &NamedFormat::gl);
    if (found != irregular_formats.end())
        return PixelFormat{fmt::format("VK_FORMAT_{}", found->vulkan), found->channels};
    return take_prefix(name, "COMPRESSED_") ? block_format(name) : regular_format(name);
}

}  // namespace

std::string_view bare_name(std::string_view name) {
    if (!take_prefix(name, "GL_")) take_prefix(name, "gl");
    for (const std::string_view vendor : {"EXT", "OES", "ARB", "KHR", "OVR", "NV", "IMG", "APPLE", "ANGLE"}) {
        if (!name.ends_with(vendor)) continue;
        name.remove_suffix(vendor.size());
        if (name.ends_with('_')) name.remove_suffix(1);
        break;
    }
    return name;
}

PixelFormat read_pixel_format(CallValue internal_format, CallValue type) {
    const std::string_view name = internal_format.text();
    return format_named(sized_name(bare_name(name), type.handle()))
        .value_or(PixelFormat{name.empty() ? fmt::format("GLenum({:x})", internal_format.number())
                                           : display_text(name)});
}

PixelFormat window_color_format(std::uint32_t bits, bool srgb) {
    const std::string_view name = bits <= 16   ? "RGB565"
                                  : bits <= 24 ? (srgb ? "SRGB8" : "RGB8")
                                  : bits == 30 ? "RGB10"
                                  : bits <= 32 ? (srgb ? "SRGB8_ALPHA8" : "RGBA8")
                                               : "RGBA16F";
    return format_named(name).value_or(PixelFormat{});
}

PixelFormat window_depth_format(std::uint32_t depth_bits, std::uint32_t stencil_bits) {
    if (depth_bits == 0 && stencil_bits == 0) return {};
    const std::string_view alone = depth_bits <= 16   ? "DEPTH_COMPONENT16"
                                   : depth_bits <= 24 ? "DEPTH_COMPONENT24"
                                                      : "DEPTH_COMPONENT32";
    const std::string_view with_stencil = depth_bits == 0    ? "STENCIL_INDEX8"
                                          : depth_bits <= 24 ? "DEPTH24_STENCIL8"
                                                             : "DEPTH32F_STENCIL8";
    return format_named(stencil_bits > 0 ? with_stencil : alone).value_or(PixelFormat{});
}

}  // namespace tilecost::capture::gles
