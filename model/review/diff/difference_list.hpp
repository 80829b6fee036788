#pragma once

#include <string>
#include <string_view>
#include <type_traits>
#include <utility>
#include <vector>

#include "model/base/names.hpp"
#include "model/review/diff/change.hpp"

namespace tilecost::diffing {

// A value in the frame file's words.
std::string value_text(const std::string& text);
std::string value_text(bool flag);
std::string value_text(std::uint32_t count);
std::string value_text(Bytes bytes);
std::string value_text(double number);
std::string value_text(const Format* format);
std::string value_text(Extent size);
std::string value_text(const Rect& area);
std::string value_text(const Range& range);

template <class Enum>
requires std::is_enum_v<Enum> std::string value_text(Enum value) {
    return std::string(name_of(value));
}

/// Empty without a value.
template <class Value>
std::string value_text(const std::optional<Value>& value) {
    return value ? value_text(*value) : std::string();
}

/// Whether a size changed with the screen's, and in the same proportion.
bool follows_resolution(const Sides<Extent>& size, const Sides<Extent>& resolution);

/// Collects the properties whose values differ.
class DifferenceList {
  public:
    /// Those that are added from now on are of a use of this resource.
    void set_resource(Sides<std::optional<ResourceId>> resource) { resource_ = resource; }

    void add(Property property, std::string was, std::string now) {
        differences.push_back({property, {std::move(was), std::move(now)}, resource_});
    }

    template <class Value>
    void compare(Property property, const Value& was, const Value& now) {
        if (was != now) add(property, value_text(was), value_text(now));
    }

    /// For a key of the frame file that has no `Property`.
    template <class Value>
    void compare(std::string_view key, const Value& was, const Value& now) {
        if (was == now) return;
        add(Property::Field, value_text(was), value_text(now));
        differences.back().key = key;
    }

    std::vector<Difference> differences;

  private:
    Sides<std::optional<ResourceId>> resource_;
};

}  // namespace tilecost::diffing
