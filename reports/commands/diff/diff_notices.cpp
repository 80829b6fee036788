#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>

#include "model/base/names.hpp"
#include "reports/commands/analysis/notices.hpp"
#include "reports/commands/device/estimate_wording.hpp"
#include "reports/commands/diff/diff_report.hpp"
#include "reports/tree/report.hpp"
#include "reports/wording/findings.hpp"
#include "reports/wording/phrases.hpp"

namespace tilecost {
namespace {

/// What both sides say is said once, and the rest with its side.
void add_from_both(std::vector<Notice>& list, const char* topic,
                   const Sides<std::vector<std::string>>& texts) {
    for (const Side side : both_sides) {
        const auto& others = texts[opposite(side)];
        for (const std::string& text : texts[side]) {
            if (std::ranges::find(others, text) == others.end()) {
                list.push_back({topic, (side == Side::Old ? "Old frame: " : "New frame: ") + text});
            } else if (side == Side::Old) {
                list.push_back({topic, text});
            }
        }
    }
}

void add_settings_notices(std::vector<Notice>& list, const DiffReport& report) {
    const Side derived = report.derivations.now ? Side::New : Side::Old;
    if (!report.derivations[derived]) return;
    const auto rises = std::ranges::count_if(report.others, [](const OtherFrames& other) {
        return std::ranges::any_of(other.members,
                                   [](const OtherFrames::Member& member) { return member.delta_bytes > 0; });
    });
    if (report.diff.delta_bytes <= 0 && rises > 0)
        list.push_back({warning_topic,
                        "Traffic rises at another quality level or in another scene. See below.",
                        Severity::Warning});
    add_source_notices(list, report.diff.frame(derived), report.derivations[derived].get());
    if (!report.derivations[opposite(derived)]) {
        list.push_back(
            {"Derived",
             fmt::format("The {} frame is derived from files. What only the other has is what those cannot "
                         "tell: custom features, and what scripts do.",
                         derived == Side::Old ? "old" : "new")});
    }
    for (const Side side : both_sides) {
        if (report.lone_choices[side].empty()) continue;
        list.push_back({"Not compared",
                        fmt::format("Only the {} project has {}.", side == Side::Old ? "old" : "new",
                                    listed(report.lone_choices[side], 6)),
                        Severity::Warning});
    }
    for (const std::string& error : report.uncompared)
        list.push_back({"Not compared", "Another scene or level could not be compared. " +
                                            error.substr(0, error.find('\n'))});
}

std::string mismatch_text(const Diff& diff, Mismatch mismatch) {
    const Frame& was = diff.frame(Side::Old);
    const Frame& now = diff.frame(Side::New);
    const auto differ = [&](std::string_view what, std::string_view old_value, std::string_view new_value) {
        return fmt::format(
            "The {} differ: {} in the old frame, {} in the new. Give --{} to compare like with like.", what,
            old_value, new_value, name_of(mismatch));
    };
    switch (mismatch) {
        case Mismatch::Compiler: return differ("compilers", name_of(was.compiler), name_of(now.compiler));
        case Mismatch::Platform: return differ("platforms", name_of(was.platform), name_of(now.platform));
        case Mismatch::Resolution:
            return differ("resolutions", extent_text(was.resolution), extent_text(now.resolution));
        case Mismatch::Fps:
            return differ("frame rates", fmt::format("{:g} fps", was.fps), fmt::format("{:g} fps", now.fps)) +
                   " Each change's rate is at the new one.";
        case Mismatch::PlanSource: break;
    }
    return fmt::format(
        "The {} frame is a capture and is judged as it ran, but the other is judged as it compiles.",
        ships_captured(was) ? "old" : "new");
}

Bytes assumed_change(const Diff& diff) {
    return diff.bill(Side::New).totals.assumed_bytes - diff.bill(Side::Old).totals.assumed_bytes;
}

}  // namespace

std::string side_title(const Diff& diff, Side side) {
    const Frame& frame = diff.frame(side);
    const Frame& other = diff.frame(opposite(side));
    if (frame.name != other.name || frame.file == other.file) return frame.name;
    // A project's frame is named after its scene and level.
    const std::size_t colon = frame.name.rfind(": ");
    if (provenance_of(frame).generated && colon != std::string::npos)
        return frame.file + frame.name.substr(colon);
    return frame.file.empty() ? frame.name : frame.file;
}

std::string diff_headline(const Diff& diff, Units units) {
    const Bytes was = diff.bill(Side::Old).totals.total_bytes;
    const Bytes now = diff.bill(Side::New).totals.total_bytes;
    const Bytes rate = diff.delta_bytes_per_second();
    if (diff.delta_bytes == 0) {
        return fmt::format("Traffic stays at {} a frame{}.", size_text(now, units),
                           rate == 0 ? "" : "; " + rate_change_text(rate, units));
    }
    const Bytes step = std::abs(diff.delta_bytes);
    if (now < was && diff.losses.any()) {
        return fmt::format(
            "The new frame looks broken. It moves {} a frame where the old one moved {}, and that is no "
            "saving.",
            size_text(now, units), size_text(was, units));
    }
    return fmt::format("Traffic {} by {} a frame{}, from {} to {}; {}.", now > was ? "rises" : "falls",
                       size_text(step, units), was == 0 ? "" : fmt::format(" ({})", percent_text(step, was)),
                       size_text(was, units), size_text(now, units), rate_change_text(rate, units));
}

std::vector<Notice> diff_warnings(const DiffReport& report) {
    const Diff& diff = report.diff;
    std::vector<Notice> warnings;
    const auto warn = [&](std::string_view rule, std::string text) {
        warnings.push_back({warning_topic, std::move(text), Severity::Warning, std::string(rule)});
    };
    for (const std::string& text : loss_sentences(diff.frame(Side::New), diff.losses, report.units))
        warn("loses_content", "New frame: " + text);
    if (report.unpinned_delta_bytes > 0 && diff.delta_bytes <= 0) {
        warn("resolution",
             fmt::format("At their own resolution, the new frame moves {} more than the old one.",
                         size_text(report.unpinned_delta_bytes, report.units)));
    }
    for (const Mismatch mismatch : diff.mismatches) warn(name_of(mismatch), mismatch_text(diff, mismatch));
    return warnings;
}

std::vector<Notice> notices(const DiffReport& report) {
    const Diff& diff = report.diff;
    std::vector<Notice> list = diff_warnings(report);
    add_from_both(
        list, what_if_topic,
        {texts_from(report.what_ifs.was, what_if_text), texts_from(report.what_ifs.now, what_if_text)});
    add_settings_notices(list, report);
    const bool is_of_settings = report.derivations.was && report.derivations.now;
    list.push_back({"Causes", is_of_settings ? "The settings were changed one after another, savings first, "
                                               "and the frame was built and priced after each."
                                             : "Each byte is charged to the edit that caused it, whichever "
                                               "pass pays. Where it takes two edits "
                                               "to cause it, one of them is charged."});
    if (assumed_change(diff) != 0) {
        list.push_back(
            {"Assumed", fmt::format("{} of the change is assumed: unsafe passes, global textures and a "
                                    "capture's bound textures are priced as declared.",
                                    size_change_text(assumed_change(diff), report.units))});
    }
    Sides<std::vector<std::string>> inferred;
    for (const Side side : both_sides) {
        if (!report.derivations[side]) inferred[side] = diff.frame(side).assumptions;
    }
    add_from_both(list, "Inferred", inferred);
    if (report.estimates) add_topic(list, "Estimate", device_caveats(report.estimates->now.choice));
    add_closing_notices(list, report.units, report.estimates.has_value());
    return list;
}

}  // namespace tilecost
