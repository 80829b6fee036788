#include "analyzer/importers/calibration/cells.hpp"

#include <algorithm>

#include "analyzer/io/unicode_forms.hpp"
#include "model/base/decimal.hpp"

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

bool is_ascii_digit(char c) {
    return c >= '0' && c <= '9';
}

std::optional<Bytes> bytes_named(std::string_view word, Units units) {
    return word == "byte" || word == "bytes" ? 1 : bytes_in_unit(word, units);
}

bool names_a_second(std::string_view word) {
    return word == "s" || word == "sec" || word == "second";
}

}  // namespace

Csv split_csv(std::string_view text, char separator) {
    return CsvSplitter(text, separator).split();
}

std::vector<std::string> words_in(std::string_view text) {
    std::vector<std::string> words(1);
    for (const char c : case_folded(text)) {
        if (is_ascii_digit(c) || (c >= 'a' && c <= 'z') || static_cast<unsigned char>(c) >= 0x80) {
            words.back() += c;
        } else if (!words.back().empty()) {
            words.emplace_back();
        }
    }
    if (words.back().empty()) words.pop_back();
    // A tool that splits camel case writes "Mi B", which must not be read as bytes.
    for (std::size_t i = 0; i + 1 < words.size(); ++i) {
        if (words[i + 1] != "b" || !bytes_named(words[i] + "b", Units::Binary)) continue;
        words[i] += "b";
        words.erase(words.begin() + static_cast<std::ptrdiff_t>(i) + 1);
    }
    return words;
}

std::optional<Bytes> bytes_in_unit(std::string_view word, Units units) {
    if (word == "b") return 1;
    if (word.ends_with("ib")) units = Units::Binary;
    if (word == "kb" || word == "kib") return kilobyte(units);
    if (word == "mb" || word == "mib") return megabyte(units);
    if (word == "gb" || word == "gib") return gigabyte(units);
    return std::nullopt;
}

CounterUnit unit_among(const std::vector<std::string>& words, Units units) {
    CounterUnit unit;
    for (const std::string& word : words) {
        // In "External Read Bytes (MiB/s)" the counter's name must not outweigh its unit.
        if (const auto bytes = bytes_named(word, units))
            unit.bytes = std::max(*bytes, unit.bytes.value_or(1));
        if (names_a_second(word) || word == "frame") unit.per_second = word != "frame";
    }
    return unit;
}

bool names_bits(std::string_view text) {
    const std::string plain = in_plain_characters(text);
    const std::string_view cased = plain;
    const auto is_letter = [](char c) { return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z'); };
    for (auto word = cased.begin(); word != cased.end();) {
        const auto stop = std::find_if_not(word, cased.end(), is_letter);
        std::string_view rest(word, stop);
        word = std::find_if(stop, cased.end(), is_letter);
        const bool has_capital = rest.find_first_of("KMG") == 0;
        if (rest.find_first_of("KMGkmg") == 0) rest.remove_prefix(rest.substr(1).starts_with('i') ? 2 : 1);
        if (rest == "bit" || rest == "bits" || rest == "bps" || (has_capital && rest == "b")) return true;
    }
    return false;
}

bool are_all_unit(const std::vector<std::string>& words) {
    return std::ranges::all_of(words, [](const std::string& word) {
        return bytes_named(word, Units::Binary) || names_a_second(word) || word == "frame" || word == "per" ||
               word == "a";
    });
}

Quantity split_quantity(std::string_view text) {
    const std::string plain = case_folded(text);
    const std::size_t end = std::min(plain.find_first_not_of("0123456789.,' e+-"), plain.size());
    Quantity quantity{plain.substr(0, end), words_in(std::string_view(plain).substr(end))};
    if (plain.find('%') != std::string::npos) quantity.words.emplace_back("percent");
    std::string& number = quantity.number;
    for (std::size_t i = number.size(); i-- > 0;) {
        // A space or an apostrophe groups digits only before three of them: "1 2" stays, and is no number.
        const std::size_t digits =
            std::min(number.find_first_not_of("0123456789", i + 1), number.size()) - i - 1;
        const bool at_an_end = i == 0 || i + 1 == number.size();
        if ((number[i] == ' ' || number[i] == '\'') && (digits % 3 == 0 || at_an_end)) number.erase(i, 1);
    }
    return quantity;
}

std::optional<char> decimal_mark_of(std::string_view number) {
    const std::size_t first = number.find_first_of(".,");
    const std::size_t last = number.find_last_of(".,");
    if (first == std::string_view::npos) return std::nullopt;
    if (first != last && number[first] == number[last]) return number[last] == '.' ? ',' : '.';
    const bool could_group = first == last && first >= 1 && first <= 3 && number.front() != '0' &&
                             number.size() == last + 4 &&
                             std::ranges::all_of(number.substr(last + 1), is_ascii_digit);
    return could_group ? std::nullopt : std::optional(number[last]);
}

std::optional<double> value_of(std::string_view number, char decimal_mark) {
    const char group_mark = decimal_mark == '.' ? ',' : '.';
    if (number.starts_with('+')) number.remove_prefix(1);
    std::string plain;
    for (std::size_t i = 0; i < number.size(); ++i) {
        if (number[i] != group_mark) {
            plain += number[i] == decimal_mark ? '.' : number[i];
            continue;
        }
        const std::size_t group_end = std::min(number.find_first_not_of("0123456789", i + 1), number.size());
        if (i == 0 || group_end != i + 4 || plain.find('.') != std::string::npos) return std::nullopt;
    }
    return parse_decimal(plain);
}

}  // namespace tilecost::calibration_table
