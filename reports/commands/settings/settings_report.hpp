#pragma once

#include <memory>
#include <string>
#include <vector>

#include "model/scenario/setting_costs.hpp"
#include "reports/tree/report.hpp"

namespace tilecost {

/// Everything that `settings` shows, in any format.
struct SettingsReport {
    Frame frame;
    std::shared_ptr<const Derivation> derivation;
    Bytes total_bytes = 0;
    std::vector<SettingCost> settings;
    std::vector<WhatIfEffect> what_ifs;
    Units units = Units::Binary;
};

Report report_of(const SettingsReport& result, Output output);
std::string settings_report_json(const SettingsReport& result);
/// Whether any other value of it, alone, does.
bool changes_the_cost(const SettingsReport& result, const SettingCost& setting);
/// A row for each value of each setting, the present one first.
ReportTable setting_values_table(const SettingsReport& result);
std::string settings_csv(const SettingsReport& result);

}  // namespace tilecost
