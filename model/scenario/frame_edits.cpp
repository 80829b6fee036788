#include "model/scenario/frame_edits.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "model/base/names.hpp"
#include "model/frame/edit.hpp"
#include "model/frame/resize.hpp"
#include "model/scenario/values.hpp"

namespace tilecost {
namespace {

using ChangedNames = std::vector<std::string>;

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

template <class Enum>
ChangedNames replace_choice(Enum& setting, Enum value) {
    if (setting == value) return {};
    return {std::string(name_of(std::exchange(setting, value)))};
}

}  // namespace

ChangedNames edit_resolution(Frame& frame, std::string_view value) {
    const Extent resolution = parse_resolution("resolution", value);
    ChangedNames names;
    if (resolution == frame.resolution) return names;
    for (const ResourceId id : set_resolution(frame, resolution)) names.push_back(frame.resources[id].name);
    return names;
}

ChangedNames edit_fps(Frame& frame, std::string_view value) {
    const double was = std::exchange(frame.fps, parse_fps("fps", value));
    return was == frame.fps ? ChangedNames{} : ChangedNames{fmt::format("{}", was)};
}

/// Stated draws keep their vertex layouts and their shares of the triangles.
ChangedNames edit_triangles(Frame& frame, std::string_view value) {
    const std::int64_t triangles = parse_large_count("triangles", value);
    std::vector<Geometry*> stated;
    for (Geometry& draws : frame.geometry) stated.push_back(&draws);
    for (Pass& pass : frame.passes) {
        if (pass.details->geometry.empty()) continue;
        for (Geometry& draws : pass.details.edit().geometry) stated.push_back(&draws);
    }
    double was = 0;
    for (const Geometry* draws : stated) was += static_cast<double>(draws->triangles);
    if (was == 0) {
        frame.geometry = {{.triangles = triangles}};
        return {"an unknown count"};
    }
    const auto scaled = [&](std::int64_t count) {
        return checked_product(count, static_cast<double>(triangles) / was);
    };
    for (Geometry* draws : stated) {
        draws->triangles = scaled(draws->triangles);
        if (draws->vertices) draws->vertices = scaled(*draws->vertices);
        if (draws->index_bytes) draws->index_bytes = scaled(*draws->index_bytes);
    }
    return was == static_cast<double>(triangles) ? ChangedNames{} : ChangedNames{fmt::format("{:.0f}", was)};
}

ChangedNames edit_msaa(Frame& frame, std::string_view value) {
    const std::uint32_t samples = parse_sample_count("msaa", value);
    ChangedNames names;
    const bool sizes_observed = provenance_of(frame).sizes_observed;
    std::vector<ResourceId> changed;
    bool applies = samples == 1;
    for (const ResourceId id : frame.resources.ids()) {
        Resource& texture = frame.resources[id];
        const bool follows = texture.samples == Resource::frame_msaa;
        if (!follows && (texture.samples == 1 || !sizes_observed)) continue;
        applies = true;
        if (samples_of(frame, texture) == samples) continue;
        if (!follows) texture.samples = samples;
        if (samples == 1) texture.bind_ms = false;
        changed.push_back(id);
        names.push_back(texture.name);
    }
    // Else reports would label a frame with samples that none of its textures has.
    if (applies) frame.msaa = samples;
    if (samples == 1 && !changed.empty()) draw_to_resolve_targets(frame, changed);
    return names;
}

ChangedNames edit_format(Frame& frame, std::string_view value) {
    const FormatChange change = parse_format_change("set-format", value);
    ChangedNames names;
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
        names.push_back(texture.name);
    }
    if (change.format->aspect == Aspect::DepthStencil) return names;
    for (Pass& pass : frame.passes) {
        for_each_use(pass, [&](Use& use, Role /*role*/) {
            if (frame.resources[use.resource].format != change.format) return;
            use.stencil_access.reset();
            use.stencil_clear = false;
        });
    }
    return names;
}

ChangedNames edit_compiler(Frame& frame, std::string_view value) {
    return replace_choice(frame.compiler, parse_choice<Compiler>("compiler", value));
}

ChangedNames edit_platform(Frame& frame, std::string_view value) {
    return replace_choice(frame.platform, platform_named(value));
}

std::vector<ChangedNames> leave_out_passes(Frame& frame, std::span<const std::string> patterns) {
    std::vector<ChangedNames> changes;
    std::vector<PassId> removed;
    for (const std::string& pattern : patterns) {
        ChangedNames& names = changes.emplace_back();
        for (const PassId id :
             rows_named(frame, frame.passes, pattern, "pass", [](const Pass&) { return true; })) {
            names.push_back(frame.passes[id].name);
            removed.push_back(id);
        }
    }
    remove_passes(frame, removed);
    return changes;
}

}  // namespace tilecost
