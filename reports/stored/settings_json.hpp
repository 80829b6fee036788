#pragma once

#include <string>
#include <vector>

#include "model/urp/setting_table.hpp"
#include "model/urp/settings.hpp"
#include "reports/printers/json_writer.hpp"

namespace tilecost {

/// A number or a text, as Unity stores it.
Json setting_value_json(const urp::Value& value);

/// The settings file (docs/settings.md), with every value. Reading it back gives equal settings.
Json settings_json(const urp::Settings& settings);
Json custom_features_json(const std::vector<urp::CustomFeature>& features);
std::string settings_file_text(const urp::Settings& settings);

/// A tilecost.features.json to start from, with a guessed template for each feature that is not described.
/// Empty if there is none.
std::string features_file_start(const urp::Settings& settings);

}  // namespace tilecost
