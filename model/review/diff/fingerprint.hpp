#pragma once

#include <cstdint>
#include <string_view>

namespace tilecost::diffing {

/// A hash that is the same on every machine. It only proposes matches, so a collision cannot misprice.
class Fingerprint {
  public:
    template <class Number>
    Fingerprint& add(Number number) {
        value_ = (value_ ^ static_cast<std::uint64_t>(number)) * 0x9E3779B97F4A7C15U;
        value_ ^= value_ >> 29U;
        return *this;
    }

    Fingerprint& add_text(std::string_view text) {
        for (const char letter : text) add(static_cast<unsigned char>(letter));
        return add(text.size());
    }

    [[nodiscard]] std::uint64_t value() const { return value_; }

  private:
    /// Not a small number: adding that number would give 0, which stays 0 however many zeros follow.
    std::uint64_t value_ = 0xCBF29CE484222325U;
};

}  // namespace tilecost::diffing
