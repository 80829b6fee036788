#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "model/advice/advice.hpp"

// Names stand in these sentences unescaped.
namespace tilecost {

struct FixWords {
    std::string title;      ///< "Move Copy Depth after DrawTransparentObjects"
    std::string how;        ///< sentences: the setting, builder call or op to change, and where
    std::string condition;  ///< sentences: what to check or what it costs; for a safe fix, why it is safe
};

FixWords fix_words(const Frame& frame, const Fix& fix);

/// `how` and `condition` to read: one paragraph, or one for each of several settings.
std::vector<std::string> fix_paragraphs(const Fix& fix, const FixWords& words);

/// All three parts as one paragraph, without the saving.
std::string fix_text(const FixWords& words);
inline std::string fix_text(const Frame& frame, const Fix& fix) {
    return fix_text(fix_words(frame, fix));
}

/// "safe", "check first", "trade-off"
std::string_view safety_text(Safety safety);

/// Sentences: how much of the frame is avoidable, how much of that safely, what only an edit of Unity's
/// package would save, and whether the search was cut short.
std::string avoidable_text(const Advice& advice, Units units);

}  // namespace tilecost
