#pragma once

#include <cstddef>
#include <cstdint>

// Without these, a small file could stand for a frame that does not fit in 1 GB of memory.
namespace tilecost::limits {

/// Bound views and set globals count too.
inline constexpr std::size_t uses_in_frame = 2'000'000;
inline constexpr std::size_t assumptions = 100'000;
inline constexpr std::size_t origin_bytes = std::size_t{1} << 20U;
inline constexpr std::int64_t triangles = 1'000'000'000'000;
inline constexpr std::int64_t vertex_bytes = 65'536;

}  // namespace tilecost::limits
