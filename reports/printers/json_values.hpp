#pragma once

#include <functional>
#include <nlohmann/json.hpp>
#include <optional>
#include <string_view>
#include <type_traits>

#include "model/base/ids.hpp"
#include "model/base/names.hpp"
#include "model/frame/subresource.hpp"
#include "reports/printers/json_writer.hpp"

// The model's values as JSON. Apart from json_writer.hpp, whose users need not parse all of nlohmann_json.

namespace tilecost {

/// An enum gives its name, an id its index, an extent two numbers, and a missing value null.
template <class Value>
Json json_of(Value value) {
    if constexpr (requires { value.has_value(); }) {
        return value ? json_of(*value) : Json();
    } else if constexpr (std::is_enum_v<Value> && requires { enum_names(value); }) {
        return name_of(value);
    } else if constexpr (std::is_enum_v<Value>) {
        return index_of(value);
    } else if constexpr (std::is_same_v<Value, Extent>) {
        return {value.width, value.height};
    } else {
        return value;
    }
}

/// `get` is a function of a row, or a member, and gives anything that `json_of` takes.
template <class Rows, class Get = std::identity>
Json json_list(const Rows& rows, Get get = {}) {
    Json list = Json::array();
    for (const auto& row : rows) list.push_back(json_of(std::invoke(get, row)));
    return list;
}

inline Json null_if_empty(std::string_view text) {
    return text.empty() ? Json() : Json(text);
}

/// A line of 0 is unknown.
inline Json line_json(std::uint32_t line) {
    return line == 0 ? Json() : Json(line);
}

/// Of a pass or a resource; null for none.
template <class Id, class Row>
Json name_json(const Table<Id, Row>& table, std::optional<Id> id) {
    return id ? Json(table[*id].name) : Json();
}

}  // namespace tilecost
