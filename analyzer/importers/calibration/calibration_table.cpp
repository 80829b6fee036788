#include "analyzer/importers/calibration/calibration_table.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <map>
#include <set>

#include "analyzer/importers/calibration/cells.hpp"
#include "analyzer/io/json_document.hpp"
#include "analyzer/io/unicode_forms.hpp"
#include "model/base/names.hpp"
#include "model/base/quoted.hpp"
#include "model/device/calibration.hpp"
#include "reports/printers/utf8.hpp"

namespace tilecost {
namespace calibration_table {
namespace {

using Row = std::vector<CsvCell>;

enum class Field : std::uint8_t { Frame, Scene, Read, Write, Unit, Fps, Compression };
constexpr auto enum_names(Field /*tag*/) {
    return std::to_array<std::string_view>({"frame", "scene", "read", "write", "unit", "fps", "compression"});
}

/// Loosely, because a counter's column keeps the name that its profiler gave it.
std::optional<Field> field_of_heading(std::string_view heading) {
    constexpr std::size_t longest_heading = 400;
    const std::vector<std::string> words = words_in(heading.size() > longest_heading ? "" : heading);
    const auto has = [&](std::string_view word) { return std::ranges::count(words, word) > 0; };
    std::string joined;
    for (const std::string& word : words) joined += word;
    const bool reads = has("read") || has("reads");
    const bool writes = has("write") || has("writes") || has("written");
    if (reads != writes) return reads ? Field::Read : Field::Write;
    if (joined == "framefile" || joined == "file") return Field::Frame;
    if (joined == "framerate" || joined == "framespersecond" || has("fps")) return Field::Fps;
    if (joined == "units") return Field::Unit;
    return from_name<Field>(joined);
}

bool is_heading_row(const Row& row) {
    std::set<std::optional<Field>> fields;
    for (const CsvCell& cell : row) fields.insert(field_of_heading(cell.text));
    return fields.contains(Field::Frame) && (fields.contains(Field::Read) || fields.contains(Field::Write));
}

class TableReader {
  public:
    TableReader(const std::string& file, Units units) : file_(file), units_(units) {}

    CalibrationTable read(std::string_view text) {
        find_rows(text);
        read_headings();
        find_decimal_mark();
        for (const Row& row : rows_) table_.captures.push_back(read_capture(row));
        spell_scenes_alike();
        return std::move(table_);
    }

  private:
    /// A scene typed in another letter case or spacing must not get a baseline of its own.
    void spell_scenes_alike() {
        std::map<std::string, std::string> first_spelling;
        for (MeasuredCapture& capture : table_.captures) {
            std::string key = case_folded(capture.scene);
            std::erase_if(key, [](char c) { return c == ' ' || c == '\t' || c == '\n'; });
            capture.scene = first_spelling.emplace(key, capture.scene).first->second;
        }
    }

    [[noreturn]] void refuse(Position where, const std::string& cause, const std::string& fix) const {
        throw InputError({file_, where}, cause, fix);
    }

    /// The separator is the one that makes a row of headings. Title rows may stand above that row.
    void find_rows(std::string_view text) {
        for (const char separator : {',', ';', '\t'}) {
            Csv csv = split_csv(text, separator);
            const auto headings = std::ranges::find_if(csv.rows, is_heading_row);
            if (headings == csv.rows.end()) continue;
            if (csv.unclosed_quote.line != 0)
                refuse(csv.unclosed_quote, "This quote is never closed.",
                       "Close it, or save the sheet again.");
            separator_ = separator;
            headings_ = *headings;
            for (auto row = headings + 1; row != csv.rows.end(); ++row) {
                if (!row->front().text.starts_with('#') && !is_heading_row(*row))
                    rows_.push_back(std::move(*row));
            }
            if (!rows_.empty() && rows_.size() <= max_calibration_captures) return;
            refuse(headings_.front().position,
                   fmt::format("The table has {} captures, and needs from 2 to {}.", rows_.size(),
                               max_calibration_captures),
                   "Give each capture one row, with its counters averaged over the frames.");
        }
        refuse({}, R"(No row has the headings "frame" and "read" or "write".)",
               "Begin the table with a row such as: frame,scene,read (MB/s),write (MB/s),fps");
    }

    void read_headings() {
        for (std::size_t column = 0; column < headings_.size(); ++column) {
            const CsvCell& heading = headings_[column];
            const auto field = field_of_heading(heading.text);
            if (!field) {
                if (!heading.text.empty()) table_.ignored_columns.push_back(heading.text);
                continue;
            }
            if (const CsvCell* earlier = cell(headings_, *field)) {
                refuse(heading.position,
                       fmt::format("Both {} and {} could be the column \"{}\".", in_quotes(earlier->text),
                                   in_quotes(heading.text), name_of(*field)),
                       "Keep one of them, or rename the other.");
            }
            columns_[static_cast<std::size_t>(*field)] = column;
        }
        refuse_misspelt_heading();
    }

    /// Passing over a misspelt "scene" or "compression" would give a wrong fit without a word.
    void refuse_misspelt_heading() const {
        std::vector<std::string_view> missing;
        for (std::size_t field = 0; field < columns_.size(); ++field) {
            if (!columns_[field]) missing.push_back(enum_names(Field{})[field]);
        }
        for (const CsvCell& heading : headings_) {
            const std::vector<std::string> words = words_in(heading.text);
            if (words.empty() || field_of_heading(heading.text)) continue;
            const auto meant = nearest_spelling(words.front(), missing);
            if (!meant || meant->front() != words.front().front()) continue;
            refuse(heading.position, fmt::format("There is no column {}.", in_quotes(heading.text)),
                   fmt::format("Did you mean \"{}\"? If not, name it \"note\".", *meant));
        }
    }

    /// Null if the table or the row lacks the column.
    [[nodiscard]] const CsvCell* cell(const Row& row, Field field) const {
        const auto column = columns_[static_cast<std::size_t>(field)];
        return column && *column < row.size() ? &row[*column] : nullptr;
    }

    /// Null too if the cell is empty, or says that it is.
    [[nodiscard]] const CsvCell* filled(const Row& row, Field field) const {
        const CsvCell* found = cell(row, field);
        if (found == nullptr) return nullptr;
        const std::string text = ascii_lower(found->text);
        return text.empty() || text == "-" || text == "n/a" || text == "#n/a" ? nullptr : found;
    }

    void find_decimal_mark() {
        std::set<char> marks;
        for (const Row& row : rows_) {
            for (const Field field : {Field::Read, Field::Write, Field::Fps}) {
                const CsvCell* found = filled(row, field);
                if (found == nullptr) continue;
                if (const auto mark = decimal_mark_of(quantity_in(*found).number)) marks.insert(*mark);
            }
        }
        if (marks.size() == 1) decimal_mark_ = *marks.begin();
        mixed_marks_ = marks.size() > 1;
    }

    [[nodiscard]] Quantity quantity_in(const CsvCell& cell) const {
        return cell.text.size() > longest_quantity ? Quantity{} : split_quantity(cell.text);
    }

    [[nodiscard]] double number_in(const CsvCell& cell, const std::string& number) const {
        std::optional<char> mark = decimal_mark_of(number);
        if (!mark) mark = decimal_mark_;
        // Spreadsheets with a decimal comma never separate cells by commas.
        const bool plain_point = separator_ == ',' && !mixed_marks_ && number.find(',') == std::string::npos;
        if (!mark && !plain_point && number.find_first_of(".,") != std::string::npos) {
            refuse(
                cell.position,
                fmt::format("{} could hold a decimal mark or a thousands separator.", in_quotes(cell.text)),
                "Write it without a thousands separator, or with two or four decimals.");
        }
        const auto value = value_of(number, mark.value_or('.'));
        if (!value || *value < 0) {
            refuse(cell.position, fmt::format("{} is not a number of 0 or more.", in_quotes(cell.text)),
                   "Give the counter's average, or leave the cell empty.");
        }
        return *value;
    }

    /// The cell's own unit, else the row's, else the heading's; a heading's "Bytes" is often only a name.
    [[nodiscard]] CounterUnit unit_of(const Row& row, Field field, const CsvCell& amount) const {
        for (const CsvCell* place : {cell(headings_, field), filled(row, Field::Unit), &amount}) {
            if (place == nullptr || !names_bits(place->text)) continue;
            refuse(
                place->position, in_quotes(place->text) + " counts bits, not bytes.",
                "If bytes are meant, write a capital B, as in MB/s. Else divide the numbers by 8 as well.");
        }
        CounterUnit unit = unit_among(words_in(cell(headings_, field)->text), units_);
        if (unit.bytes == 1 && !unit.per_second && cell(headings_, Field::Unit) != nullptr)
            unit.bytes.reset();
        const auto overlay = [&](const CsvCell& where, const std::vector<std::string>& words) {
            if (!are_all_unit(words))
                refuse(where.position, in_quotes(where.text) + " has no unit of traffic.", unit_advice);
            const CounterUnit own = unit_among(words, units_);
            if (own.bytes) unit.bytes = own.bytes;
            if (own.per_second) unit.per_second = own.per_second;
        };
        if (const CsvCell* of_row = filled(row, Field::Unit)) overlay(*of_row, words_in(of_row->text));
        overlay(amount, quantity_in(amount).words);
        return unit;
    }

    [[nodiscard]] double frame_rate(const Row& row, const CsvCell& rate) const {
        const CsvCell* fps = filled(row, Field::Fps);
        if (fps == nullptr) {
            refuse(rate.position, "This counter is per second, but the row has no fps.",
                   "Give each capture's own frame rate in a column \"fps\"; it often differs between them.");
        }
        const Quantity quantity = quantity_in(*fps);
        const double value = number_in(*fps, quantity.number);
        const bool plain = quantity.words.empty() || quantity.words == std::vector<std::string>{"fps"};
        if (!plain || value < 0.1 || value > 10'000) {
            refuse(fps->position, in_quotes(fps->text) + " is not a frame rate from 0.1 to 10,000.",
                   "Give the frames a second at which the counters were taken.");
        }
        return value;
    }

    [[nodiscard]] std::optional<Bytes> bytes_a_frame(const Row& row, Field field) const {
        constexpr double most_bytes = 1e12;
        const CsvCell* amount = filled(row, field);
        if (amount == nullptr) return std::nullopt;
        const double number = number_in(*amount, quantity_in(*amount).number);
        const CounterUnit unit = unit_of(row, field, *amount);
        if (!unit.bytes || !unit.per_second) {
            refuse(amount->position,
                   unit.bytes ? "Nothing says whether this counter is per frame or per second."
                              : "This counter has no unit.",
                   unit_advice);
        }
        const double bytes =
            number * static_cast<double>(*unit.bytes) / (*unit.per_second ? frame_rate(row, *amount) : 1);
        if (bytes > most_bytes)
            refuse(amount->position, "This is more than a terabyte a frame.", "Check its unit.");
        return checked_product(1, bytes);
    }

    [[nodiscard]] Compression compression_of(const Row& row) const {
        const CsvCell* given = filled(row, Field::Compression);
        const std::vector<std::string> words = words_in(given == nullptr ? "lossless" : given->text);
        const auto is_one_of = [&](std::initializer_list<std::string_view> names) {
            return words.size() == 1 && std::ranges::count(names, words.front()) > 0;
        };
        if (given == nullptr || is_one_of({"lossless", "on", "yes", "true"})) return Compression::Lossless;
        if (is_one_of({"none", "off", "no", "false"})) return Compression::None;
        refuse(given->position, in_quotes(given->text) + " is not a compression.", "Write lossless or none.");
    }

    void check_width(const Row& row) const {
        for (std::size_t column = headings_.size(); column < row.size(); ++column) {
            if (row[column].text.empty()) continue;
            refuse(row[column].position, "This row has more cells than there are headings.",
                   "Put a number or a name that holds the separator in double quotes.");
        }
        for (const Field field : {Field::Read, Field::Write}) {
            if (cell(headings_, field) == nullptr || cell(row, field) != nullptr) continue;
            refuse(row.back().position, fmt::format("This row ends before its \"{}\".", name_of(field)),
                   "Give it a cell for each heading, or remove it if it is not a capture.");
        }
    }

    [[nodiscard]] MeasuredCapture read_capture(const Row& row) const {
        check_width(row);
        const auto required = [&](Field field) -> const CsvCell& {
            if (const CsvCell* found = filled(row, field)) return *found;
            refuse(row.front().position, fmt::format("This row has no \"{}\".", name_of(field)),
                   "Fill it in on every row, or remove the row if it is not a capture.");
        };
        MeasuredCapture capture;
        capture.frame = required(Field::Frame).text;
        capture.place = {file_, required(Field::Frame).position};
        capture.compression = compression_of(row);
        capture.read_bytes = bytes_a_frame(row, Field::Read);
        capture.write_bytes = bytes_a_frame(row, Field::Write);
        std::ranges::replace(capture.frame, '\\', '/');
        if (cell(headings_, Field::Scene) != nullptr) capture.scene = required(Field::Scene).text;
        if (!capture.read_bytes && !capture.write_bytes) {
            refuse(row.front().position, "This row has neither a read nor a write counter.",
                   "Fill in at least one, or remove the row if it is not a capture.");
        }
        return capture;
    }

    static constexpr std::size_t longest_quantity = 200;
    static constexpr const char* unit_advice =
        "Write a unit such as MiB/s or MB/frame in the heading, in a column \"unit\" or after the number.";

    const std::string& file_;
    Units units_;
    char separator_ = ',';
    Row headings_;
    std::vector<Row> rows_;
    std::array<std::optional<std::size_t>, enum_names(Field{}).size()> columns_;
    std::optional<char> decimal_mark_;  ///< if the numbers that show one agree
    bool mixed_marks_ = false;
    CalibrationTable table_;
};

}  // namespace
}  // namespace calibration_table

CalibrationTable read_calibration_table(std::string_view text, const std::string& file, Units units) {
    if (text.find('\0') != std::string_view::npos || repair_utf8(text) != text) {
        throw InputError({file}, "This file is not UTF-8 text.",
                         "In the spreadsheet, choose Save As and the type \"CSV UTF-8\".");
    }

    if (text.starts_with(byte_order_mark)) text.remove_prefix(byte_order_mark.size());
    return calibration_table::TableReader(file, units).read(text);
}

}  // namespace tilecost
