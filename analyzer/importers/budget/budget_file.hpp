#pragma once

#include "analyzer/io/files.hpp"
#include "analyzer/io/json_document.hpp"
#include "model/review/gate/budget.hpp"

// The reader of the budget file (docs/gate.md).
namespace tilecost {

/// `files` are for the device files that it names. Throws InputError.
BudgetFile read_budget_file(const Files& files, JsonValue object);

}  // namespace tilecost
