#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "model/cost/bill.hpp"
#include "reports/tree/report_table.hpp"

// `analyze` sets before beside after, and `diff` old beside new. Reports show both alike.
namespace tilecost {

struct AnalysisReport;
struct DiffReport;
struct Estimate;

/// It points into the report that it was made from.
struct ComparedPlan {
    std::string label;  ///< "Before", "After", "Old" or "New"
    std::string about;  ///< "unoptimized"; in a diff, the frame's name
    const Frame* frame = nullptr;
    const PricedPlan* priced = nullptr;
    const Estimate* estimate = nullptr;  ///< null without a device
    /// Places in one list of both plans' passes, and in one of their resources.
    Table<PassId, std::uint32_t> columns;
    Table<ResourceId, std::uint32_t> rows;

    [[nodiscard]] const Bill& bill() const { return priced->bill; }
};

/// One pass in both plans; none where it was added or removed.
using PassPair = std::array<std::optional<PassId>, 2>;

struct Comparison {
    Units units = Units::Binary;
    std::array<ComparedPlan, 2> plans;
    bool is_diff = false;
    bool shows_rise = false;       ///< differences are the second plan minus the first, else the saving
    std::size_t main = 1;          ///< the plan that ships; in a diff, the new one
    std::vector<PassPair> passes;  ///< in recorded order
};

Comparison comparison_of(const AnalysisReport& report);
Comparison comparison_of(const DiffReport& report);

GridPlace place_in(const ComparedPlan& plan, std::optional<PassId> pass, std::optional<ResourceId> resource);

}  // namespace tilecost
