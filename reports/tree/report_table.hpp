#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>
#include <variant>
#include <vector>

#include "model/base/bytes.hpp"
#include "model/base/names.hpp"

namespace tilecost {

/// What a report is made for. Joined with `|`, where a part of it shows.
enum class Output : std::uint8_t {
    None = 0,
    Text = 1,
    Markdown = 2,
    Page = 4,
    App = 8,  ///< the tree as JSON
    Workbook = 16,
    Csv = 32,
    Brief = Text | Markdown,
    Screen = Page | App,
    Prose = Brief | Screen,  ///< read from the top down, unlike a sheet
    Roomy = Screen | Workbook,
    Data = Workbook | Csv,
    People = Prose | Workbook,
    All = People | Csv,
};

constexpr Output operator|(Output a, Output b) {
    return static_cast<Output>(static_cast<unsigned>(a) | static_cast<unsigned>(b));
}

constexpr bool is_among(Output output, Output outputs) {
    return (static_cast<unsigned>(output) & static_cast<unsigned>(outputs)) != 0;
}

/// Colour only repeats what the words say.
enum class Tone : std::uint8_t { Plain, Strong, Faint, Good, Warning, Bad, Accent };

constexpr auto enum_names(Tone /*tag*/) {
    return std::to_array<std::string_view>({"plain", "strong", "faint", "good", "warning", "bad", "accent"});
}

/// How a printer shows a number. Cells hold plain bytes, so that each printer scales and labels them itself.
enum class Measure : std::uint8_t { Text, Count, Number, Bytes, BytesPerSecond, Share };

constexpr auto enum_names(Measure /*tag*/) {
    return std::to_array<std::string_view>({"text", "count", "number", "bytes", "bytes_per_second", "share"});
}

struct Column {
    std::string key;    ///< snake_case, for CSV and formulas
    std::string title;  ///< for people, without the unit
    Measure measure = Measure::Text;
    bool is_change = false;  ///< shown with its sign
    Output shown_in = Output::All;
    bool has_bar = false;
    bool is_summed = false;  ///< in a row of totals
    std::string formula;     ///< of its numbers in a workbook: see formulas.hpp
    std::string limit;       ///< a formula too: a workbook marks the numbers above it, also after an edit

    [[nodiscard]] Column only_in(Output outputs) const { return with(&Column::shown_in, outputs); }
    [[nodiscard]] Column with_sign() const { return with(&Column::is_change, true); }
    [[nodiscard]] Column with_bar() const { return with(&Column::has_bar, true); }
    [[nodiscard]] Column summed() const { return with(&Column::is_summed, true); }
    [[nodiscard]] Column live(std::string text) const { return with(&Column::formula, std::move(text)); }

  private:
    template <class Value>
    [[nodiscard]] Column with(Value Column::*member, Value value) const {
        Column column = *this;
        column.*member = std::move(value);
        return column;
    }
};

Column text_column(std::string key, std::string title);
Column count_column(std::string key, std::string title);
Column bytes_column(std::string key, std::string title);
/// "x_bytes_per_second" is live in a workbook if its table has "x_bytes" or "x_total_bytes", and a frame
/// rate.
Column rate_column(std::string key, std::string title);
Column share_column(std::string key, std::string title);
/// For scripts: only CSV has it.
Column csv_column(std::string key);

/// Text is the user's, not yet escaped for any format.
using Cell = std::variant<std::monostate, std::string, std::int64_t, double>;

/// What one cell has beyond its column.
struct CellMark {
    Tone tone = Tone::Plain;
    std::string flag;  ///< a word that says what the tone does: "over"
    std::string formula;
};

/// A pass, a resource, or their cell in the page's grid.
struct GridPlace {
    std::optional<std::uint32_t> column;
    std::optional<std::uint32_t> row;
};

/// Horizontal bars, one for each row, named by the table's first column of text.
struct Chart {
    std::string title;
    std::vector<std::string> keys;  ///< of the columns that it draws; several are stacked
};

inline constexpr std::size_t most_chart_rows = 30;
/// Of a stacked chart. The first five are those of the kinds of transfer in the page's grid.
inline constexpr std::array<std::uint32_t, 12> chart_colors = {0x0072B2, 0xD9661A, 0xA8488A, 0x00825F,
                                                               0x8A8F9C, 0xE6B400, 0x56B4E9, 0x5B4394,
                                                               0xA9C25D, 0x8C5A3C, 0xF0A3B8, 0x343C4B};

/// One description serves every format.
struct ReportTable {
    std::string title;
    std::vector<Column> columns;
    std::vector<std::vector<Cell>> rows;
    std::string id;  ///< by which formulas and the app find it
    double fps = 0;  ///< of its rates, unless it has a column "fps"
    std::map<std::pair<std::size_t, std::string>, CellMark> marks;  ///< by row and key
    std::vector<std::vector<GridPlace>> places;                     ///< none, or some for each row
    std::optional<Chart> chart;

    [[nodiscard]] std::optional<std::size_t> find(std::string_view key) const;
    CellMark& mark(std::size_t row, std::string key) { return marks[{row, std::move(key)}]; }
    [[nodiscard]] const CellMark& mark_at(std::size_t row, std::size_t column) const;
    /// The sums of the summed columns, behind the word "Total". Empty if there are none.
    [[nodiscard]] std::vector<Cell> totals() const;
    /// The column that names the rows.
    [[nodiscard]] std::size_t label_column() const;
};

/// An enum gives its name, an id its index, and a flag "true" or "false".
template <class Value>
Cell cell_of(Value value) {
    if constexpr (requires { enum_names(value); }) {
        return std::string(name_of(value));
    } else if constexpr (std::is_same_v<Value, bool>) {
        return value ? "true" : "false";
    } else if constexpr (std::is_integral_v<Value> || std::is_enum_v<Value>) {
        return static_cast<std::int64_t>(value);
    } else if constexpr (std::is_same_v<Value, std::string_view>) {
        return std::string(value);
    } else {
        return value;
    }
}

/// Empty without a value.
template <class Value>
Cell cell_of(const std::optional<Value>& value) {
    return value ? cell_of(*value) : Cell();
}

/// A column and where its cells come from, so that a new column is one line.
template <class Row>
struct Field {
    /// `get` is a member of the row, or a function of it, and gives anything that `cell_of` takes.
    template <class Get>
    Field(Column head, Get get)
        : column(std::move(head)), value([get](const Row& row) { return cell_of(std::invoke(get, row)); }) {}

    Column column;
    std::function<Cell(const Row&)> value;
};

template <class Row>
using Fields = std::vector<Field<Row>>;

/// Gives `table` its columns and rows. Call it as `table_of<Row>(...)`, so that the fields can stand in
/// braces.
template <class Row, class Rows>
ReportTable table_of(ReportTable table, const Rows& rows, const Fields<Row>& fields) {
    table.columns.reserve(fields.size());
    for (const Field<Row>& field : fields) table.columns.push_back(field.column);
    for (const Row& row : rows) {
        std::vector<Cell>& cells = table.rows.emplace_back();
        cells.reserve(fields.size());
        for (const Field<Row>& field : fields) cells.push_back(field.value(row));
    }
    return table;
}

/// Without the columns that `output` does not show. People are also spared those that are empty.
ReportTable shown_part(ReportTable table, Output output);

/// None for text or an empty cell.
std::optional<double> number_in(const Cell& cell);

/// The title with its unit: "Load MB", "After GB/s".
std::string column_heading(const Column& column);

/// For people, in the unit of the heading, not yet escaped: "7.9", "+0.46", "42%" for a share of 0.42. An
/// amount too small to show is "<0.1", never "0.0".
std::string cell_text(const Cell& cell, const Column& column, Units units);

/// "61.2 (over)"
inline std::string flagged(const std::string& text, const CellMark& mark) {
    return mark.flag.empty() ? text : text + " (" + mark.flag + ")";
}

}  // namespace tilecost
