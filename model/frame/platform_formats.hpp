#pragma once

#include "model/frame/format.hpp"
#include "model/frame/target.hpp"

namespace tilecost {

/// False where the platform's API has no such format. Apple's GPUs have no 24-bit depth: Metal offers
/// Depth24Unorm_Stencil8 only on a Mac, and 16-bit depth only without a stencil.
inline bool has_format(Platform platform, const Format& format) {
    const bool is_ios = platform == Platform::IosMetal || platform == Platform::IosMetal32;
    return !is_ios || !(format.name.starts_with("D24_") || format.name == "D16_UNorm_S8_UInt");
}

}  // namespace tilecost
