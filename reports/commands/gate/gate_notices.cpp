#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>
#include <string>
#include <string_view>

#include "model/base/names.hpp"
#include "model/review/gate/remarks.hpp"
#include "reports/commands/analysis/notices.hpp"
#include "reports/commands/device/estimate_wording.hpp"
#include "reports/commands/gate/check_wording.hpp"
#include "reports/commands/gate/gate_report.hpp"
#include "reports/commands/tile_only/tile_only_report.hpp"
#include "reports/wording/findings.hpp"
#include "reports/wording/phrases.hpp"

namespace tilecost {
namespace {

/// The frames that it is true of stand between its two parts, so that it is said once for all of them.
struct RemarkWords {
    std::string before;
    std::string after;
    std::string topic;  ///< unless it is a warning
};

constexpr std::size_t most_names_in_remark = 6;
constexpr const char* unchecked_topic = "Not checked";
constexpr const char* baseline_topic = "Baseline";

class RemarkWriter {
  public:
    RemarkWriter(const GateReport& report, const GateRemark& remark)
        : report_(report),
          remark_(remark),
          budget_(report.verdict.budgets.budgets[remark.budget]),
          names_(listed(remark.names, most_names_in_remark)) {}

    [[nodiscard]] RemarkWords words() const {
        switch (remark_.kind) {
            case RemarkKind::NothingToCheck:
                return {"The budget has no limit or rule for ", ", so nothing there can fail."};
            case RemarkKind::Skipped:
                return {rule() + " was not checked in ", ", where a name matches nothing.", unchecked_topic};
            case RemarkKind::PartialGroup:
                return {fmt::format("{} was not checked for the camera {} of ", rule(), names_),
                        ", which has only a part of the group.", unchecked_topic};
            case RemarkKind::CoversLess:
                return {fmt::format("{} covers less than in the baseline: {} no longer in use in ", rule(),
                                    names_are()),
                        ". If something has taken that place, add its name to the rule."};
            case RemarkKind::IdleWaiver:
                return {
                    fmt::format("The {} excuses nothing in this run. If it is no longer needed, remove it "
                                "before it hides a new failure.",
                                waiver())};
            case RemarkKind::OutgrownWaiver:
                return {"", fmt::format(R"( is past the "up_to" of the {}, so it counts again.)", waiver())};
            case RemarkKind::Lost: return {"", " " + lost()};
            case RemarkKind::OtherScreen: return {"", other_screen()};
            case RemarkKind::OtherWindow: return {"", other_window(), baseline_topic};
            case RemarkKind::OtherRules: return {"", other_rules()};
            case RemarkKind::Repriced: return {"", repriced()};
            case RemarkKind::ReadAnew:
                return {"The baseline of ",
                        fmt::format(
                            " comes from an older tilecost, which read captures and scaled fixed sizes less "
                            "exactly. If the file has not changed, the difference is a corrected price: {}",
                            update_command())};
            case RemarkKind::DroppedTileOnly:
                return {
                    "",
                    R"( no longer says "tile_only", so that is not checked. Set it in the budget to keep it.)"};
            case RemarkKind::DroppedMemoryless:
                return {"",
                        fmt::format(
                            R"( no longer says "memoryless" of {}, so that is not checked. Name it under )"
                            R"("memoryless" in the budget to keep it.)",
                            names_)};
            case RemarkKind::DroppedCameraTarget:
                return {"", fmt::format(
                                R"( no longer says "camera_target" of {}, so "tile_only" may not check it.)",
                                names_)};
            case RemarkKind::OverruledFollowers:
                return {"", fmt::format(
                                R"( and its baseline disagree on "follows_screen" of {}. Both are scaled as )"
                                "the baseline says, until it is updated.",
                                names_)};
            case RemarkKind::HiddenRise: return {"", hidden_rise()};
            case RemarkKind::UnjudgedRise:
                return {
                    "",
                    fmt::format(
                        R"( is {} over its baseline, but the budget has no "max_increase" to judge that.)",
                        size(diff().delta_bytes))};
            case RemarkKind::Gain:
                return {"",
                        fmt::format(
                            " is {} under its baseline, and could rise that far unseen. Keep the gain: {}",
                            size(-diff().delta_bytes),
                            baseline_command(report_.verdict.budgets.file, "--ratchet")),
                        baseline_topic};
            case RemarkKind::MissedWhatIf:
                return {"",
                        ": " + what_if_text(effect()) +
                            " No texture follows that setting, so export a frame that was drawn with it."};
            case RemarkKind::IdleWhatIf: return {"", ": " + what_if_text(effect()), what_if_topic};
            case RemarkKind::ImpliedPlatform:
                return {"",
                        fmt::format(R"( is judged on {}, not on its own {}. A budget's "device" brings its )"
                                    R"(platform, unless "platform" names another.)",
                                    effect().value, effect().names.front()),
                        what_if_topic};
            case RemarkKind::NotInBaseline:
                return {"", " is new, so only the limits judge it. To watch it for rises too: " +
                                update_command()};
            case RemarkKind::Unpriced:
                return {"", fmt::format(" costs at least what is shown: {} not priced.", names_are()),
                        "Unpriced"};
            case RemarkKind::NewlyUnpriced:
                return {"", fmt::format(" has something new that its files cannot price: {}.", names_)};
        }
        return {};
    }

  private:
    [[nodiscard]] const Diff& diff() const { return remark_.frame->diff.value(); }
    [[nodiscard]] const Recorded& recorded() const { return remark_.frame->gated.recorded; }
    [[nodiscard]] const WhatIfEffect& effect() const { return remark_.frame->gated.effects[remark_.index]; }
    [[nodiscard]] std::string size(Bytes bytes) const { return size_text(bytes, report_.units); }
    [[nodiscard]] std::string change(Bytes bytes) const { return size_change_text(bytes, report_.units); }
    [[nodiscard]] std::string names_are() const {
        return names_ + (remark_.names.size() == 1 ? " is" : " are");
    }
    [[nodiscard]] std::string update_command() const {
        return baseline_command(report_.verdict.budgets.file, "--update-baseline");
    }

    [[nodiscard]] std::string rule() const {
        const Requirement& requirement = budget_.requirements[remark_.index];
        return fmt::format(R"("{} {}")", name_of(requirement.rule), requirement.subject());
    }

    [[nodiscard]] std::string waiver() const {
        const Waiver& waiver = budget_.waivers[remark_.index];
        return fmt::format(R"(waiver of {} at {}:{} ("{}"))", name_of(waiver.rule),
                           report_.verdict.budgets.file, waiver.position.line, waiver.reason);
    }

    [[nodiscard]] std::string lost() const {
        const bool is_cheaper = remark_.frame->diff && diff().delta_bytes < 0;
        std::string text = is_cheaper ? fmt::format("looks broken, so its fall of {} is no saving.",
                                                    size(-diff().delta_bytes))
                                      : "looks broken, so its figures may be too low.";
        for (const std::string& sentence :
             loss_sentences(remark_.frame->frame(), remark_.losses, report_.units))
            text += " " + sentence;
        return text;
    }

    [[nodiscard]] std::string other_screen() const {
        const Frame& was = diff().frame(Side::Old);
        const Frame& now = diff().frame(Side::New);
        const bool is_pinned = report_.has_what_ifs || remark_.frame->gated.derivation ||
                               (budget_.what_if.resolution && budget_.what_if.fps);
        return fmt::format(
            " is now {} at {:g} fps, but its baseline is {} at {:g} fps.{}", extent_text(now.resolution),
            now.fps, extent_text(was.resolution), was.fps,
            is_pinned
                ? ""
                : R"( Set "resolution" and "fps" in the budget, so that an editor's window cannot decide the verdict.)");
    }

    [[nodiscard]] std::string other_window() const {
        const Sides<Extent> at = recorded().exported_at.value();
        return fmt::format(" was exported at {}, and its baseline at {}. Both are judged at {}.",
                           extent_text(at.now), extent_text(at.was),
                           extent_text(remark_.frame->frame().resolution));
    }

    [[nodiscard]] std::string other_rules() const {
        const Frame& was = diff().frame(Side::Old);
        const Frame& now = diff().frame(Side::New);
        std::vector<std::string> parts;
        if (was.compiler != now.compiler)
            parts.push_back(
                fmt::format("compiler ({}, was {})", name_of(now.compiler), name_of(was.compiler)));
        if (was.platform != now.platform)
            parts.push_back(
                fmt::format("platform ({}, was {})", name_of(now.platform), name_of(was.platform)));
        const std::string text = fmt::format(" has another {} than its baseline.", listed(parts));
        const std::optional<Bytes> upgraded = remark_.frame->upgraded_bytes;
        if (!upgraded)
            return text + " The baseline's frame is not valid under it, so its part cannot be told.";
        return fmt::format("{} That accounts for {} a frame, and the frame's own edits for {}.", text,
                           change(*upgraded - diff().bill(Side::Old).totals.total_bytes),
                           change(diff().bill(Side::New).totals.total_bytes - *upgraded));
    }

    [[nodiscard]] std::string repriced() const {
        const Bytes was = recorded().total_bytes.value();
        const Bytes repriced = diff().bill(Side::Old).totals.total_bytes;
        return fmt::format(
            " has a baseline that was made under price model {}, and this tilecost has price model {}. That "
            "moves it "
            "from {} to {} ({}), which limits see and \"max_increase\" does not. The frame's own change is "
            "{}.",
            report_.baseline_price_model, price_model_version, size(was), size(repriced),
            change(repriced - was), change(diff().delta_bytes));
    }

    [[nodiscard]] std::string hidden_rise() const {
        const Sides<Bytes> bytes = recorded().exported_bytes.value();
        return fmt::format(
            " has risen from {} to {} a frame as it was exported, but the budget's what-ifs make that "
            "{}. See that they still describe what ships.",
            size(bytes.was), size(bytes.now), change(diff().delta_bytes));
    }

    const GateReport& report_;
    const GateRemark& remark_;
    const Budget& budget_;
    std::string names_;
};

constexpr std::size_t most_frames_in_notice = 4;

void note_remarks(std::vector<Notice>& list, const GateReport& report) {
    struct Shared {
        RemarkWords words;
        std::vector<const FrameVerdict*> frames;
    };
    std::vector<Shared> shared;
    std::map<std::pair<std::string, std::string>, std::size_t> indices;
    const GateRun run{report.has_what_ifs, report.baseline_moves.has_value(), report.baseline_price_model};
    for (const GateRemark& remark : find_remarks(report.verdict, run)) {
        RemarkWords words = RemarkWriter(report, remark).words();
        if (remark.is_warning) words.topic = warning_topic;
        const auto found = indices.try_emplace({words.before, words.after}, shared.size()).first;
        if (found->second == shared.size()) shared.push_back({std::move(words)});
        if (remark.frame != nullptr) shared[found->second].frames.push_back(remark.frame);
    }
    for (const Shared& each : shared) {
        const bool needs_singular = each.frames.size() > 1 && each.words.before.empty();
        list.push_back({each.words.topic, (needs_singular ? "Each of " : each.words.before) +
                                              frames_title(report.verdict, each.frames) + each.words.after});
    }
}

/// Importers say the same of many frames.
void note_assumptions(std::vector<Notice>& list, const Verdict& verdict) {
    std::map<std::string_view, std::set<std::string>> frames_of;
    std::set<std::string_view> paths;
    for (const FrameVerdict& frame : verdict.frames) {
        paths.insert(frame.gated.path);
        for (const std::string& assumption : frame.frame().assumptions)
            frames_of[assumption].insert(frame.gated.path);
    }
    for (const auto& [assumption, those] : frames_of) {
        const std::vector<std::string> names(those.begin(), those.end());
        list.push_back(
            {"Inferred", names.size() == paths.size() &&
                                 (paths.size() > 1 || !verdict.frames.front().gated.project_folder.empty())
                             ? std::string(assumption)
                             : fmt::format("{}: {}", listed(names, most_frames_in_notice), assumption)});
    }
}

void note_unchecked_files(std::vector<Notice>& list, const GateReport& report) {
    add_topic(list, warning_topic, report.source_warnings);
    if (!report.unpicked.empty())
        list.push_back({"Not checked",
                        fmt::format("No budget checks {}.", listed(report.unpicked, most_frames_in_notice))});
    std::vector<FrameName> gone;
    for (const SettingsEntry& entry : report.gone) gone.push_back({entry.path, entry.quality, entry.budget});
    if (!gone.empty()) {
        list.push_back(
            {warning_topic,
             fmt::format("No longer checked: {}. {}", frames_title(gone),
                         report.baseline_moves
                             ? "If that was only renamed, a rise in it has gone unseen."
                             : "If that is intended: " +
                                   baseline_command(report.verdict.budgets.file, "--update-baseline"))});
    }
    // The budget's own folder holds all sorts of things; a folder of frames holds frames.
    for (const bool in_own_folder : {false, true}) {
        std::vector<std::string> paths = report.unchecked_frames;
        std::erase_if(paths, [&](const std::string& path) {
            return (path.find('/') == std::string::npos) != in_own_folder;
        });
        if (paths.empty()) continue;
        list.push_back(
            {in_own_folder ? "Not checked" : warning_topic,
             fmt::format(
                 R"({} {} not checked: no budget names {}. Add {} to a budget's "frames", or to "ignore" in {}.)",
                 listed(paths, most_frames_in_notice), paths.size() == 1 ? "is" : "are",
                 paths.size() == 1 ? "it" : "them", paths.size() == 1 ? "it" : "them",
                 report.verdict.budgets.file)});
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

void note_baseline(std::vector<Notice>& list, const GateReport& report) {
    if (report.baseline_price_model != price_model_version) {
        list.push_back(
            {"Baseline",
             fmt::format("The baseline was made under price model {}, and this tilecost has price model {}. "
                         "\"max_increase\" prices both sides by the latter.",
                         report.baseline_price_model, price_model_version)});
    }
    if (!report.baseline_moves) return;
    if (report.replaced_baseline == BaselineState::Conflicted)
        list.push_back({warning_topic,
                        "The old baseline had a merge conflict. Each frame is compared with the lower of its "
                        "two sides."});
    if (report.replaced_baseline == BaselineState::Unreadable)
        list.push_back(
            {warning_topic,
             "The old baseline could not be read, so nothing was compared, and any rise is now accepted "
             "unseen."});
    list.push_back(
        {gate_written_topic,
         fmt::format(
             "Wrote {}{}{}", report.wrote_budget ? report.verdict.budgets.file + " and " : "",
             report.baseline_file,
             report.baseline_moves->empty() ? "; no total has changed." : ", to review and commit.")});
    constexpr std::size_t most_moves = 12;
    std::vector<BaselineMove> moves = *report.baseline_moves;
    if (moves.size() > most_moves) {
        std::ranges::stable_sort(moves, {}, [](const BaselineMove& move) {
            return move.total_bytes.was.value_or(0) - move.total_bytes.now.value_or(0);
        });
    }
    for (std::size_t i = 0; i < std::min(moves.size(), most_moves); ++i)
        list.push_back({gate_written_topic, move_text(moves[i], report.units)});
    if (moves.size() > most_moves) {
        list.push_back(
            {gate_written_topic, "And " + counted(moves.size() - most_moves, "more frame, which rises less.",
                                                  "more frames, which rise less.")});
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
    std::vector<Notice> list;
    if (!report.overrides.empty())
        list.push_back(
            {what_if_topic, "The command line changed this check: " + joined(report.overrides, " ")});
    note_baseline(list, report);
    note_remarks(list, report);
    note_unchecked_files(list, report);
    if (std::ranges::any_of(verdict.frames,
                            [](const FrameVerdict& frame) { return frame.gated.derivation != nullptr; }))
        add_derived_notices(list, {}, {});
    note_assumptions(list, verdict);
    for (const FrameVerdict& frame : verdict.frames) {
        // The table of frames has them all.
        if (!frame.estimate || (frame.gated.derivation && verdict.frames.size() > 2 * most_frames_in_notice))
            continue;
        list.push_back({"Estimate", frame_title(verdict, frame) + ": " +
                                        estimate_sentence(frame.frame(), *frame.estimate, report.units)});
    }
    for (const FrameVerdict& frame : verdict.frames) {
        if (std::ranges::count(frame.checks, GateRule::TileOnly, &Check::rule) > 0)
            list.push_back({"Tile-Only", tile_only_blind_spots_text()});
        if (!frame.estimate) continue;
        list.push_back({"Estimate", "Budgets judge raw bytes, never an estimate."});
        add_topic(list, "Estimate", device_caveats(frame.estimate->choice));
    }
    list.push_back(routine_notice("Scope", scope_text()));
    list.push_back(routine_notice(
        "Units", fmt::format("Bytes are raw and computed, not measured; {}.", units_text(report.units))));
    // A thing is said once, however many frames it is true of.
    std::set<std::string> said;
    std::erase_if(list, [&](const Notice& notice) { return !said.insert(notice.text).second; });
    for (Notice& notice : list) {
        if (notice.topic == warning_topic) notice.severity = Severity::Warning;
    }
    std::ranges::stable_sort(list, {}, &Notice::severity);
    return list;
}

}  // namespace tilecost
