#include "reports/commands/gate/check_wording.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <functional>
#include <map>

#include "model/base/names.hpp"
#include "model/urp/feature_costs.hpp"
#include "reports/commands/gate/gate_report.hpp"
#include "reports/commands/tile_only/tile_only_report.hpp"
#include "reports/wording/changes/change_wording.hpp"
#include "reports/wording/findings.hpp"
#include "reports/wording/fixes/fix_wording.hpp"
#include "reports/wording/phrases.hpp"

namespace tilecost {
namespace {

constexpr std::size_t most_names_in_check = 6;

template <class Id, class Row>
std::string listed_names(const Table<Id, Row>& table, const std::vector<Id>& ids) {
    return listed(names_from(table, ids), most_names_in_check);
}

/// "117.2 MB: 7.2 MB over the limit of 110.0 MB"
std::string against_limit_text(const Check& check, std::string_view per, Units units) {
    const auto amount = is_per_second(check.rule) ? rate_text : size_text;
    const Bytes limit = check.limit.value_or(0);
    return fmt::format("{}{}, {} the limit of {}.", amount(check.value, units), per,
                       check.broken() ? amount(check.value - limit, units) + " over" : "within",
                       amount(limit, units));
}

std::string increase_text(const Diff& diff, const Check& check, Units units) {
    const Bytes was = check.rise_from;
    if (check.value == 0)
        return fmt::format("Traffic is {} a frame, as in the baseline.", size_text(was, units));
    const Bytes step = std::abs(check.value);
    const char* subject = check.rise_of == RiseOf::EditsAlone
                              ? "Apart from the new compiler or platform, traffic"
                          : check.rise_of == RiseOf::Export ? "Before the pinned resolution, traffic"
                                                            : "Traffic";
    return fmt::format(
        "{} {} by {} a frame{}, from {} to {}; the budget allows a rise of {}.{}", subject,
        check.value > 0 ? "rose" : "fell", size_text(step, units),
        was > 0 ? " (" + percent_text(step, was) + ")" : "", size_text(was, units),
        size_text(was + check.value, units), size_text(check.limit.value_or(0), units),
        check.value < 0 && diff.losses.any() ? " That is no saving: the frame looks broken." : "");
}

std::string pass_limit_text(CheckRef ref, Units units) {
    const std::string names = listed_names(ref.frame.frame().passes, ref.check.passes);
    return fmt::format("{} {} {}", names, ref.check.passes.size() == 1 ? "moves" : "together move",
                       against_limit_text(ref.check, is_per_second(ref.check.rule) ? "" : " a frame", units));
}

std::string structure_text(CheckRef ref, Units units) {
    const Frame& frame = ref.frame.frame();
    const Check& check = ref.check;
    const std::string textures = listed_names(frame.resources, check.textures);
    const std::string cost =
        check.value > 0 ? fmt::format(", which moves {} a frame.", size_text(check.value, units)) : ".";
    if (check.rule == GateRule::Merged) {
        return check.broken() ? fmt::format("{} must share one render pass, but it is split at {}{}",
                                            check.subject, listed_names(frame.passes, check.passes), cost)
                              : check.subject + " share one render pass.";
    }
    if (check.rule == GateRule::NoMsaaStores)
        return check.broken() ? "The MSAA samples of " + textures + " are stored" + cost
                              : "No MSAA samples are stored.";
    if (!check.broken()) {
        return check.subject.empty() ? "Each texture that the frame declares memoryless stays on the tile."
                                     : check.subject + " is memoryless.";
    }
    return fmt::format("{} must be memoryless, but {} not{}", textures,
                       check.textures.size() == 1 ? "is" : "are", cost);
}

std::string age_text(const Check& check) {
    const auto days = [](std::int64_t count) {
        return counted(static_cast<std::size_t>(count), "day", "days");
    };
    return fmt::format("The export is {} old, {} the limit of {}.", days(check.value),
                       check.broken() ? "over" : "within", days(check.limit.value_or(0)));
}

std::string triangles_text(CheckRef ref) {
    const Check& check = ref.check;
    return fmt::format("The frame draws {} triangles, {} the limit of {}.{}", grouped_digits(check.value),
                       check.broken() ? "over" : "within", grouped_digits(check.limit.value_or(0)),
                       check.culprit
                           ? fmt::format(" {} draws the most.", ref.frame.frame().passes[*check.culprit].name)
                           : "");
}

std::string check_result_text(CheckRef ref, Units units) {
    const Check& check = ref.check;
    switch (check.rule) {
        case GateRule::MaxIncrease: return increase_text(ref.frame.diff.value(), check, units);
        case GateRule::MaxPerFrame: return "Traffic is " + against_limit_text(check, " a frame", units);
        case GateRule::MaxPerSecond:
            return "Traffic is " +
                   against_limit_text(check, fmt::format(" at {:g} fps", ref.frame.frame().fps), units);
        case GateRule::MaxMemory: return "Render targets allocate " + against_limit_text(check, "", units);
        case GateRule::MaxPeakMemory: return "Render targets peak at " + against_limit_text(check, "", units);
        case GateRule::PassPerFrame:
        case GateRule::PassPerSecond: return pass_limit_text(ref, units);
        case GateRule::Memoryless:
        case GateRule::Merged:
        case GateRule::NoMsaaStores: return structure_text(ref, units);
        case GateRule::TileOnly:
            return check.violation ? violation_text(ref.frame.frame(), *check.violation, units)
                                   : "The camera's targets stay on the tile.";
        case GateRule::MaxTriangles: return triangles_text(ref);
        case GateRule::MaxAgeDays: return age_text(check);
        case GateRule::FeaturePerFrame:
        case GateRule::FeaturePerSecond:
            return check.subject + " moves " +
                   against_limit_text(check, is_per_second(check.rule) ? "" : " a frame", units);
        case GateRule::Unpriced:
            return check.broken() ? check.subject +
                                        " is a custom renderer feature that is newly unpriced. No file shows "
                                        "its passes, so its "
                                        "cost is unknown."
                                  : "No renderer feature is newly unpriced.";
    }
    return {};
}

std::string largest_items_text(CheckRef ref, Units units) {
    const Frame& frame = ref.frame.frame();
    const Bill& bill = ref.frame.bill();
    std::vector<std::string> items;
    for (const std::size_t index : ref.check.transfers) {
        const Transfer& transfer = bill.transfers[index];
        items.push_back(fmt::format("{} in {} ({}, {})", frame.resources[transfer.resource].name,
                                    frame.passes[transfer.pass].name, name_of(transfer.kind),
                                    size_text(transfer.bytes, units)));
    }
    for (const ResourceId texture : ref.check.textures) {
        const auto allocation = std::ranges::find(bill.memory.allocations, texture, &Allocation::texture);
        items.push_back(fmt::format("{} ({})", frame.resources[texture].name,
                                    size_text(allocation->allocated_bytes, units)));
    }
    if (items.empty()) return {};
    return (items.size() == 1 ? "The largest is " : "The largest are ") + listed(items) + ".";
}

std::string largest_features_text(CheckRef ref, Units units) {
    std::vector<std::string> items;
    for (const urp::FeatureCost& feature : urp::cost_by_feature(ref.frame.frame(), ref.frame.bill())) {
        if (items.size() < 3)
            items.push_back(fmt::format("{} ({})", feature.name, size_text(feature.bytes, units)));
    }
    return "Most goes to " + listed(items) + ".";
}

std::string setting_fix_text(CheckRef ref, Units units) {
    if (ref.check.rule == GateRule::Unpriced)
        return "Describe it in tilecost.features.json, or declare it free there. `tilecost settings` prints "
               "a start.";
    if (ref.frame.is_new_in_risen_level)
        return "It is new, and a changed setting of its quality level has made other scenes more expensive. "
               "Mend that first.";
    const SettingChange* best = nullptr;
    for (const std::size_t cause : ref.check.causes) {
        const auto& setting = ref.frame.diff->changes[cause].setting;
        if (setting && setting->undo_bytes > (best != nullptr ? best->undo_bytes : 0)) best = setting.get();
    }
    return best != nullptr ? undo_text(*best, units) : "";
}

std::string plan_detail_text(CheckRef ref, Units units) {
    const Frame& frame = ref.frame.frame();
    const Check& check = ref.check;
    if (check.violation || check.rule == GateRule::Unpriced) return {};
    if (ref.frame.gated.derivation &&
        (check.rule == GateRule::MaxPerFrame || check.rule == GateRule::MaxPerSecond))
        return largest_features_text(ref, units);
    if (check.limit) return largest_items_text(ref, units);
    if (check.ended_render_pass) {
        return "The render pass ends early: " +
               break_text(frame, ref.frame.plan().render_passes[*check.ended_render_pass]) + ".";
    }
    if (check.rule == GateRule::Merged) return "Only raster passes can share a render pass.";
    if (!check.transfers.empty()) {
        const Transfer& transfer = ref.frame.bill().transfers[check.transfers.front()];
        return frame.resources[transfer.resource].name + " is " + transfer_cause_text(frame, transfer) + ".";
    }
    if (ships_captured(frame)) return "The program allocates memory all the same.";
    if (!answers_of(frame.platform).memoryless)
        return fmt::format("The platform {} has no memoryless textures.", name_of(frame.platform));
    return "Only a texture that the graph owns, and that one render pass alone uses, can be memoryless.";
}

Bytes bytes_at_stake(CheckRef ref) {
    if (!is_about_bytes(ref.check.rule)) return 0;
    const Bytes over = ref.check.value - ref.check.limit.value_or(0);
    return is_per_second(ref.check.rule) ? checked_product(over, 1 / ref.frame.frame().fps) : over;
}

}  // namespace

std::vector<CheckRef> ranked_broken_checks(const Verdict& verdict) {
    std::multimap<std::pair<Outcome, Bytes>, CheckRef, std::greater<>> ranked;
    for (const FrameVerdict& frame : verdict.frames) {
        for (const Check& check : frame.checks) {
            if (check.broken() && !frame.is_told_by_another)
                ranked.emplace(std::pair(check.outcome, bytes_at_stake({frame, check})),
                               CheckRef{frame, check});
        }
    }
    std::vector<CheckRef> refs;
    refs.reserve(ranked.size());
    for (const auto& [rank, ref] : ranked) refs.push_back(ref);
    return refs;
}

std::string check_name(const Check& check) {
    return std::string(name_of(check.rule)) + (check.subject.empty() ? "" : " ") + check.subject;
}

std::string frame_title(const Verdict& verdict, const FrameVerdict& frame) {
    return frame_title(frame.gated.path, frame.gated.quality, verdict.budget_of(frame).name);
}

std::string frame_title(std::string_view path, std::string_view quality, std::string_view budget) {
    return fmt::format("{}{}{} ({})", path, quality.empty() ? "" : " at ", quality, budget);
}

std::string frames_title(std::span<const FrameName> frames) {
    constexpr std::size_t most = 3;
    std::map<std::pair<std::string, std::string>, std::vector<std::string>> levels_of;
    for (const FrameName& frame : frames) levels_of[{frame.budget, frame.path}].push_back(frame.quality);
    std::map<std::pair<std::string, std::string>, std::vector<std::string>> paths_of;
    for (const auto& [frame, levels] : levels_of)
        paths_of[{frame.first, listed(levels, 2 * most)}].push_back(frame.second);
    std::vector<std::string> titles;
    titles.reserve(paths_of.size());
    for (const auto& [shared, paths] : paths_of)
        titles.push_back(frame_title(listed(paths, most), shared.second, shared.first));
    return listed(titles, most);
}

std::string frames_title(const Verdict& verdict, std::span<const FrameVerdict* const> frames) {
    std::vector<FrameName> names;
    names.reserve(frames.size());
    for (const FrameVerdict* frame : frames)
        names.push_back({frame->gated.path, frame->gated.quality, verdict.budget_of(*frame).name});
    return frames_title(names);
}

std::string alike_text(const Verdict& verdict, const FrameVerdict& frame) {
    if (frame.alike.empty()) return {};
    std::vector<const FrameVerdict*> others;
    others.reserve(frame.alike.size());
    for (const std::size_t index : frame.alike) others.push_back(&verdict.frames[index]);
    return fmt::format("Likewise in {}: {}.", counted(others.size(), "more frame", "more frames"),
                       frames_title(verdict, others));
}

CheckWords check_words(const GateReport& report, CheckRef ref) {
    const Check& check = ref.check;
    CheckWords words{.result = check_result_text(ref, report.units)};
    if (!check.broken()) return words;
    for (const std::size_t cause : check.causes)
        words.causes.push_back(change_text(*ref.frame.diff, ref.frame.diff->changes[cause], report.units));
    if (words.causes.empty() && check.outcome != Outcome::Waived)
        words.detail = plan_detail_text(ref, report.units);
    if (check.fix) {
        words.fix =
            fmt::format("{} Saves {} a frame ({}).", fix_text(ref.frame.frame(), *check.fix),
                        size_text(check.fix->saving_bytes, report.units), safety_text(check.fix->safety));
        if (!ref.frame.gated.project_folder.empty())
            words.fix += " An asset's settings also hold for the other scenes.";
    }
    if (ref.frame.gated.derivation && !check.fix && check.outcome != Outcome::Waived)
        words.fix = setting_fix_text(ref, report.units);
    if (check.rule == GateRule::MaxAgeDays) words.fix = "Export the frame again and commit it.";
    const std::vector<Waiver>& waivers = report.verdict.budget_of(ref.frame).waivers;
    words.waiver = joined(texts_from(check.waivers, [&](std::size_t i) { return waivers[i].reason; }), "; ");
    return words;
}

std::vector<std::string> check_message_lines(const GateReport& report, CheckRef ref,
                                             const CheckWords& words) {
    std::vector<std::string> lines = {frame_title(report.verdict, ref.frame) + ": " + words.result};
    for (const std::string& cause : words.causes) lines.push_back("Cause: " + cause);
    if (!words.detail.empty()) lines.push_back(words.detail);
    if (!words.fix.empty()) lines.push_back("Fix: " + words.fix);
    if (ref.check.broken() && !ref.frame.alike.empty())
        lines.push_back(alike_text(report.verdict, ref.frame));
    if (ref.check.outcome == Outcome::Waived) {
        lines.push_back("Waived: " + words.waiver);
    } else if (ref.check.broken() && !accepts_by_command(report, ref.check)) {
        lines.push_back("To reproduce it: " + command_for(report, ref.check));
    } else if (ref.check.broken()) {
        const Acceptance acceptance = how_to_accept(report, ref.frame);
        if (acceptance.comes_first) lines.push_back("To accept it: " + acceptance.by_hand);
        lines.push_back((acceptance.comes_first ? "Then run: " : "To accept it: ") +
                        command_for(report, ref.check));
    }
    return lines;
}

}  // namespace tilecost
