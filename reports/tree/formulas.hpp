#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "model/base/bytes.hpp"

// A workbook's formulas, written before anything has a place. They are Excel's, without the "=", and give
// what the sheet shows (MB, GB/s). References stand in brackets:
//
//   [key]           the cell of that column in the same row
//   [id.key]        the whole column of the table with that id
//   [id.key.2]      its third cell

namespace tilecost {

/// Formulas can name these.
inline constexpr const char* frame_rate_name = "Frame_rate";
inline constexpr const char* megabyte_name = "Bytes_per_MB";

/// Only the rows whose column `key` holds `value`: a number, a reference, or one of our own words in quotes.
/// Never a user's text, in which `*` would be read as a pattern.
struct Where {
    std::string key;
    std::string value;
};

std::string quoted_word(std::string_view word);

/// A sum over some rows of a column. It holds when the rows are sorted.
std::string sum_formula(std::string_view table, std::string_view key, const std::vector<Where>& conditions);

/// The GB/s of so many `megabytes` a frame. `own_fps`, a number or a reference, holds while the frame-rate
/// cell is empty.
std::string rate_formula(std::string_view megabytes, std::string_view own_fps, Units units);

/// A sentence that is also a formula, so that its figures follow the cells that they quote.
class LiveText {
  public:
    explicit LiveText(Units units) : units_(units) {}

    /// Only our own words: a formula's text is short and not escaped.
    LiveText& words(std::string_view text);
    /// `cell` gives the same in MB, or in GB/s.
    LiveText& size(Bytes bytes, const std::string& cell);
    LiveText& rate(Bytes bytes_per_second, const std::string& cell);
    LiveText& count(std::size_t number, const std::string& formula) {
        return add(std::to_string(number), formula);
    }
    LiveText& frame_rate(double fps);

    [[nodiscard]] const std::string& text() const { return text_; }
    [[nodiscard]] const std::string& formula() const { return formula_; }

  private:
    LiveText& add(std::string_view text, const std::string& formula);
    LiveText& figure(double value, int decimals, const std::string& cell);

    Units units_;
    std::string text_;
    std::string formula_;
};

}  // namespace tilecost
