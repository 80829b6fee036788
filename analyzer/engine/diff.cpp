#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>
#include <map>
#include <utility>

#include "analyzer/engine/use_cases.hpp"
#include "model/frame/screen_followers.hpp"
#include "model/review/diff/settings_diff.hpp"
#include "model/review/diff/shared_followers.hpp"
#include "model/urp/running_settings.hpp"

namespace tilecost {
namespace {

/// Builds the new side again with the old side's answers to which textures follow the screen. Returns what
/// traffic changes by at the frames' own resolution, if they have the same.
Bytes scale_both_alike(const Sides<Scenario>& scenarios, Built& now) {
    Sides<Frame> own;
    for (const Side side : both_sides) own[side] = scenarios[side].source->build({}).frame;
    state_screen_followers(own.was);
    share_screen_followers(own.was, own.now, OldAnswers::Decide);
    now = source_of(own.now)->build(scenarios.now.overrides);
    if (own.was.resolution != own.now.resolution) return 0;
    try {
        return price_shipped(own.now).bill.totals.total_bytes -
               price_shipped(own.was).bill.totals.total_bytes;
    } catch (const InputError&) {
        return 0;  // only another what-if makes it valid
    }
}

Diff diff_of_built(Sides<Built> built) {
    if (!built.was.derivation || !built.now.derivation)
        return diff_frames(std::move(built.was.frame), std::move(built.now.frame));
    Sides<PricedFrame> sides;
    for (const Side side : both_sides) {
        sides[side].priced = price_shipped(built[side].frame);
        sides[side].frame = std::move(built[side].frame);
    }
    return diff_settings(built.was.derivation->source, *built.now.derivation, std::move(sides));
}

/// The scenes or levels that both projects have, or the one that was asked for. The others go to `lone`.
std::vector<std::string> shared_choices(const Sides<Scenario>& scenarios, const std::string& option,
                                        const std::string& shown, Sides<std::vector<std::string>>& lone) {
    if (find_override(scenarios.now.overrides, option) != nullptr) return {shown};
    Sides<std::vector<std::string>> names;
    for (const Side side : both_sides)
        names[side] = scenarios[side].source->choices(option, "", scenarios[side].overrides);
    std::vector<std::string> shared;
    for (const Side side : both_sides) {
        for (const std::string& name : names[side]) {
            if (std::ranges::count(names[opposite(side)], name) == 0) {
                lone[side].push_back(option == "scene" ? name : "the quality level " + name);
            } else if (side == Side::New) {
                shared.push_back(name);
            }
        }
    }
    return shared.empty() ? std::vector{shown} : shared;
}

void note_other_frame(Diff diff, OtherFrames::Member member, std::map<std::string, std::size_t>& groups,
                      DiffReport& report) {
    const std::string causes = causes_key(diff);
    if (causes.empty()) return;
    const std::size_t index = groups.try_emplace(causes, report.others.size()).first->second;
    if (index == report.others.size())
        report.others.push_back({.is_like_the_shown = causes == causes_key(report.diff)});
    OtherFrames& group = report.others[index];
    member.delta_bytes = diff.delta_bytes;
    group.members.push_back(std::move(member));
    if (group.members.size() > 1 && std::abs(diff.delta_bytes) <= std::abs(group.diff.delta_bytes)) return;
    std::swap(group.members.front(), group.members.back());
    group.diff = std::move(diff);
}

/// A commit often changes only one level or scene, and seldom the default one.
void compare_other_frames(const Sides<Scenario>& scenarios, DiffReport& report) {
    const Sides<const Derivation*> shown{report.derivations.was.get(), report.derivations.now.get()};
    const auto is_shown = [&](const std::string& scene, const std::string& quality) {
        return std::ranges::all_of(both_sides, [&](Side side) {
            return shown[side]->scene == scene && shown[side]->quality == quality;
        });
    };
    const std::vector<std::string> qualities =
        shared_choices(scenarios, "quality", shown.now->quality, report.lone_choices);
    std::map<std::string, std::size_t> groups;
    for (const std::string& scene :
         shared_choices(scenarios, "scene", shown.now->scene, report.lone_choices)) {
        for (const std::string& quality : qualities) {
            if (is_shown(scene, quality)) continue;
            Overrides picked;
            if (!scene.empty()) picked.push_back({"scene", scene});
            if (!quality.empty()) picked.push_back({"quality", quality});
            try {
                note_other_frame(diff_of_built({scenarios.was.build(picked), scenarios.now.build(picked)}),
                                 {scene, quality}, groups, report);
            } catch (const InputError& error) {
                if (std::ranges::count(report.uncompared, std::string_view(error.what())) == 0)
                    report.uncompared.emplace_back(error.what());
            }
        }
    }
    std::ranges::stable_sort(report.others, std::greater{},
                             [](const OtherFrames& other) { return std::abs(other.diff.delta_bytes); });
}

/// An export has no levels, scenes or settings to pick, so those options are for the project alone.
Overrides for_an_export(Overrides overrides) {
    std::erase_if(overrides, [](const Override& one) { return knob_named(one.option).edit == nullptr; });
    return overrides;
}

/// What the options leave open is taken from the export, so that the two are like for like.
Built build_like(const Scenario& derived, const Frame& exported) {
    Overrides like = {
        {"resolution", fmt::format("{}x{}", exported.resolution.width, exported.resolution.height), true},
        {"fps", fmt::format("{}", exported.fps), true}};
    const auto pick_if_it_has = [&](const std::string& option, const std::string& name) {
        try {
            if (!name.empty() && derived.source->choices(option, name, derived.overrides).size() == 1)
                like.push_back({option, name, true});
        } catch (const InputError&) {
            // The project has none of that name, and its default stands.
        }
    };
    const auto quality = std::ranges::find(exported.origin, "quality", &OriginEntry::key);
    if (quality != exported.origin.end()) pick_if_it_has("quality", quality->text);
    pick_if_it_has("scene", exported.name);
    return derived.source->build(like + derived.overrides);
}

/// Both sides are built from settings, so the bytes leave out what no setting shows. Places are the
/// project's.
std::optional<Diff> diff_with_running_game(const Sides<Built>& built, Side exported) {
    const Derivation& files = *built[opposite(exported)].derivation;
    Sides<Derivation> both{files, files};
    both[exported].source.settings = urp::as_it_ran(files.source.settings, *built[exported].ran_with);
    Sides<PricedFrame> sides;
    try {
        for (const Side side : both_sides) {
            sides[side].frame = frame_with(files, both[side].source.settings);
            sides[side].priced = price_shipped(sides[side].frame);
        }
    } catch (const InputError&) {
        return std::nullopt;  // the game ran on a platform where these settings are valid
    }
    return diff_settings(both.was.source, both.now, std::move(sides));
}

}  // namespace

DiffReport run_diff(const DiffRequest& request) {
    Sides<Scenario> scenarios;
    for (const Side side : both_sides) scenarios[side] = on_device(request.scenarios[side], request.device);
    const Sides<bool> is_derived{scenarios.was.source->is_derived(), scenarios.now.source->is_derived()};
    DiffReport report;
    report.units = request.units;
    Sides<Built> built;
    if (is_derived.was != is_derived.now) {
        const Side exported = is_derived.was ? Side::New : Side::Old;
        built[exported] = scenarios[exported].source->build(for_an_export(scenarios[exported].overrides));
        built[opposite(exported)] = build_like(scenarios[opposite(exported)], built[exported].frame);
        if (built[exported].ran_with) report.running_game = diff_with_running_game(built, exported);
    } else {
        for (const Side side : both_sides) built[side] = scenarios[side].build();
        if (!is_derived.now && find_override(scenarios.now.overrides, "resolution") != nullptr)
            report.unpinned_delta_bytes = scale_both_alike(scenarios, built.now);
    }
    report.what_ifs = {built.was.effects, built.now.effects};
    report.derivations = {built.was.derivation, built.now.derivation};
    report.diff = diff_of_built(std::move(built));
    const auto is_project = [&](Side side) {
        return report.derivations[side] && !report.derivations[side]->folder.empty();
    };
    if (std::ranges::all_of(both_sides, is_project)) compare_other_frames(scenarios, report);
    if (request.device) {
        const Sides<PricedFrame>& sides = report.diff.sides;
        report.estimates = {estimate(sides.was.frame, sides.was.priced, *request.device),
                            estimate(sides.now.frame, sides.now.priced, *request.device)};
    }
    return report;
}

}  // namespace tilecost
