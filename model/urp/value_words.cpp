#include "model/urp/value_words.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <charconv>
#include <cmath>

#include "model/base/decimal.hpp"
#include "model/base/names.hpp"
#include "model/urp/setting_values.hpp"

namespace tilecost::urp {
namespace {

/// Without letter case and separators, and with one word for each of on and off.
std::string plain_word(std::string_view word) {
    std::string plain = ascii_lower(word);
    std::erase_if(plain, [](char c) { return c == ' ' || c == '-' || c == '_'; });
    for (const std::string_view off : {"false", "no", "none", "disabled"}) {
        if (plain == off) return "off";
    }
    return plain == "true" || plain == "yes" || plain == "enabled" ? "on" : plain;
}

const Choice* choice_by_word(const Setting& setting, std::string_view typed) {
    const std::string wanted = plain_word(typed);
    const std::span<const Choice> of_flags = rows::off_on;
    for (const auto choices :
         {setting.values.choices, of_flags.first(setting.values.type == Type::Flag ? 2 : 0)}) {
        for (const Choice& choice : choices) {
            if (!wanted.empty() && (wanted == plain_word(choice.word) || wanted == plain_word(choice.alias)))
                return &choice;
        }
    }
    return nullptr;
}

const Choice* choice_by_value(const Setting& setting, const Value& value) {
    const auto* word = std::get_if<std::string>(&value);
    for (const Choice& choice : setting.values.choices) {
        if (word != nullptr ? choice.word == *word : choice.value == std::get<double>(value)) return &choice;
    }
    return nullptr;
}

std::string wanted_values(const Setting& setting, std::string_view typed) {
    const Values& values = setting.values;
    if (values.type == Type::Flag) return "Write on or off.";
    if (values.type == Type::Text) return "Write it as text.";
    if (values.type == Type::Layers) return "Write all, or the layers' numbers, counted from 0.";
    std::vector<std::string_view> words;
    std::vector<std::string> listed;
    for (const Choice& choice : values.choices) {
        if (!choice.word.empty()) words.push_back(choice.word);
        const bool shows_number = values.type == Type::Choice && !choice.word.empty();
        listed.push_back(shows_number          ? fmt::format("{} ({})", choice.word, choice.value)
                         : choice.word.empty() ? stored_text(choice.value)
                                               : std::string(choice.word));
    }
    if (!parse_decimal(typed) && nearest_spelling(typed, words)) return spelling_hint(typed, words);
    if (values.type == Type::Choice || values.type == Type::Name)
        return fmt::format("Choose from: {}.", fmt::join(listed, ", "));
    const std::string range = values.least < -1e5 ? ""
                              : values.most > 1e5 ? fmt::format(" of {} or more", values.least)
                                                  : fmt::format(" from {} to {}", values.least, values.most);
    return fmt::format("Write a {}number{}{}{}.", values.type == Type::Whole ? "whole " : "", range,
                       words.empty() ? "" : ", or one of: ", fmt::join(words, ", "));
}

[[noreturn]] void refuse_setting_value(const Setting& setting, std::string_view typed, const Place& place) {
    throw InputError(place, fmt::format("{} cannot be \"{}\".", label_of(setting), typed),
                     wanted_values(setting, typed));
}

std::optional<std::vector<std::int32_t>> layer_indices(std::string_view text) {
    std::vector<std::int32_t> layers;
    const char* const end = text.data() + text.size();
    for (const char* next = text.data(); next != end;) {
        const auto read = std::from_chars(next, end, layers.emplace_back());
        if (read.ec != std::errc{}) return std::nullopt;
        next = std::find_if(read.ptr, end, [](char c) { return c != ' '; });
    }
    return layers;
}

/// "17.0.3" follows the rules of "17.0".
std::string_view without_patch_number(std::string_view version) {
    const std::size_t last = version.rfind('.');
    const bool has_patch = last != version.find('.') && last + 1 < version.size() &&
                           version.find_first_not_of("0123456789", last + 1) == std::string_view::npos;
    return has_patch ? version.substr(0, last) : version;
}

bool takes_number(const Setting& setting, double number) {
    const Values& values = setting.values;
    if (values.type == Type::Choice) return choice_by_value(setting, number) != nullptr;
    return number >= values.least && number <= values.most &&
           (values.type == Type::Number || number == std::floor(number));
}

}  // namespace

Value parse_value(const Setting& setting, std::string_view typed, const Place& place) {
    const Type type = setting.values.type;
    if (type == Type::Text) return std::string(typed);
    typed.remove_prefix(std::min(typed.size(), typed.find_first_not_of(' ')));
    typed = typed.substr(0, typed.find_last_not_of(' ') + 1);
    if (type == Type::Name) {
        if (const Choice* choice =
                choice_by_word(setting, without_patch_number(typed == "17" ? "17.0" : typed)))
            return std::string(choice->word);
    } else if (type == Type::Layers) {
        if (typed == "all" || layer_indices(typed)) return std::string(typed);
    } else {
        const std::optional<double> number = parse_decimal(typed);
        if (number && takes_number(setting, *number)) return *number + 0.0;
        if (const Choice* choice = choice_by_word(setting, typed)) return choice->value;
        if (!setting.matters() && (plain_word(typed) == "on" || plain_word(typed) == "off"))
            return plain_word(typed) == "on" ? 1.0 : 0.0;
    }
    refuse_setting_value(setting, typed, place);
}

Value checked_value(const Setting& setting, const Value& value, const Place& place) {
    const auto* number = std::get_if<double>(&value);
    if (number != nullptr && setting.values.type < Type::Name && takes_number(setting, *number)) return value;
    return parse_value(setting, stored_text(value), place);
}

std::string value_words(const Setting& setting, const Value& value) {
    const Type type = setting.values.type;
    const Choice* choice = type == Type::Number ? nullptr : choice_by_value(setting, value);
    if (choice != nullptr && !choice->word.empty()) return std::string(choice->word);
    if (type == Type::Flag) return value == Value{0.0} ? "Off" : "On";
    return stored_text(value);
}

std::string stored_text(const Value& value) {
    const auto* text = std::get_if<std::string>(&value);
    return text != nullptr ? *text : fmt::format("{}", std::get<double>(value));
}

std::vector<Value> values_to_try(const Setting& setting, Version version) {
    std::vector<Value> values;
    for (const Choice& choice : setting.values.choices) {
        if (!choice.worth_trying || version < std::max(setting.since, choice.since)) continue;
        values.push_back(setting.values.type == Type::Name ? Value{std::string(choice.word)} : choice.value);
    }
    return values;
}

bool exists_in(Version version, const Setting& setting, const Value& value) {
    const Choice* choice = choice_by_value(setting, value);
    return version >= setting.since && (choice == nullptr || version >= choice->since);
}

std::optional<Value> rows::get_feature_type(const void* feature) {
    return std::string(class_name(*static_cast<const RendererFeature*>(feature)));
}

void rows::set_feature_type(void* feature, const Value& value) {
    auto& changed = *static_cast<RendererFeature*>(feature);
    const auto& name = std::get<std::string>(value);
    const FeatureType type = from_name<FeatureType>(name).value_or(FeatureType::Custom);
    if (type != changed.type) changed = {.type = type, .name = changed.name, .active = changed.active};
    if (type == FeatureType::Custom) changed.script = name;
}

std::optional<Value> rows::get_light_layers(const void* light) {
    const auto& layers = static_cast<const Light2D*>(light)->layers;
    return layers ? fmt::format("{}", fmt::join(*layers, " ")) : "all";
}

void rows::set_light_layers(void* light, const Value& value) {
    static_cast<Light2D*>(light)->layers = layer_indices(std::get<std::string>(value));
}

}  // namespace tilecost::urp
