#pragma once

#include <vector>

#include "model/urp/feature_costs.hpp"

namespace tilecost::urp {

/// Largest first, without savings. `volume` is for `undeclared_by_pass`.
std::vector<FeatureCost> feature_shares(const Frame& frame, const Bill& bill, const Volume& volume);

}  // namespace tilecost::urp
