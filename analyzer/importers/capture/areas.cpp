#include "analyzer/importers/capture/areas.hpp"

#include <algorithm>
#include <cmath>

#include "model/base/limits.hpp"

namespace tilecost::capture {
namespace {

Rect rect_of_edges(std::uint64_t left, std::uint64_t top, std::uint64_t right, std::uint64_t bottom) {
    if (right <= left || bottom <= top) return {};
    const auto narrow = [](std::uint64_t value) {
        return static_cast<std::uint32_t>(std::min<std::uint64_t>(value, 0xFFFF'FFFF));
    };
    return {narrow(left), narrow(top), {narrow(right - left), narrow(bottom - top)}};
}

}  // namespace

Rect rect_between(double x0, double y0, double x1, double y1) {
    const auto edge = [](double at) {
        return at > 0 ? static_cast<std::uint64_t>(std::min<double>(at, limits::side_pixels)) : 0;
    };
    return rect_of_edges(edge(std::min(x0, x1)), edge(std::min(y0, y1)), edge(std::ceil(std::max(x0, x1))),
                         edge(std::ceil(std::max(y0, y1))));
}

Rect intersection(const Rect& a, const Rect& b) {
    return rect_of_edges(std::max(a.x, b.x), std::max(a.y, b.y), std::min(right_of(a), right_of(b)),
                         std::min(bottom_of(a), bottom_of(b)));
}

Rect box_around(const Rect& a, const Rect& b) {
    if (is_empty(a) || is_empty(b)) return is_empty(a) ? b : a;
    return rect_of_edges(std::min(a.x, b.x), std::min(a.y, b.y), std::max(right_of(a), right_of(b)),
                         std::max(bottom_of(a), bottom_of(b)));
}

}  // namespace tilecost::capture
