#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "reports/printers/workbook/sheet_table.hpp"

namespace tilecost::xlsx {

struct Series {
    std::string key;  ///< of the table's column
    std::string name;
    std::uint32_t color = 0;
};

inline constexpr std::uint32_t other_color = 0xB4BCCB;
inline constexpr std::uint32_t main_color = 0x1F5FBF;

/// Horizontal bars, one group for each row of a table: long names fit beside them, which they do not below
/// columns.
struct BarChart {
    std::string title;
    std::string label_key;
    std::vector<Series> series;
    bool stacked = false;
    bool is_change = false;  ///< bars run both ways, and labels have a sign
    std::uint32_t width_pixels = 560;
};

/// A name that leaves room for the bars.
std::string chart_label(std::string_view name);

/// Returns how many rows of the default height it covers.
std::size_t insert_chart(const Sheet& sheet, At corner, const PlacedTable& source, const BarChart& chart);

/// Under a short table; beside a long one, where it is seen without scrolling to the end.
void insert_chart_near(const PlacedTable& table, const PlacedTable& source, const BarChart& chart);

}  // namespace tilecost::xlsx
