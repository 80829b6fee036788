#pragma once

#include <functional>
#include <vector>

#include "model/review/diff/change.hpp"
#include "model/urp/settings.hpp"

namespace tilecost::diffing {

/// One difference between two settings, which can be made or taken back on its own.
struct SettingStep {
    SettingChange change;
    /// Gives the settings that side's value. Throws InputError where it needs another step first.
    std::function<void(urp::Settings&, Side)> apply;
    bool can_matter = true;
    bool is_always_told = true;  ///< else only if it moves bytes
    bool comes_first = false;    ///< so that the others are priced on the new screen, platform and version
};

struct SettingSteps {
    /// The two with the same cameras and features in the same order. Where one lacks any, it has it turned
    /// off.
    Sides<urp::Settings> aligned;
    std::vector<SettingStep> steps;
};

SettingSteps find_setting_steps(const urp::Settings& was, const urp::Settings& now);

}  // namespace tilecost::diffing
