#pragma once

#include <algorithm>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "model/advice/advice.hpp"
#include "model/advice/estimated_savings.hpp"
#include "model/frame/what_if.hpp"
#include "model/scenario/derivation.hpp"
#include "model/tuning/fit.hpp"
#include "model/urp/feature_costs.hpp"
#include "reports/commands/analysis/frame_facts.hpp"
#include "reports/printers/json_writer.hpp"
#include "reports/tree/report.hpp"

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

    [[nodiscard]] std::size_t place_of(const Fix& fix) const {
        return static_cast<std::size_t>(&fix - advice.fixes.data());
    }
    /// Whether `--write` makes this one of `advice.fixes`.
    [[nodiscard]] bool is_combined(const Fix& fix) const {
        return std::ranges::binary_search(advice.combined(accepted).fixes, place_of(fix));
    }
};

Report report_of(const AdviceReport& result, Output output);
std::string advice_json(const AdviceReport& report);
/// A row for each fix.
std::string advice_csv(const AdviceReport& report);

/// Sets the headline, and adds the plans.
void add_fit(Report& report, const AdviceReport& result);

/// How to apply it once it is in `patch_files`, what it leaves out, and what else it changes.
void add_patch_notes(Section& section, const PlanPatch& patch, const std::vector<std::string>& patch_files);

Json fit_json(const FitReport& report);

// Fixes, as the reports of several commands show them. Savings overlap: never total them.

/// "What to change", for a report that is not about fixes.
void add_top_fixes(Report& report, const Frame& frame, const Advice& advice, const PlaceInGrid& place);

/// One element of a JSON report's `fixes`.
Json fix_json(const Frame& frame, const Fix& fix);

}  // namespace tilecost
