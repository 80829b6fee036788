#pragma once

#include <vector>

#include "model/review/diff/change.hpp"
#include "model/review/diff/comparison.hpp"

// What differs between two matched things. What merely follows the frame's resolution or MSAA setting is
// left out.
namespace tilecost::diffing {

std::vector<Difference> pass_differences(const Comparison& both, Sides<PassId> pass);

std::vector<Difference> resource_differences(const Comparison& both, Sides<ResourceId> resource);

}  // namespace tilecost::diffing
