#pragma once

#include <cstdint>
#include <memory>
#include <optional>

#include "analyzer/importers/capture/calls.hpp"
#include "analyzer/importers/capture/trace.hpp"

namespace tilecost::capture::vulkan {

inline constexpr Constant undefined_layout{0, "VK_IMAGE_LAYOUT_UNDEFINED"};
inline constexpr Constant color_aspect{1, "VK_IMAGE_ASPECT_COLOR_BIT"};
inline constexpr Constant depth_aspect{2, "VK_IMAGE_ASPECT_DEPTH_BIT"};
inline constexpr Constant stencil_aspect{4, "VK_IMAGE_ASPECT_STENCIL_BIT"};

Extent read_extent(CallValue extent);
Rect read_rect(CallValue rect);

std::uint32_t read_samples(CallValue samples);

/// Whether a VkSurfaceTransformFlagBitsKHR swaps width and height.
bool is_quarter_turn(CallValue transform);

/// A VkImageSubresourceRange or VkImageSubresourceLayers, whose counts may be `unused`.
Subresources read_subresources(CallValue range);

/// The members that take `args` each serve the Vulkan call of that name.
struct Images {
    ObjectTable<std::shared_ptr<Image>> images;
    ObjectTable<ImageView> views;

    void create_image(CallValue args);
    void create_image_view(CallValue args);
    void create_swapchain(CallValue args);
    void get_swapchain_images(CallValue args);
    void get_surface_capabilities(CallValue args);
    void create_xr_swapchain(CallValue args);
    void enumerate_xr_images(CallValue args);
    void copy_on_host(CallValue args);
    void get_view_handle(CallValue args);
    void bind_memory(CallValue args);

    /// Whether the latest swapchain is turned otherwise than its surface now is.
    [[nodiscard]] bool is_turned_by_compositor();

  private:
    void add_swapchain_image(const Image& pattern, Handle handle);

    ObjectTable<Image> swapchains_;  ///< the pattern of its images
    ObjectTable<Image> xr_swapchains_;
    ObjectTable<std::uint32_t> surface_turns_;
    Handle surface_ = 0;
    std::optional<std::uint32_t> swapchain_turns_;
};

}  // namespace tilecost::capture::vulkan
