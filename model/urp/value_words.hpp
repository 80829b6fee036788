#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "model/base/input_error.hpp"
#include "model/urp/setting_table.hpp"

// A setting's values as people read and type them.
namespace tilecost::urp {

/// From the Inspector's word in any letter case and spacing, or the stored number. Throws an InputError at
/// `place` that lists the choices.
Value parse_value(const Setting& setting, std::string_view typed, const Place& place = {});

/// The value as the setting keeps it. Throws as `parse_value` does if the setting cannot have it.
Value checked_value(const Setting& setting, const Value& value, const Place& place = {});

/// As the Inspector shows it: "4x", "After Opaques", "On", "0.8". `parse_value` reads it back.
std::string value_words(const Setting& setting, const Value& value);

/// As files store it: "4", "0", "1", "0.8".
std::string stored_text(const Value& value);

/// The values worth trying that this version of URP has. For the types Whole and Number, others are allowed.
std::vector<Value> values_to_try(const Setting& setting, Version version);

/// Whether this version of URP has the setting, and this value of it.
bool exists_in(Version version, const Setting& setting, const Value& value);

}  // namespace tilecost::urp
