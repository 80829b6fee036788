#pragma once

#include "analyzer/io/json_document.hpp"
#include "model/urp/setting_table.hpp"
#include "model/urp/sourced_settings.hpp"

// The reader of the settings file (docs/settings.md). reports/stored/settings_json.hpp is its writer.
namespace tilecost {

/// It is told by its `urp` key.
bool is_settings_file(JsonValue root);

/// `object` may stand anywhere in its document. Without `resolution` or `fps` it has the assumed ones, and
/// `places` lacks that key. Throws InputError.
urp::SourcedSettings read_settings(JsonValue object);

/// A number, a word, true or false; or a light's list of layers.
urp::Value setting_value(JsonValue value);

}  // namespace tilecost
