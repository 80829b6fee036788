#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "model/cost/bill.hpp"
#include "model/review/diff/diff.hpp"
#include "reports/commands/comparison/ledger.hpp"
#include "reports/printers/json_writer.hpp"
#include "reports/tree/report.hpp"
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

struct PlanPair {
    Units units = Units::Binary;
    std::array<ComparedPlan, 2> plans;
    bool is_diff = false;
    bool shows_rise = false;       ///< differences are the second plan minus the first, else the saving
    std::size_t main = 1;          ///< the plan that ships; in a diff, the new one
    std::vector<PassPair> passes;  ///< in recorded order
};

PlanPair comparison_of(const AnalysisReport& report);
PlanPair comparison_of(const DiffReport& report);

GridPlace place_in(const ComparedPlan& plan, std::optional<PassId> pass, std::optional<ResourceId> resource);

// What the reports of `analyze` and `diff` have in common.

/// The main plan first, since it is the one that people look for.
std::array<ListedPlan, 2> listed_plans(const PlanPair& comparison);

Where is_plan(const ComparedPlan& plan);

/// A row for each plan, and one for their difference. Its id is "totals".
ReportTable totals_table(const PlanPair& comparison, const std::string& difference_title, Output output);

/// A row for each kind of transfer that either plan has.
ReportTable kinds_table(const PlanPair& comparison, const std::string& difference_title);

/// A row for each pass of either plan. Its id is "passes", and it begins with `fields`.
ReportTable passes_table(const PlanPair& comparison, Fields<PassPair> fields,
                         const std::string& difference_title, bool is_live);

/// Nothing without a device.
void add_estimate(Report& report, const PlanPair& comparison);

struct ChangedColumn {
    std::string tag;  ///< "new", "moved"
    std::string text;
};
using ChangedColumns = std::map<std::uint32_t, ChangedColumn>;

/// The JSON that the page's script draws: PageData in model.js. It can stand inside a script element.
std::string page_data(const PlanPair& comparison, const ChangedColumns& changes);

// Draws, triangles and materials. The sections are left out where a frame shows none.

/// The totals, and the same for each of `passes`. What is unknown is null.
void write_counts(JsonWriter& writer, const Frame& frame, const Plan& plan);
/// The totals of `old` and `new`, and their `delta`.
void write_count_changes(JsonWriter& writer, const Diff& diff);

void add_counts(Report& report, const Frame& frame, const Plan& plan);
void add_count_changes(Report& report, const Diff& diff);

}  // namespace tilecost
