#include <fmt/format.h>

#include <algorithm>
#include <set>
#include <utility>

#include "model/base/names.hpp"
#include "model/scenario/derivation.hpp"
#include "reports/commands/comparison/ledger.hpp"
#include "reports/commands/diff/diff_report.hpp"
#include "reports/commands/gate/check_wording.hpp"
#include "reports/commands/gate/gate_report.hpp"
#include "reports/printers/printers.hpp"
#include "reports/tree/report_table.hpp"
#include "reports/wording/changes/change_wording.hpp"
#include "reports/wording/phrases.hpp"

namespace tilecost {
namespace {

std::optional<double> share_of_limit(const Check& check) {
    if (check.limit.value_or(0) == 0) return std::nullopt;
    return static_cast<double>(std::max<std::int64_t>(check.value, 0)) / static_cast<double>(*check.limit);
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

Tone tone_of(Outcome outcome) {
    return outcome == Outcome::Failed ? Tone::Bad : outcome == Outcome::Passed ? Tone::Good : Tone::Warning;
}

/// A row for each check. A row has either the two columns of bytes or the two of a rate.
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
        {.title = "Budgets", .id = "checks"}, rows,
        {{text_column("budget", "Budget"), [&](R r) { return report.verdict.budget_of(r.frame).name; }},
         {text_column("frame", "Frame"), [](R r) { return frame_cell(r.frame.gated); }},
         {text_column("rule", "Rule"), [](R r) { return r.check.rule; }},
         {text_column("subject", "Subject"), [](R r) { return r.check.subject; }},
         {text_column("result", "Result"), [](R r) { return r.check.outcome; }},
         {bytes_column("bytes", "Value"), [](R r) { return r.if_size(r.check.value); }},
         {bytes_column("limit_bytes", "Limit"), [](R r) { return r.if_size(cell_of(r.check.limit)); }},
         {rate_column("bytes_per_second", "Value"), [](R r) { return r.if_rate(r.check.value); }},
         {rate_column("limit_bytes_per_second", "Limit"),
          [](R r) { return r.if_rate(cell_of(r.check.limit)); }},
         {share_column("used", "Limit used"), [](R r) { return share_of_limit(r.check); }},
         {sentences("message", "Message"), [](R r) { return r.words.result; }},
         {sentences("cause", "Cause"),
          [](R r) { return r.words.causes.empty() ? r.words.detail : joined(r.words.causes, " "); }},
         {sentences("fix", "Fix"), [](R r) { return r.words.fix; }},
         {sentences("waiver", "Waiver"), [](R r) { return r.words.waiver; }}});

    for (std::size_t row = 0; row < rows.size(); ++row)
        table.mark(row, "result").tone = tone_of(rows[row].check.outcome);
    return table;
}

/// A row for each frame of each budget.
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
        {.id = "frames"}, verdict.frames,
        {{text_column("frame", "Frame"),
          [](R r) { return r.gated.project_folder.empty() ? r.gated.path : scene_name(r.gated.path); }},
         {text_column("quality", "Quality"), [](R r) { return r.gated.quality; }},
         {text_column("budget", "Budget"), [&](R r) { return has_budgets ? verdict.budget_of(r).name : ""; }},
         {text_column("screen", "Screen").only_in(Output::Roomy), screen},
         {text_column("result", "Result"),
          [](R r) { return r.checks.empty() ? "unchecked" : name_of(r.outcome()); }},
         {bytes_column("total_bytes", "Raw").with_bar().live(traffic_formula({{"plan", "[number]"}})), total},
         {bytes_column("delta_bytes", "Change").with_sign(),
          [&](R r) { return r.diff && has_changed ? Cell(r.diff->delta_bytes) : Cell(); }},
         {rate_column("bytes_per_second", "Raw"), [&](R r) { return per_second(r.frame(), total(r)); }},
         {bytes_column("allocated_bytes", "Memory"), [](R r) { return r.bill().memory.allocated_bytes; }},
         // A terminal has no room for it. The notes give each estimate, with its range.
         {bytes_column("estimated_bytes", "Estimated").only_in(Output::Roomy),
          [](R r) { return r.estimate ? Cell(r.estimate->total.bytes) : Cell(); }},
         {share_column("used", "Limit used"), [](R r) { return share_of_nearest_limit(r); }},
         {count_column("number", "#").only_in(Output::Workbook),
          [&](R r) { return &r - verdict.frames.data() + 1; }}});

    for (std::size_t row = 0; row < table.rows.size(); ++row) {
        if (!verdict.frames[row].checks.empty())
            table.mark(row, "result").tone = tone_of(verdict.frames[row].outcome());
    }
    return table;
}

constexpr std::size_t most_rows_in_comment = 40;
constexpr std::size_t most_rows_elsewhere = 200;
constexpr std::size_t most_changes_of_frame = 3;

/// Notices that a reader must not have to unfold.
bool is_prominent(const Notice& notice) {
    return notice.topic == warning_topic || notice.topic == gate_written_topic ||
           notice.topic == what_if_topic;
}

bool has_news(const FrameVerdict& frame) {
    return frame.diff && std::ranges::any_of(frame.diff->changes, &Change::is_news);
}

/// No list shows more than `most_` entries.
class GateSections {
  public:
    GateSections(Report& report, const GateReport& result)
        : report_(report),
          result_(result),
          most_(report.is_for(Output::Markdown) ? most_rows_in_comment : most_rows_elsewhere) {}

    /// Frame by frame, the worst first.
    void broken_checks() {
        const std::vector<CheckRef> ranked = ranked_broken_checks(result_.verdict);
        std::set<const Check*> shown;
        std::vector<const FrameVerdict*> frames;
        for (std::size_t i = 0; i < std::min(ranked.size(), most_); ++i) {
            shown.insert(&ranked[i].check);
            add_if_new(frames, &ranked[i].frame);
        }
        for (const FrameVerdict* frame : frames) broken_frame(*frame, shown);
        left_out(ranked.size(), "broken checks");
    }

    /// Changes that broke no rule.
    void other_changes() {
        std::size_t count = 0;
        for (const FrameVerdict& frame : result_.verdict.frames) {
            if (!has_news(frame) || frame.is_told_by_another || has_cause(frame) || ++count > most_) continue;
            Section& section = report_.section("Changed: " + frame_title(result_.verdict, frame));
            // Settings that move nothing come last.
            const std::vector<Change>& all = frame.diff->changes;
            const std::span changes(all.begin(), std::ranges::find_if_not(all, &Change::is_news));
            for (std::size_t i = 0; i < std::min(changes.size(), most_changes_of_frame); ++i)
                section.item({.text = change_text(*frame.diff, changes[i], result_.units)});
            if (changes.size() > most_changes_of_frame)
                section.item({.text = "And " + counted(changes.size() - most_changes_of_frame,
                                                       "smaller change.", "smaller changes.")});
            section.item({.text = alike_text(result_.verdict, frame)});
        }
        left_out(count, "changed frames");
    }

    void frames() {
        ReportTable table = gate_frames_table(result_);
        const std::size_t count = table.rows.size();
        if (report_.is_for(Output::Brief)) table.rows.resize(std::min(count, most_));
        if (report_.is_for(Output::Workbook)) table.chart = {"Traffic, MB a frame", {"total_bytes"}};
        report_.section("Frames").with_id("frames").folded(Output::Markdown).add(std::move(table));
        if (report_.is_for(Output::Brief)) left_out(count, "frames");
    }

    void prominent_notes(std::span<const Notice> list) {
        Section& section = report_.section("Take note");
        for (const Notice& notice : list.first(std::min(list.size(), most_)))
            section.item({notice.topic == warning_topic ? "Warning:" : "", notice.text, {}, Tone::Warning});
        left_out(list.size(), "notes");
    }

  private:
    static bool has_cause(const FrameVerdict& frame) {
        return std::ranges::any_of(frame.checks, [](const Check& check) { return !check.causes.empty(); });
    }

    [[nodiscard]] std::vector<std::string> other_settings(const FrameVerdict& frame,
                                                          const std::vector<std::string>& causes) const {
        std::vector<std::string> texts;
        if (!frame.gated.derivation || !has_cause(frame)) return texts;
        for (const Change& change : frame.diff->changes) {
            if (!change.is_news() || texts.size() == most_changes_of_frame) break;
            std::string text = change_text(*frame.diff, change, result_.units);
            if (std::ranges::count(causes, text) == 0) texts.push_back(std::move(text));
        }
        return texts;
    }

    void left_out(std::size_t count, std::string_view what) {
        if (count > most_)
            report_.sections.back().say(
                fmt::format("{} of the {} {} are shown; the JSON report has all.", most_, count, what));
    }

    /// One change often breaks several rules, so causes and fixes follow the results, each once.
    void broken_frame(const FrameVerdict& frame, const std::set<const Check*>& shown) {
        Section& section = report_.section(capitalized(name_of(frame.outcome())) + ": " +
                                           frame_title(result_.verdict, frame));
        section.tone = tone_of(frame.outcome());
        std::vector<std::string> causes;
        std::vector<std::string> fixes;
        std::set<std::string> details;

        for (const Check& check : frame.checks) {
            if (!shown.contains(&check)) continue;
            const CheckWords words = check_words(result_, {frame, check});
            std::string text = words.result;
            if (!words.detail.empty() && details.insert(words.detail).second) text += " " + words.detail;
            if (!words.waiver.empty()) text += " Reason: " + words.waiver;
            const std::string_view outcome = check.outcome == frame.outcome() ? "" : name_of(check.outcome);
            section.item({fmt::format("{}{}{}:", outcome, outcome.empty() ? "" : " ", name_of(check.rule)),
                          text,
                          {},
                          tone_of(check.outcome)});
            for (const std::string& cause : words.causes) add_if_new(causes, cause);
            add_if_new(fixes, words.fix);
        }
        for (const std::string& cause : causes) section.item({"Cause:", cause, {}, Tone::Accent});
        // Else a saving beside the causes would leave their sum a riddle.
        for (const std::string& other : other_settings(frame, causes)) section.item({"Also:", other});
        for (const std::string& fix : fixes) section.item({"Fix:", fix, {}, Tone::Good});
        section.item({.text = alike_text(result_.verdict, frame)});
        next_steps(section, frame);
    }

    void next_steps(Section& section, const FrameVerdict& frame) const {
        const Acceptance acceptance = how_to_accept(result_, frame);
        section.item({"To accept:", acceptance.by_hand});
        if (const Check* rise = first_to_accept(result_, frame, AcceptedBy::Command)) {
            const char* label = acceptance.comes_first                ? "Then run:"
                                : rise->rule == GateRule::MaxIncrease ? "Accept the rise:"
                                                                      : "Accept it unpriced:";
            section.add(ShellCommand{label, command_for(result_, *rise)});
        }
        if (const Check* other = first_to_accept(result_, frame, AcceptedBy::Hand)) {
            section.add(ShellCommand{"Reproduce:", command_for(result_, *other)});
            section.add(
                ShellCommand{"Look closer:", inspect_command(frame, result_.verdict.budget_of(frame))});
        }
    }

    Report& report_;
    const GateReport& result_;
    std::size_t most_;
};

bool has_no_news(const GateReport& result) {
    return !result.has_what_ifs && std::ranges::all_of(result.verdict.frames, [](const FrameVerdict& frame) {
        return frame.outcome() == Outcome::Passed && !frame.estimate && frame.diff &&
               std::ranges::none_of(frame.diff->changes, &Change::has_a_cost);
    });
}

/// There is no frame-rate cell, since the verdicts could not follow one.
void add_gate_sheets(Report& report, const GateReport& result) {
    report.add_sheet(budgets_table(result), report.headline);
    ReportTable changes{"Changes"};
    std::vector<ListedPlan> plans;
    for (const FrameVerdict& frame : result.verdict.frames) {
        plans.push_back(
            {cell_of(plans.size() + 1), &frame.frame(), &frame.gated.now.priced, frame.frame().fps});
        if (!frame.diff) continue;
        ReportTable own = changes_table(*frame.diff);
        changes.columns = std::move(own.columns);
        changes.columns.front() = text_column("frame", "Frame");
        for (Column& column : changes.columns) column.is_summed = false;
        for (std::vector<Cell>& row : own.rows)
            changes.rows.emplace_back(std::move(row)).front() = frame_title(result.verdict, frame);
    }
    report.add_sheet(
        std::move(changes),
        "Each edit since the baseline with the bytes that it causes, whichever pass pays for them.");
    add_ledger(report, plans, "Frame #");
}

}  // namespace

std::string gate_csv(const GateReport& report) {
    return table_csv(budgets_table(report));
}

Report report_of(const GateReport& result, Output output) {
    std::vector<Notice> all = notices(result);
    const auto others = std::stable_partition(all.begin(), all.end(), is_prominent);
    const std::span<const Notice> prominent(all.begin(), others);

    Report report{.output = output,
                  .units = result.units,
                  .headline = gate_headline(result),
                  .tone = result.verdict.passed() ? Tone::Good : Tone::Bad};
    if (report.is_for(Output::Markdown)) {
        report.comment_marker = gate_comment_marker;
        report.headline = "tilecost: " + report.headline;
        if (std::ranges::count(prominent, what_if_topic, &Notice::topic) == std::ssize(prominent) &&
            has_no_news(result)) {
            report.headline += " No render-target traffic has changed.";
            return report;
        }
        report.title = std::exchange(report.headline, "");
    } else if (report.is_for(Output::Roomy)) {
        report.title = "Budget check";
        report.subtitle = result.verdict.budgets.file;
    }
    GateSections sections(report, result);
    if (report.is_for(Output::Workbook)) sections.frames();
    sections.broken_checks();
    sections.other_changes();
    sections.prominent_notes(prominent);
    if (!report.is_for(Output::Workbook)) sections.frames();
    if (report.is_for(Output::Screen))
        report.section("Every check").with_id("checks").folded().add(budgets_table(result));
    if (report.is_for(Output::Workbook)) add_gate_sheets(report, result);
    report.add_notices({others, all.end()});
    return report;
}

}  // namespace tilecost
