#pragma once

#include "model/advice/advice.hpp"
#include "reports/printers/json_writer.hpp"

namespace tilecost {

/// One element of a report's `fixes`.
Json fix_json(const Frame& frame, const Fix& fix);

}  // namespace tilecost
