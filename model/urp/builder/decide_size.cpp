#include <algorithm>
#include <cmath>

#include "model/urp/builder/decisions.hpp"

namespace tilecost::urp {
namespace {

/// The pixels between a viewport's edges, which are rounded to the nearest, ties to even.
std::uint32_t covered_length(std::uint32_t length, double start, double part) {
    const auto whole = static_cast<float>(length);
    const auto edge = [&](float at) { return std::nearbyint(std::clamp(at, 0.0F, 1.0F) * whole); };
    const auto from = static_cast<float>(start);
    return static_cast<std::uint32_t>(edge(from + static_cast<float>(part)) - edge(from));
}

Extent covered_extent(Extent screen, const Camera& camera) {
    return {covered_length(screen.width, camera.viewport_x, camera.viewport_width),
            covered_length(screen.height, camera.viewport_y, camera.viewport_height)};
}

/// Automatic picks Nearest-Neighbor where every pixel becomes a whole number of pixels.
Upscaling automatic_filter(float scale, Extent pixel) {
    const float factor = 1 / scale;
    const auto whole = static_cast<std::uint32_t>(factor);
    const bool divides =
        factor == std::floor(factor) && whole > 0 && pixel.width % whole == 0 && pixel.height % whole == 0;
    return divides ? Upscaling::Nearest : Upscaling::Bilinear;
}

void decide_sizes(StackPlan& stack) {
    const Settings& settings = stack.settings;
    const Camera& camera = *stack.base().camera;
    const bool pinned = stack.base().allowed.tile_only && !stack.xr;
    stack.scale = static_cast<float>(settings.asset.render_scale);
    if (std::abs(1 - stack.scale) < 0.05F || pinned) stack.scale = 1;

    const Extent unscaled =
        camera.has_target() ? Extent{camera.target_width, camera.target_height} : settings.resolution;
    stack.screen = stack.xr ? Extent{scaled_length(unscaled.width, stack.scale),
                                     scaled_length(unscaled.height, stack.scale)}
                            : unscaled;
    stack.pixel = covered_extent(stack.screen, camera);
    stack.render = scaled_extent(stack.pixel, stack.xr ? 1 : stack.scale);
    stack.full = camera.viewport_x == 0 && camera.viewport_y == 0 && camera.viewport_width >= 1 &&
                 camera.viewport_height >= 1;
    stack.dynamic = stack.xr ? stack.full : camera.dynamic_resolution;

    stack.filter = settings.asset.upscaling;
    if (stack.filter == Upscaling::Automatic || pinned || (stack.filter == Upscaling::Stp && stack.gpu.gles))
        stack.filter = automatic_filter(stack.scale, covered_extent(unscaled, camera));
    const bool always_upscales = stack.filter == Upscaling::Fsr || stack.filter == Upscaling::Stp;
    stack.scaling = stack.scale > 1                      ? Scaling::Down
                    : stack.scale < 1 || always_upscales ? Scaling::Up
                                                         : Scaling::None;
}

void decide_formats(StackPlan& stack) {
    const Settings& settings = stack.settings;
    const Camera& camera = *stack.base().camera;
    stack.hdr = settings.asset.hdr && camera.hdr && stack.base().allowed.hdr;
    stack.ldr_format = settings.player.linear ? formats().rgba8_srgb : formats().rgba8;
    const bool wide = settings.asset.hdr_64_bits || settings.player.preserve_alpha;
    stack.color_format = !stack.hdr ? stack.ldr_format
                         : wide     ? formats().rgba16_float
                                    : formats().rgb11_float;
    if (camera.has_target()) {
        const Format* own = find_unity_format(camera.target_color_format);
        const bool is_color = own != nullptr && own->aspect == Aspect::Color && !own->is_compressed();
        stack.color_format = is_color ? own : stack.ldr_format;
    }
    if (stack.base().allowed.msaa && (camera.msaa || stack.xr) && settings.asset.msaa > 1)
        stack.samples = std::min(camera.has_target() ? camera.target_samples : settings.asset.msaa,
                                 stack.gpu.max_samples);
}

}  // namespace

std::uint32_t scaled_length(std::uint32_t length, float scale) {
    return static_cast<std::uint32_t>(static_cast<float>(length) * scale);
}

Extent scaled_extent(Extent size, float scale) {
    return {std::max(1U, scaled_length(size.width, scale)), std::max(1U, scaled_length(size.height, scale))};
}

Extent divided_extent(Extent size, std::uint32_t divisor) {
    return {std::max(1U, size.width / divisor), std::max(1U, size.height / divisor)};
}

void decide_size_and_format(StackPlan& stack) {
    const Camera& camera = *stack.base().camera;
    stack.xr = stack.gpu.headset && camera.allow_xr && !camera.has_target();
    stack.layers = stack.xr && stack.settings.xr.multiview ? 2 : 1;
    decide_sizes(stack);
    decide_formats(stack);
    stack.anti_aliasing = stack.stp()                      ? AntiAliasing::Taa
                          : stack.base().allowed.tile_only ? AntiAliasing::None
                                                           : camera.anti_aliasing;
}

}  // namespace tilecost::urp
