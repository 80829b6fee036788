#pragma once

#include <span>

#include "model/advice/advice.hpp"
#include "reports/tree/report_table.hpp"

namespace tilecost {

/// "Fixes", a row a fix. Keys: rank, fix, safety, saving_bytes, saving_bytes_per_second, share, how,
/// condition, kind, pass, resource, source. Savings overlap: never total them, show `avoidable_text`.
ReportTable fixes_table(const Frame& frame, const Advice& advice);

/// The same for some of `advice.fixes`, such as `top_fixes(advice)`.
ReportTable fixes_table(const Frame& frame, const Advice& advice, std::span<const Fix* const> fixes);

}  // namespace tilecost
