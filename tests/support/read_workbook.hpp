#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace tilecost::test {

struct ReadCell {
    std::string text;  ///< a number's digits, or a formula's cached result
    std::string formula;
    [[nodiscard]] double number() const { return std::stod(text); }
};

struct ReadSheet {
    std::string xml;
    std::map<std::size_t, std::map<std::string, ReadCell>> rows;  ///< by number, then column letters

    /// In the first row that has a cell with the text `label`, under the nearest `heading` above it.
    [[nodiscard]] const ReadCell& at(std::string_view label, std::string_view heading) const;
};

struct ReadWorkbook {
    std::vector<std::string> tabs;
    std::map<std::string, ReadSheet> sheets;
    std::map<std::string, std::string> parts;  ///< every file of the archive
};

/// Throws if the archive or its XML is not well formed.
ReadWorkbook read_workbook(std::string_view bytes);

}  // namespace tilecost::test
