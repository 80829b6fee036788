#include "model/base/lookalikes.hpp"

#include <algorithm>
#include <vector>

namespace tilecost {
namespace {

/// Accents (U+0300 to U+036F), the sound marks of kana, and the vowels and finals of Hangul, in UTF-8.
bool is_combining(std::string_view letter) {
    return (letter >= "\u0300" && letter <= "\u036F") || letter == "\u3099" || letter == "\u309A" ||
           (letter >= "\u1160" && letter <= "\u11FF");
}

struct MarkedLetter {
    std::string_view text;
    bool has_marks = false;
};

std::vector<MarkedLetter> marked_letters(std::string_view name) {
    std::vector<MarkedLetter> letters;
    while (!name.empty()) {
        std::size_t size = 1;
        while (size < name.size() && (static_cast<unsigned char>(name[size]) & 0xC0U) == 0x80U) ++size;
        if (!letters.empty() && is_combining(name.substr(0, size))) {
            letters.back().has_marks = true;
        } else {
            letters.push_back({name.substr(0, size)});
        }
        name.remove_prefix(size);
    }
    return letters;
}

}  // namespace

bool differ_by_composition(std::string_view one, std::string_view other) {
    const auto may_be_same = [](const MarkedLetter& a, const MarkedLetter& b) {
        return a.has_marks == b.has_marks ? a.text == b.text : (a.has_marks ? b : a).text.size() > 1;
    };
    return one != other && std::ranges::equal(marked_letters(one), marked_letters(other), may_be_same);
}

}  // namespace tilecost
