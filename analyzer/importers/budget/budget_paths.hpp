#pragma once

#include <set>
#include <string>
#include <vector>

#include "analyzer/io/files.hpp"
#include "model/review/gate/budget.hpp"

// The files that a budget file names. Paths come back with forward slashes.
namespace tilecost {

/// `path` of the budget file, as this process can open it.
std::string beside_budget(const std::string& budget_file, const std::string& path);

/// The reverse: how the budget file would name `path`.
std::string from_budget(const Files& files, const std::string& budget_file, const std::string& path);

/// Throws InputError, about `file`, if JSON cannot hold its `path`.
void require_utf8_name(const std::string& file, const std::string& path);

/// The file's own "baseline", or else its name with ".baseline.json"; relative to it.
std::string baseline_path(const BudgetFile& budgets);

/// What the budget's "frames" match, sorted, each once, relative to the budget file. Throws InputError for a
/// pattern that matches nothing.
std::vector<std::string> find_frame_files(const Files& files, const BudgetFile& budgets,
                                          const Budget& budget);

/// Frames and captures that lie beside the `checked` ones, and that neither a budget nor "ignore" names. All
/// paths are relative to the budget file.
std::vector<std::string> find_unchecked_frames(const Files& files, const BudgetFile& budgets,
                                               const std::set<std::string>& checked);

/// The budget file's folder from the top of its git checkout, or else from the working folder.
std::string folder_in_repository(const Files& files, const std::string& budget_file);

}  // namespace tilecost
