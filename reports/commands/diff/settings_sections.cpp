#include <fmt/format.h>

#include <algorithm>

#include "model/scenario/derivation.hpp"
#include "reports/commands/diff/diff_report.hpp"
#include "reports/wording/amounts.hpp"
#include "reports/wording/changes/change_wording.hpp"
#include "reports/wording/phrases.hpp"

namespace tilecost {
namespace {

std::vector<std::string> news_lines(const Diff& diff, Units units) {
    constexpr std::size_t most_lines = 6;
    std::vector<std::string> lines;
    for (const Change& change : diff.changes) {
        if (change.is_news() && lines.size() < most_lines) lines.push_back(change_text(diff, change, units));
    }
    return lines;
}

std::string scene_at_level(const std::string& scene, const std::string& quality) {
    return scene_name(scene) + (quality.empty() ? "" : " at " + quality);
}

std::string other_frames_text(const OtherFrames& other, Units units) {
    std::vector<std::string> rest;
    for (const OtherFrames::Member& member : other.members)
        rest.push_back(scene_at_level(member.scene, member.quality));
    const std::string first = rest.front();
    rest.erase(rest.begin());
    return fmt::format("{}: from {} to {} a frame{}.{}", first,
                       size_text(other.diff.bill(Side::Old).totals.total_bytes, units),
                       size_text(other.diff.bill(Side::New).totals.total_bytes, units),
                       other.is_like_the_shown ? ", for the causes above" : "",
                       rest.empty() ? "" : fmt::format(" The same causes hold for {}.", listed(rest, 4)));
}

}  // namespace

void add_settings_sections(Report& report, const DiffReport& result) {
    if (const auto& running = result.running_game) {
        Section& section = report.section("Settings: the files and the running game").with_id("running");
        if (running->changes.empty()) section.say("The game ran with the settings of the project's files.");
        for (const Change& change : running->changes)
            section.item({.text = change_text(*running, change, report.units)});
    }
    const std::size_t shown =
        report.is_for(Output::Brief) ? std::min<std::size_t>(result.others.size(), 12) : result.others.size();
    Section& section = report.section("Other levels and scenes that changed").with_id("others");
    for (std::size_t i = 0; i < shown; ++i) {
        const OtherFrames& other = result.others[i];
        const Bytes delta = other.diff.delta_bytes;
        section.item(
            {size_change_text(delta, report.units), other_frames_text(other, report.units),
             other.is_like_the_shown ? std::vector<std::string>() : news_lines(other.diff, report.units),
             delta > 0   ? Tone::Bad
             : delta < 0 ? Tone::Good
                         : Tone::Faint});
    }
    if (shown < result.others.size())
        section.say(
            fmt::format("{} of the {} are shown; the JSON report has all.", shown, result.others.size()));
    if (shown > 0) section.say("--quality and --scene show one of them in full.", Tone::Faint);
}

}  // namespace tilecost
