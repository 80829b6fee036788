#pragma once

#include <span>
#include <vector>

#include "model/urp/build_frame.hpp"
#include "model/urp/builder/decisions.hpp"

namespace tilecost::urp {

/// Says which settings URP ignores or changes, each once.
std::vector<Remark> remarks_on(const Settings& settings, std::span<const StackPlan> stacks);

}  // namespace tilecost::urp
