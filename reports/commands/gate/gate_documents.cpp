#include <fmt/format.h>

#include <algorithm>
#include <functional>
#include <set>

#include "model/base/names.hpp"
#include "reports/commands/gate/check_wording.hpp"
#include "reports/commands/gate/command_text.hpp"
#include "reports/commands/gate/drop_columns.hpp"
#include "reports/commands/gate/gate_report.hpp"
#include "reports/printers/escape.hpp"
#include "reports/tree/document.hpp"
#include "reports/wording/amounts.hpp"
#include "reports/wording/changes/change_wording.hpp"
#include "reports/wording/phrases.hpp"

namespace tilecost {
namespace {

constexpr std::size_t most_rows_in_text = 200;
constexpr std::size_t most_rows_in_comment = 40;
constexpr std::size_t most_changes_of_frame = 3;
/// GitHub refuses a comment of more than 65,536 characters.
constexpr std::size_t most_comment_bytes = 60'000;

Tone outcome_tone(Outcome outcome) {
    return outcome == Outcome::Failed ? Tone::Bad : outcome == Outcome::Passed ? Tone::Good : Tone::Warning;
}

/// The sections that the terminal and the comment share. No list shows more than `most` entries.
class GateSections {
  public:
    /// A command is never wrapped, so that it can be pasted.
    using CommandLayout = std::function<std::string(std::string_view label, const std::string& command)>;

    GateSections(Document& document, const GateReport& report, std::size_t most, CommandLayout layout)
        : document_(document), report_(report), most_(most), layout_(std::move(layout)) {}

    /// Frame by frame, the worst first.
    void broken_checks() {
        const std::vector<CheckRef> ranked = ranked_broken_checks(report_.verdict);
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
        for (const FrameVerdict& frame : report_.verdict.frames) {
            if (!frame.diff || frame.diff->changes.empty() || has_cause(frame) || ++count > most_) continue;
            document_.heading("Changed: " + frame_title(report_.verdict, frame));
            const std::vector<Change>& changes = frame.diff->changes;
            for (std::size_t i = 0; i < std::min(changes.size(), most_changes_of_frame); ++i)
                document_.item(change_text(*frame.diff, changes[i], report_.units));
            if (changes.size() > most_changes_of_frame)
                document_.item("And " + counted(changes.size() - most_changes_of_frame, "smaller change.",
                                                "smaller changes."));
        }
        left_out(count, "changed frames");
    }

    void frames_table() {
        ReportTable table = gate_frames_table(report_);
        // To fit the page. The notes give each estimate, with its range.
        drop_columns(table, [&](std::size_t i) {
            const std::string& key = table.columns[i].key;
            return key == "estimated_bytes" ||
                   (key == "budget" && report_.verdict.budgets.budgets.size() == 1) ||
                   (key == "delta_bytes" &&
                    std::ranges::all_of(
                        table.rows, [&](const std::vector<Cell>& row) { return row[i] == Cell(Bytes{0}); }));
        });
        const std::size_t count = table.rows.size();
        table.rows.resize(std::min(count, most_));
        document_.table(table);
        left_out(count, "frames");
    }

    void notes(std::span<const Notice> list) {
        for (const Notice& notice : list.first(std::min(list.size(), most_))) {
            const bool warns = notice.topic == gate_warning_topic;
            document_.item(warns ? "Warning:" : "", notice.text, warns ? Tone::Warning : Tone::Plain);
        }
        left_out(list.size(), "notes");
    }

  private:
    static bool has_cause(const FrameVerdict& frame) {
        return std::ranges::any_of(frame.checks, [](const Check& check) { return !check.causes.empty(); });
    }

    void left_out(std::size_t count, std::string_view what) {
        if (count > most_)
            document_.paragraph(
                fmt::format("{} of the {} {} are shown; the JSON report has all.", most_, count, what));
    }

    /// One change often breaks several rules, so causes and fixes follow the results, each once.
    void broken_frame(const FrameVerdict& frame, const std::set<const Check*>& shown) {
        document_.heading(capitalized(name_of(frame.outcome())) + ": " + frame_title(report_.verdict, frame));
        std::vector<std::string> causes;
        std::vector<std::string> fixes;
        const auto add_once = [](std::vector<std::string>& list, const std::string& text) {
            if (!text.empty() && std::ranges::count(list, text) == 0) list.push_back(text);
        };
        for (const Check& check : frame.checks) {
            if (!shown.contains(&check)) continue;
            const CheckWords words = check_words(report_, {frame, check});
            std::string text = words.result;
            if (!words.detail.empty()) text += " " + words.detail;
            if (!words.waiver.empty()) text += " Reason: " + words.waiver;
            const std::string_view outcome = check.outcome == frame.outcome() ? "" : name_of(check.outcome);
            document_.item(fmt::format("{}{}{}:", outcome, outcome.empty() ? "" : " ", name_of(check.rule)),
                           text, outcome_tone(check.outcome));
            for (const std::string& cause : words.causes) add_once(causes, cause);
            add_once(fixes, words.fix);
        }
        for (const std::string& cause : causes) document_.item("Cause:", cause, Tone::Accent);
        for (const std::string& fix : fixes) document_.item("Fix:", fix, Tone::Good);
        next_steps(frame);
    }

    void next_steps(const FrameVerdict& frame) {
        const Check* rise = nullptr;
        std::vector<const Check*> others;
        for (const Check& check : frame.checks) {
            if (check.outcome < Outcome::Warning) continue;
            if (accepts_by_command(report_, check)) {
                rise = &check;
            } else {
                others.push_back(&check);
            }
        }
        std::string commands;
        if (!others.empty()) {
            const char* more =
                others.back()->rule == others.front()->rule ? "" : " Likewise for the other rules.";
            document_.item("To accept:", how_to_accept(report_, {frame, *others.front()}) + more,
                           Tone::Plain);
            commands += layout_("Reproduce:", command_for(report_, *others.front()));
            commands += layout_("Look closer:", inspect_command(frame));
        }
        if (rise != nullptr) commands += layout_("Accept the rise:", command_for(report_, *rise));
        if (!commands.empty()) document_.verbatim(commands);
    }

    Document& document_;
    const GateReport& report_;
    std::size_t most_;
    CommandLayout layout_;
};

/// Notices that a reader must not have to unfold.
bool is_prominent(const Notice& notice) {
    return notice.topic == gate_warning_topic || notice.topic == gate_written_topic;
}

bool has_no_news(const GateReport& report, std::span<const Notice> prominent) {
    return prominent.empty() && !report.has_what_ifs &&
           std::ranges::all_of(report.verdict.frames, [](const FrameVerdict& frame) {
               return frame.outcome() == Outcome::Passed && !frame.estimate && frame.diff &&
                      frame.diff->changes.empty();
           });
}

std::string comment_within(const GateReport& report, std::size_t most) {
    std::vector<Notice> all = notices(report);
    const auto folded = std::stable_partition(all.begin(), all.end(), is_prominent);
    const std::span<const Notice> prominent(all.begin(), folded);
    const std::string headline = gate_headline(report);
    if (has_no_news(report, prominent))
        return "**tilecost:** " + markdown_escaped(headline) + " No render-target traffic has changed.\n";

    MarkdownDocument document(report.units);
    GateSections sections(document, report, most, [](std::string_view label, const std::string& command) {
        return fmt::format("{}\n```sh\n{}\n```\n", label, printable(command));
    });
    document.title("tilecost: " + headline);
    sections.broken_checks();
    sections.other_changes();
    if (!prominent.empty()) document.heading("Take note");
    sections.notes(prominent);
    document.begin_fold("All frames, and notes");
    sections.frames_table();
    sections.notes({folded, all.end()});
    document.end_fold();
    return document.take();
}

}  // namespace

std::string gate_text(const GateReport& report, TextStyle style) {
    TextDocument document(report.units, style);
    GateSections sections(document, report, most_rows_in_text,
                          [](std::string_view label, const std::string& command) {
                              return fmt::format("  {:<16} {}\n", label, printable(command));
                          });
    document.paragraph(gate_headline(report), report.verdict.passed() ? Tone::Good : Tone::Bad);
    sections.broken_checks();
    sections.other_changes();
    document.heading("Frames");
    sections.frames_table();
    document.heading("Notes");
    sections.notes(notices(report));
    return document.take();
}

std::string gate_markdown(const GateReport& report) {
    for (std::size_t most = most_rows_in_comment;; most /= 2) {
        const std::string comment = comment_within(report, most);
        if (comment.size() <= most_comment_bytes || most == 0)
            return std::string(gate_comment_marker) + '\n' + comment;
    }
}

}  // namespace tilecost
