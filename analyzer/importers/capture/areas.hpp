#pragma once

#include <cstdint>

#include "model/frame/subresource.hpp"

namespace tilecost::capture {

inline bool is_empty(const Rect& rect) {
    return rect.size.width == 0 || rect.size.height == 0;
}

inline std::uint64_t right_of(const Rect& rect) {
    return std::uint64_t{rect.x} + rect.size.width;
}

inline std::uint64_t bottom_of(const Rect& rect) {
    return std::uint64_t{rect.y} + rect.size.height;
}

inline bool contains(const Rect& outer, const Rect& inner) {
    return outer.x <= inner.x && outer.y <= inner.y && right_of(outer) >= right_of(inner) &&
           bottom_of(outer) >= bottom_of(inner);
}

/// The whole pixels between two opposite corners, cut to what any image could have.
Rect rect_between(double x0, double y0, double x1, double y1);

Rect intersection(const Rect& a, const Rect& b);

/// An empty one adds nothing.
Rect box_around(const Rect& a, const Rect& b);

}  // namespace tilecost::capture
