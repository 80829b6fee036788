#pragma once

#include <cstdint>

#include "model/frame/format.hpp"
#include "model/frame/target.hpp"
#include "model/urp/settings.hpp"

namespace tilecost::urp {

/// The formats that URP names, looked up once.
struct Formats {
    const Format* r8 = find_format("R8_UNorm");
    const Format* r8_uint = find_format("R8_UInt");
    const Format* r16 = find_format("R16_UNorm");
    const Format* r16_uint = find_format("R16_UInt");
    const Format* r16_float = find_format("R16_SFloat");
    const Format* r32_uint = find_format("R32_UInt");
    const Format* r32_float = find_format("R32_SFloat");
    const Format* rg8 = find_format("R8G8_UNorm");
    const Format* rg16_float = find_format("R16G16_SFloat");
    const Format* rgba8 = find_format("R8G8B8A8_UNorm");
    const Format* rgba8_srgb = find_format("R8G8B8A8_SRGB");
    const Format* rgba8_snorm = find_format("R8G8B8A8_SNorm");
    const Format* bgra8 = find_format("B8G8R8A8_UNorm");
    const Format* rgb10_a2 = find_format("A2B10G10R10_UNormPack32");
    const Format* rgb11_float = find_format("B10G11R11_UFloatPack32");
    const Format* rgba16_float = find_format("R16G16B16A16_SFloat");
    const Format* d16 = find_format("D16_UNorm");
    const Format* d16_s8 = find_format("D16_UNorm_S8_UInt");
    const Format* d24 = find_format("D24_UNorm");
    const Format* d24_s8 = find_format("D24_UNorm_S8_UInt");
    const Format* d32 = find_format("D32_SFloat");
    const Format* d32_s8 = find_format("D32_SFloat_S8_UInt");
};
const Formats& formats();

/// What the engine tells URP about the GPU. What an answer does is Unity's behaviour; which answer a device
/// gives is assumed, and none was read from one.
struct Gpu {
    Platform platform = Platform::AndroidVulkan;
    bool gles = false;
    bool metal = false;
    bool headset = false;
    const Format* depth = nullptr;
    const Format* shadow = nullptr;
    const Format* smaa_edges = nullptr;
    std::uint32_t max_samples = 8;
    bool msaa_backbuffer = true;
    bool auto_resolve = true;
    bool depth_resolve = true;
    bool shader_resolve = false;
    bool backbuffer_with_textures = true;

    [[nodiscard]] bool explicit_resolve() const { return !auto_resolve && !metal; }
    [[nodiscard]] bool msaa_copy() const { return !(gles && auto_resolve); }
    /// For a renderer's choice of depth format, by its GraphicsFormat value. Null if it cannot render to it.
    [[nodiscard]] const Format* depth_format(std::int32_t chosen) const;
};

Gpu gpu_of(const Settings& settings);

}  // namespace tilecost::urp
