#pragma once

#include <vector>

#include "analyzer/io/json_document.hpp"
#include "model/review/gate/baseline.hpp"

namespace tilecost {

/// Adds an entry for each scene at each level of one item of a baseline's "settings". Throws InputError.
void read_settings_baseline(JsonValue object, std::vector<SettingsEntry>& entries);

}  // namespace tilecost
