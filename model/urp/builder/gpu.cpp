#include "model/urp/builder/gpu.hpp"

namespace tilecost::urp {

const Formats& formats() {
    static const Formats all;
    return all;
}

const Format* Gpu::depth_format(std::int32_t chosen) const {
    if (chosen == 0) return depth;
    const Format* format = find_unity_format(chosen);
    const bool has_24_bits = format == formats().d24 || format == formats().d24_s8;
    const bool renders =
        format != nullptr && format->is_depth() && format != formats().d16_s8 && !(metal && has_24_bits);
    return renders ? format : nullptr;
}

Gpu gpu_of(const Settings& settings) {
    Gpu gpu;
    gpu.gles = settings.target == Target::AndroidGles;
    gpu.metal = settings.target == Target::IosMetal || settings.target == Target::IosMetal32;
    gpu.headset = settings.target == Target::Quest;
    if (gpu.gles) gpu.platform = Platform::AndroidGles;
    if (gpu.metal)
        gpu.platform = settings.target == Target::IosMetal ? Platform::IosMetal : Platform::IosMetal32;
    gpu.depth = gpu.metal ? formats().d32_s8 : formats().d24_s8;
    gpu.shadow = gpu.metal ? formats().d32 : formats().d24;
    // URP takes two channels only on Arm's GPUs.
    gpu.smaa_edges = gpu.metal || gpu.headset ? formats().rgba8 : formats().rg8;

    const EngineAnswers& stated = settings.device;
    gpu.max_samples = stated.max_samples.value_or(gpu.headset ? 4 : 8);
    gpu.msaa_backbuffer = stated.msaa_backbuffer.value_or(true);
    gpu.auto_resolve = stated.auto_resolve.value_or(!gpu.metal);
    gpu.depth_resolve =
        stated.depth_resolve.value_or(!gpu.gles) && stated.stencil_resolve.value_or(!gpu.gles);
    gpu.shader_resolve = stated.shader_resolve.value_or(gpu.headset);
    gpu.backbuffer_with_textures = stated.backbuffer_with_textures.value_or(!gpu.gles);
    return gpu;
}

}  // namespace tilecost::urp
