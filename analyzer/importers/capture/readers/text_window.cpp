#include "analyzer/importers/capture/readers/text_window.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstring>
#include <limits>

namespace tilecost::capture {
namespace {

constexpr std::size_t read_bytes = std::size_t{256} << 10U;

std::size_t occurrences(std::string_view text, char mark) {
    // Every byte of a capture comes by here, and a loop of a fixed length is vectorized.
    constexpr std::size_t block = 128;
    std::size_t count = 0;
    for (; text.size() >= block; text.remove_prefix(block)) {
        std::uint8_t in_block = 0;
        for (std::size_t i = 0; i < block; ++i)
            in_block = static_cast<std::uint8_t>(in_block + (text[i] == mark ? 1 : 0));
        count += in_block;
    }
    return count + static_cast<std::size_t>(std::ranges::count(text, mark));
}

}  // namespace

std::string_view without_lead_in(std::string_view text) {
    constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";
    if (text.starts_with(byte_order_mark)) text.remove_prefix(byte_order_mark.size());
    while (text.starts_with(' ') || text.starts_with('\t') || text.starts_with('\r') ||
           text.starts_with('\n'))
        text.remove_prefix(1);
    return text;
}

bool TextWindow::grow() {
    if (ended_) return false;
    const std::size_t held = stop_ - start_;
    if (held > max_record_bytes) refuse_over_limit(max_record_bytes >> 20U, "MB in one line or call");
    if (start_ > 0) {
        count_lines();
        std::memmove(buffer_.data(), buffer_.data() + start_, held);
        start_ = counted_to_ = 0;
    }
    buffer_.resize(std::max(buffer_.size(), held + read_bytes + padding));
    const std::size_t got = stream_.read({buffer_.data() + held, read_bytes});
    stop_ = held + got;
    ended_ = got < read_bytes;
    return got > 0;
}

std::optional<std::size_t> TextWindow::find(std::string_view needle, std::size_t from) {
    do {
        const std::size_t at = text().find(needle, from);
        if (at != std::string_view::npos) return at;
        // The needle may straddle the end of what is held.
        from = std::max(from, text().size() - std::min(text().size(), needle.size()));
    } while (grow());
    return std::nullopt;
}

bool TextWindow::skip_white_space() {
    Allowance blank(max_record_bytes, "bytes of white space in a row");
    do {
        const std::size_t skipped = text().size() - without_lead_in(text()).size();
        blank.spend(skipped);
        consume(skipped);
    } while (text().empty() && grow());
    return !text().empty();
}

void TextWindow::count_lines() const {
    line_ += occurrences({buffer_.data() + counted_to_, start_ - counted_to_}, '\n');
    counted_to_ = start_;
}

Place TextWindow::place() const {
    count_lines();
    const std::uint64_t line = line_ <= std::numeric_limits<std::uint32_t>::max() ? line_ : 0;
    return {stream_.name(), {static_cast<std::uint32_t>(line)}};
}

void check_value_count(std::string_view record, std::string_view marks) {
    if (record.size() <= TextWindow::max_record_values) return;
    Allowance values(TextWindow::max_record_values, "values in one call");
    for (const char mark : marks) values.spend(occurrences(record, mark));
}

Fault cut_short() {
    return Fault("The file ends before the capture does: it is cut short.",
                 "Convert or copy the capture again, and check that the disk is not full.");
}

Fault text_after_end() {
    return Fault("There is more text after the end of the capture.");
}

}  // namespace tilecost::capture
