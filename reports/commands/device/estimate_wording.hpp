#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "model/device/device.hpp"
#include "model/device/estimate.hpp"
#include "model/review/finding.hpp"
#include "reports/tree/report.hpp"

// Plain text, not yet escaped for any format. `plan` is the one that the estimate was made from.

namespace tilecost {

struct WordedFigure {
    std::string_view key;  ///< in the device file
    std::string_view title;
    std::string value;
    Basis basis;
};

/// The figures that the device has. Those of compression are left out where it has none or `compression` is
/// off, since no estimate then rests on them.
std::vector<WordedFigure> worded_figures(const Device& device, Compression compression);

/// "0.47 (0.37 to 0.52)", or "1" where there is no range.
std::string spread_text(const Spread& spread);

/// "Arm Mali-G76 with AFBC", "Arm Mali-G76, compression off"
std::string device_choice_text(const DeviceChoice& choice);

/// "about 45.2 MB (38.0 MB to 49.1 MB)"
std::string estimated_size_text(const EstimatedBytes& estimated, Units units);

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
