#pragma once

#include <span>
#include <string>
#include <vector>

#include "analyzer/importers/budget/budget_amount.hpp"
#include "analyzer/importers/unity_project/project.hpp"
#include "model/scenario/source.hpp"
#include "reports/commands/advice/fit_report.hpp"

namespace tilecost {

struct FitRequest {
    Amount limit;
    std::vector<std::string> patch_files;  ///< with any, the source must be a project
};

/// `built` is the frame of `scenario`, and has settings.
FitReport run_fit(const Scenario& scenario, const Built& built, const FitRequest& request,
                  const std::vector<std::string>& kept);

/// `changed` has `changes` made, and `resolved` has not.
PlanPatch patch_of_changes(const unity::Project& project, const unity::Resolved& resolved,
                           const urp::Settings& changed, std::span<const urp::Entry> changes);

/// Before advice calls HDR unused, this looks whether another scene of the project needs it.
void consider_other_scenes(const Scenario& scenario, Built& built);

}  // namespace tilecost
