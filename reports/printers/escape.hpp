#pragma once

#include <string>
#include <string_view>

// Each makes any bytes plain text on one line of its format.
namespace tilecost {

/// For a terminal, and the first step of the others: valid UTF-8 in which control characters and those that
/// reverse the writing direction are spelt out ("\n", "\x1b", "\u202e"). A backslash breaks what a CI runner
/// would obey in a log.
std::string printable(std::string_view text);

/// For a paragraph, heading, list item or table cell. Starts no markup, link or mention.
std::string markdown_escaped(std::string_view text);

/// Quoted where needed. What a spreadsheet would run as a formula gets an apostrophe in front.
std::string csv_field(std::string_view text);

/// For the content and the quoted attributes of XML and HTML.
std::string xml_escaped(std::string_view text);

}  // namespace tilecost
