#include "reports/printers/text_width.hpp"

#include <utf8proc.h>

#include <algorithm>
#include <array>

#include "reports/printers/utf8.hpp"

namespace tilecost {
namespace {

/// A character with the marks that combine with it.
struct Glyph {
    std::size_t size_bytes = 0;
    std::size_t width = 0;
};

Glyph first_glyph(std::string_view text) {
    const auto is_ascii_at = [&](std::size_t i) { return static_cast<unsigned char>(text[i]) < 0x80; };
    if (is_ascii_at(0) && (text.size() == 1 || is_ascii_at(1))) return {1, 1};
    Glyph glyph;
    while (glyph.size_bytes < text.size()) {
        const CodePoint point = first_code_point(text.substr(glyph.size_bytes));
        const auto width = static_cast<std::size_t>(utf8proc_charwidth(static_cast<int>(point.value)));
        if (glyph.size_bytes > 0 && width > 0) break;
        glyph.size_bytes += point.size_bytes;
        glyph.width += width;
    }
    return glyph;
}

bool starts_with_unit(std::string_view text) {
    constexpr std::array<std::string_view, 6> units = {"B", "KB", "MB", "GB", "fps", "mW"};
    const std::string_view start = text.substr(0, 4);
    return std::ranges::find(units, start.substr(0, start.find_first_of(" /,.;:)"))) != units.end();
}

/// Whether the word after the space at `space` fits on a line of its own.
bool next_word_fits(std::string_view text, std::size_t space, std::size_t width) {
    text.remove_prefix(space + 1);
    return display_width(text.substr(0, text.find(' '))) <= width;
}

/// How many bytes of `text` go on the next line; at least one glyph.
std::size_t next_line_size(std::string_view text, std::size_t width) {
    if (text.size() <= width) return text.size();  // no glyph is wider than it has bytes
    std::size_t last_break = 0;
    std::size_t last_space = 0;
    std::size_t after_slash = 0;
    std::size_t used = 0;
    for (std::size_t at = 0; at < text.size();) {
        const Glyph glyph = first_glyph(text.substr(at));
        if (text[at] == ' ' && !starts_with_unit(text.substr(at + 1))) last_space = last_break = at;
        if (glyph.width > 1) last_break = at;
        used += glyph.width;
        if (used > width && at > 0) {
            // A Japanese name or path stays whole if it can, so that it can be searched for and copied.
            if (last_space > 0 && next_word_fits(text, last_space, width)) return last_space;
            return last_break > 0 ? last_break : after_slash > 0 ? after_slash : at;
        }
        if (text[at] == '/') after_slash = at + glyph.size_bytes;
        at += glyph.size_bytes;
    }
    return text.size();
}

std::string padding_for(std::string_view text, std::size_t width) {
    return std::string(width - std::min(width, display_width(text)), ' ');
}

}  // namespace

std::size_t display_width(std::string_view text) {
    std::size_t width = 0;
    while (!text.empty()) {
        const Glyph glyph = first_glyph(text);
        width += glyph.width;
        text.remove_prefix(glyph.size_bytes);
    }
    return width;
}

std::string padded_right(std::string_view text, std::size_t width) {
    return std::string(text) + padding_for(text, width);
}

std::string padded_left(std::string_view text, std::size_t width) {
    return padding_for(text, width).append(text);
}

std::string cut_to_width(std::string_view text, std::size_t width) {
    const std::size_t whole = display_width(text);
    if (whole <= width) return std::string(text);
    const std::string_view dots = std::string_view("...").substr(0, width);
    const std::size_t tail_width = (width - dots.size()) / 3;
    const std::size_t head_width = width - dots.size() - tail_width;
    std::size_t head_size = 0;
    std::size_t tail_start = 0;
    for (std::size_t used = 0; whole - used > tail_width;) {
        const Glyph glyph = first_glyph(text.substr(tail_start));
        used += glyph.width;
        tail_start += glyph.size_bytes;
        if (used <= head_width) head_size = tail_start;
    }
    return std::string(text.substr(0, head_size)).append(dots).append(text.substr(tail_start));
}

std::vector<std::string> wrapped(std::string_view text, std::size_t width) {
    std::vector<std::string> lines;
    do {
        // A CI runner would take a line that starts with "::" for a command.
        const std::string guard = text.starts_with("::") && width > 1 ? "\\" : "";
        const std::size_t size = next_line_size(text, width - guard.size());
        lines.push_back(guard + std::string(text.substr(0, size)));
        text.remove_prefix(std::min(text.find_first_not_of(' ', size), text.size()));
    } while (!text.empty());
    return lines;
}

}  // namespace tilecost
