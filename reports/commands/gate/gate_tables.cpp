#include <algorithm>

#include "model/base/names.hpp"
#include "reports/commands/gate/check_wording.hpp"
#include "reports/commands/gate/drop_columns.hpp"
#include "reports/commands/gate/gate_report.hpp"

namespace tilecost {
namespace {

std::optional<double> share_of_limit(const Check& check) {
    if (check.limit.value_or(0) == 0) return std::nullopt;
    return static_cast<double>(std::max<std::int64_t>(check.value, 0)) / static_cast<double>(*check.limit);
}

template <class Value>
Cell cell_if(const std::optional<Value>& value) {
    return value ? Cell(*value) : Cell();
}

std::vector<Cell> budgets_row(const GateReport& report, CheckRef ref) {
    const Check& check = ref.check;
    const CheckWords words = check_words(report, ref);
    const bool is_rate = is_per_second(check.rule);
    const bool is_size = !is_rate && check.rule != GateRule::MaxAgeDays;
    return {report.verdict.budget_of(ref.frame).name,
            ref.frame.gated.path,
            std::string(name_of(check.rule)),
            check.subject,
            std::string(name_of(check.outcome)),
            is_size ? Cell(check.value) : Cell(),
            is_size ? cell_if(check.limit) : Cell(),
            is_rate ? Cell(check.value) : Cell(),
            is_rate ? cell_if(check.limit) : Cell(),
            cell_if(share_of_limit(check)),
            words.result,
            words.causes.empty() ? words.detail : joined(words.causes, " "),
            words.fix,
            words.waiver};
}

/// A rise is left out: its allowance is small, so its share would drown the others.
std::optional<double> share_of_nearest_limit(const FrameVerdict& frame) {
    std::optional<double> nearest;
    for (const Check& check : frame.checks) {
        if (check.rule != GateRule::MaxIncrease && check.rule != GateRule::MaxAgeDays)
            nearest = std::max(nearest, share_of_limit(check));
    }
    return nearest;
}

}  // namespace

ReportTable budgets_table(const GateReport& report) {
    ReportTable table{"Budgets",
                      {{"budget", "Budget"},
                       {"frame", "Frame"},
                       {"rule", "Rule"},
                       {"subject", "Subject"},
                       {"result", "Result"},
                       {"bytes", "Value", Measure::Bytes},
                       {"limit_bytes", "Limit", Measure::Bytes},
                       {"bytes_per_second", "Value", Measure::BytesPerSecond},
                       {"limit_bytes_per_second", "Limit", Measure::BytesPerSecond},
                       {"used", "Limit used", Measure::Share},
                       {"message", "Message"},
                       {"cause", "Cause"},
                       {"fix", "Fix"},
                       {"waiver", "Waiver"}}};
    for (const FrameVerdict& frame : report.verdict.frames) {
        for (const Check& check : frame.checks) table.rows.push_back(budgets_row(report, {frame, check}));
    }
    return table;
}

ReportTable gate_frames_table(const GateReport& report) {
    ReportTable table{"Frames",
                      {{"budget", "Budget"},
                       {"frame", "Frame"},
                       {"result", "Result"},
                       {"total_bytes", "Raw", Measure::Bytes},
                       {"delta_bytes", "Change", Measure::Bytes, true},
                       {"bytes_per_second", "Raw", Measure::BytesPerSecond},
                       {"allocated_bytes", "Memory", Measure::Bytes},
                       {"estimated_bytes", "Estimated", Measure::Bytes},
                       {"used", "Limit used", Measure::Share}}};
    for (const FrameVerdict& frame : report.verdict.frames) {
        const Bytes total = frame.bill().totals.total_bytes;
        table.rows.push_back({report.verdict.budget_of(frame).name, frame.gated.path,
                              std::string(frame.checks.empty() ? "unchecked" : name_of(frame.outcome())),
                              total, frame.diff ? Cell(frame.diff->delta_bytes) : Cell(),
                              per_second(frame.frame(), total), frame.bill().memory.allocated_bytes,
                              frame.estimate ? Cell(frame.estimate->total.bytes) : Cell(),
                              cell_if(share_of_nearest_limit(frame))});
    }
    drop_columns(table, [&](std::size_t i) {
        return std::ranges::all_of(table.rows,
                                   [&](const std::vector<Cell>& row) { return row[i] == Cell(); });
    });
    return table;
}

}  // namespace tilecost
