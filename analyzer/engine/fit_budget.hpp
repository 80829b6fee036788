#pragma once

#include <string>
#include <vector>

#include "analyzer/importers/budget/budget_amount.hpp"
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

}  // namespace tilecost
