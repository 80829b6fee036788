#include "model/frame/what_if.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "model/base/names.hpp"
#include "model/frame/edit.hpp"
#include "model/frame/resize.hpp"

namespace tilecost {
namespace {

using EffectKind = WhatIfEffect::Kind;

/// The rows whose name `pattern` matches, among those that `eligible` accepts.
template <class Id, class Row, class Eligible>
std::vector<Id> rows_named(const Frame& frame, const Table<Id, Row>& table, const std::string& pattern,
                           const char* noun, Eligible eligible) {
    std::vector<Id> matches;
    std::vector<std::string_view> names;
    for (const Id id : table.ids()) {
        if (!eligible(table[id])) continue;
        names.push_back(table[id].name);
        if (glob_matches(pattern, table[id].name)) matches.push_back(id);
    }
    if (matches.empty()) {
        throw InputError({frame.file}, fmt::format("No {} is named \"{}\".", noun, pattern),
                         spelling_hint(pattern, names));
    }
    return matches;
}

WhatIfEffect change_resolution(Frame& frame, Extent resolution) {
    WhatIfEffect effect{EffectKind::Resolution, fmt::format("{}x{}", resolution.width, resolution.height)};
    if (resolution == frame.resolution) return effect;
    for (const ResourceId id : set_resolution(frame, resolution))
        effect.names.push_back(frame.resources[id].name);
    return effect;
}

WhatIfEffect change_msaa(Frame& frame, std::uint32_t samples) {
    WhatIfEffect effect{EffectKind::Msaa, std::to_string(samples)};
    for (Resource& texture : frame.resources) {
        const bool follows = texture.samples == Resource::frame_msaa;
        if ((!follows && (texture.samples == 1 || !provenance_of(frame).sizes_observed)) ||
            samples_of(frame, texture) == samples)
            continue;
        if (!follows) texture.samples = samples;
        if (samples == 1) texture.bind_ms = false;
        effect.names.push_back(texture.name);
    }
    frame.msaa = samples;
    return effect;
}

WhatIfEffect change_format(Frame& frame, const FormatChange& change) {
    WhatIfEffect effect{EffectKind::Format, fmt::format("{}={}", change.textures, change.format->name)};
    const auto is_texture = [](const Resource& resource) { return !resource.is_buffer; };
    for (const ResourceId id : rows_named(frame, frame.resources, change.textures, "texture", is_texture)) {
        Resource& texture = frame.resources[id];
        if (texture.format == change.format || texture.format->aspect == Aspect::None) continue;
        if (change.format->aspect == Aspect::None ||
            texture.format->is_depth() != change.format->is_depth()) {
            const char* kind = texture.format->is_depth() ? "depth" : "colour";
            throw InputError({frame.file, texture.position},
                             fmt::format("\"{}\" is a {} texture, and {} is not a {} format.", texture.name,
                                         kind, change.format->name, kind),
                             "Choose a format of the same kind, or a name that leaves this texture out.");
        }
        texture.format = change.format;
        effect.names.push_back(texture.name);
    }
    if (change.format->aspect == Aspect::DepthStencil) return effect;
    for (Pass& pass : frame.passes) {
        for_each_use(pass, [&](Use& use, Role /*role*/) {
            if (frame.resources[use.resource].format != change.format) return;
            use.stencil_access.reset();
            use.stencil_clear = false;
        });
    }
    return effect;
}

/// Patterns may overlap, so all are matched before any pass goes.
void leave_out(Frame& frame, const std::vector<std::string>& patterns, std::vector<WhatIfEffect>& effects) {
    std::vector<PassId> removed;
    for (const std::string& pattern : patterns) {
        WhatIfEffect& effect = effects.emplace_back(WhatIfEffect{EffectKind::Without, pattern});
        for (const PassId id :
             rows_named(frame, frame.passes, pattern, "pass", [](const Pass&) { return true; })) {
            effect.names.push_back(frame.passes[id].name);
            removed.push_back(id);
        }
    }
    if (!removed.empty()) remove_passes(frame, removed);
}

template <class Value, class Text>
WhatIfEffect change_setting(EffectKind kind, Value& setting, Value value, Text text) {
    WhatIfEffect effect{kind, std::string(text(value))};
    if (setting != value) effect.names.emplace_back(text(std::exchange(setting, value)));
    return effect;
}

}  // namespace

std::vector<WhatIfEffect> apply_what_if(Frame& frame, const WhatIf& what_if) {
    std::vector<WhatIfEffect> effects;
    if (what_if.resolution) effects.push_back(change_resolution(frame, *what_if.resolution));
    if (what_if.fps) {
        effects.push_back(change_setting(EffectKind::Fps, frame.fps, *what_if.fps,
                                         [](double fps) { return fmt::format("{}", fps); }));
    }
    if (what_if.msaa) effects.push_back(change_msaa(frame, *what_if.msaa));
    for (const FormatChange& change : what_if.formats) effects.push_back(change_format(frame, change));
    leave_out(frame, what_if.without, effects);
    if (what_if.compiler) {
        effects.push_back(
            change_setting(EffectKind::Compiler, frame.compiler, *what_if.compiler, name_of<Compiler>));
    }
    if (what_if.platform) {
        effects.push_back(
            change_setting(EffectKind::Platform, frame.platform, *what_if.platform, name_of<Platform>));
    }
    const auto edits_plan = [](const WhatIfEffect& effect) {
        return effect.kind != EffectKind::Fps && !effect.names.empty();
    };
    if (std::ranges::any_of(effects, edits_plan)) refit_captured(frame);
    return effects;
}

}  // namespace tilecost
