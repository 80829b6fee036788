#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "model/base/bytes.hpp"

struct lxw_format;
struct lxw_workbook;
struct lxw_worksheet;

// A thin layer over libxlsxwriter that keeps within Excel's limits and keeps users' text as text.
namespace tilecost::xlsx {

enum class Style : std::uint8_t {
    Body,
    Plain,
    Strong,
    Title,
    Headline,
    Caption,
    Note,
    Hint,
    Header,
    Total,
    Input,
    Good,
    Warning,
    Bad
};

struct Look {
    Style style = Style::Body;
    std::string number_format;  ///< empty for text, which is set left and wraps
    bool operator<(const Look& other) const {
        return style != other.style ? style < other.style : number_format < other.number_format;
    }
};

/// Counted from 0.
struct At {
    std::size_t row = 0;
    std::size_t column = 0;
};

struct Area {
    At first;
    At last;
};

/// "C"
std::string column_letters(std::size_t column);
/// "C5"
std::string relative_name(At at);

class Book;

/// A handle: copies write to the same sheet. Formulas come without their "=".
class Sheet {
  public:
    Sheet(Book& book, lxw_worksheet* handle) : book_(&book), handle_(handle) {}

    void put_text(At at, std::string_view text, const Look& look) const;
    /// With a formula, `value` is what it gives: programs that do not calculate show that.
    void put_number(At at, double value, const Look& look, const std::string& formula = {}) const;
    /// Across the first columns of a row, made tall enough for `text` at their joint `width`.
    void put_paragraph(At last, double width, std::string_view text, Style style,
                       const std::string& formula = {}) const;
    /// In digits of the default font.
    void set_width(std::size_t column, double width) const;
    void set_lines(std::size_t row, double lines) const;
    void require_positive(At input) const;
    void add_data_bars(Area area, bool is_change) const;
    /// Red above `limit`, a formula, with `over_format`; else green.
    void mark_over_limit(Area area, const std::string& limit, const std::string& over_format) const;
    void print_upright() const;
    /// Rows up to the header and `frozen_columns` stay in sight, and the header starts each printed page.
    void freeze_and_filter(Area table, std::size_t frozen_columns) const;

    /// "'Render passes'!$A$4:$A$9"
    [[nodiscard]] std::string range_name(Area area) const;
    [[nodiscard]] Book& book() const { return *book_; }
    [[nodiscard]] lxw_worksheet* handle() const { return handle_; }

  private:
    Book* book_;
    lxw_worksheet* handle_;
};

class Book {
  public:
    Book(const std::string& path, Units units);
    ~Book();
    Book(const Book&) = delete;
    Book& operator=(const Book&) = delete;

    /// Tabs stand in the order of these calls; sheets can be filled in any order.
    Sheet add_sheet(const char* name);
    /// Its rows go to a temporary file, so they must be written from the top down, and no chart can draw
    /// them.
    Sheet add_long_sheet(const char* name);
    void define_name(const char* name, const std::string& formula);
    lxw_format* format(const Look& look);
    /// Writes the file. Throws InputError.
    void save();

    [[nodiscard]] Units units() const { return units_; }
    [[nodiscard]] lxw_workbook* handle() const { return handle_; }

  private:
    lxw_workbook* handle_;
    std::string path_;
    Units units_;
    std::map<Look, lxw_format*> formats_;
    std::vector<const lxw_worksheet*> long_sheets_;
};

/// Reads a written workbook back. libxlsxwriter writes each part to a temporary file first, does not check
/// those writes, and would pack a sheet that is cut short.
bool every_part_is_whole(const std::string& path);

/// Throws InputError if a sheet cannot have so many rows or columns.
void require_room(std::size_t rows, std::size_t columns = 1);

/// About how wide `text` is in a cell, erring on the wide side.
double text_width(std::string_view text);
/// How many lines it wraps to.
double lines_at(std::string_view text, double width);

}  // namespace tilecost::xlsx
