#include "model/review/diff/difference_list.hpp"

#include <fmt/format.h>

#include <cstdlib>

namespace tilecost::diffing {

std::string value_text(const std::string& text) {
    return text;
}

std::string value_text(bool flag) {
    return flag ? "true" : "false";
}

std::string value_text(std::uint32_t count) {
    return std::to_string(count);
}

std::string value_text(Bytes bytes) {
    return std::to_string(bytes);
}

std::string value_text(double number) {
    return fmt::format("{}", number);
}

std::string value_text(const Format* format) {
    return std::string(format->name);
}

std::string value_text(Extent size) {
    return fmt::format("{}x{}", size.width, size.height);
}

std::string value_text(const Rect& area) {
    return value_text(area.size) +
           (area.x != 0 || area.y != 0 ? fmt::format(" at {},{}", area.x, area.y) : "");
}

std::string value_text(const Range& range) {
    const auto span = [](const char* unit, std::int64_t first, std::int64_t count) {
        return count == 1 ? fmt::format("{} {}", unit, first)
                          : fmt::format("{}s {} to {}", unit, first, first + count - 1);
    };
    const std::string mips = span("mip", range.mip, range.mip_count);
    return range.slice == Range::every_layer ? mips
                                             : mips + " " + span("slice", range.slice, range.slice_count);
}

bool follows_resolution(const Sides<Extent>& size, const Sides<Extent>& resolution) {
    // Each side may have been rounded by up to a pixel.
    const auto in_proportion = [&](std::uint32_t Extent::*side) {
        const std::int64_t old_screen = resolution.was.*side;
        const std::int64_t new_screen = resolution.now.*side;
        return std::abs(size.was.*side * new_screen - size.now.*side * old_screen) <= old_screen + new_screen;
    };
    return resolution.was != resolution.now && in_proportion(&Extent::width) &&
           in_proportion(&Extent::height);
}

}  // namespace tilecost::diffing
