#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "model/base/bytes.hpp"
#include "model/base/input_error.hpp"

// The cells of a CSV file, and the numbers and units in them as people and profilers write them.
namespace tilecost::calibration_table {

struct CsvCell {
    std::string text;  ///< without its quotes and the spaces around it
    Position position;
};

struct Csv {
    std::vector<std::vector<CsvCell>> rows;  ///< each with some text
    Position unclosed_quote;                 ///< line 0 if there is none
};

/// `text` is valid UTF-8, with any kind of line break.
Csv split_csv(std::string_view text, char separator);

/// Folded: "Read Total (Bytes/sec)" has read, total, bytes and sec.
std::vector<std::string> words_in(std::string_view text);

/// Of "b", "kb", "mb", "gb", "kib", "mib" or "gib".
std::optional<Bytes> bytes_in_unit(std::string_view word, Units units);

struct CounterUnit {
    std::optional<Bytes> bytes;
    std::optional<bool> per_second;  ///< else per frame
};

/// Whatever parts of a unit are among `words`.
CounterUnit unit_among(const std::vector<std::string>& words, Units units);

/// "Mb/s", "Gbps" or "Mbit". Where all is in lower case, as in "mb/s", the case says nothing.
bool names_bits(std::string_view text);

/// Whether each of `words` belongs to a unit.
bool are_all_unit(const std::vector<std::string>& words);

/// "1 117,7 MiB/s" is the number "1117,7" and the words mib and s.
struct Quantity {
    std::string number;
    std::vector<std::string> words;
};
Quantity split_quantity(std::string_view text);

/// '.' or ',', if `number` can be read in only one way and shows which it is. "1,234" does not.
std::optional<char> decimal_mark_of(std::string_view number);

/// The other mark may stand between groups of three digits. Nothing if `number` is not such a number.
std::optional<double> value_of(std::string_view number, char decimal_mark);

}  // namespace tilecost::calibration_table
