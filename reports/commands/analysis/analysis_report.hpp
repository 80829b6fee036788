#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "model/advice/advice.hpp"
#include "model/device/estimate.hpp"
#include "model/frame/what_if.hpp"
#include "model/review/analysis.hpp"
#include "model/review/tile_only/tile_only.hpp"
#include "model/scenario/derivation.hpp"
#include "model/urp/feature_costs.hpp"
#include "reports/tree/report.hpp"

namespace tilecost {

struct PlanEstimates {
    Estimate before;
    Estimate after;
};

/// Everything that `analyze` shows, in any format.
struct AnalysisReport {
    Analysis analysis;
    Units units = Units::Binary;
    std::vector<WhatIfEffect> what_ifs;
    std::optional<Advice> advice;  ///< on the plan that ships
    std::optional<PlanEstimates> estimates;
    std::optional<TileOnlyResult> tile_only;
    std::vector<urp::FeatureCost> features;        ///< of the plan that ships
    std::shared_ptr<const Derivation> derivation;  ///< null unless the frame was derived from settings

    /// Null without a device.
    [[nodiscard]] const Estimate* shipped_estimate() const {
        if (!estimates) return nullptr;
        return ships_captured(analysis.frame) ? &estimates->before : &estimates->after;
    }
};

Report report_of(const AnalysisReport& result, Output output);
std::string analysis_json(const AnalysisReport& report);
/// A row for each transfer of both plans.
std::string analysis_csv(const AnalysisReport& report);

}  // namespace tilecost
