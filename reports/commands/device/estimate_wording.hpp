#pragma once

#include <optional>
#include <string>
#include <vector>

#include "model/device/estimate.hpp"
#include "model/review/finding.hpp"
#include "reports/tree/notice.hpp"

// Plain text, not yet escaped for any format. `plan` is the one that the estimate was made from.
namespace tilecost {

/// "Arm Mali-G76 with AFBC", "Arm Mali-G76, compression off"
std::string device_choice_text(const DeviceChoice& choice);

/// "about 45.2 MB (38.0 MB to 49.1 MB)"
std::string estimated_size_text(const EstimatedBytes& estimated, Units units);

/// "about 260 mW (190 to 310)"
std::string power_text(const Spread& milliwatts);

/// "Estimate for Arm Mali-G76 with AFBC: about 45.2 MB (38.0 MB to 49.1 MB) a frame, 2.65 GB/s, and about
/// 260 mW (190 to 310) of DRAM power."
std::string estimate_sentence(const Frame& frame, const Estimate& estimate, Units units);

/// Sentences on what the estimates of a device rest on: its measurements, and the figures that are assumed.
/// A report that shows an estimate shows these, or `device_notices`, which ends with them.
std::vector<std::string> device_caveats(const DeviceChoice& choice);

/// A handful, however large the frame; warnings first. Their rules are "over_tile_budget",
/// "stays_uncompressed", "bins", "direct_mode" and "estimate_basis".
std::vector<Notice> device_notices(const Frame& frame, const Plan& plan, const Estimate& estimate,
                                   Units units);

/// "compressed (AFBC)", "raw: multisampled"
std::string packing_text(Packing packing, const Device& device);

}  // namespace tilecost
