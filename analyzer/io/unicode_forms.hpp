#pragma once

#include <string>
#include <string_view>

// One word can be spelt in several ways: Japanese input methods type full-width digits and letters, and a Mac
// may store "ガ" as two characters, where a keyboard gives one. Text that is not UTF-8 comes back as it is.
namespace tilecost {

/// With full-width forms and special spaces made plain, and accents joined to their letters (NFKC).
std::string in_plain_characters(std::string_view text);

/// The same, in lower case.
std::string case_folded(std::string_view text);

}  // namespace tilecost
