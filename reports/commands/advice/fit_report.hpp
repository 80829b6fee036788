#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "model/scenario/derivation.hpp"
#include "model/tuning/fit.hpp"
#include "model/urp/feature_costs.hpp"
#include "reports/commands/advice/advice_report.hpp"
#include "reports/printers/json_writer.hpp"

namespace tilecost {

/// The first plan as a change to a project's files.
struct PlanPatch {
    std::string text;
    std::vector<std::string> files;
    std::vector<std::string> left_out;  ///< sentences
    std::vector<std::string> other_qualities;
    std::vector<std::string> other_scenes;
};

/// What `advise --fit` found.
struct FitReport {
    tuning::Fit fit;
    std::shared_ptr<const Derivation> derivation;
    std::vector<std::string> kept;
    std::vector<urp::FeatureCost> remaining;  ///< of the lowest plan, if none reaches the limit
    std::optional<PlanPatch> patch;           ///< of a project
    std::vector<std::string> patch_files;     ///< where it is written
};

/// Sets the headline, and adds the plans.
void add_fit(Report& report, const AdviceReport& result);

/// How to apply it once it is in `patch_files`, what it leaves out, and what else it changes.
void add_patch_notes(Section& section, const PlanPatch& patch, const std::vector<std::string>& patch_files);

Json fit_json(const FitReport& report);

}  // namespace tilecost
