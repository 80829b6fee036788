#pragma once

#include <cstdint>
#include <string>
#include <variant>
#include <vector>

namespace tilecost {

/// How a printer shows a number. Cells hold plain bytes, so that each printer scales and labels them itself.
enum class Measure : std::uint8_t { Text, Count, Number, Bytes, BytesPerSecond, Share };

struct Column {
    std::string key;    ///< snake_case, for CSV
    std::string title;  ///< for people, without the unit
    Measure measure = Measure::Text;
    bool is_change = false;  ///< shown with its sign
};

/// Text is the user's, not yet escaped for any format.
using Cell = std::variant<std::monostate, std::string, std::int64_t, double>;

/// One description serves text, Markdown, CSV, the workbook and the page.
struct ReportTable {
    std::string title;
    std::vector<Column> columns;
    std::vector<std::vector<Cell>> rows;
};

}  // namespace tilecost
