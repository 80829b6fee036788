#pragma once

#include <string>
#include <vector>

#include "model/advice/advice.hpp"
#include "model/scenario/derivation.hpp"
#include "model/tuning/fit.hpp"

namespace tilecost::tuning {

/// Trials of the settings behind a frame, but for those that `kept` names. `derivation` must outlive them.
Trials trials_of(const Derivation& derivation, const std::vector<std::string>& kept = {});

/// Each step that saves bytes alone, and the sets of changes that save more together, for `advise`.
std::vector<Fix> setting_fixes(Trials& trials);

/// `advise`, with the fixes that are settings found by building again if there is a `derivation`.
Advice advise_with_settings(const Frame& frame, const PricedPlan& shipped, Search search,
                            const Derivation* derivation, const std::vector<std::string>& kept = {});

/// In the Inspector's words.
SettingEdit edit_of(const urp::SourcedSettings& source, const urp::Entry& old, const urp::Value& value);

}  // namespace tilecost::tuning
