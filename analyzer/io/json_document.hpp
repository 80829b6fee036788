#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <initializer_list>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <type_traits>

#include "model/base/input_error.hpp"

namespace tilecost {

class Files;
class InputStream;
class JsonChildren;
struct JsonTree;

inline constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";

enum class JsonType : std::uint8_t { Null, Boolean, Number, String, Array, Object };

/// The keys that an object may have: a list in braces, or the `keys_of` a table.
struct JsonKeys : std::span<const std::string_view> {
    using span::span;
    JsonKeys(std::initializer_list<std::string_view> keys) : span(keys.begin(), keys.size()) {}
};

template <class Target>
struct WithoutOptional : std::type_identity<Target> {};
template <class Value>
struct WithoutOptional<std::optional<Value>> : std::type_identity<Value> {};

/// A cheap handle on a value, valid while its JsonDocument lives. An accessor that finds the wrong type or a
/// number out of range throws an InputError with file, line, column and the value's key.
class JsonValue {
  public:
    [[nodiscard]] JsonType type() const;
    [[nodiscard]] bool is_null() const { return type() == JsonType::Null; }
    [[nodiscard]] bool is_number() const { return type() == JsonType::Number; }
    [[nodiscard]] bool is_string() const { return type() == JsonType::String; }
    [[nodiscard]] bool is_array() const { return type() == JsonType::Array; }
    [[nodiscard]] bool is_object() const { return type() == JsonType::Object; }

    [[nodiscard]] bool boolean() const;
    /// Valid UTF-8.
    [[nodiscard]] std::string_view text() const;
    [[nodiscard]] std::string string() const { return std::string(text()); }
    /// Both ends are allowed. 4.0 is whole, 4.5 is not.
    [[nodiscard]] std::int64_t integer(std::int64_t least, std::int64_t most) const;
    [[nodiscard]] std::uint32_t uint32(std::uint32_t least, std::uint32_t most) const {
        return static_cast<std::uint32_t>(integer(least, most));
    }
    [[nodiscard]] double number(double least, double most) const;
    /// The index of this string in `names`; refuses another with a spelling hint.
    [[nodiscard]] std::size_t one_of(std::span<const std::string_view> names) const;
    template <class Enum>
    [[nodiscard]] Enum choice() const {
        return static_cast<Enum>(one_of(enum_names(Enum{})));
    }

    /// Of an array.
    [[nodiscard]] JsonChildren items() const;
    /// Of an array that must have `length` of them. `shape` is such as "[width, height]".
    [[nodiscard]] JsonChildren row(std::size_t length, std::string_view shape,
                                   const std::string& fix = {}) const;
    /// Of an object's array `key`; none where the key is absent.
    [[nodiscard]] JsonChildren items_at(std::string_view key) const;
    /// Of an object, in the file's order; each has its `key()`.
    [[nodiscard]] JsonChildren members() const;
    /// Of an object; linear in its number of keys.
    [[nodiscard]] std::optional<JsonValue> find(std::string_view key) const;
    /// Refuses an object without `key`.
    [[nodiscard]] JsonValue at(std::string_view key) const;
    /// Refuses any other key of this object, with a spelling hint. "note" and "$schema" are allowed
    /// in any object. `what` is the object's kind, such as "a texture".
    void allow_keys(std::string_view what, JsonKeys keys, JsonKeys more_keys = {}) const;

    // Each `read` sets `target` from an object's member `key`, and leaves it alone where the key is absent.

    /// A flag, a text or an enum.
    template <class Target>
    void read(std::string_view key, Target& target) const {
        using Value = typename WithoutOptional<Target>::type;
        if constexpr (std::is_same_v<Value, bool>) {
            read(key, target, &JsonValue::boolean);
        } else if constexpr (std::is_enum_v<Value>) {
            read(key, target, &JsonValue::choice<Value>);
        } else {
            read(key, target, &JsonValue::string);
        }
    }
    /// A number, whole if `target` is.
    template <class Target, class Number = typename WithoutOptional<Target>::type>
    void read(std::string_view key, Target& target, std::type_identity_t<Number> least,
              std::type_identity_t<Number> most) const {
        if constexpr (std::is_integral_v<Number>) {
            if (const auto value = find(key)) target = static_cast<Number>(value->integer(least, most));
        } else {
            if (const auto value = find(key)) target = value->number(least, most);
        }
    }
    /// Whatever `read_value` makes of it.
    template <class Target, class ReadValue>
    void read(std::string_view key, Target& target, ReadValue read_value) const {
        if (const auto value = find(key)) target = std::invoke(read_value, *value);
    }

    /// Empty unless it is a member of an object.
    [[nodiscard]] std::string_view key() const;
    /// The value as JSON on one line.
    [[nodiscard]] std::string json() const;
    [[nodiscard]] const std::string& file() const;
    [[nodiscard]] Position position() const;
    [[nodiscard]] Place place() const { return {file(), position()}; }

    /// Throws an InputError at this value. Both are sentences.
    [[noreturn]] void refuse(const std::string& cause, const std::string& fix) const;
    /// Refuses with `"fps" must be WANTED, but it is "60".`
    [[noreturn]] void refuse_as_not(std::string_view wanted, const std::string& fix = {}) const;

  private:
    friend class JsonChildren;
    friend class JsonDocument;
    JsonValue(const JsonTree* tree, std::uint32_t index) : tree_(tree), index_(index) {}
    const JsonTree* tree_;
    std::uint32_t index_;
};

/// The items of an array or the members of an object, for a range-based for.
class JsonChildren {
  public:
    struct Iterator {
        const JsonTree* tree;
        std::uint32_t index;
        JsonValue operator*() const;
        void operator++();
        bool operator==(const Iterator&) const = default;
    };
    JsonChildren() = default;
    [[nodiscard]] Iterator begin() const { return first_; }
    [[nodiscard]] Iterator end() const { return {first_.tree, stop_}; }
    [[nodiscard]] std::size_t size() const { return count_; }
    [[nodiscard]] bool empty() const { return size() == 0; }
    /// Linear in `index`, which must be below `size()`: for short lists such as [width, height].
    JsonValue operator[](std::size_t index) const;

  private:
    friend class JsonValue;

    explicit JsonChildren(JsonValue parent);
    Iterator first_{};
    std::uint32_t stop_ = 0;
    std::uint32_t count_ = 0;
};

/// JSON as people write it: UTF-8, with comments and a byte order mark allowed. Refuses bad syntax, duplicate
/// keys and nesting past `limits::json_depth`.
class JsonDocument {
  public:
    /// `file` is for messages.
    JsonDocument(std::string text, std::string file);
    /// Refuses more than `limits::frame_file_bytes`.
    static JsonDocument read(InputStream& input);
    static JsonDocument open(const Files& files, const std::string& path);

    [[nodiscard]] JsonValue root() const { return {tree_.get(), 0}; }

  private:
    std::shared_ptr<const JsonTree> tree_;
};

/// Such a file is refused, with a message that says so.
bool starts_as_utf16(std::string_view source);

/// Refuses an object without `"version": 1`; for a higher one, says to upgrade. Call it before `allow_keys`,
/// since a newer file has newer keys. `what` is such as "frame file".
void require_version_1(JsonValue object, std::string_view what);

}  // namespace tilecost
