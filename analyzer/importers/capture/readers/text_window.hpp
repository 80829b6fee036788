#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "analyzer/importers/capture/fault.hpp"
#include "analyzer/io/input_stream.hpp"

namespace tilecost::capture {

/// Drops a UTF-8 byte order mark and white space from the front.
std::string_view without_lead_in(std::string_view text);

/// The unread part of a stream, held in memory one record at a time.
class TextWindow {
  public:
    static constexpr std::size_t max_record_bytes = std::size_t{64} << 20U;
    /// A parser's memory follows the values of a record more than its bytes.
    static constexpr std::size_t max_record_values = 2'000'000;
    /// This much may be read past the end of `text()`.
    static constexpr std::size_t padding = 64;

    explicit TextWindow(InputStream& stream) : stream_(stream) {}

    /// Good until the window next grows.
    [[nodiscard]] std::string_view text() const { return {buffer_.data() + start_, stop_ - start_}; }

    /// Lengthens `text()`; false at the end of the stream. Throws a Fault past `max_record_bytes`.
    bool grow();

    /// The offset of `needle` in `text()`, which grows until it holds one.
    std::optional<std::size_t> find(std::string_view needle, std::size_t from = 0);

    /// False if nothing else is left.
    bool skip_white_space();

    void consume(std::size_t count) { start_ += count; }
    /// The same for one line and its end, which then need not be searched again for `place`.
    void consume_line(std::size_t count) {
        if (counted_to_ != start_) count_lines();
        counted_to_ = start_ += count;
        ++line_;
    }

    /// The line on which `text()` begins.
    [[nodiscard]] Place place() const;

  private:
    void count_lines() const;

    InputStream& stream_;
    std::vector<char> buffer_;
    std::size_t start_ = 0;
    std::size_t stop_ = 0;
    bool ended_ = false;
    mutable std::size_t counted_to_ = 0;
    mutable std::uint64_t line_ = 1;
};

/// Throws a Fault if `record` has more than `max_record_values` of the `marks` that begin a value.
void check_value_count(std::string_view record, std::string_view marks);

Fault cut_short();
Fault text_after_end();

}  // namespace tilecost::capture
