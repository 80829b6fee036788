#pragma once

#include <string>
#include <string_view>

#include "model/advice/change.hpp"

namespace tilecost::advice {

/// Sentences with named blanks, which `fill_blanks` knows. One is empty where its case cannot arise.
struct Phrases {
    Method method{};
    std::string_view title;
    std::string_view in_unity;
    std::string_view in_vulkan;  ///< empty: as in Unity
    std::string_view in_gles;    ///< empty: as in Vulkan
    std::string_view why_safe;
    std::string_view to_check;
    std::string_view cost;
};

const Phrases& phrases_of(Method method);

/// Replaces each `{name}` in a phrase of ours with that fact about the change.
std::string fill_blanks(std::string_view phrase, const Frame& frame, const Change& change);

}  // namespace tilecost::advice
