#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "model/device/device.hpp"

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

/// "256 bits a pixel"
std::string color_bits_text(std::uint32_t bits, const ColorBudget& budget);

}  // namespace tilecost
