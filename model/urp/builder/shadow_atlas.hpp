#pragma once

#include <cstdint>

#include "model/urp/builder/decisions.hpp"

namespace tilecost::urp {

/// The texture for the shadows of spot and point lights is only as large as its tiles need.
struct ShadowAtlas {
    std::uint32_t tiles = 0;
    std::uint32_t divisor = 1;  ///< by which each tile's side shrank to fit
    Extent size;
};

bool additional_shadows_on(const StackPlan& stack, const CameraPlan& plan);

/// It has no tiles if the camera draws no such shadows.
ShadowAtlas shadow_atlas(const StackPlan& stack, const CameraPlan& plan);

}  // namespace tilecost::urp
