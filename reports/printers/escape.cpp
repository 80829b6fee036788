#include "reports/printers/escape.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cstdint>

#include "reports/printers/utf8.hpp"

namespace tilecost {
namespace {

bool is_control_character(char32_t c) {
    return c < 0x20 || (c >= 0x7F && c <= 0x9F);
}

/// Line separators, changes of direction, and the two characters that XML cannot hold.
bool disturbs_layout(char32_t c) {
    return (c >= 0x2028 && c <= 0x202E) || (c >= 0x2066 && c <= 0x2069) || c == 0xFFFE || c == 0xFFFF;
}

std::string spelt_out(char32_t c) {
    if (c == '\n') return "\\n";
    if (c == '\r') return "\\r";
    if (c == '\t') return "\\t";
    const auto number = static_cast<std::uint32_t>(c);
    return c <= 0xFF ? fmt::format("\\x{:02x}", number) : fmt::format("\\u{:04x}", number);
}

bool is_visible_ascii(char c) {
    return c > ' ' && c <= '~';
}

/// CI runners obey "##[" and "##vso[" anywhere in a log, and "::" at the start of a line.
bool completes_log_command(std::string_view before, std::string_view rest) {
    if (rest.starts_with('[')) return before.ends_with("##") || before.ends_with("##vso");
    return rest.starts_with("::") && (before.empty() || !is_visible_ascii(before.back()));
}

bool is_ascii_digit(char c) {
    return c >= '0' && c <= '9';
}

/// Whether the character between `before` and `after` would be read as Markdown.
bool is_markdown_syntax(std::string_view before, char c, std::string_view after) {
    const bool ends_word = after.empty() || after.front() == ' ';
    switch (c) {
        case '-':
        case '+':
        case '=':
        case '/': return before.empty() && (ends_word || !is_ascii_digit(after.front()));
        case '.':
        case ')':
            return before.ends_with("www") || before.ends_with("WWW") ||
                   (ends_word && !before.empty() && before.size() < 10 &&
                    std::ranges::all_of(before, is_ascii_digit));
        case ':': return after.starts_with("//");
        default: return std::string_view("\\`*_[]|~#$").find(c) != std::string_view::npos;
    }
}

/// `append_sign(escaped, i)` writes each character that is not a letter, a digit or a space.
/// Most are, and are copied in runs.
template <class AppendSign>
std::string with_signs_escaped(std::string_view text, AppendSign append_sign) {
    std::string escaped;
    escaped.reserve(text.size());
    std::size_t start = 0;
    for (std::size_t i = 0; i < text.size(); ++i) {
        const char c = text[i];
        if ((c >= 'a' && c <= 'z') || c == ' ' || (c >= 'A' && c <= 'Z') || is_ascii_digit(c)) continue;
        append_sign(escaped.append(text, start, i - start), i);
        start = i + 1;
    }
    escaped.append(text, start);
    return escaped;
}

void append_as_xml(std::string& escaped, char c) {
    switch (c) {
        case '<': escaped += "&lt;"; break;
        case '>': escaped += "&gt;"; break;
        case '&': escaped += "&amp;"; break;
        case '"': escaped += "&quot;"; break;
        case '\'': escaped += "&#39;"; break;
        default: escaped += c;
    }
}

bool starts_formula(std::string_view text) {
    // Japanese Excel takes the full-width forms for the same signs.
    constexpr std::array<std::string_view, 8> signs = {"=", "+", "-", "@", "＝", "＋", "－", "＠"};
    text.remove_prefix(std::min(text.find_first_not_of(' '), text.size()));
    return std::ranges::any_of(signs, [&](std::string_view sign) { return text.starts_with(sign); });
}

}  // namespace

std::string printable(std::string_view text) {
    const auto is_plain = [](char c) { return c >= ' ' && c <= '~' && c != '['; };
    if (std::ranges::all_of(text, is_plain) && text.find("::") == std::string_view::npos)
        return std::string(text);
    const std::string repaired = repair_utf8(text);
    std::string shown;
    for (std::string_view rest = repaired; !rest.empty();) {
        const CodePoint point = first_code_point(rest);
        if (completes_log_command(shown, rest)) shown += '\\';
        if (is_control_character(point.value) || disturbs_layout(point.value)) {
            shown += spelt_out(point.value);
        } else {
            shown += rest.substr(0, point.size_bytes);
        }
        rest.remove_prefix(point.size_bytes);
    }
    return shown;
}

std::string markdown_escaped(std::string_view text) {
    const std::string shown = printable(text);
    // Leading spaces would start a code block, and Markdown shows none anyway.
    const std::string_view line =
        std::string_view(shown).substr(std::min(shown.find_first_not_of(' '), shown.size()));
    return with_signs_escaped(line, [&](std::string& escaped, std::size_t i) {
        const char c = line[i];
        const std::string_view after = line.substr(i + 1);
        if (c == '<' || c == '>' || c == '&') return append_as_xml(escaped, c);
        if (is_markdown_syntax(line.substr(0, i), c, after)) escaped += '\\';
        escaped += c;
        // Forges find mentions and issue numbers after rendering, so only a zero-width space stops them.
        if (!after.empty() && (c == '@' || (c == '#' && is_ascii_digit(after.front())))) escaped += "&#8203;";
    });
}

std::string csv_field(std::string_view text) {
    std::string shown = printable(text);
    if (starts_formula(shown)) shown.insert(0, "'");
    // In some locales a spreadsheet splits at semicolons.
    if (std::ranges::none_of(shown, [](char c) { return c == '"' || c == ',' || c == ';'; })) return shown;
    std::string quoted = "\"";
    for (const char c : shown) quoted.append(c == '"' ? 2 : 1, c);
    return quoted + '"';
}

std::string xml_escaped(std::string_view text) {
    const std::string shown = printable(text);
    return with_signs_escaped(shown,
                              [&](std::string& escaped, std::size_t i) { append_as_xml(escaped, shown[i]); });
}

}  // namespace tilecost
