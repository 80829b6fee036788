#pragma once

#include <vector>

#include "model/advice/survey.hpp"

namespace tilecost::advice {

/// The textures that can only shrink together. Each list is ascending.
struct SizeFamilies {
    /// The target of the main scene, unless the scene cannot be scaled.
    std::optional<ResourceId> scene;
    /// What the scene's scale sizes: its attachments, the textures that carry it to the screen, and the
    /// effects that follow it.
    std::vector<ResourceId> scaled;
    /// Passes that draw on the backbuffer with the scene's depth, and so need another once it is scaled.
    std::vector<PassId> overlays;
    /// Each effect with all its steps, such as a bloom pyramid or a shadow map.
    std::vector<std::vector<ResourceId>> effects;
};

SizeFamilies size_families(const Survey& survey);

}  // namespace tilecost::advice
