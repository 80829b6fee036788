#pragma once

#include <cstdint>
#include <functional>
#include <nlohmann/json_fwd.hpp>
#include <optional>
#include <string>
#include <string_view>

namespace tilecost {

using Json = nlohmann::ordered_json;

/// In quotes and escaped. Bytes that are not UTF-8 become U+FFFD.
std::string json_string(std::string_view text);

/// The shortest digits that read back as the same number. A whole one has no ".0".
std::string json_digits(double number);

/// A flat object for a long list: several times quicker to make than a `Json`. Keys are plain ASCII.
class JsonRow {
  public:
    JsonRow();

    JsonRow& text(std::string_view key, std::string_view value);
    JsonRow& flag(std::string_view key, bool value);
    JsonRow& decimal(std::string_view key, double value);
    /// A count, an amount or an id.
    template <class Number>
    JsonRow& whole(std::string_view key, Number value) {
        return integer(key, static_cast<std::int64_t>(value));
    }
    /// Null without a value.
    template <class Number>
    JsonRow& whole(std::string_view key, const std::optional<Number>& value) {
        return value ? whole(key, *value) : null(key);
    }
    JsonRow& null(std::string_view key) { return add(key, "null"); }

  private:
    friend class JsonWriter;
    JsonRow& integer(std::string_view key, std::int64_t value);
    JsonRow& add(std::string_view key, std::string_view json);

    std::string members_;
};

/// Writes a JSON object member by member, so that a long list is never held as a tree. The layout is for
/// people and for line diffs: a list of objects has a line for each, and all else stays on one where it fits.
class JsonWriter {
  public:
    JsonWriter();

    /// Spares a long text its growing. A guess that is too large costs little.
    void expect_rows(std::size_t count);

    /// Inside an object.
    void member(std::string_view key, const Json& value);
    void member(std::string_view key, const JsonRow& row);
    void members(const Json& object);
    void open_object(std::string_view key);
    void open_array(std::string_view key);
    /// An array with an element for each row. `element_of` is a function of the row, or a member.
    template <class Rows, class ElementOf>
    void list(std::string_view key, const Rows& rows, ElementOf element_of) {
        open_array(key);
        for (const auto& row : rows) element(std::invoke(element_of, row));
        close();
    }
    /// Inside an array.
    void open_object();
    void element(const Json& value);
    void element(const JsonRow& row);
    void close();

    /// Closes what is open. The text ends with a line break.
    std::string finish();

  private:
    void begin_line();
    void begin_member(std::string_view key);
    void open(char opener, char closer);
    void write(const Json& value, bool is_row);

    std::string text_;
    std::string closers_;
};

/// A whole object in that layout.
std::string json_text(const Json& object);

/// A number that is written without ".0" where it is whole: 60, 59.94.
Json json_number(double number);

}  // namespace tilecost
