#pragma once

#include "model/advice/advice.hpp"

namespace tilecost::advice {

/// Gives each fix its `rank`, and leaves the list in its order. One that saves less than a thousandth of the
/// frame comes last in its group.
void rank_for_reading(Advice& advice);

}  // namespace tilecost::advice
