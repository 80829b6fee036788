#pragma once

namespace tilecost {

/// A test keeps this equal to the version in CMakeLists.txt.
inline constexpr const char* program_version = "1.0.0";

}  // namespace tilecost
