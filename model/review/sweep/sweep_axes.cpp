#include <algorithm>

#include "model/base/names.hpp"
#include "model/review/sweep/sweep_sources.hpp"
#include "model/scenario/values.hpp"

namespace tilecost {
namespace {

template <class Value>
void add_axis_value(std::vector<Value>& list, const Value& value) {
    if (std::ranges::find(list, value) == list.end()) list.push_back(value);
}

KnobAxis& axis_for(SweepAxes& axes, const std::string& option, const std::string& subject = {}) {
    for (KnobAxis& axis : axes.others) {
        if (axis.option == option && axis.subject == subject) return axis;
    }
    return axes.others.emplace_back(KnobAxis{option, subject});
}

void add_format_value(SweepAxes& axes, const FormatChange& change) {
    auto axis = std::ranges::find(axes.formats, change.textures, &FormatAxis::textures);
    if (axis == axes.formats.end()) axis = axes.formats.insert(axis, {change.textures});
    add_axis_value(axis->formats, change.format);
}

bool has_a_long_list(const SweepAxes& axes) {
    return std::max({axes.compilers.size(), axes.platforms.size(), axes.devices.size(),
                     axes.compressions.size(), axes.msaa.size(), axes.resolutions.size(), axes.fps.size()}) >
               1 ||
           std::ranges::any_of(axes.formats,
                               [](const FormatAxis& axis) { return axis.formats.size() > 1; }) ||
           std::ranges::any_of(axes.others, [](const KnobAxis& axis) { return axis.values.size() > 1; });
}

/// Which scenes and levels a build has depends on its platform and profile.
std::vector<Overrides> builds_of(const SweepAxes& axes) {
    std::vector<Overrides> builds;
    for (const Platform platform : axes.platforms)
        builds.push_back({{"platform", std::string(name_of(platform))}});
    if (builds.empty()) {
        for (const Device& device : axes.devices) builds.push_back(with_device({}, device));
    }
    if (builds.empty()) builds.emplace_back();
    for (const KnobAxis& axis : axes.others) {
        if (axis.option != "platform" && axis.option != "profile") continue;
        std::vector<Overrides> longer;
        for (const Overrides& build : builds) {
            for (std::size_t i = 0; i < axis.values.size(); ++i)
                longer.push_back(build + Overrides{axis.at(i)});
        }
        builds = std::move(longer);
    }
    return builds;
}

std::vector<std::string> matches_in(const Sources& sources, const std::vector<Overrides>& builds,
                                    std::string_view option, const std::string& pattern) {
    std::vector<std::string> all;
    for (const auto& source : sources) {
        for (const Overrides& build : builds) {
            for (const std::string& choice : source->choices(option, pattern, build))
                add_axis_value(all, choice);
        }
    }
    return all;
}

}  // namespace

SweepAxes sweep_axes_of(const Overrides& values) {
    SweepAxes axes;
    const bool lists_quest =
        std::ranges::count(values, Override{"platform", std::string(quest_platform)}) > 0;
    for (const Override& value : values) {
        const WhatIf one = what_if_of({value});
        if (!one.others.empty() || (one.platform && lists_quest)) {
            const bool is_pair = knob_named(value.option).type.shape == ValueShape::Pairs;
            const auto [subject, text] =
                is_pair ? split_pair(value.value) : std::pair(std::string(), value.value);
            add_axis_value(axis_for(axes, value.option, subject).values, text);
            continue;
        }
        if (one.resolution) add_axis_value(axes.resolutions, *one.resolution);
        if (one.fps) add_axis_value(axes.fps, *one.fps);
        if (one.msaa) add_axis_value(axes.msaa, *one.msaa);
        if (one.compiler) add_axis_value(axes.compilers, *one.compiler);
        if (one.platform) add_axis_value(axes.platforms, *one.platform);
        for (const FormatChange& change : one.formats) add_format_value(axes, change);
        for (const std::string& pass : one.without) axes.without.push_back(pass);
    }
    return axes;
}

void expand_project_axes(SweepAxes& axes, const Sources& sources) {
    const std::vector<Overrides> builds = builds_of(axes);
    const auto is_pick = [](const KnobAxis& axis) {
        return axis.option == "scene" || axis.option == "quality";
    };
    for (KnobAxis& axis : axes.others) {
        if (!is_pick(axis)) continue;
        std::vector<std::string> expanded;
        for (const std::string& pattern : axis.values) {
            const std::vector<std::string> matches = matches_in(sources, builds, axis.option, pattern);
            // Left as it is, it gets the source's own refusal.
            for (const std::string& match : matches.empty() ? std::vector{pattern} : matches)
                add_axis_value(expanded, match);
        }
        axis.values = std::move(expanded);
    }
    if (!has_a_long_list(axes)) {
        for (const char* option : {"scene", "quality"}) {
            KnobAxis& axis = axis_for(axes, option);
            if (axis.values.empty()) axis.values = matches_in(sources, builds, option, {});
        }
        std::erase_if(axes.others, [](const KnobAxis& axis) { return axis.values.empty(); });
    }
    // A project keeps its last scene at hand, so scenes vary slowest.
    std::ranges::stable_sort(axes.others, {}, [&](const KnobAxis& axis) {
        return std::pair(axis.option != "scene", !is_pick(axis));
    });
}

}  // namespace tilecost
