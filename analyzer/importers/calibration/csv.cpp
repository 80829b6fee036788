#include "analyzer/importers/calibration/csv.hpp"

#include <algorithm>

namespace tilecost::calibration_table {
namespace {

/// Also the no-break and the ideographic space, which pasting and a Japanese keyboard leave behind.
std::string_view without_spaces_around(std::string_view text) {
    for (std::size_t before = 0; before != text.size();) {
        before = text.size();
        for (const std::string_view space : {" ", "\t", "\u00A0", "\u3000"}) {
            if (text.starts_with(space)) text.remove_prefix(space.size());
            if (text.ends_with(space)) text.remove_suffix(space.size());
        }
    }
    return text;
}

class CsvSplitter {
  public:
    CsvSplitter(std::string_view text, char separator) : rest_(text), separator_(separator) {}

    Csv split() {
        while (!rest_.empty()) {
            std::vector<CsvCell> row{cell()};
            while (!rest_.empty() && take() == separator_) row.push_back(cell());
            if (std::ranges::any_of(row, [](const CsvCell& cell) { return !cell.text.empty(); }))
                csv_.rows.push_back(std::move(row));
        }
        return std::move(csv_);
    }

  private:
    /// Any line break comes as '\n'.
    char take() {
        const char first = rest_.front();
        rest_.remove_prefix(rest_.starts_with("\r\n") ? 2 : 1);
        if (first == '\r' || first == '\n') {
            here_ = {here_.line + 1, 1};
            return '\n';
        }
        if ((static_cast<unsigned char>(first) & 0xC0U) != 0x80U) ++here_.column;
        return first;
    }

    CsvCell cell() {
        while (rest_.starts_with(' ')) take();
        const Position start = here_;
        std::string text = rest_.starts_with('"') ? quoted_text() : "";
        while (!rest_.empty() && rest_.front() != separator_ && rest_.front() != '\r' &&
               rest_.front() != '\n')
            text += take();
        return {std::string(without_spaces_around(text)), start};
    }

    std::string quoted_text() {
        const Position start = here_;
        std::string text;
        take();
        while (!rest_.empty()) {
            const char next = take();
            if (next == '"' && !rest_.starts_with('"')) return text;
            text += next == '"' ? take() : next;
        }
        csv_.unclosed_quote = start;
        return text;
    }

    std::string_view rest_;
    char separator_;
    Position here_{1, 1};
    Csv csv_;
};

}  // namespace

Csv split_csv(std::string_view text, char separator) {
    return CsvSplitter(text, separator).split();
}

}  // namespace tilecost::calibration_table
