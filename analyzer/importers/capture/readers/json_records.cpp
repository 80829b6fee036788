#include "analyzer/importers/capture/readers/json_records.hpp"

#include "analyzer/importers/capture/fault.hpp"
#include "reports/printers/utf8.hpp"

namespace tilecost::capture {

JsonRecords::JsonRecords(TextWindow& window) : window_(window) {
    in_array_ = window_.skip_white_space() && window_.text().front() == '[';
    if (in_array_) window_.consume(1);
}

std::optional<std::string_view> JsonRecords::next() {
    window_.consume(length_);
    if (in_array_) {
        if (!reach_next_item()) return std::nullopt;
        length_ = object_length();
    } else {
        if (!window_.skip_white_space()) return std::nullopt;
        const auto line_end = window_.find("\n");
        length_ = line_end.value_or(window_.text().size());
    }
    return window_.text().substr(0, length_);
}

bool JsonRecords::reach_next_item() {
    const auto next_character = [&] {
        if (!window_.skip_white_space()) throw cut_short();
        return window_.text().front();
    };
    if (next_character() == ']') {
        window_.consume(1);
        if (window_.skip_white_space()) throw text_after_end();
        return false;
    }
    if (length_ > 0) {
        if (next_character() != ',') throw Fault("The JSON is corrupt: a comma should follow each call.");
        window_.consume(1);
    }
    if (next_character() != '{') throw Fault("The JSON is corrupt: a call should begin here.");
    return true;
}

std::size_t JsonRecords::object_length() {
    std::size_t at = 0;
    std::size_t depth = 0;
    bool in_string = false;
    do {
        const char* const text = window_.text().data();
        for (const std::size_t size = window_.text().size(); at < size; ++at) {
            const char character = text[at];
            if (character == '"') {
                in_string = !in_string;
            } else if (in_string) {
                if (character == '\\') ++at;
            } else if (character == '{') {
                ++depth;
            } else if (character == '}' && --depth == 0) {
                return at + 1;
            }
        }
    } while (window_.grow());
    throw cut_short();
}

std::string mend_json(std::string_view record) {
    std::string text = repair_utf8(record);
    bool in_string = false;
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (text[at] == '"') {
            in_string = !in_string;
        } else if (in_string) {
            if (text[at] == '\\')
                ++at;
            else if (text[at] == '\t')
                text[at] = ' ';
        } else if (text.compare(at, 3, "nan") == 0 || text.compare(at, 3, "inf") == 0) {
            text.replace(at, 3, "0.0");
        }
    }
    return text;
}

}  // namespace tilecost::capture
