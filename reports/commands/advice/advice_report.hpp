#pragma once

#include <algorithm>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "model/advice/estimated_savings.hpp"
#include "model/frame/what_if.hpp"
#include "model/scenario/derivation.hpp"
#include "reports/tree/report.hpp"

namespace tilecost {

struct FitReport;

/// Everything that `advise` shows, in any format.
struct AdviceReport {
    Frame frame;
    Advice advice;
    Safety accepted = Safety::Safe;
    Units units = Units::Binary;
    std::shared_ptr<const FitReport> fit;  ///< with `--fit`
    std::vector<WhatIfEffect> what_ifs;
    std::optional<EstimatedSavings> estimates;
    std::optional<std::string> written_file;
    bool shows_package = false;  ///< lists the fixes that mean editing Unity's package
    std::vector<Finding> losses;
    std::shared_ptr<const Derivation> derivation;  ///< null unless the frame was derived from settings

    /// Whether `--write` makes this one of `advice.fixes`.
    [[nodiscard]] bool is_combined(std::size_t fix) const {
        return std::ranges::binary_search(advice.combined(accepted).fixes, fix);
    }
};

Report report_of(const AdviceReport& result, Output output);
std::string advice_json(const AdviceReport& report);
/// A row for each fix.
std::string advice_csv(const AdviceReport& report);

}  // namespace tilecost
