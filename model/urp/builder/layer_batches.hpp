#pragma once

#include <array>
#include <vector>

#include "model/urp/builder/switches.hpp"
#include "model/urp/settings.hpp"

namespace tilecost::urp {

inline constexpr std::size_t blend_style_count = 4;

/// Neighbouring sorting layers that the same 2D lights reach, which the 2D renderer draws in one pass.
struct LayerBatch {
    bool lit = false;
    std::array<bool, blend_style_count> styles{};
    bool normal_maps = false;
    bool volumetric = false;
    bool holds_bound = false;  ///< the Camera Sorting Layer Texture is copied after it
    bool ends_at_bound = false;
};

/// Back to front.
std::vector<LayerBatch> layer_batches(const Scene& scene, const Renderer& renderer, const Switches& rules);

}  // namespace tilecost::urp
