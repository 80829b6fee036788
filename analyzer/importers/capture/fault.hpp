#pragma once

#include <fmt/format.h>

#include <cstddef>
#include <stdexcept>
#include <string>
#include <string_view>

#include "model/base/input_error.hpp"

namespace tilecost::capture {

inline constexpr const char* convert_again =
    "Convert the capture again, with the version of the tool that recorded it, and do not edit the result.";

/// An InputError that does not know its place yet.
class Fault : public std::runtime_error {
  public:
    /// `fix` is a literal.
    explicit Fault(const std::string& cause, const char* fix = convert_again)
        : std::runtime_error(cause), fix_(fix) {}

    [[nodiscard]] Fault in_call(const std::string& call) const { return Fault(call + ": " + what(), fix_); }
    [[nodiscard]] InputError at(const Place& place) const { return {place, what(), fix_}; }

  private:
    const char* fix_;
};

[[noreturn]] inline void refuse_over_limit(std::size_t limit, std::string_view what) {
    throw Fault(fmt::format("The capture is over the limit of {} {}.", limit, what),
                "Capture one ordinary frame, after the program has finished loading.");
}

/// A count that the input may not drive past its limit.
class Allowance {
  public:
    /// `what` is a plural literal, such as "passes in a frame".
    Allowance(std::size_t limit, const char* what) : limit_(limit), what_(what) {}

    void spend(std::size_t amount) {
        if (amount > limit_ - spent_) refuse_over_limit(limit_, what_);
        spent_ += amount;
    }
    void refund(std::size_t amount) { spent_ -= amount; }

  private:
    std::size_t limit_;
    std::size_t spent_ = 0;
    const char* what_;
};

}  // namespace tilecost::capture
