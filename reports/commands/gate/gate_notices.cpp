#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>

#include "model/base/names.hpp"
#include "reports/commands/device/estimate_wording.hpp"
#include "reports/commands/gate/check_wording.hpp"
#include "reports/commands/gate/command_text.hpp"
#include "reports/commands/gate/gate_report.hpp"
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

void note_unchecked(GateNotices& list, const Budget& budget, std::span<const FrameVerdict> frames) {
    std::vector<std::string> unchecked;
    std::vector<std::vector<std::string>> skipping(budget.requirements.size());
    for (const FrameVerdict& frame : frames) {
        if (frame.checks.empty()) unchecked.push_back(frame.gated.path);
        for (const std::size_t index : frame.skipped) skipping[index].push_back(frame.gated.path);
    }
    if (!unchecked.empty()) {
        list.warn(fmt::format(R"(The budget "{}" has no limit or rule for {}, so nothing there can fail.)",
                              budget.name, listed(unchecked, most_frames_in_notice)));
    }
    for (std::size_t i = 0; i < skipping.size(); ++i) {
        if (skipping[i].empty()) continue;
        const Requirement& requirement = budget.requirements[i];
        list.add(
            "Not checked",
            fmt::format(R"("{} {}" of the budget "{}" was not checked in {}, where a name matches nothing.)",
                        name_of(requirement.rule), requirement.subject(), budget.name,
                        listed(skipping[i], most_frames_in_notice)));
    }
}

void note_waivers(GateNotices& list, const GateReport& report, const Budget& budget,
                  std::span<const FrameVerdict> frames) {
    std::vector<std::size_t> uses(budget.waivers.size());
    for (const FrameVerdict& frame : frames) {
        for (const Check& check : frame.checks) {
            for (const std::size_t waiver : check.waivers) ++uses[waiver];
            for (const std::size_t index : check.outgrown_waivers) {
                ++uses[index];
                const Waiver& waiver = budget.waivers[index];
                if (check.value <= waiver.up_to.value_or(check.value)) continue;
                list.warn(fmt::format(
                    R"({} is past the "up_to" of the waiver of {} at {}:{} ("{}"), so it counts again.)",
                    frame_title(report.verdict, frame), name_of(waiver.rule), report.verdict.budgets.file,
                    waiver.position.line, waiver.reason));
            }
        }
    }
    for (std::size_t i = 0; i < uses.size(); ++i) {
        if (uses[i] > 0) continue;
        const Waiver& waiver = budget.waivers[i];
        list.warn(fmt::format(
            R"(The waiver of {} at {}:{} ("{}") excuses nothing in this run. If it is no longer )"
            "needed, remove it before it hides a new failure.",
            name_of(waiver.rule), report.verdict.budgets.file, waiver.position.line, waiver.reason));
    }
}

void note_drift(GateNotices& list, const GateReport& report, const FrameVerdict& frame, const Diff& diff) {
    const std::string title = frame_title(report.verdict, frame);
    const Frame& was = diff.frame(Side::Old);
    const Budget& budget = report.verdict.budget_of(frame);
    if (!diff.mismatches.empty()) {
        const bool pinned = report.has_what_ifs || (budget.what_if.resolution && budget.what_if.fps);
        list.warn(fmt::format(
            "{} is now {} at {:g} fps, but its baseline is {} at {:g} fps.{}", title,
            extent_text(frame.frame().resolution), frame.frame().fps, extent_text(was.resolution), was.fps,
            pinned
                ? ""
                : R"( Set "resolution" and "fps" in the budget, so that an editor's window cannot decide the verdict.)"));
    }
    if (was.tile_only && !frame.frame().tile_only && budget.find(GateRule::TileOnly) == nullptr)
        list.warn(title +
                  R"( no longer says "tile_only", so that is not checked. Set it in the budget to keep it.)");
    const auto rise = std::ranges::find(frame.checks, GateRule::MaxIncrease, &Check::rule);
    if (rise == frame.checks.end()) {
        if (diff.delta_bytes > 0) {
            list.warn(fmt::format(
                R"({} is {} over its baseline, but the budget has no "max_increase" to judge that.)", title,
                size_text(diff.delta_bytes, report.units)));
        }
    } else if (-diff.delta_bytes > rise->limit.value_or(0) && !report.has_what_ifs &&
               !report.baseline_moves) {
        list.add("Baseline",
                 fmt::format("{} is {} under its baseline, and could rise that far unseen. Keep the gain: {}",
                             title, size_text(-diff.delta_bytes, report.units),
                             baseline_command(report.verdict.budgets.file, "--ratchet")));
    }
}

/// Whether a what-if that changed nothing found nothing to work on, rather than found it so already.
bool missed_its_mark(const Frame& frame, const WhatIfEffect& effect) {
    if (effect.kind != WhatIfEffect::Kind::Msaa) return effect.kind == WhatIfEffect::Kind::Resolution;
    return effect.value != "1" && std::ranges::none_of(frame.resources, [&](const Resource& texture) {
               return std::to_string(samples_of(frame, texture)) == effect.value;
           });
}

void note_frame(GateNotices& list, const GateReport& report, const FrameVerdict& frame) {
    using Kind = WhatIfEffect::Kind;
    const std::string title = frame_title(report.verdict, frame);
    for (const WhatIfEffect& effect : frame.gated.effects) {
        const Override implied{"platform", effect.value, true};
        if (!effect.names.empty() &&
            std::ranges::count(report.verdict.budgets.budgets[frame.gated.budget].what_if.others, implied) >
                0) {
            list.add(
                what_if_topic,
                fmt::format(
                    R"({} is judged on {}, not on its own {}. A budget's "device" brings its platform, unless "platform" names another.)",
                    title, effect.value, effect.names.front()));
        }
        if (!effect.names.empty()) continue;
        const std::string text = title + ": " + what_if_text(effect);
        if (missed_its_mark(frame.frame(), effect)) {
            list.warn(text + " No texture follows that setting, so export a frame that was drawn with it.");
        } else if (effect.kind == Kind::Msaa || effect.kind == Kind::Format) {
            list.add(what_if_topic, text);
        }
    }
    if (frame.diff) note_drift(list, report, frame, *frame.diff);
    if (frame.estimate)
        list.add("Estimate", title + ": " + estimate_sentence(frame.frame(), *frame.estimate, report.units));
}

/// Importers say the same of many frames.
void note_assumptions(GateNotices& list, const Verdict& verdict) {
    std::map<std::string_view, std::set<std::string>> frames_of;
    for (const FrameVerdict& frame : verdict.frames) {
        for (const std::string& assumption : frame.frame().assumptions)
            frames_of[assumption].insert(frame.gated.path);
    }
    for (const auto& [assumption, paths] : frames_of) {
        const std::vector<std::string> names(paths.begin(), paths.end());
        list.add("Inferred", fmt::format("{}: {}", listed(names, most_frames_in_notice), assumption));
    }
}

void note_baseline(GateNotices& list, const GateReport& report) {
    if (report.baseline_price_model != price_model_version) {
        list.add("Baseline",
                 fmt::format("The baseline was made under price model {}, and this tilecost has price "
                             "model {}. Both give its frames the same totals.",
                             report.baseline_price_model, price_model_version));
    }
    if (!report.baseline_moves) return;
    list.add(
        gate_written_topic,
        fmt::format("Wrote {}{}{}", report.wrote_budget ? report.verdict.budgets.file + " and " : "",
                    report.baseline_file,
                    report.baseline_moves->empty() ? "; no total has changed." : ", to review and commit."));
    for (const BaselineMove& move : *report.baseline_moves) {
        const auto [was, now] = move.total_bytes;
        const std::string change =
            !now   ? "is removed from the baseline"
            : !was ? fmt::format("enters the baseline at {} a frame", size_text(*now, report.units))
                   : fmt::format("is {} from {} to {} a frame", *now > *was ? "raised" : "lowered",
                                 size_text(*was, report.units), size_text(*now, report.units));
        list.add(gate_written_topic, fmt::format("{} ({}) {}.", move.path, move.budget, change));
    }
}

}  // namespace

std::string gate_headline(const GateReport& report) {
    const Verdict& verdict = report.verdict;
    std::size_t checks = 0;
    for (const FrameVerdict& frame : verdict.frames) checks += frame.checks.size();
    const std::string frames = counted(verdict.frames.size(), "frame", "frames");
    if (checks == 0) return fmt::format("Passed, but with no limit or rule to check on {}.", frames);
    const std::size_t failed = verdict.count(Outcome::Failed);
    std::string text = failed > 0 ? fmt::format("Failed: {} of ", failed) : "Passed: ";
    text += fmt::format("{} on {}", counted(checks, "check", "checks"), frames);
    if (const std::size_t warned = verdict.count(Outcome::Warning); warned > 0)
        text += "; " + counted(warned, "warning", "warnings");
    if (const std::size_t waived = verdict.count(Outcome::Waived); waived > 0)
        text += fmt::format("; {} waived", waived);
    return text + ".";
}

std::vector<Notice> notices(const GateReport& report) {
    const Verdict& verdict = report.verdict;
    GateNotices list;
    if (!report.overrides.empty())
        list.add(what_if_topic, "The command line changed this check: " + joined(report.overrides, " "));
    note_baseline(list, report);
    for (std::size_t i = 0; i < verdict.budgets.budgets.size(); ++i) {
        note_unchecked(list, verdict.budgets.budgets[i], verdict.frames_of(i));
        note_waivers(list, report, verdict.budgets.budgets[i], verdict.frames_of(i));
    }
    for (const FrameVerdict& frame : verdict.frames) note_frame(list, report, frame);
    note_assumptions(list, verdict);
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
