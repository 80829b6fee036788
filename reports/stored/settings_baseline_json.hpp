#pragma once

#include <span>

#include "model/review/gate/baseline.hpp"
#include "reports/printers/json_writer.hpp"

namespace tilecost {

/// One budget's entries, as the members of an object. It holds only the values that are not URP's defaults,
/// each once: those of a quality level under "levels", and those of a scene under "scenes". It holds no
/// total, since any two changes would both rewrite the totals, and so conflict.
void write_settings_baseline(JsonWriter& writer, std::span<const SettingsEntry> entries);

}  // namespace tilecost
