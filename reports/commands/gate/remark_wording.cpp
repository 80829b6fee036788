#include "reports/commands/gate/remark_wording.hpp"

#include <fmt/format.h>

#include "model/base/names.hpp"
#include "reports/commands/gate/command_text.hpp"
#include "reports/wording/amounts.hpp"
#include "reports/wording/changes/loss_wording.hpp"
#include "reports/wording/phrases.hpp"

namespace tilecost {
namespace {

constexpr std::size_t most_names_in_remark = 6;
constexpr std::string_view unchecked_topic = "Not checked";
constexpr std::string_view baseline_topic = "Baseline";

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
        const std::string text =
            fmt::format(" has another {} than its baseline.", listed(parts, parts.size()));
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

}  // namespace

RemarkWords remark_words(const GateReport& report, const GateRemark& remark) {
    return RemarkWriter(report, remark).words();
}

}  // namespace tilecost
