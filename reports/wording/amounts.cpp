#include "reports/wording/amounts.hpp"

#include <fmt/format.h>

#include <cstdlib>

namespace tilecost {
namespace {

double amount_in(Bytes bytes, Bytes unit) {
    return static_cast<double>(bytes) / static_cast<double>(unit);
}

}  // namespace

std::string size_text(Bytes bytes, Units units) {
    if (std::abs(bytes) < kilobyte(units)) return fmt::format("{} B", bytes);
    if (std::abs(bytes) < megabyte(units) / 10)
        return fmt::format("{:.1f} KB", amount_in(bytes, kilobyte(units)));
    return fmt::format("{:.1f} MB", amount_in(bytes, megabyte(units)));
}

std::string size_change_text(Bytes bytes, Units units) {
    return (bytes > 0 ? "+" : "") + size_text(bytes, units);
}

std::string rate_text(Bytes bytes_per_second, Units units) {
    const Bytes size = std::abs(bytes_per_second);
    if (size >= gigabyte(units))
        return fmt::format("{:.2f} GB/s", amount_in(bytes_per_second, gigabyte(units)));
    if (size < 10 * megabyte(units)) return size_text(bytes_per_second, units) + "/s";
    return fmt::format("{:.0f} MB/s", amount_in(bytes_per_second, megabyte(units)));
}

std::string rate_change_text(Bytes bytes_per_second, Units units) {
    return (bytes_per_second > 0 ? "+" : "") + rate_text(bytes_per_second, units);
}

std::string units_text(Units units) {
    return fmt::format("1 MB is {} bytes", grouped_digits(megabyte(units)));
}

std::string grouped_digits(std::int64_t number) {
    std::string text = std::to_string(number);
    const std::size_t sign = number < 0 ? 1 : 0;
    for (std::size_t end = text.size(); end > sign + 3;) text.insert(end -= 3, ",");
    return text;
}

std::string factors_text(const Frame& frame, const Transfer& transfer) {
    const Factors& factors = transfer.factors;
    const Resource& resource = frame.resources[transfer.resource];
    std::string text = resource.is_buffer ? grouped_digits(factors.pixel_bytes) + " B"
                                          : fmt::format("{}x{}{} x {} B", factors.width, factors.height,
                                                        resource.format->is_compressed() ? " blocks" : "",
                                                        factors.pixel_bytes);
    if (factors.layers != 1) text += fmt::format(" x {} layers", factors.layers);
    if (factors.samples != 1) text += fmt::format(" x {} samples", factors.samples);
    if (factors.coverage != 1) text += fmt::format(" x {:.4g} coverage", factors.coverage);
    return text;
}

}  // namespace tilecost
