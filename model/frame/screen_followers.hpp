#pragma once

#include <optional>

#include "model/frame/frame.hpp"

// Which fixed sizes change with the resolution. An author's never do, unless the frame says so. A tool sees
// only pixels, so it is decided once, on import, and frame files and baselines keep the answer.
namespace tilecost {

/// Where a tool observed the sizes, states `follows_screen` for each fixed size that lacks it. Importers call
/// it last, once the resolution and the passes are known.
void state_screen_followers(Frame& frame);

/// The same, but `known` goes over what the frame states, and over the textures that are attached with those.
void restate_screen_followers(Frame& frame, const Table<ResourceId, std::optional<bool>>& known);

/// All that baselines of price model 1 were made by: the screen's shape, but for a square power of two.
bool follows_by_shape_alone(Extent size, Extent screen);

/// `size` where the screen goes from `from` to `to`.
Extent rescaled(Extent size, Extent from, Extent to);

}  // namespace tilecost
