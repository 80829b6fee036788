#pragma once

#include <optional>
#include <string>

#include "model/base/bytes.hpp"
#include "model/frame/frame.hpp"
#include "reports/tree/report_table.hpp"

// Whether a cost is a lot. Arm gives the only published figure: a game can sustain about 100 MB a frame at
// 60 fps, for the whole GPU and after compression. It is a limit on power, so faster memory does not raise
// it.

namespace tilecost {

struct PhoneLoad {
    std::string percent;  ///< "58%"
    std::string basis;    ///< a few words on what is compared
    std::string text;     ///< sentences
    Tone tone = Tone::Plain;
};

/// Arm's figure, a second. It is a round number, so it is taken in the report's own units.
Bytes phone_guide_per_second(Units units);

/// "Arm's guide of 100 MB a frame at 60 fps"
std::string phone_guide_text();

/// `bytes` are a frame's: a device's estimate, or else raw. None on a desktop.
std::optional<PhoneLoad> phone_load(const Frame& frame, Bytes bytes, bool is_estimate, Units units);

}  // namespace tilecost
