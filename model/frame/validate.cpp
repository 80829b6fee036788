#include "model/frame/validate.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <bit>

#include "model/base/limits.hpp"
#include "model/base/names.hpp"

namespace tilecost {
namespace {

void validate_count(const Place& place, std::size_t count, std::size_t limit, std::string_view things) {
    if (count <= limit) return;
    throw InputError(place, fmt::format("This makes {} {}, more than the limit of {}.", count, things, limit),
                     "Split it up.");
}

void validate_texture(const Frame& frame, const Resource& texture) {
    const auto refuse = [&](const std::string& cause, const char* fix) {
        throw InputError({frame.file, texture.position}, cause, fix);
    };
    if (texture.format == &no_format() && !texture.imported) {
        refuse(
            fmt::format("Only an imported texture may have the format None, which costs nothing. \"{}\" is "
                        "not imported.",
                        texture.name),
            "Name its real format.");
    }
    const Extent size = extent_of(frame, texture);
    if (std::max(size.width, size.height) > limits::side_pixels) {
        refuse(fmt::format("\"{}\" would be {}x{}, past the limit of {} pixels a side.", texture.name,
                           size.width, size.height, limits::side_pixels),
               texture.scale > 1 ? "A scale is a factor, not a percentage: half the resolution is 0.5."
                                 : "Choose a lower resolution.");
    }
    if (texture.layers > limits::layers || texture.mips == 0 || texture.mips > limits::mips) {
        refuse(fmt::format("\"{}\" has {} layers and {} mips; the limits are {} layers and 1 to {} mips.",
                           texture.name, texture.layers, texture.mips, limits::layers, limits::mips),
               "Give it fewer.");
    }
}

void validate_view(const Frame& frame, const Pass& pass, const View& view) {
    if (index_of(view.resource) >= frame.resources.size() ||
        frame.resources[view.resource].graph != pass.graph) {
        throw InputError({frame.file, pass.position},
                         fmt::format("Pass \"{}\" uses a resource that its graph does not have.", pass.name),
                         "Declare it in the same graph.");
    }
    if (view.range == Range{}) return;
    const Place place{frame.file, pass.position};
    validate_range(frame.resources[view.resource], view.range, place, place);
}

void validate_attachments(const Frame& frame, const Pass& pass) {
    if (pass.type == PassType::Raster) return;
    const auto refuse_if = [&](bool has, std::string_view key) {
        if (!has) return;
        throw InputError(
            {frame.file, pass.position},
            fmt::format(R"(Pass "{}", of type "{}", cannot have "{}".)", pass.name, name_of(pass.type), key),
            R"(List the texture in "textures" with its "access", or make the pass's "type" "raster".)");
    };
    refuse_if(!pass.color.empty() && pass.type != PassType::Unsafe, "color");
    refuse_if(pass.depth && pass.type != PassType::Unsafe, "depth");
    refuse_if(!pass.inputs.empty(), "inputs");
    refuse_if(pass.shading_rate_image.has_value(), "shading_rate_image");
}

void validate_pass(const Frame& frame, const Pass& pass) {
    validate_attachments(frame, pass);
    std::size_t uses = 0;
    for_each_use(pass, [&](const Use& use, Role /*role*/) {
        ++uses;
        validate_view(frame, pass, use.view());
        if (use.resolve_to) validate_view(frame, pass, *use.resolve_to);
    });
    if (uses > limits::uses_in_pass)
        validate_count({frame.file, pass.position}, uses, limits::uses_in_pass, "uses in one pass");
    for (const View& view : pass.bound) validate_view(frame, pass, view);
    for (const Global& global : pass.set_globals) validate_view(frame, pass, {global.texture});
    if (pass.shading_rate_image) validate_view(frame, pass, {*pass.shading_rate_image});
}

bool reaches_outside(const Rect& area, Extent target) {
    return area.x + area.size.width > target.width || area.y + area.size.height > target.height;
}

void add_nonsense_of_pass(const Frame& frame, PassId id, std::vector<Nonsense>& found) {
    const Pass& pass = frame.passes[id];
    bool area_is_told = false;
    for_each_use(pass, [&](const Use& use, Role role) {
        const Resource& texture = frame.resources[use.resource];
        const auto add = [&](Nonsense::Kind kind) { found.push_back({kind, id, use.resource}); };
        if (role == Role::Texture && repeats_earlier_use(pass, use)) add(Nonsense::Kind::ListedTwice);
        if (!is_attachment(role)) return;
        if (texture.format->is_compressed()) add(Nonsense::Kind::DrawsToBlocks);
        if (pass.render_area && texture.format != &no_format() &&
            reaches_outside(*pass.render_area, extent_of(frame, texture, use.range.mip)) &&
            !std::exchange(area_is_told, true))
            add(Nonsense::Kind::AreaOutsideTarget);
    });
}

}  // namespace

void validate_range(const Resource& texture, const Range& range, const Place& mip, const Place& slice) {
    const auto check = [&](const Place& place, const char* key, std::uint32_t stop, const char* count_key,
                           std::uint32_t count) {
        if (stop <= count) return;
        throw InputError(
            place,
            fmt::format(R"("{}" has no {} {}: it has "{}": {}, counted from 0.)", texture.name, key, stop - 1,
                        count_key, count),
            fmt::format("Give the texture \"{}\": {} or more, or use a lower {}.", count_key, stop, key));
    };
    check(mip, "mip", range.mip + range.mip_count, "mips", texture.mips);
    if (range.slice == Range::every_layer) return;
    check(slice, "slice", static_cast<std::uint32_t>(range.slice) + range.slice_count, "layers",
          texture.layers);
}

void validate(const Frame& frame) {
    validate_count({frame.file}, frame.passes.size(), limits::passes, "passes");
    validate_count({frame.file}, frame.resources.size(), limits::resources, "resources");
    for (const Resource& resource : frame.resources) {
        if (!resource.is_buffer) validate_texture(frame, resource);
    }
    for (const Pass& pass : frame.passes) validate_pass(frame, pass);
}

std::vector<Nonsense> find_nonsense(const Frame& frame) {
    std::vector<Nonsense> found;
    for (const ResourceId id : frame.resources.ids()) {
        const Resource& texture = frame.resources[id];
        if (texture.is_buffer || texture.mips == 1) continue;
        // The layers of a 3D texture are its depth, which has mips too.
        const Extent size = extent_of(frame, texture);
        if (texture.mips >
            static_cast<std::uint32_t>(std::bit_width(std::max({size.width, size.height, texture.layers}))))
            found.push_back({Nonsense::Kind::TooManyMips, std::nullopt, id});
    }
    for (const PassId id : frame.passes.ids()) add_nonsense_of_pass(frame, id, found);
    return found;
}

bool repeats_earlier_use(const Pass& pass, const Use& use) {
    // A transfer command may move two regions of one size.
    if (is_transfer(pass.type)) return false;
    return std::any_of(pass.textures.data(), &use, [&](const Use& earlier) {
        return earlier.view() == use.view() && earlier.access == use.access &&
               earlier.coverage == use.coverage && earlier.stencil_access == use.stencil_access;
    });
}

}  // namespace tilecost
