#pragma once

#include <vector>

#include "model/frame/frame.hpp"

// Plans between the unoptimized and the compiled one. Their prices split the saving into steps.
namespace tilecost {

/// The unoptimized plan of the passes that are not in `culled`.
Plan unoptimized_plan(const Frame& frame, std::vector<PassId> culled);

/// Culled, and with the rule set's actions, but no pass joins another unless it did so in a capture.
Plan unmerged_plan(const Frame& frame);

/// `frame.captured`, naming the pass that wrote what each attachment loads and the one that next reads what
/// it stores.
Plan captured_with_causes(const Frame& frame);

}  // namespace tilecost
