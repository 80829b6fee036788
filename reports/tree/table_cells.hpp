#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "model/base/bytes.hpp"
#include "model/base/names.hpp"
#include "reports/tree/report_table.hpp"

namespace tilecost {

/// A pass's id or any count, as a cell.
template <class Number>
Cell count_cell(Number number) {
    return static_cast<std::int64_t>(number);
}

/// Empty without a value.
template <class Number>
Cell count_cell(const std::optional<Number>& number) {
    return number ? count_cell(*number) : Cell{};
}

template <class Enum>
Cell enum_cell(Enum value) {
    return std::string(name_of(value));
}

/// The title with its unit: "Load MB", "After GB/s".
std::string column_heading(const Column& column);

/// For people, in the unit of the heading, not yet escaped: "7.9", "+0.46", "42%" for a share of 0.42. An
/// amount too small to show is "<0.1", never "0.0".
std::string cell_text(const Cell& cell, const Column& column, Units units);

/// "61.2 (over)"
inline std::string flagged(const std::string& text, const CellMark& mark) {
    return mark.flag.empty() ? text : text + " (" + mark.flag + ")";
}

/// 0 of nothing.
inline double share_of(Bytes part, Bytes whole) {
    return whole == 0 ? 0 : static_cast<double>(part) / static_cast<double>(whole);
}

}  // namespace tilecost
