#pragma once

#include <string>

#include "model/review/diff/change.hpp"

namespace tilecost {

/// "MSAA", or the name of a feature or camera.
std::string setting_subject(const SettingChange& setting);

/// "MSAA went from 2x to 4x in Assets/Settings/Mobile.asset:27"
std::string setting_change_clause(const SettingChange& setting);

/// How to take it back, and what that saves. Whole sentences.
std::string undo_text(const SettingChange& setting, Units units);

}  // namespace tilecost
