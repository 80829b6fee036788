#pragma once

#include <array>
#include <string_view>
#include <vector>

#include "analyzer/io/files.hpp"
#include "analyzer/io/json_document.hpp"
#include "model/review/gate/budget.hpp"
#include "model/scenario/knobs.hpp"
#include "reports/printers/json_writer.hpp"
#include "reports/tree/report.hpp"

// The reader of the budget file (docs/gate.md). Each function that reads throws InputError.
namespace tilecost {

/// `files` are for the device files that it names.
BudgetFile read_budget_file(const Files& files, JsonValue object);

constexpr auto enum_names(Units /*tag*/) {
    return std::array{units_name(Units::Binary), units_name(Units::Decimal)};
}

enum class AmountKind : std::uint8_t { Size, Rate };

struct Amount {
    Bytes bytes = 0;
    AmountKind kind = AmountKind::Size;
};

/// A limit as people type it: "120 MB", "120mb", "1.5 GiB", "6 GB/s". Rounded down to a whole byte. Refuses
/// one without a unit, and anything that could be read in two ways.
Bytes read_amount(JsonValue value, AmountKind kind, Units units);
/// The same as the value of an option, which is a rate if it ends in "/s".
Amount parse_amount(std::string_view option, const std::string& text, Units units);

/// The knobs as keys of a budget.
std::vector<std::string_view> what_if_keys();
/// Passes over the object's other keys.
Overrides read_what_if_keys(JsonValue budget);
/// Leaves out those that have no key, or are only implied.
void add_what_if_keys(Json& budget, const Overrides& overrides);

}  // namespace tilecost
