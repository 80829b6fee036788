#include "analyzer/importers/capture/vulkan/interpreter/images.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "analyzer/importers/capture/vulkan/interpreter/origin.hpp"

namespace tilecost::vulkan {
namespace {

constexpr Constant volume_image{2, "VK_IMAGE_TYPE_3D"};
constexpr Constant volume_view{2, "VK_IMAGE_VIEW_TYPE_3D"};
constexpr Constant storage_usage{0x8, "VK_IMAGE_USAGE_STORAGE_BIT"};
constexpr Constant transient_usage{0x40, "VK_IMAGE_USAGE_TRANSIENT_ATTACHMENT_BIT"};
constexpr Constant quarter_turn{0x2, "VK_SURFACE_TRANSFORM_ROTATE_90_BIT"};
constexpr Constant three_quarter_turn{0x8, "VK_SURFACE_TRANSFORM_ROTATE_270_BIT"};

std::string read_format(Value format) {
    if (!format.text().empty()) return display_text(format.text());
    return fmt::format("VkFormat({})", format.number());
}

std::uint32_t read_samples(Value samples) {
    constexpr std::string_view prefix = "VK_SAMPLE_COUNT_";
    if (!samples.text().starts_with(prefix)) return samples.u32_or(1);
    const std::string_view rest = samples.text().substr(prefix.size());
    const auto count = parse_integer(rest.substr(0, rest.find('_')), 10);
    if (!count || *count > 64) samples.refuse("a sample count");
    return static_cast<std::uint32_t>(*count);
}

std::uint32_t read_coordinate(Value coordinate) {
    return coordinate ? static_cast<std::uint32_t>(std::max<std::int64_t>(0, coordinate.signed_number())) : 0;
}

}  // namespace

Extent read_extent(Value extent) {
    return {extent["width"].u32(), extent["height"].u32()};
}

Rect read_rect(Value rect) {
    return {read_coordinate(rect["offset"]["x"]), read_coordinate(rect["offset"]["y"]),
            read_extent(rect["extent"])};
}

bool is_quarter_turn(Value transform) {
    return transform.has(quarter_turn) || transform.has(three_quarter_turn);
}

Subresources read_subresources(Value range) {
    const Value mask = range["aspectMask"];
    const bool stencil = mask.has(stencil_aspect);
    return {.mip = range["baseMipLevel"].u32_or(range["mipLevel"].u32_or(0)),
            .mips = range["levelCount"].u32_or(1),
            .layer = range["baseArrayLayer"].u32_or(0),
            .layers = range["layerCount"].u32_or(1),
            .aspects = {.main = !stencil || mask.has(depth_aspect), .stencil = stencil}};
}

ImageView view_of(const std::shared_ptr<Image>& image, Subresources part) {
    part.mip = std::min(part.mip, image->mips);
    part.mips = std::min(part.mips, image->mips - part.mip);
    const std::uint32_t layers = image->layers_at(part.mip);
    part.layer = std::min(part.layer, layers);
    part.layers = std::min(part.layers, layers - part.layer);
    return {image, part};
}

void Images::create_image(Value args) {
    const Value info = args.info();
    auto image = std::make_shared<Image>();
    image->format = read_format(info["format"]);
    image->size = read_extent(info["extent"]);
    image->volume = info["imageType"].is(volume_image);
    image->layers = (image->volume ? info["extent"]["depth"] : info["arrayLayers"]).u32_or(1);
    image->mips = info["mipLevels"].u32_or(1);
    image->samples = read_samples(info["samples"]);
    image->transient = info["usage"].has(transient_usage);
    image->storage = info["usage"].has(storage_usage);
    image->swapchain = info.chained("IMAGE_SWAPCHAIN_CREATE_INFO")["swapchain"].handle() != 0;
    const Value handle_types = info.chained("EXTERNAL_MEMORY_IMAGE_CREATE_INFO")["handleTypes"];
    image->shared = handle_types.has({~std::uint64_t{0}, "VK_EXTERNAL_MEMORY_HANDLE_TYPE_"});
    images.add(args["pImage"].handle(), std::move(image));
}

void Images::create_image_view(Value args) {
    const Value info = args.info();
    // If the image is unknown, then so is the view, and that matters only if the frame draws to it.
    const auto* image = images.find(info["image"].handle());
    if (image == nullptr) return;
    Subresources part = read_subresources(info["subresourceRange"]);
    if (info["viewType"].is(volume_view)) part.layers = unused;
    views.add(args["pView"].handle(), view_of(*image, part));
}

void Images::create_swapchain(Value args) {
    const Value info = args.info();
    swapchains.add(args["pSwapchain"].handle(), {.format = read_format(info["imageFormat"]),
                                                 .size = read_extent(info["imageExtent"]),
                                                 .layers = info["imageArrayLayers"].u32_or(1),
                                                 .storage = info["imageUsage"].has(storage_usage),
                                                 .swapchain = true,
                                                 .rotated = is_quarter_turn(info["preTransform"])});
}

void Images::get_swapchain_images(Value args) {
    const Image* pattern = swapchains.find(args["swapchain"].handle());
    if (pattern == nullptr) return;
    for (const Handle handle : args["pSwapchainImages"].handles()) {
        // A program may ask twice, and its views must go on sharing one image.
        if (images.find(handle) == nullptr) images.add(handle, std::make_shared<Image>(*pattern));
    }
}

}  // namespace tilecost::vulkan
