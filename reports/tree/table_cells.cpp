#include "reports/tree/table_cells.hpp"

#include <fmt/format.h>

#include <cmath>

#include "reports/wording/amounts.hpp"

namespace tilecost {
namespace {

std::string rounded_amount(double value, int decimals, bool is_change) {
    if (value == 0) return "0";
    const char* sign = value < 0 ? "-" : is_change ? "+" : "";
    const double step = std::pow(10.0, -decimals);
    const bool is_tiny = std::abs(value) <= step / 2;
    return fmt::format("{}{}{:.{}f}", sign, is_tiny ? "<" : "", is_tiny ? step : std::abs(value), decimals);
}

}  // namespace

std::string column_heading(const Column& column) {
    const char* unit = column.measure == Measure::Bytes            ? "MB"
                       : column.measure == Measure::BytesPerSecond ? "GB/s"
                                                                   : nullptr;
    if (unit == nullptr) return column.title;
    return column.title.empty() ? unit : column.title + " " + unit;
}

std::string cell_text(const Cell& cell, const Column& column, Units units) {
    if (std::holds_alternative<std::monostate>(cell)) return {};
    if (const auto* text = std::get_if<std::string>(&cell)) return *text;
    const auto* whole = std::get_if<std::int64_t>(&cell);
    const double value = whole != nullptr ? static_cast<double>(*whole) : std::get<double>(cell);
    switch (column.measure) {
        case Measure::Bytes:
            return rounded_amount(value / static_cast<double>(megabyte(units)), 1, column.is_change);
        case Measure::BytesPerSecond:
            return rounded_amount(value / static_cast<double>(gigabyte(units)), 2, column.is_change);
        case Measure::Share: return rounded_amount(value * 100, 0, column.is_change) + "%";
        default:
            return (column.is_change && value > 0 ? "+" : "") +
                   (whole != nullptr ? grouped_digits(*whole) : fmt::format("{:g}", value));
    }
}

}  // namespace tilecost
