#pragma once

#include <string>
#include <string_view>

#include "reports/printers/printers.hpp"

// The parts of the text printer. Each gives whole lines, at most `page_width` wide.

namespace tilecost {

/// `text` is already `printable`, and measured: the codes around it take no columns.
std::string painted(std::string_view text, Tone tone, TextStyle style);

/// `text` is not yet escaped.
std::string indented_lines(std::string_view text, std::size_t indent, Tone tone, TextStyle style);

/// After a space, at most `width` marks. ASCII, because Japanese terminals draw block characters two columns
/// wide.
std::string text_bar(double share, std::size_t width, TextStyle style);

/// Indented by two: long text wraps in its column, and columns that still do not fit go on below, beside the
/// first one again.
std::string table_text(const ReportTable& table, Units units, TextStyle style = {});

/// A line and a bar a pass, under the title of its render pass.
std::string pass_lines(const PassOutline& outline, Units units, TextStyle style);

}  // namespace tilecost
