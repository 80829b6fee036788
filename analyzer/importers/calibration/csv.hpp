#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "model/base/input_error.hpp"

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

}  // namespace tilecost::calibration_table
