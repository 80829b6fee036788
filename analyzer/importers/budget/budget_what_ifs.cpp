#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "analyzer/importers/budget/budget_file.hpp"
#include "analyzer/importers/frame_file/frame_file.hpp"
#include "model/base/decimal.hpp"
#include "model/scenario/values.hpp"

namespace tilecost {
namespace {

/// As the command line would have it.
std::string option_text_of(JsonValue value, ValueShape shape) {
    if (shape == ValueShape::Size && !value.is_string()) {
        const Extent size = read_resolution(value);
        return fmt::format("{}x{}", size.width, size.height);
    }
    if (shape == ValueShape::Word || shape == ValueShape::Names || value.is_string()) return value.string();
    if (value.is_array() || value.is_object() || value.is_null())
        value.refuse_as_not(shape == ValueShape::Number ? "a number" : "one value");
    return value.json();
}

Override override_from_json(const Knob& knob, JsonValue value) {
    std::string text = option_text_of(value, knob.type.shape);
    if (knob.type.shape == ValueShape::Pairs) text = fmt::format("{}={}", value.key(), text);
    try {
        return {std::string(knob.option), knob.type.read(fmt::format("\"{}\"", knob.key), text)};
    } catch (const InputError& error) {
        value.refuse(error.what(), {});
    }
}

Json number_or_text(const std::string& text) {
    const std::optional<double> number = parse_decimal(text);
    return number ? json_number(*number) : Json(text);
}

}  // namespace

std::vector<std::string_view> what_if_keys() {
    std::vector<std::string_view> keys;
    for (const Knob& knob : knobs()) {
        if (!knob.key.empty()) keys.push_back(knob.key);
    }
    return keys;
}

Overrides read_what_if_keys(JsonValue budget) {
    Overrides overrides;
    for (const Knob& knob : knobs()) {
        const auto value = knob.key.empty() ? std::nullopt : budget.find(knob.key);
        if (!value) continue;
        if (knob.type.shape == ValueShape::Pairs) {
            for (const JsonValue pair : value->members()) {
                if (pair.key() != "note") overrides.push_back(override_from_json(knob, pair));
            }
        } else if (knob.type.shape == ValueShape::Names && value->is_array()) {
            for (const JsonValue name : value->items()) overrides.push_back(override_from_json(knob, name));
        } else {
            overrides.push_back(override_from_json(knob, *value));
        }
    }
    return overrides;
}

void add_what_if_keys(Json& budget, const Overrides& overrides) {
    for (const Override& one : overrides) {
        const Knob& knob = knob_named(one.option);
        if (knob.key.empty() || one.implied) continue;
        Json& value = budget[std::string(knob.key)];
        switch (knob.type.shape) {
            case ValueShape::Size: {
                const Extent size = parse_resolution(one.option, one.value);
                value = {size.width, size.height};
                break;
            }
            case ValueShape::Number: value = number_or_text(one.value); break;
            case ValueShape::Word: value = one.value; break;
            case ValueShape::Names: value.push_back(one.value); break;
            case ValueShape::Pairs: {
                const auto [subject, text] = split_pair(one.value);
                value[subject] = number_or_text(text);
                break;
            }
        }
    }
}

}  // namespace tilecost
