#include "analyzer/importers/capture/vulkan/images.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <set>

namespace tilecost::capture::vulkan {
namespace {

constexpr Constant volume_image{2, "VK_IMAGE_TYPE_3D"};
constexpr Constant volume_view{2, "VK_IMAGE_VIEW_TYPE_3D"};
constexpr Constant alias_flag{0x400, "_ALIAS_BIT"};
constexpr Constant storage_usage{0x8, "_STORAGE_BIT"};
constexpr Constant transient_usage{0x40, "_TRANSIENT_ATTACHMENT_BIT"};
constexpr Constant attachment_usage{0x30, "_ATTACHMENT_BIT"};
constexpr Constant half_turn{0x4, "VK_SURFACE_TRANSFORM_ROTATE_180_BIT"};
constexpr Constant quarter_turn{0x2, "VK_SURFACE_TRANSFORM_ROTATE_90_BIT"};
constexpr Constant three_quarter_turn{0x8, "VK_SURFACE_TRANSFORM_ROTATE_270_BIT"};

/// OpenXR gives a format as a number. These are what its runtimes offer.
constexpr auto numbered_formats = std::to_array<Constant>({
    {4, "R5G6B5_UNORM_PACK16"},
    {9, "R8_UNORM"},
    {16, "R8G8_UNORM"},
    {23, "R8G8B8_UNORM"},
    {29, "R8G8B8_SRGB"},
    {37, "R8G8B8A8_UNORM"},
    {43, "R8G8B8A8_SRGB"},
    {44, "B8G8R8A8_UNORM"},
    {50, "B8G8R8A8_SRGB"},
    {58, "A2R10G10B10_UNORM_PACK32"},
    {64, "A2B10G10R10_UNORM_PACK32"},
    {76, "R16_SFLOAT"},
    {83, "R16G16_SFLOAT"},
    {91, "R16G16B16A16_UNORM"},
    {97, "R16G16B16A16_SFLOAT"},
    {100, "R32_SFLOAT"},
    {109, "R32G32B32A32_SFLOAT"},
    {122, "B10G11R11_UFLOAT_PACK32"},
    {123, "E5B9G9R9_UFLOAT_PACK32"},
    {124, "D16_UNORM"},
    {125, "X8_D24_UNORM_PACK32"},
    {126, "D32_SFLOAT"},
    {127, "S8_UINT"},
    {128, "D16_UNORM_S8_UINT"},
    {129, "D24_UNORM_S8_UINT"},
    {130, "D32_SFLOAT_S8_UINT"},
});

std::string read_format(CallValue format) {
    if (!format.text().empty()) return display_text(format.text());
    const auto known = std::ranges::find(numbered_formats, format.number(), &Constant::number);
    if (known != numbered_formats.end()) return fmt::format("VK_FORMAT_{}", known->name);
    return fmt::format("VkFormat({})", format.number());
}

/// In quarters. None for a mirror, or where the platform decides.
std::optional<std::uint32_t> read_turns(CallValue transform) {
    if (transform.has({0x1, "VK_SURFACE_TRANSFORM_IDENTITY_BIT"})) return 0;
    if (transform.has(quarter_turn)) return 1;
    if (transform.has(half_turn)) return 2;
    if (transform.has(three_quarter_turn)) return 3;
    return std::nullopt;
}

ImageFlag mutable_format_flag(CallValue info) {
    std::set<std::string> unlike;
    for (const CallValue format : info.chained("IMAGE_FORMAT_LIST_CREATE_INFO")["pViewFormats"]) {
        std::string name = read_format(format);
        constexpr std::string_view srgb = "_SRGB";
        if (const std::size_t at = name.find(srgb); at != std::string::npos)
            name.replace(at, srgb.size(), "_UNORM");
        unlike.insert(std::move(name));
    }
    return unlike.size() == 1 ? ImageFlag::MutableSrgb : ImageFlag::MutableFormat;
}

bool disables_compression(CallValue info) {
    return info.chained("IMAGE_COMPRESSION_CONTROL")["flags"].has({0x4, "VK_IMAGE_COMPRESSION_DISABLED"});
}

/// VK_KHR_extended_flags moves a set of flags into the pNext chain.
CallValue read_usage(CallValue info, std::string_view member) {
    return info.chained("IMAGE_USAGE_FLAGS_2_CREATE_INFO")["usage"].or_else(info[member]);
}

CallValue read_create_flags(CallValue info) {
    return info.chained("IMAGE_CREATE_FLAGS_2_CREATE_INFO")["flags"].or_else(info["flags"]);
}

ImageFlags read_image_flags(CallValue info, const Image& image) {
    const CallValue flags = read_create_flags(info);
    ImageFlags set;
    if (disables_compression(info)) set.add(ImageFlag::CompressionDisabled);
    if (info["tiling"].is({1, "VK_IMAGE_TILING_LINEAR"})) set.add(ImageFlag::Linear);
    if (image.volume) set.add(ImageFlag::Volume);
    if (flags.has(alias_flag)) set.add(ImageFlag::Alias);
    if (flags.has({0x8, "_MUTABLE_FORMAT_BIT"})) set.add(mutable_format_flag(info));
    if (image.transient) set.add(ImageFlag::TransientUsage);
    return set;
}

/// The ways to share an image that name no external memory.
bool is_shared_with_the_system(CallValue info) {
    constexpr auto links = std::to_array<std::string_view>(
        {"IMPORT_METAL_TEXTURE_INFO", "IMPORT_METAL_IO_SURFACE_INFO", "EXPORT_METAL_OBJECT_CREATE_INFO",
         "IMAGE_DRM_FORMAT_MODIFIER_LIST_CREATE_INFO", "IMAGE_DRM_FORMAT_MODIFIER_EXPLICIT_CREATE_INFO"});
    return std::ranges::any_of(links,
                               [&](std::string_view link) { return static_cast<bool>(info.chained(link)); });
}

std::uint32_t read_coordinate(CallValue coordinate) {
    return coordinate ? static_cast<std::uint32_t>(std::max<std::int64_t>(0, coordinate.signed_number())) : 0;
}

}  // namespace

Extent read_extent(CallValue extent) {
    return {extent["width"].u32(), extent["height"].u32()};
}

Rect read_rect(CallValue rect) {
    return {read_coordinate(rect["offset"]["x"]), read_coordinate(rect["offset"]["y"]),
            read_extent(rect["extent"])};
}

std::uint32_t read_samples(CallValue samples) {
    constexpr std::string_view prefix = "VK_SAMPLE_COUNT_";
    if (!samples.text().starts_with(prefix)) return samples.u32_or(1);
    const std::string_view rest = samples.text().substr(prefix.size());
    const auto count = parse_integer(rest.substr(0, rest.find('_')), 10);
    if (!count || *count > 64) samples.refuse("a sample count");
    return static_cast<std::uint32_t>(*count);
}

bool is_quarter_turn(CallValue transform) {
    return transform.has(quarter_turn) || transform.has(three_quarter_turn);
}

Subresources read_subresources(CallValue range) {
    const CallValue mask = range["aspectMask"];
    const bool stencil = mask.has(stencil_aspect);
    return {.mip = range["baseMipLevel"].u32_or(range["mipLevel"].u32_or(0)),
            .mips = range["levelCount"].u32_or(1),
            .layer = range["baseArrayLayer"].u32_or(0),
            .layers = range["layerCount"].u32_or(1),
            .aspects = {.main = !stencil || mask.has(depth_aspect), .stencil = stencil}};
}

void Images::create_image(CallValue args) {
    const CallValue info = args.info();
    auto image = std::make_shared<Image>();
    image->format = read_format(info["format"]);
    image->size = read_extent(info["extent"]);
    image->volume = info["imageType"].is(volume_image);
    image->layers = (image->volume ? info["extent"]["depth"] : info["arrayLayers"]).u32_or(1);
    image->mips = info["mipLevels"].u32_or(1);
    image->samples = read_samples(info["samples"]);
    const CallValue usage = read_usage(info, "usage");
    image->transient = usage.has(transient_usage);
    image->storage = usage.has(storage_usage);
    image->renderable = image->storage || usage.has(attachment_usage);
    image->flags = read_image_flags(info, *image);
    image->swapchain = info.chained("IMAGE_SWAPCHAIN_CREATE_INFO")["swapchain"].handle() != 0;
    const CallValue handle_types = info.chained("EXTERNAL_MEMORY_IMAGE_CREATE_INFO")["handleTypes"];
    image->shared = handle_types.has({~std::uint64_t{0}, "VK_EXTERNAL_MEMORY_HANDLE_TYPE_"}) ||
                    is_shared_with_the_system(info);
    // A target is made linear only for a reader that maps its memory.
    if (usage.has(attachment_usage) && image->flags.has(ImageFlag::Linear))
        image->unseen_reader = HiddenReads::HostCopy;
    // Without one of these flags, what an alias writes is undefined here.
    const CallValue flags = read_create_flags(info);
    if (flags.has(alias_flag) || flags.has({0x4, "_SPARSE_ALIASED_BIT"})) image->aliased_at.emplace();
    images.add(args["pImage"].handle(), std::move(image));
}

void Images::create_image_view(CallValue args) {
    const CallValue info = args.info();
    // If the image is unknown, then so is the view, and that matters only if the frame draws to it.
    const auto* image = images.find(info["image"].handle());
    if (image == nullptr) return;
    Subresources part = read_subresources(info["subresourceRange"]);
    if (info["viewType"].is(volume_view)) part.layers = unused;
    views.add(args["pView"].handle(), view_of(*image, part));
}

void Images::create_swapchain(CallValue args) {
    const CallValue info = args.info();
    Image pattern{.format = read_format(info["imageFormat"]),
                  .size = read_extent(info["imageExtent"]),
                  .layers = info["imageArrayLayers"].u32_or(1),
                  .storage = read_usage(info, "imageUsage").has(storage_usage),
                  .swapchain = true,
                  .rotated = is_quarter_turn(info["preTransform"])};
    if (disables_compression(info)) pattern.flags.add(ImageFlag::CompressionDisabled);
    if (info["flags"].has({0x4, "_MUTABLE_FORMAT_BIT"})) pattern.flags.add(mutable_format_flag(info));
    swapchains_.add(args["pSwapchain"].handle(), std::move(pattern));
    surface_ = info["surface"].handle();
    swapchain_turns_ = read_turns(info["preTransform"]);
}

void Images::add_swapchain_image(const Image& pattern, Handle handle) {
    // A program may ask twice, and its views must go on sharing one image.
    if (images.find(handle) == nullptr) images.add(handle, std::make_shared<Image>(pattern));
}

void Images::get_swapchain_images(CallValue args) {
    const Image* pattern = swapchains_.find(args["swapchain"].handle());
    if (pattern == nullptr) return;
    for (const Handle handle : args["pSwapchainImages"].handles()) add_swapchain_image(*pattern, handle);
}

void Images::get_surface_capabilities(CallValue args) {
    const CallValue answer = args["pSurfaceCapabilities"];
    if (const auto turns = read_turns(answer["surfaceCapabilities"].or_else(answer)["currentTransform"]))
        surface_turns_.add(args.holder_of("surface")["surface"].handle(), *turns);
}

bool Images::is_turned_by_compositor() {
    const std::uint32_t* turns = surface_turns_.find(surface_);
    return turns != nullptr && swapchain_turns_ && *turns != *swapchain_turns_;
}

void Images::create_xr_swapchain(CallValue args) {
    const CallValue info = args["createInfo"];
    const std::uint64_t layers = std::uint64_t{info["arraySize"].u32_or(1)} * info["faceCount"].u32_or(1);
    xr_swapchains_.add(args["swapchain"].handle(),
                       {.format = read_format(info["format"]),
                        .size = read_extent(info),
                        .layers = static_cast<std::uint32_t>(std::min<std::uint64_t>(layers, unused)),
                        .mips = info["mipCount"].u32_or(1),
                        .samples = info["sampleCount"].u32_or(1),
                        .shared = true});
}

void Images::enumerate_xr_images(CallValue args) {
    const Image* pattern = xr_swapchains_.find(args["swapchain"].handle());
    if (pattern == nullptr) return;
    for (const CallValue item : args["images"]) {
        const Handle handle = item["image"].handle();
        add_swapchain_image(*pattern, handle);
        // Some runtimes make theirs where the capture sees it.
        if (const auto* image = images.find(handle)) (*image)->shared = true;
    }
}

void Images::copy_on_host(CallValue args) {
    if (const auto* image = images.find(args.holder_of("srcImage")["srcImage"].handle()))
        (*image)->unseen_reader = HiddenReads::HostCopy;
}

void Images::get_view_handle(CallValue args) {
    if (const ImageView* view = views.find(args.holder_of("imageView")["imageView"].handle()))
        view->image->unseen_reader = HiddenReads::ViewHandle;
}

void Images::bind_memory(CallValue args) {
    for (const CallValue bind : args["pBindInfos"].or_else(args)) {
        const auto* image = images.find(bind["image"].handle());
        if (image != nullptr && (*image)->aliased_at)
            (*image)->aliased_at = {bind["memory"].handle(), bind["memoryOffset"].handle()};
    }
}

}  // namespace tilecost::capture::vulkan
