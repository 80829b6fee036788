#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "model/cost/bill.hpp"

namespace tilecost::html {

/// One thing that happens to a resource in a pass: a transfer, or something free that explains why there is
/// none.
struct Mark {
    PassId pass{};
    ResourceId resource{};
    std::string_view kind;  ///< a key of MARK_KINDS in model.js
    std::string why;
    const Transfer* transfer = nullptr;
};

/// By pass, and within one in the order in which things happen. Every use has at least one.
std::vector<Mark> marks_of(const Frame& frame, const PricedPlan& priced);

}  // namespace tilecost::html
