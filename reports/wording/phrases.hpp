#pragma once

#include <algorithm>
#include <cstdint>
#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "model/cost/bill.hpp"

namespace tilecost {

/// With a capital first letter.
std::string capitalized(std::string_view text);

/// "1920x1080"
std::string extent_text(Extent extent);

/// "1 pass", "1,200 passes"
std::string counted(std::size_t count, std::string_view one, std::string_view many);

/// "A", "A and B", "A, B, C and 4 more"
std::string listed(std::span<const std::string> names, std::size_t most = SIZE_MAX);

std::string joined(std::span<const std::string> parts, std::string_view separator);

/// "Assets/Mobile.asset:27". Only the file where the line is 0, and nothing without a file.
std::string file_and_line(const std::string& file, std::uint32_t line);

/// "42%"; "<1%" and ">99%" where rounding would say nothing or all. `whole` is above 0.
std::string percent_text(Bytes part, Bytes whole);

/// 0 of nothing.
inline double share_of(Bytes part, Bytes whole) {
    return whole == 0 ? 0 : static_cast<double>(part) / static_cast<double>(whole);
}

/// `word` is a function of a row, or a member.
template <class Rows, class Word>
std::vector<std::string> texts_from(const Rows& rows, Word word) {
    std::vector<std::string> texts;
    texts.reserve(rows.size());
    for (const auto& row : rows) texts.emplace_back(std::invoke(word, row));
    return texts;
}

/// Of some passes or resources.
template <class Id, class Row, class Ids>
std::vector<std::string> names_from(const Table<Id, Row>& table, const Ids& ids) {
    return texts_from(ids, [&](Id id) { return table[id].name; });
}

template <class Value>
void add_if_new(std::vector<Value>& list, const std::type_identity_t<Value>& value) {
    if (std::ranges::find(list, value) == list.end()) list.push_back(value);
}

/// "7.9 MB"; below 0.1 MB "12.0 KB" or "512 B", so that a cost never reads as nothing.
std::string size_text(Bytes bytes, Units units);
/// "+31.6 MB", "-7.9 MB", "0 B"
std::string size_change_text(Bytes bytes, Units units);
/// "6.87 GB/s"; below 1 GB/s "475 MB/s"
std::string rate_text(Bytes bytes_per_second, Units units);
std::string rate_change_text(Bytes bytes_per_second, Units units);
/// "1 MB is 1,048,576 bytes"
std::string units_text(Units units);
/// "8,294,400"
std::string grouped_digits(std::int64_t number);
/// "2400x1080 x 4 B x 4 samples"
std::string factors_text(const Frame& frame, const Transfer& transfer);

}  // namespace tilecost
