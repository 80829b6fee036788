#pragma once

#include <string_view>
#include <vector>

#include "analyzer/io/json_document.hpp"
#include "model/scenario/knobs.hpp"
#include "reports/printers/json_writer.hpp"

// The knobs as keys of a budget.
namespace tilecost {

std::vector<std::string_view> what_if_keys();

/// Passes over the object's other keys. Throws InputError.
Overrides read_what_if_keys(JsonValue budget);

/// Leaves out those that have no key, or are only implied.
void add_what_if_keys(Json& budget, const Overrides& overrides);

}  // namespace tilecost
