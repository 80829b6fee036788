#pragma once

#include <string>

#include "model/review/gate/baseline.hpp"

namespace tilecost {

/// The baseline file. The same frames give the same bytes, with a pass on a line where it fits.
std::string baseline_json(const Baseline& baseline);

}  // namespace tilecost
