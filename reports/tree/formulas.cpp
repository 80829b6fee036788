#include "reports/tree/formulas.hpp"

#include <fmt/format.h>

#include "reports/wording/phrases.hpp"

namespace tilecost {
namespace {

/// The frame-rate cell or, while that is empty, `own_fps`.
std::string frame_rate_formula(std::string_view own_fps) {
    return fmt::format("IF({0}>0,{0},{1})", frame_rate_name, own_fps);
}

}  // namespace

std::string quoted_word(std::string_view word) {
    return fmt::format("\"{}\"", word);
}

std::string sum_formula(std::string_view table, std::string_view key, const std::vector<Where>& conditions) {
    std::string formula = fmt::format("{}([{}.{}]", conditions.empty() ? "SUM" : "SUMIFS", table, key);
    for (const Where& where : conditions)
        formula += fmt::format(",[{}.{}],{}", table, where.key, where.value);
    return formula + ")";
}

std::string rate_formula(std::string_view megabytes, std::string_view own_fps, Units units) {
    return fmt::format("{}*{}/{}", megabytes, frame_rate_formula(own_fps), kilobyte(units));
}

LiveText& LiveText::add(std::string_view text, const std::string& formula) {
    text_ += text;
    formula_ += formula_.empty() ? formula : "&" + formula;
    return *this;
}

LiveText& LiveText::words(std::string_view text) {
    return add(text, quoted_word(text));
}

LiveText& LiveText::figure(double value, int decimals, const std::string& cell) {
    constexpr int decimals_of_little = 4;
    if (value > 0 && value < 0.1) decimals = decimals_of_little;
    // TEXT's format codes depend on the reader's language; FIXED has none.
    return add(fmt::format("{:.{}f}", value, decimals), fmt::format("FIXED({},{},TRUE)", cell, decimals));
}

LiveText& LiveText::size(Bytes bytes, const std::string& cell) {
    return figure(share_of(bytes, megabyte(units_)), 1, cell).words(" MB");
}

LiveText& LiveText::rate(Bytes bytes_per_second, const std::string& cell) {
    return figure(share_of(bytes_per_second, gigabyte(units_)), 2, cell).words(" GB/s");
}

LiveText& LiveText::frame_rate(double fps) {
    const std::string digits = fmt::format("{}", fps);
    return add(digits, frame_rate_formula(digits)).words(" fps");
}

}  // namespace tilecost
