#pragma once

#include <fmt/format.h>

#include <vector>

#include "reports/commands/analysis/notices.hpp"
#include "reports/wording/amounts.hpp"

namespace tilecost {

/// What every report ends with: its scope, that raw bytes are not measurements, and its units.
inline void add_closing_notices(std::vector<Notice>& list, Units units, bool has_estimates) {
    list.push_back({"Scope", scope_text()});
    if (!has_estimates) {
        list.push_back(
            {"Raw bytes",
             "Bytes are computed, not measured, and raw. Phones compress many: --device adds an estimate."});
    }
    list.push_back({"Units", fmt::format("Units are {}: {}.", units_name(units), units_text(units))});
}

}  // namespace tilecost
