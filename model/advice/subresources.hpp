#pragma once

#include "model/advice/survey.hpp"

// The survey's questions, asked of some mips and layers rather than of a whole resource.
namespace tilecost::advice {

bool contains(const Resource& resource, const Range& outer, const Range& inner);

/// Whether nothing is left of what `view` held before the touch.
bool replaces(const Frame& frame, const Touch& touch, const View& view);

// Each of these gives up after `subresource_window` touches of other mips and layers, and returns the one
// that it has reached. Null means that there is none.
const Touch* next_touch(const Survey& survey, const View& view, PassId pass);
const Touch* previous_touch(const Survey& survey, const View& view, PassId pass);

}  // namespace tilecost::advice
