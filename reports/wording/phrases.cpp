#include "reports/wording/phrases.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cstdlib>

namespace tilecost {

std::string capitalized(std::string_view text) {
    std::string result(text);
    if (!result.empty() && result[0] >= 'a' && result[0] <= 'z')
        result[0] = static_cast<char>(result[0] - 'a' + 'A');
    return result;
}

std::string extent_text(Extent extent) {
    return fmt::format("{}x{}", extent.width, extent.height);
}

std::string counted(std::size_t count, std::string_view one, std::string_view many) {
    return fmt::format("{} {}", grouped_digits(static_cast<std::int64_t>(count)), count == 1 ? one : many);
}

std::string listed(std::span<const std::string> names, std::size_t most) {
    const std::size_t shown = names.size() == most + 1 ? names.size() : std::min(names.size(), most);
    std::string text;
    for (std::size_t i = 0; i < shown; ++i) {
        if (i > 0) text += i + 1 == names.size() ? " and " : ", ";
        text += names[i];
    }
    return shown == names.size() ? text : text + " and " + counted(names.size() - shown, "more", "more");
}

std::string joined(std::span<const std::string> parts, std::string_view separator) {
    return fmt::format("{}", fmt::join(parts, separator));
}

std::string file_and_line(const std::string& file, std::uint32_t line) {
    return file.empty() || line == 0 ? file : fmt::format("{}:{}", file, line);
}

std::string percent_text(Bytes part, Bytes whole) {
    const double percent = 100 * static_cast<double>(part) / static_cast<double>(whole);
    if (percent > 0 && percent <= 0.5) return "<1%";
    if (percent >= 99.5 && part < whole) return ">99%";
    return fmt::format("{:.0f}%", percent);
}

std::string size_text(Bytes bytes, Units units) {
    if (std::abs(bytes) < kilobyte(units)) return fmt::format("{} B", bytes);
    if (std::abs(bytes) < megabyte(units) / 10)
        return fmt::format("{:.1f} KB", share_of(bytes, kilobyte(units)));
    return fmt::format("{:.1f} MB", share_of(bytes, megabyte(units)));
}

std::string size_change_text(Bytes bytes, Units units) {
    return (bytes > 0 ? "+" : "") + size_text(bytes, units);
}

std::string rate_text(Bytes bytes_per_second, Units units) {
    const Bytes size = std::abs(bytes_per_second);
    if (size >= gigabyte(units))
        return fmt::format("{:.2f} GB/s", share_of(bytes_per_second, gigabyte(units)));
    if (size < 10 * megabyte(units)) return size_text(bytes_per_second, units) + "/s";
    return fmt::format("{:.0f} MB/s", share_of(bytes_per_second, megabyte(units)));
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
