#pragma once

#include "analyzer/io/json_document.hpp"
#include "model/review/gate/budget.hpp"

// The reader of the budget file (docs/gate.md).
namespace tilecost {

/// Throws InputError.
BudgetFile read_budget_file(JsonValue object);

}  // namespace tilecost
