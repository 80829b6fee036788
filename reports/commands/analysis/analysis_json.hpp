#pragma once

#include "model/cost/bill.hpp"
#include "model/device/estimate.hpp"
#include "model/frame/what_if.hpp"
#include "reports/printers/json_writer.hpp"

// The parts of `analyze`'s JSON that the other commands' have too.

namespace tilecost {

/// A report's `frame`: name, resolution, fps, msaa, compiler, platform, and `graphs`, `origin` and
/// `assumptions` where it has any.
Json frame_summary_json(const Frame& frame);

/// A row a what-if: option, value, changed (names, or a setting's old value), message.
Json what_ifs_json(const std::vector<WhatIfEffect>& effects);

/// A report on one frame, with its `version`, `frame`, `units` and `what_ifs` written.
JsonWriter begin_frame_report(const Frame& frame, Units units, const std::vector<WhatIfEffect>& effects);

/// The bytes by kind and direction, and `bytes_per_second`.
Json totals_json(const Frame& frame, const Totals& totals);

/// allocated_bytes, peak_bytes, memoryless_bytes
Json memory_json(const Memory& memory);

/// The member `key`: a report's `before` or `after`, or a diff's `old` or `new`. `estimate` is of this plan,
/// or null.
void write_priced_plan(JsonWriter& writer, std::string_view key, const Frame& frame, const PricedPlan& priced,
                       const Estimate* estimate = nullptr);

}  // namespace tilecost
