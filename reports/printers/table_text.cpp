#include <algorithm>
#include <numeric>
#include <span>

#include "reports/printers/escape.hpp"
#include "reports/printers/text_layout.hpp"
#include "reports/printers/text_width.hpp"
#include "reports/tree/table_cells.hpp"

namespace tilecost {
namespace {

constexpr std::size_t column_gap = 2;
constexpr std::size_t narrowest_text = 18;

struct TextColumn {
    std::vector<std::string> cells;  ///< the heading, then the rows
    bool is_text = false;
    std::size_t width = 0;
    std::size_t least_width = 0;
};

TextColumn shown_column(const ReportTable& table, const std::vector<Cell>& totals, std::size_t index,
                        Units units) {
    const Column& column = table.columns[index];
    TextColumn shown{.cells = {printable(column_heading(column))},
                     .is_text = column.measure == Measure::Text};
    std::size_t widest_cell = 0;
    const auto add = [&](const Cell& cell, const CellMark& mark) {
        shown.cells.push_back(printable(flagged(cell_text(cell, column, units), mark)));
        widest_cell = std::max(widest_cell, display_width(shown.cells.back()));
    };
    for (std::size_t row = 0; row < table.rows.size(); ++row)
        add(table.rows[row][index], table.mark_at(row, index));
    if (!totals.empty()) add(totals[index], {});
    const std::string& heading = shown.cells.front();
    shown.width = std::max(widest_cell, display_width(heading));
    // A heading over numbers may take two lines.
    std::size_t needed = std::max<std::size_t>(widest_cell, 1);
    for (const std::string& line : wrapped(heading, display_width(heading) * 2 / 3 + 5))
        needed = std::max(needed, display_width(line));
    shown.least_width = std::min(needed, shown.is_text ? narrowest_text : 2 * narrowest_text);
    return shown;
}

/// Narrows the widest columns first, so that short names stay on one line.
std::vector<std::size_t> fitted_widths(std::span<const TextColumn* const> columns) {
    std::vector<std::size_t> widths;
    for (std::size_t limit = page_width;; --limit) {
        widths.clear();
        std::size_t total = 0;
        for (const TextColumn* column : columns) {
            widths.push_back(std::max(column->least_width, std::min(column->width, limit)));
            total += column_gap + widths.back();
        }
        if (total <= page_width || limit == 0) return widths;
    }
}

std::string text_row(std::span<const TextColumn* const> columns, std::span<const std::size_t> widths,
                     std::size_t row, const std::string& bar, TextStyle style) {
    std::vector<std::vector<std::string>> cells;
    std::size_t height = 0;
    for (std::size_t i = 0; i < columns.size(); ++i) {
        cells.push_back(wrapped(columns[i]->cells[row], widths[i]));
        height = std::max(height, cells.back().size());
    }
    std::string text;
    for (std::size_t y = 0; y < height; ++y) {
        std::string line;
        for (std::size_t i = 0; i < columns.size(); ++i) {
            const std::string_view part = y < cells[i].size() ? cells[i][y] : std::string_view();
            line.append(column_gap, ' ');
            line += columns[i]->is_text ? padded_right(part, widths[i]) : padded_left(part, widths[i]);
        }
        if (bar.empty() || y > 0) line.erase(line.find_last_not_of(' ') + 1);
        text += painted(line, row == 0 ? Tone::Faint : Tone::Plain, style) + (y == 0 ? bar : "") + '\n';
    }
    return text;
}

/// The table's chart, where it is of one column and there is room: nothing for the heading, then one a row.
std::vector<std::string> row_bars(const ReportTable& table, std::span<const std::size_t> widths,
                                  TextStyle style) {
    constexpr std::size_t bar_width = 16;
    const std::size_t used = std::accumulate(widths.begin(), widths.end(), widths.size() * column_gap);
    if (!table.chart || table.chart->keys.size() != 1 || used + bar_width >= page_width) return {};
    const std::size_t index = table.find(table.chart->keys.front()).value();
    double most = 0;
    for (const std::vector<Cell>& row : table.rows) most = std::max(most, number_in(row[index]).value_or(0));
    std::vector<std::string> bars(1);
    for (const std::vector<Cell>& row : table.rows)
        bars.push_back(most > 0 ? text_bar(number_in(row[index]).value_or(0) / most, bar_width, style) : "");
    return bars;
}

}  // namespace

std::string table_text(const ReportTable& table, Units units, TextStyle style) {
    const std::vector<Cell> totals = table.totals();
    std::vector<TextColumn> columns;
    columns.reserve(table.columns.size());
    for (std::size_t i = 0; i < table.columns.size(); ++i)
        columns.push_back(shown_column(table, totals, i, units));
    std::string text;
    for (std::size_t next = 0; next < columns.size();) {
        if (next > 0) text += '\n';
        std::vector<const TextColumn*> block = {&columns.front()};
        std::size_t used = column_gap + columns.front().least_width;
        for (next = std::max<std::size_t>(next, 1); next < columns.size(); ++next) {
            used += column_gap + columns[next].least_width;
            if (used > page_width) break;
            block.push_back(&columns[next]);
        }
        const std::vector<std::size_t> widths = fitted_widths(block);
        const std::vector<std::string> bars = row_bars(table, widths, style);
        for (std::size_t row = 0; row < columns.front().cells.size(); ++row)
            text += text_row(block, widths, row, row < bars.size() ? bars[row] : "", style);
    }
    return text;
}

}  // namespace tilecost
