#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

// Widths are a terminal's columns: two for a Japanese character, none for a combining mark. Text given to
// these functions is already `printable`.
namespace tilecost {

inline constexpr std::size_t page_width = 100;

std::size_t display_width(std::string_view text);

/// Text that is already wider stays as it is.
std::string padded_right(std::string_view text, std::size_t width);
std::string padded_left(std::string_view text, std::size_t width);

/// Takes out the middle, since names often differ only at the end: "Blit Bl...aps 3".
std::string cut_to_width(std::string_view text, std::size_t width);

/// At least one line. Breaks at spaces, but not before a unit, and between Japanese characters; inside a word
/// only if it is wider than a line, and then after a slash if it has one.
std::vector<std::string> wrapped(std::string_view text, std::size_t width);

}  // namespace tilecost
