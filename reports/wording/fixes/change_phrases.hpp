#pragma once

#include <string_view>

#include "model/advice/change.hpp"

namespace tilecost::advice {

/// Sentences with named blanks, which `fill_blanks` knows. One is empty where its case cannot arise.
struct Phrases {
    std::string_view title;
    std::string_view in_unity;
    std::string_view in_vulkan;  ///< empty: as in Unity
    std::string_view in_gles;    ///< empty: as in Vulkan
    std::string_view why_safe;
    std::string_view to_check;
    std::string_view cost;
};

Phrases phrases_of(Method method);

}  // namespace tilecost::advice
