#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "model/cost/bill.hpp"
#include "reports/commands/analysis/notices.hpp"
#include "reports/tree/report_table.hpp"

// `analyze` sets before beside after, and `diff` old beside new. The workbook and the page show both alike.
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
    std::string title;
    std::string settings;
    Units units = Units::Binary;
    std::array<ComparedPlan, 2> plans;
    bool is_diff = false;
    std::size_t main = 1;  ///< the plan that ships; in a diff, the new one
    std::vector<PassPair> passes;
};

Comparison comparison_of(const AnalysisReport& report);
Comparison comparison_of(const DiffReport& report);

/// A sentence on how the plan that ships compares with the other. It holds no rate and no name.
std::string saving_remark(const AnalysisReport& report);

struct DearPass {
    std::string name;
    PassPair ids;
    std::array<Totals, 2> totals;
};

/// Those that cost most in the main plan; in a diff, in either.
std::vector<DearPass> dearest_passes(const Comparison& comparison, std::size_t count);

/// A row for each plan: plan, raw_bytes, estimated_bytes, estimated_low_bytes, estimated_high_bytes,
/// estimated_bytes_per_second. Only for a comparison with estimates.
ReportTable estimates_table(const Comparison& comparison);

/// The main plan's estimate in words, then its warnings and what it rests on.
std::vector<std::string> estimate_sentences(const Comparison& comparison);

/// Whether it belongs at the top of a report.
bool is_warning(const Notice& notice);

/// topic, text
ReportTable notices_table(const std::vector<Notice>& notices);

}  // namespace tilecost
