#pragma once

#include <optional>
#include <string>

#include "model/base/bytes.hpp"
#include "model/frame/frame.hpp"
#include "reports/tree/report_table.hpp"

// Whether a cost is a lot, against the only published figure: `sustainable_bytes`.

namespace tilecost {

struct PhoneLoad {
    std::string percent;  ///< "58%"
    std::string basis;    ///< a few words on what is compared
    std::string text;     ///< sentences
    Tone tone = Tone::Plain;
};

struct FrameLoad {
    Bytes bytes = 0;
    bool is_estimate = false;  ///< a device's; else raw
    bool is_lower_bound = false;
};

/// None on a desktop.
std::optional<PhoneLoad> phone_load(const Frame& frame, FrameLoad load, Units units);

}  // namespace tilecost
