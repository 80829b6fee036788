#pragma once

#include <memory>

#include "analyzer/importers/capture/vulkan/interpreter/object_table.hpp"
#include "analyzer/importers/capture/vulkan/trace.hpp"

namespace tilecost::vulkan {

inline constexpr Constant undefined_layout{0, "VK_IMAGE_LAYOUT_UNDEFINED"};
inline constexpr Constant color_aspect{1, "VK_IMAGE_ASPECT_COLOR_BIT"};
inline constexpr Constant depth_aspect{2, "VK_IMAGE_ASPECT_DEPTH_BIT"};
inline constexpr Constant stencil_aspect{4, "VK_IMAGE_ASPECT_STENCIL_BIT"};

Extent read_extent(Value extent);
Rect read_rect(Value rect);

/// Whether a VkSurfaceTransformFlagBitsKHR swaps width and height.
bool is_quarter_turn(Value transform);

/// A VkImageSubresourceRange or VkImageSubresourceLayers, whose counts may be `unused`.
Subresources read_subresources(Value range);

/// `part`, cut to what the image has.
ImageView view_of(const std::shared_ptr<Image>& image, Subresources part);

/// The members that take `args` each serve the Vulkan call of that name.
struct Images {
    ObjectTable<std::shared_ptr<Image>> images{"image"};
    ObjectTable<ImageView> views{"image view"};
    ObjectTable<Image> swapchains{"swapchain"};  ///< the pattern of its images

    void create_image(Value args);
    void create_image_view(Value args);
    void create_swapchain(Value args);
    void get_swapchain_images(Value args);
};

}  // namespace tilecost::vulkan
