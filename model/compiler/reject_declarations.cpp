#include <fmt/format.h>

#include "model/compiler/compile.hpp"
#include "model/compiler/merging.hpp"
#include "model/compiler/rejection.hpp"
#include "model/frame/pass_walk.hpp"

namespace tilecost::compiler {
namespace {

void check_texture(const Frame& frame, const Resource& texture) {
    if (texture.is_buffer || texture.imported) return;
    const Extent size = texture.size.value_or(frame.resolution);
    if (size.width == 0 || size.height == 0 || texture.layers == 0) {
        throw FrameRejected(
            "empty_texture", {frame.file, texture.position},
            fmt::format("Texture \"{}\" has a width, height or layer count of 0.", texture.name),
            "Give it a size. Only an imported texture may be empty.");
    }
    if (texture.bind_ms && samples_of(frame, texture) == 1 && !ships_captured(frame)) {
        throw FrameRejected("bind_ms_without_msaa", {frame.file, texture.position},
                            fmt::format("Texture \"{}\" has bind_ms, but only 1 sample.", texture.name),
                            "Remove bind_ms, or make the texture multisampled.");
    }
}

void check_features(const Frame& frame, const Rules& rules, PassId id) {
    const Pass& pass = frame.passes[id];
    if (pass.color.size() > most_attachments || pass.inputs.size() > most_attachments) {
        reject(frame, id, "too_many_attachments", "has more than 8 colour attachments or more than 8 inputs.",
               "Split it into two passes, or pack its targets into fewer textures.");
    }
    if (rules.has_later_features) return;
    const auto refuse = [&](const char* feature) {
        reject(frame, id, "not_in_this_version",
               fmt::format("uses {}, which Unity 6.0 does not have.", feature),
               "Remove it, or use --compiler unity-6.5.");
    };
    if (pass.shading_rate_image || !pass.shading_rate.empty()) refuse("a shading rate");
    if (pass.shader_resolve) refuse("shader_resolve");
    if (pass.type == PassType::Unsafe && (pass.depth || !pass.color.empty()))
        refuse("color or depth in an unsafe pass");
}

/// What the uses so far have done to a cell; valid for `pass` alone.
struct UsesSoFar {
    std::optional<PassId> pass;
    bool read = false;
    bool written = false;
    bool output = false;
};

void check_touch(const Frame& frame, const Rules& rules, PassId id, const Touch& touch, UsesSoFar& so_far) {
    const Resource& texture = frame.resources[touch.resource];
    const auto refuse = [&](const char* code, const char* cause, const char* fix) {
        reject(frame, id, code, fmt::format(fmt::runtime(cause), texture.name), fix);
    };
    const bool lenient = rules.accepts_what_vulkan_does;
    if (is_attachment(touch.role) && !lenient && (so_far.read || so_far.written)) {
        refuse("attached_twice", "attaches \"{}\" twice.", "List it once among color, depth and inputs.");
    }
    if (texture.format->is_depth() && touch.role == Role::Color) {
        refuse("depth_format_as_color", "has the depth texture \"{}\" in color.", "Move it to depth.");
    }
    if (texture.format->is_depth() && touch.role == Role::Input && !lenient) {
        refuse("depth_format_as_color", "has the depth texture \"{}\" in inputs, which Unity does not allow.",
               "Write depth to a colour texture and fetch that, or use --compiler ideal.");
    }
    if (texture.format->aspect == Aspect::Color && touch.role == Role::Depth) {
        refuse("color_format_as_depth", "has the colour texture \"{}\" as its depth.",
               "Give the texture a depth format, such as D24S8, or move it to color.");
    }
    if (touch.role == Role::Texture && so_far.output &&
        (!lenient || so_far.written || writes(touch.access))) {
        refuse("attachment_sampled",
               touch.via == Via::Global
                   ? "draws to \"{}\" and also reads it as a global, through use_all_globals."
                   : "draws to \"{}\" and also uses it as a texture.",
               "Sample a copy of it, or draw to another texture.");
    }
    if (writes(touch.access) && so_far.written) {
        refuse("written_twice", "writes \"{}\" twice.",
               "List it once, with the widest access that the pass needs.");
    }
    so_far.read = so_far.read || reads(touch.access);
    so_far.written = so_far.written || writes(touch.access);
    so_far.output = so_far.output || is_output(touch.role);
}

void check_attachments_match(const Frame& frame, const Rules& rules, PassId id) {
    const Pass& pass = frame.passes[id];
    const Use* target = pass.type == PassType::Raster ? first_attachment(pass) : nullptr;
    if (target == nullptr) return;
    const Resource& first = frame.resources[target->resource];
    for_each_attachment(pass, [&](const Use& use, Role /*role*/) {
        const Resource& other = frame.resources[use.resource];
        if (&other == &first) return;
        const Extent a = extent_of(frame, first);
        const Extent b = extent_of(frame, other);
        if (!rules.accepts_what_vulkan_does && (a != b || first.layers != other.layers)) {
            reject(
                frame, id, "attachment_size_mismatch",
                fmt::format("attaches \"{}\" ({}x{}, layers: {}) together with \"{}\" ({}x{}, layers: {}).",
                            first.name, a.width, a.height, first.layers, other.name, b.width, b.height,
                            other.layers),
                "Give all attachments of a pass the same size and layers.");
        }
        if (samples_of(frame, first) != samples_of(frame, other) && !pass.shader_resolve) {
            reject(frame, id, "attachment_samples_mismatch",
                   fmt::format("attaches \"{}\" (samples: {}) together with \"{}\" (samples: {}).",
                               first.name, samples_of(frame, first), other.name, samples_of(frame, other)),
                   "Give all attachments of a pass the same samples, or set shader_resolve.");
        }
    });
}

}  // namespace

void reject(const Frame& frame, PassId pass, const char* code, const std::string& cause, const char* fix) {
    throw FrameRejected(code, {frame.file, frame.passes[pass].position},
                        fmt::format("Pass \"{}\" {}", frame.passes[pass].name, cause), fix);
}

void check_declarations(const Frame& frame, const Rules& rules, const Versions& versions) {
    if (rules.accepts_what_vulkan_does && ships_captured(frame)) return;  // a driver has run it
    for (const Resource& resource : frame.resources) check_texture(frame, resource);
    Table<CellId, UsesSoFar> uses(versions.cells.count());
    for (const PassId pass : PassWalk(frame)) {
        check_features(frame, rules, pass);
        for (const Touch& touch : versions.of(pass)) {
            if (uses[touch.cell].pass != pass) uses[touch.cell] = {pass};
            if (touch.via != Via::ResolveSource) check_touch(frame, rules, pass, touch, uses[touch.cell]);
        }
    }
    for (const PassId pass : PassWalk(frame)) check_attachments_match(frame, rules, pass);
}

}  // namespace tilecost::compiler
