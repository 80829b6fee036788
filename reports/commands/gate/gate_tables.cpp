#include <algorithm>

#include "model/base/names.hpp"
#include "reports/commands/comparison/ledger.hpp"
#include "reports/commands/gate/check_wording.hpp"
#include "reports/commands/gate/gate_report.hpp"
#include "reports/printers/printers.hpp"
#include "reports/tree/table_cells.hpp"
#include "reports/wording/phrases.hpp"

#include <fmt/format.h>
#include "model/scenario/derivation.hpp"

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

std::string frame_cell(const GateFrame& gated) {
    return gated.quality.empty() ? gated.path : gated.path + " at " + gated.quality;
}

struct CheckRow {
    const FrameVerdict& frame;
    const Check& check;
    CheckWords words;

    [[nodiscard]] Cell if_rate(const Cell& cell) const { return is_per_second(check.rule) ? cell : Cell(); }
    [[nodiscard]] Cell if_size(const Cell& cell) const {
        return is_per_second(check.rule) || !is_about_bytes(check.rule) ? Cell() : cell;
    }
};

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

Tone tone_of(Outcome outcome) {
    return outcome == Outcome::Failed ? Tone::Bad : outcome == Outcome::Passed ? Tone::Good : Tone::Warning;
}

ReportTable budgets_table(const GateReport& report) {
    std::vector<CheckRow> rows;
    for (const FrameVerdict& frame : report.verdict.frames) {
        for (const Check& check : frame.checks)
            rows.push_back({frame, check, check_words(report, {frame, check})});
    }
    using R = const CheckRow&;
    const auto sentences = [](const char* key, const char* title) {
        return text_column(key, title).only_in(Output::Data);
    };
    ReportTable table = table_of<CheckRow>(
        "Budgets", rows,
        {{text_column("budget", "Budget"), [&](R r) { return report.verdict.budget_of(r.frame).name; }},
         {text_column("frame", "Frame"), [](R r) { return frame_cell(r.frame.gated); }},
         {text_column("rule", "Rule"), [](R r) { return enum_cell(r.check.rule); }},
         {text_column("subject", "Subject"), [](R r) { return r.check.subject; }},
         {text_column("result", "Result"), [](R r) { return enum_cell(r.check.outcome); }},
         {bytes_column("bytes", "Value"), [](R r) { return r.if_size(r.check.value); }},
         {bytes_column("limit_bytes", "Limit"), [](R r) { return r.if_size(cell_if(r.check.limit)); }},
         {rate_column("bytes_per_second", "Value"), [](R r) { return r.if_rate(r.check.value); }},
         {rate_column("limit_bytes_per_second", "Limit"),
          [](R r) { return r.if_rate(cell_if(r.check.limit)); }},
         {share_column("used", "Limit used"), [](R r) { return cell_if(share_of_limit(r.check)); }},
         {sentences("message", "Message"), [](R r) { return r.words.result; }},
         {sentences("cause", "Cause"),
          [](R r) { return r.words.causes.empty() ? r.words.detail : joined(r.words.causes, " "); }},
         {sentences("fix", "Fix"), [](R r) { return r.words.fix; }},
         {sentences("waiver", "Waiver"), [](R r) { return r.words.waiver; }}});
    table.id = "checks";
    for (std::size_t row = 0; row < rows.size(); ++row)
        table.mark(row, "result").tone = tone_of(rows[row].check.outcome);
    return table;
}

ReportTable gate_frames_table(const GateReport& report) {
    const Verdict& verdict = report.verdict;
    using R = const FrameVerdict&;
    const auto total = [](R r) { return r.bill().totals.total_bytes; };
    const auto screen = [](R r) {
        return fmt::format("{}, {:g} fps", extent_text(r.frame().resolution), r.frame().fps);
    };
    const bool has_changed =
        std::ranges::any_of(verdict.frames, [](R r) { return !r.diff || r.diff->delta_bytes != 0; });
    const bool has_budgets = verdict.budgets.budgets.size() > 1;
    ReportTable table = table_of<FrameVerdict>(
        "Frames", verdict.frames,
        {{text_column("frame", "Frame"),
          [](R r) { return r.gated.project_folder.empty() ? r.gated.path : scene_name(r.gated.path); }},
         {text_column("quality", "Quality"), [](R r) { return r.gated.quality; }},
         {text_column("budget", "Budget"), [&](R r) { return has_budgets ? verdict.budget_of(r).name : ""; }},
         {text_column("screen", "Screen").only_in(Output::Roomy), screen},
         {text_column("result", "Result"),
          [](R r) { return r.checks.empty() ? "unchecked" : enum_cell(r.outcome()); }},
         {bytes_column("total_bytes", "Raw").with_bar().live(traffic_formula({{"plan", "[number]"}})), total},
         {bytes_column("delta_bytes", "Change").with_sign(),
          [&](R r) { return r.diff && has_changed ? Cell(r.diff->delta_bytes) : Cell(); }},
         {rate_column("bytes_per_second", "Raw"), [&](R r) { return per_second(r.frame(), total(r)); }},
         {bytes_column("allocated_bytes", "Memory"), [](R r) { return r.bill().memory.allocated_bytes; }},
         // A terminal has no room for it. The notes give each estimate, with its range.
         {bytes_column("estimated_bytes", "Estimated").only_in(Output::Roomy),
          [](R r) { return r.estimate ? Cell(r.estimate->total.bytes) : Cell(); }},
         {share_column("used", "Limit used"), [](R r) { return cell_if(share_of_nearest_limit(r)); }},
         {count_column("number", "#").only_in(Output::Workbook),
          [&](R r) { return count_cell(&r - verdict.frames.data() + 1); }}});
    table.id = "frames";
    for (std::size_t row = 0; row < table.rows.size(); ++row) {
        if (!verdict.frames[row].checks.empty())
            table.mark(row, "result").tone = tone_of(verdict.frames[row].outcome());
    }
    return table;
}

std::string gate_csv(const GateReport& report) {
    return table_csv(budgets_table(report));
}

}  // namespace tilecost
