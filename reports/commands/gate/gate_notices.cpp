#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>

#include "reports/commands/analysis/derived_notices.hpp"
#include "reports/commands/device/estimate_wording.hpp"
#include "reports/commands/gate/check_wording.hpp"
#include "reports/commands/gate/command_text.hpp"
#include "reports/commands/gate/gate_report.hpp"
#include "reports/commands/gate/remark_wording.hpp"
#include "reports/commands/tile_only/tile_only_report.hpp"
#include "reports/wording/amounts.hpp"
#include "reports/wording/phrases.hpp"

namespace tilecost {
namespace {

constexpr std::size_t most_frames_in_notice = 4;

/// Says a thing once, however many frames it is true of.
class GateNotices {
  public:
    void add(std::string_view topic, std::string text) {
        if (said_.insert(text).second)
            list_.push_back({.topic = std::string(topic),
                             .text = std::move(text),
                             .severity = topic == gate_warning_topic ? Severity::Warning : Severity::Note,
                             .is_routine = topic == "Scope" || topic == "Units"});
    }
    void warn(std::string text) { add(gate_warning_topic, std::move(text)); }
    std::vector<Notice> take() {
        std::stable_partition(list_.begin(), list_.end(),
                              [](const Notice& notice) { return notice.topic == gate_warning_topic; });
        return std::move(list_);
    }

  private:
    std::set<std::string> said_;
    std::vector<Notice> list_;
};

void note_remarks(GateNotices& list, const GateReport& report) {
    struct Shared {
        RemarkWords words;
        std::vector<const FrameVerdict*> frames;
    };
    std::vector<Shared> shared;
    std::map<std::pair<std::string, std::string>, std::size_t> indices;
    const GateRun run{report.has_what_ifs, report.baseline_moves.has_value(), report.baseline_price_model};
    for (const GateRemark& remark : find_remarks(report.verdict, run)) {
        RemarkWords words = remark_words(report, remark);
        if (remark.is_warning) words.topic = gate_warning_topic;
        const auto found = indices.try_emplace({words.before, words.after}, shared.size()).first;
        if (found->second == shared.size()) shared.push_back({std::move(words)});
        if (remark.frame != nullptr) shared[found->second].frames.push_back(remark.frame);
    }
    for (const Shared& each : shared) {
        const bool needs_singular = each.frames.size() > 1 && each.words.before.empty();
        list.add(each.words.topic, (needs_singular ? "Each of " : each.words.before) +
                                       frames_title(report.verdict, each.frames) + each.words.after);
    }
}

/// Importers say the same of many frames.
void note_assumptions(GateNotices& list, const Verdict& verdict) {
    std::map<std::string_view, std::set<std::string>> frames_of;
    std::set<std::string_view> paths;
    for (const FrameVerdict& frame : verdict.frames) {
        paths.insert(frame.gated.path);
        for (const std::string& assumption : frame.frame().assumptions)
            frames_of[assumption].insert(frame.gated.path);
    }
    for (const auto& [assumption, those] : frames_of) {
        const std::vector<std::string> names(those.begin(), those.end());
        list.add("Inferred",
                 names.size() == paths.size() &&
                         (paths.size() > 1 || !verdict.frames.front().gated.project_folder.empty())
                     ? std::string(assumption)
                     : fmt::format("{}: {}", listed(names, most_frames_in_notice), assumption));
    }
}

void note_unchecked_files(GateNotices& list, const GateReport& report) {
    for (const std::string& warning : report.source_warnings) list.warn(warning);
    if (!report.unpicked.empty())
        list.add("Not checked",
                 fmt::format("No budget checks {}.", listed(report.unpicked, most_frames_in_notice)));
    std::vector<FrameName> gone;
    for (const SettingsEntry& entry : report.gone) gone.push_back({entry.path, entry.quality, entry.budget});
    if (!gone.empty()) {
        list.warn(fmt::format("No longer checked: {}. {}", frames_title(gone),
                              report.baseline_moves
                                  ? "If that was only renamed, a rise in it has gone unseen."
                                  : "If that is intended: " +
                                        baseline_command(report.verdict.budgets.file, "--update-baseline")));
    }
    // The budget's own folder holds all sorts of things; a folder of frames holds frames.
    for (const bool in_own_folder : {false, true}) {
        std::vector<std::string> paths = report.unchecked_frames;
        std::erase_if(paths, [&](const std::string& path) {
            return (path.find('/') == std::string::npos) != in_own_folder;
        });
        if (paths.empty()) continue;
        list.add(
            in_own_folder ? "Not checked" : gate_warning_topic,
            fmt::format(
                R"({} {} not checked: no budget names {}. Add {} to a budget's "frames", or to "ignore" in {}.)",
                listed(paths, most_frames_in_notice), paths.size() == 1 ? "is" : "are",
                paths.size() == 1 ? "it" : "them", paths.size() == 1 ? "it" : "them",
                report.verdict.budgets.file));
    }
}

std::string move_text(const BaselineMove& move, Units units) {
    const auto [was, now] = move.total_bytes;
    const std::string change =
        !now   ? "is removed from the baseline"
        : !was ? fmt::format("enters the baseline at {} a frame", size_text(*now, units))
               : fmt::format("is {} from {} to {} a frame", *now > *was ? "raised" : "lowered",
                             size_text(*was, units), size_text(*now, units));
    return fmt::format("{} {}.", frame_title(move.path, move.quality, move.budget), change);
}

void note_baseline(GateNotices& list, const GateReport& report) {
    if (report.baseline_price_model != price_model_version) {
        list.add(
            "Baseline",
            fmt::format("The baseline was made under price model {}, and this tilecost has price model {}. "
                        "\"max_increase\" prices both sides by the latter.",
                        report.baseline_price_model, price_model_version));
    }
    if (!report.baseline_moves) return;
    if (report.replaced_baseline == BaselineState::Conflicted)
        list.warn(
            "The old baseline had a merge conflict. Each frame is compared with the lower of its two sides.");
    if (report.replaced_baseline == BaselineState::Unreadable)
        list.warn(
            "The old baseline could not be read, so nothing was compared, and any rise is now accepted "
            "unseen.");
    list.add(
        gate_written_topic,
        fmt::format("Wrote {}{}{}", report.wrote_budget ? report.verdict.budgets.file + " and " : "",
                    report.baseline_file,
                    report.baseline_moves->empty() ? "; no total has changed." : ", to review and commit."));
    constexpr std::size_t most_moves = 12;
    std::vector<BaselineMove> moves = *report.baseline_moves;
    if (moves.size() > most_moves) {
        std::ranges::stable_sort(moves, {}, [](const BaselineMove& move) {
            return move.total_bytes.was.value_or(0) - move.total_bytes.now.value_or(0);
        });
    }
    for (std::size_t i = 0; i < std::min(moves.size(), most_moves); ++i)
        list.add(gate_written_topic, move_text(moves[i], report.units));
    if (moves.size() > most_moves) {
        list.add(gate_written_topic,
                 "And " + counted(moves.size() - most_moves, "more frame, which rises less.",
                                  "more frames, which rise less."));
    }
}

}  // namespace

std::string gate_headline(const GateReport& report) {
    const Verdict& verdict = report.verdict;
    std::size_t checks = 0;
    std::size_t broken_frames = 0;
    for (const FrameVerdict& frame : verdict.frames) {
        checks += frame.checks.size();
        if (frame.diff && frame.diff->losses.any()) ++broken_frames;
    }
    const std::string frames = counted(verdict.frames.size(), "frame", "frames");
    if (checks == 0) return fmt::format("Passed, but with no limit or rule to check on {}.", frames);
    const std::size_t failed = verdict.count(Outcome::Failed);
    std::string text = failed > 0 ? fmt::format("Failed: {} of ", failed) : "Passed: ";
    text += fmt::format("{} on {}", counted(checks, "check", "checks"), frames);
    if (const std::size_t warned = verdict.count(Outcome::Warning); warned > 0)
        text += "; " + counted(warned, "warning", "warnings");
    if (const std::size_t waived = verdict.count(Outcome::Waived); waived > 0)
        text += fmt::format("; {} waived", waived);
    if (broken_frames > 0)
        text += "; but " + counted(broken_frames, "frame looks broken", "frames look broken");
    return text + ".";
}

std::vector<Notice> notices(const GateReport& report) {
    const Verdict& verdict = report.verdict;
    GateNotices list;
    if (!report.overrides.empty())
        list.add(what_if_topic, "The command line changed this check: " + joined(report.overrides, " "));
    note_baseline(list, report);
    note_remarks(list, report);
    note_unchecked_files(list, report);
    if (std::ranges::any_of(verdict.frames,
                            [](const FrameVerdict& frame) { return frame.gated.derivation != nullptr; })) {
        std::vector<Notice> derived;
        add_derived_notices(derived, {}, {});
        for (Notice& notice : derived) list.add(notice.topic, std::move(notice.text));
    }
    note_assumptions(list, verdict);
    for (const FrameVerdict& frame : verdict.frames) {
        // The table of frames has them all.
        if (!frame.estimate || (frame.gated.derivation && verdict.frames.size() > 2 * most_frames_in_notice))
            continue;
        list.add("Estimate", frame_title(verdict, frame) + ": " +
                                 estimate_sentence(frame.frame(), *frame.estimate, report.units));
    }
    for (const FrameVerdict& frame : verdict.frames) {
        if (std::ranges::count(frame.checks, GateRule::TileOnly, &Check::rule) > 0)
            list.add("Tile-Only", tile_only_blind_spots_text());
        if (!frame.estimate) continue;
        list.add("Estimate", "Budgets judge raw bytes, never an estimate.");
        for (std::string& caveat : device_caveats(frame.estimate->choice))
            list.add("Estimate", std::move(caveat));
    }
    list.add("Scope", scope_text());
    list.add("Units", fmt::format("Bytes are raw and computed, not measured; {}.", units_text(report.units)));
    return list.take();
}

}  // namespace tilecost
