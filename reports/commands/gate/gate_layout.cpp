#include <fmt/format.h>

#include <algorithm>
#include <set>
#include <utility>

#include "reports/commands/comparison/ledger.hpp"
#include "reports/commands/diff/diff_report.hpp"
#include "reports/commands/gate/check_wording.hpp"
#include "reports/commands/gate/command_text.hpp"
#include "reports/commands/gate/gate_report.hpp"
#include "reports/tree/table_cells.hpp"
#include "reports/wording/changes/change_wording.hpp"
#include "reports/wording/phrases.hpp"

namespace tilecost {
namespace {

constexpr std::size_t most_rows_in_comment = 40;
constexpr std::size_t most_rows_elsewhere = 200;
constexpr std::size_t most_changes_of_frame = 3;

/// Notices that a reader must not have to unfold.
bool is_prominent(const Notice& notice) {
    return notice.topic == gate_warning_topic || notice.topic == gate_written_topic ||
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
            if (std::ranges::count(frames, &ranked[i].frame) == 0) frames.push_back(&ranked[i].frame);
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
            section.item(
                {notice.topic == gate_warning_topic ? "Warning:" : "", notice.text, {}, Tone::Warning});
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
        const auto add_once = [](std::vector<std::string>& list, const std::string& text) {
            if (std::ranges::count(list, text) == 0) list.push_back(text);
        };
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
            for (const std::string& cause : words.causes) add_once(causes, cause);
            add_once(fixes, words.fix);
        }
        for (const std::string& cause : causes) section.item({"Cause:", cause, {}, Tone::Accent});
        // Else a saving beside the causes would leave their sum a riddle.
        for (const std::string& other : other_settings(frame, causes)) section.item({"Also:", other});
        for (const std::string& fix : fixes) section.item({"Fix:", fix, {}, Tone::Good});
        section.item({.text = alike_text(result_.verdict, frame)});
        next_steps(section, frame);
    }

    void next_steps(Section& section, const FrameVerdict& frame) const {
        const Check* rise = nullptr;
        std::vector<const Check*> others;
        for (const Check& check : frame.checks) {
            if (check.outcome < Outcome::Warning) continue;
            if (accepts_by_command(result_, check)) {
                rise = &check;
            } else {
                others.push_back(&check);
            }
        }
        if (!others.empty()) {
            section.item({"To accept:", how_to_accept(result_, {frame, *others.front()})});
            section.add(ShellCommand{"Reproduce:", command_for(result_, *others.front())});
            section.add(
                ShellCommand{"Look closer:", inspect_command(frame, result_.verdict.budget_of(frame))});
        }
        if (rise == nullptr) return;
        section.add(
            ShellCommand{rise->rule == GateRule::MaxIncrease ? "Accept the rise:" : "Accept it unpriced:",
                         command_for(result_, *rise)});
        if (others.empty()) section.say(what_else_it_takes(result_, frame));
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
            {count_cell(plans.size() + 1), &frame.frame(), &frame.gated.now.priced, frame.frame().fps});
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
