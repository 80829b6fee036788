#pragma once

#include <optional>

#include "model/compiler/plan_checker.hpp"

namespace tilecost {

/// Why the frame's picture does not reach the screen: nothing draws on the screen, the plan does not store
/// it, or the main scene is drawn on a texture that nothing hands on.
std::optional<LostContent> find_lost_picture(const Frame& frame, const Plan& shipped);

}  // namespace tilecost
