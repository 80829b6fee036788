#include "model/scenario/knobs.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "model/base/names.hpp"
#include "model/frame/edit.hpp"
#include "model/scenario/derivation.hpp"
#include "model/scenario/frame_edits.hpp"
#include "model/scenario/values.hpp"

namespace tilecost {
namespace {

/// The edit of a knob whose values act one by one.
template <std::vector<std::string> (*Edit)(Frame&, std::string_view)>
KnobChanges for_each_value(Frame& frame, std::span<const std::string> values) {
    KnobChanges changes;
    for (const std::string& value : values) changes.push_back(Edit(frame, value));
    return changes;
}

std::string resolution_value(Extent size) {
    return fmt::format("{}x{}", size.width, size.height);
}

std::string format_value(const FormatChange& change) {
    return fmt::format("{}={}", change.textures, change.format->name);
}

std::vector<Knob> make_knobs() {
    using Text = std::string_view;
    const auto all = [](const auto& names) { return std::vector<Text>(names.begin(), names.end()); };
    const ValueType size{"WxH", ValueShape::Size, [](Text option, Text text) {
                             return resolution_value(parse_resolution(option, text));
                         }};
    const ValueType rate{"N", ValueShape::Number,
                         [](Text option, Text text) { return fmt::format("{}", parse_fps(option, text)); }};
    const ValueType samples{
        "N", ValueShape::Number,
        [](Text option, Text text) { return std::to_string(parse_sample_count(option, text)); },
        all(sample_counts)};
    const ValueType triangles{"N", ValueShape::Number, [](Text option, Text text) {
                                  return std::to_string(parse_large_count(option, text));
                              }};
    const ValueType formats{"TEXTURE=FORMAT", ValueShape::Pairs, [](Text option, Text text) {
                                return format_value(parse_format_change(option, text));
                            }};
    const ValueType compiler{
        "NAME", ValueShape::Word,
        [](Text option, Text text) { return std::string(name_of(parse_choice<Compiler>(option, text))); },
        all(enum_names(Compiler{}))};
    const ValueType platform{"NAME", ValueShape::Word, parse_platform_name, platform_names()};
    const ValueType passes{"PASS", ValueShape::Names, parse_name};
    const ValueType name{"NAME", ValueShape::Word, parse_name};
    const ValueType settings{"NAME=VALUE", ValueShape::Pairs, parse_pair};

    return {
        {"resolution", "resolution", "Resolution", size,
         "What if the screen had this size, or 720p, 1080p, 1440p or 4k. Textures that follow the screen "
         "scale with it.",
         "resized", for_each_value<edit_resolution>, set_screen_size, Reach::Conditions},
        {"fps", "fps", "Frame rate", rate, "What if it ran at N frames a second.", "replaced",
         for_each_value<edit_fps>, set_frame_rate, Reach::Amounts},
        {"msaa", "msaa", "MSAA", samples,
         "What if the multisampled targets had 1, 2, 4 or 8 samples. In a project, the URP Asset's MSAA.",
         "changed", for_each_value<edit_msaa>, set_asset_msaa},
        {"set-format", "set_format", "Format", formats, "What if TEXTURE, a name or a glob, had this format.",
         "changed", for_each_value<edit_format>},
        {"without", "without", "Without", passes, "What if PASS, a name or a glob, were not there.",
         "removed", leave_out_passes},
        {"compiler", "compiler", "Compiler", compiler,
         "The rule set: " + choices_text(compiler.choices) + ". The default is the frame's.", "replaced",
         for_each_value<edit_compiler>, nullptr, Reach::Conditions},
        {"platform", "platform", "Platform", platform,
         choices_text(platform.choices) + ". The default is the frame's, or a project's Android build.",
         "replaced", for_each_value<edit_platform>, set_build_target, Reach::Conditions},
        {"set", "set", "Setting", settings,
         "What if a project's setting had this value, as in render-scale=0.8. `tilecost settings` lists "
         "them.",
         "changed", nullptr, set_named_setting},
        {"profile", "profile", "Build profile", name, "A project's build profile. The default is none.",
         "replaced"},
        {"scene", "", "Scene", name,
         "A project's scene, by name, path or glob. The default is the build's first with a camera.",
         "replaced"},
        {"quality", "", "Quality", name, "A project's quality level. The default is the platform's.",
         "replaced"},
        {"triangles", "triangles", "Triangles", triangles,
         "What if the frame drew N triangles in all, such as 250000 or 250k. It changes only the whole-frame "
         "estimate of --device.",
         "replaced", for_each_value<edit_triangles>, nullptr, Reach::Amounts},
    };
}

}  // namespace

const std::vector<Knob>& knobs() {
    static const std::vector<Knob> table = make_knobs();
    return table;
}

const Knob& knob_named(std::string_view option) {
    const auto found = std::ranges::find(knobs(), option, &Knob::option);
    if (found == knobs().end()) throw InputError({}, fmt::format("There is no what-if --{}.", option), {});
    return *found;
}

const Knob& knob_of(WhatIfEffect::Kind kind) {
    return knobs().at(static_cast<std::size_t>(kind));
}

WhatIfEffect::Kind kind_of(const Knob& knob) {
    return static_cast<WhatIfEffect::Kind>(&knob - knobs().data());
}

Override read_override(std::string_view option, std::string_view text) {
    return {std::string(option), knob_named(option).type.read(option, text)};
}

Overrides operator+(Overrides first, const Overrides& second) {
    for (const Override& later : second) {
        if (!knob_named(later.option).type.is_repeatable())
            std::erase_if(first, [&](const Override& earlier) { return earlier.option == later.option; });
        first.push_back(later);
    }
    return first;
}

Overrides with_device(const Overrides& overrides, const Device& device) {
    const bool is_quest = device.name.starts_with(quest_platform);
    const Override platform{"platform", std::string(is_quest ? quest_platform : name_of(device.platform)),
                            true};
    Overrides implied{platform};
    if (device.resolution)
        implied.push_back({"resolution", resolution_value(device.resolution->value), true});
    return std::move(implied) + overrides;
}

const Override* find_override(const Overrides& overrides, std::string_view option) {
    const auto found = std::ranges::find(overrides.rbegin(), overrides.rend(), option, &Override::option);
    return found == overrides.rend() ? nullptr : &*found;
}

std::vector<std::string> values_of(const Overrides& overrides, std::string_view option) {
    std::vector<std::string> values;
    for (const Override& one : overrides) {
        if (one.option == option) values.push_back(one.value);
    }
    return values;
}

std::vector<std::string> option_words(const Overrides& overrides) {
    std::vector<std::string> words;
    for (const Override& one : overrides) {
        if (!one.implied) words.insert(words.end(), {"--" + one.option, one.value});
    }
    return words;
}

WhatIf what_if_of(const Overrides& overrides) {
    WhatIf what_if;
    for (const Override& one : Overrides{} + overrides) {
        const std::string& option = one.option;
        if (option == "resolution") what_if.resolution = parse_resolution(option, one.value);
        if (option == "fps") what_if.fps = parse_fps(option, one.value);
        if (option == "msaa") what_if.msaa = parse_sample_count(option, one.value);
        if (option == "set-format") what_if.formats.push_back(parse_format_change(option, one.value));
        if (option == "without") what_if.without.push_back(one.value);
        if (option == "compiler") what_if.compiler = parse_choice<Compiler>(option, one.value);
        if (option == "platform") what_if.platform = platform_named(one.value);
        const bool has_member = kind_of(knob_named(option)) <= WhatIfEffect::Kind::Platform;
        if (!has_member || one.implied || (option == "platform" && one.value == quest_platform))
            what_if.others.push_back(one);
    }
    return what_if;
}

Overrides overrides_of(const WhatIf& what_if) {
    Overrides list;
    if (what_if.resolution) list.push_back({"resolution", resolution_value(*what_if.resolution)});
    if (what_if.fps) list.push_back({"fps", fmt::format("{}", *what_if.fps)});
    if (what_if.msaa) list.push_back({"msaa", std::to_string(*what_if.msaa)});
    for (const FormatChange& change : what_if.formats) list.push_back({"set-format", format_value(change)});
    for (const std::string& pass : what_if.without) list.push_back({"without", pass});
    if (what_if.compiler) list.push_back({"compiler", std::string(name_of(*what_if.compiler))});
    if (what_if.platform) list.push_back({"platform", std::string(name_of(*what_if.platform))});
    return std::move(list) + what_if.others;
}

std::vector<WhatIfEffect> apply_overrides(Frame& frame, const Overrides& overrides) {
    std::vector<WhatIfEffect> effects;
    bool edits_plan = false;
    for (const Knob& knob : knobs()) {
        const std::vector<std::string> values = values_of(overrides, knob.option);
        if (values.empty()) continue;
        if (knob.edit == nullptr) {
            throw InputError(
                {frame.file},
                fmt::format("--{} needs settings to work on, and this is a finished frame.", knob.option),
                "Give tilecost the Unity project's folder, or leave the option out.");
        }
        KnobChanges changes = knob.edit(frame, values);
        for (std::size_t i = 0; i < values.size(); ++i) {
            edits_plan = edits_plan || (!changes[i].empty() && knob.reach != Reach::Amounts);
            // The user did not ask for what a device implies, so need not hear that it is no change.
            if (!changes[i].empty() || !find_override(overrides, knob.option)->implied)
                effects.push_back({kind_of(knob), values[i], std::move(changes[i])});
        }
    }
    if (edits_plan) refit_captured(frame);
    return effects;
}

std::vector<WhatIfEffect> apply_what_if(Frame& frame, const WhatIf& what_if) {
    return apply_overrides(frame, overrides_of(what_if));
}

}  // namespace tilecost
