#include "reports/printers/json_writer.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <nlohmann/json.hpp>

namespace tilecost {
namespace {

using namespace std::string_view_literals;

/// Wide, because a row that is broken up is harder to scan than a long one.
constexpr std::size_t widest_json_row = 240;
constexpr std::size_t usual_row_size = 400;

/// A report has many short pieces, and growing once for several is much quicker.
template <class... Parts>
void append_pieces(std::string& text, Parts... pieces) {
    std::size_t end = text.size();
    text.resize(end + (pieces.size() + ...));
    ((end += pieces.copy(text.data() + end, pieces.size())), ...);
}

void append_json_string(std::string& text, std::string_view value) {
    // Most names need no escaping, and setting up a dump costs more than the rest of their row.
    const auto needs_no_escape = [](char c) { return c >= ' ' && c <= '~' && c != '"' && c != '\\'; };
    if (std::ranges::all_of(value, needs_no_escape)) {
        append_pieces(text, "\""sv, value, "\""sv);
    } else {
        text += Json(value).dump(-1, ' ', false, Json::error_handler_t::replace);
    }
}

void append_json_scalar(std::string& text, const Json& value) {
    if (value.is_string()) {
        append_json_string(text, value.get_ref<const std::string&>());
    } else if (value.is_number_float()) {
        text += json_digits(value.get<double>());
    } else if (value.is_number_unsigned()) {
        text += std::to_string(value.get<std::uint64_t>());
    } else if (value.is_number_integer()) {
        text += std::to_string(value.get<std::int64_t>());
    } else {
        text += value.is_null() ? "null" : value.get<bool>() ? "true" : "false";
    }
}

/// Gives up, with false, once `text` is longer than `most_bytes`.
bool append_on_one_line(std::string& text, const Json& value, std::size_t most_bytes) {
    if (!value.is_structured()) {
        append_json_scalar(text, value);
        return text.size() <= most_bytes;
    }
    text += value.is_object() ? '{' : '[';
    for (auto child = value.begin(); child != value.end(); ++child) {
        if (child != value.begin()) text += ", ";
        if (value.is_object()) {
            append_json_string(text, child.key());
            text += ": ";
        }
        if (!append_on_one_line(text, *child, most_bytes)) return false;
    }
    text += value.is_object() ? '}' : ']';
    return true;
}

bool is_list_of_rows(const Json& value) {
    return value.is_array() && std::ranges::any_of(value, &Json::is_object);
}

}  // namespace

std::string json_string(std::string_view text) {
    std::string quoted;
    append_json_string(quoted, text);
    return quoted;
}

std::string json_digits(double number) {
    return std::isfinite(number) ? fmt::format("{}", number) : "null";
}

JsonRow::JsonRow() {
    members_.reserve(usual_row_size);
}

JsonRow& JsonRow::add(std::string_view key, std::string_view json) {
    append_pieces(members_, members_.empty() ? "\""sv : ", \""sv, key, "\": "sv, json);
    return *this;
}

JsonRow& JsonRow::integer(std::string_view key, std::int64_t value) {
    const fmt::format_int digits(value);
    return add(key, {digits.data(), digits.size()});
}

JsonRow& JsonRow::text(std::string_view key, std::string_view value) {
    append_json_string(add(key, {}).members_, value);
    return *this;
}

JsonRow& JsonRow::flag(std::string_view key, bool value) {
    return add(key, value ? "true" : "false");
}

JsonRow& JsonRow::decimal(std::string_view key, double value) {
    return add(key, json_digits(value));
}

JsonWriter::JsonWriter() {
    open('{', '}');
}

void JsonWriter::expect_rows(std::size_t count) {
    text_.reserve(text_.size() + count * usual_row_size);
}

void JsonWriter::open(char opener, char closer) {
    text_ += opener;
    closers_ += closer;
}

void JsonWriter::begin_line() {
    if (text_.back() != '{' && text_.back() != '[') text_ += ',';
    text_.append("\n").append(2 * closers_.size(), ' ');
}

void JsonWriter::begin_member(std::string_view key) {
    begin_line();
    append_json_string(text_, key);
    text_ += ": ";
}

void JsonWriter::write(const Json& value, bool is_row) {
    if (!value.is_structured()) return append_json_scalar(text_, value);
    const bool holds_rows =
        is_list_of_rows(value) || (value.is_object() && std::ranges::any_of(value, is_list_of_rows));
    if (is_row || !holds_rows) {
        const std::size_t start = text_.size();
        const bool is_flat_row = is_row && std::ranges::none_of(value, &Json::is_structured);
        if (append_on_one_line(text_, value, is_flat_row ? text_.max_size() : start + widest_json_row))
            return;
        text_.resize(start);
    }
    if (value.is_object()) {
        open('{', '}');
        members(value);
    } else {
        open('[', ']');
        for (const Json& child : value) element(child);
    }
    close();
}

void JsonWriter::member(std::string_view key, const Json& value) {
    begin_member(key);
    write(value, false);
}

void JsonWriter::member(std::string_view key, const JsonRow& row) {
    begin_member(key);
    append_pieces(text_, "{"sv, std::string_view(row.members_), "}"sv);
}

void JsonWriter::members(const Json& object) {
    for (auto it = object.begin(); it != object.end(); ++it) member(it.key(), it.value());
}

void JsonWriter::open_object(std::string_view key) {
    begin_member(key);
    open('{', '}');
}

void JsonWriter::open_object() {
    begin_line();
    open('{', '}');
}

void JsonWriter::open_array(std::string_view key) {
    begin_member(key);
    open('[', ']');
}

void JsonWriter::element(const Json& value) {
    begin_line();
    write(value, true);
}

void JsonWriter::element(const JsonRow& row) {
    begin_line();
    append_pieces(text_, "{"sv, std::string_view(row.members_), "}"sv);
}

void JsonWriter::close() {
    const char closer = closers_.back();
    closers_.pop_back();
    if (text_.back() != '{' && text_.back() != '[') text_.append("\n").append(2 * closers_.size(), ' ');
    text_ += closer;
}

std::string JsonWriter::finish() {
    while (!closers_.empty()) close();
    text_ += '\n';
    return std::move(text_);
}

std::string json_text(const Json& object) {
    JsonWriter writer;
    writer.members(object);
    return writer.finish();
}

Json json_number(double number) {
    constexpr double largest_exact = 0x1p53;
    if (std::abs(number) < largest_exact && number == std::floor(number))
        return static_cast<std::int64_t>(number);
    return number;
}

}  // namespace tilecost
