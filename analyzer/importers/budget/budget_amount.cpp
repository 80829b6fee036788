#include <fmt/format.h>

#include <algorithm>

#include "analyzer/importers/budget/budget_file.hpp"
#include "analyzer/importers/calibration/cells.hpp"
#include "analyzer/io/unicode_forms.hpp"
#include "model/base/names.hpp"
#include "model/base/quoted.hpp"

namespace tilecost {
namespace {

/// In whole numbers, so that "0.3 GB" is the same bytes everywhere. Nothing if it is too large.
std::optional<Bytes> decimal_times(std::string_view whole, std::string_view fraction, Bytes unit) {
    Bytes count = 0;
    for (const char digit : whole) {
        if (count > max_bytes / unit / 10 - 1) return std::nullopt;
        count = count * 10 + (digit - '0');
    }
    Bytes part = 0;
    for (auto digit = fraction.rbegin(); digit != fraction.rend(); ++digit)
        part = (part + (*digit - '0') * unit) / 10;
    return count * unit + part;
}

/// Without `kind`, the text decides. `refusal(problem)` makes the InputError.
template <class Refusal>
Amount amount_in(const std::string& typed, std::optional<AmountKind> kind, Units units,
                 const Refusal& refusal) {
    const std::string text = in_plain_characters(typed);
    const std::size_t start = std::min(text.find_first_not_of(" \t"), text.size());
    const std::size_t end = std::min(text.find_first_not_of("0123456789.,", start), text.size());
    const std::string_view number = std::string_view(text).substr(start, end - start);
    if (number.find(',') != std::string_view::npos)
        throw refusal("has a comma, and that could mark thousands or decimals");
    if (number.empty() || number == "." || std::ranges::count(number, '.') > 1)
        throw refusal("does not begin with a number of 0 or more");

    std::string suffix = text.substr(end);
    std::erase_if(suffix, [](char c) { return c == ' ' || c == '\t'; });
    const std::size_t slash = std::min(suffix.find('/'), suffix.size());
    const std::string unit = suffix.substr(0, slash);
    const std::string per = ascii_lower(suffix.substr(slash));
    if (unit.empty()) throw refusal("has no unit");
    if (unit == "Kb" || unit == "Mb" || unit == "Gb" || ascii_lower(unit).ends_with("bps"))
        throw refusal("could mean bits or bytes");
    const std::optional<Bytes> unit_bytes = calibration_table::bytes_in_unit(ascii_lower(unit), units);
    const bool a_second = per == "/s" || per == "/sec" || per == "/second";
    if (!unit_bytes || !(per.empty() || a_second || per == "/frame")) throw refusal("has an unknown unit");
    if (kind && !per.empty() && a_second != (kind == AmountKind::Rate))
        throw refusal(a_second ? "is a rate, where a size belongs" : "is a size, where a rate belongs");

    const std::size_t point = std::min(number.find('.'), number.size());
    const std::optional<Bytes> bytes = decimal_times(
        number.substr(0, point), number.substr(std::min(point + 1, number.size())), *unit_bytes);
    if (!bytes) throw refusal("is more than any frame can move");
    return {*bytes, kind.value_or(a_second ? AmountKind::Rate : AmountKind::Size)};
}

}  // namespace

Bytes read_amount(JsonValue value, AmountKind kind, Units units) {
    const auto refusal = [&](std::string_view problem) {
        return InputError(
            value.place(), fmt::format(R"("{}" is {}, which {}.)", value.key(), value.json(), problem),
            fmt::format(
                R"(Write a number and a unit in quotes, such as "{}". Units are B, KB, MB, GB, MiB and GiB.)",
                kind == AmountKind::Rate ? "6 GB/s" : "120 MB"));
    };
    if (value.is_number()) throw refusal("has no unit");
    return amount_in(value.string(), kind, units, refusal).bytes;
}

Amount parse_amount(std::string_view option, const std::string& text, Units units) {
    return amount_in(text, std::nullopt, units, [&](std::string_view problem) {
        return InputError({}, fmt::format("--{} is {}, which {}.", option, in_quotes(text), problem),
                          R"(Write a number and a unit in quotes: "60 MB" for a frame, or "4 GB/s".)");
    });
}

}  // namespace tilecost
