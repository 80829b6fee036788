
#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <set>
#include <tuple>

#include "analyzer/importers/capture/declarations/declarations.hpp"

namespace tilecost::capture {
namespace {

/// What the frame's last use of a texture was, and whether any use wrote it.
struct LastUse {
    bool written = false;
    bool written_last = false;
};

Table<ResourceId, LastUse> fates_in(const Frame& frame, std::size_t textures) {
    Table<ResourceId, LastUse> fates(textures);
    for (const Pass& pass : frame.passes) {
        for_each_use(pass, [&](const Use& use, Role /*role*/) {
            const bool wrote = writes_any_aspect(use);
            fates[use.resource] = {fates[use.resource].written || wrote, wrote};
            if (use.resolve_to) fates[use.resolve_to->resource] = {true, true};
        });
    }
    return fates;
}

using ImageShape = std::tuple<std::string_view, std::uint32_t, std::uint32_t, std::uint32_t, std::uint32_t>;

ImageShape shape_of_image(const Image& image) {
    return {image.format, image.size.width, image.size.height, image.layers, image.samples};
}

/// The shapes of the targets that the frame reads and never writes. Such an image is one half of a pair that
/// swaps, and the next frame reads the other half.
std::set<ImageShape> shapes_left_by_other_frames(const Trace& trace, const Textures& textures,
                                                 const Table<ResourceId, LastUse>& fates) {
    std::set<ImageShape> shapes;
    for_each_view(trace, [&](const ImageView& view, ViewRole role) {
        if (role == ViewRole::Attachment || !view.image->renderable) return;
        const std::optional<ResourceId> id = textures.find(view);
        if (!id || !fates[*id].written) shapes.insert(shape_of_image(*view.image));
    });
    return shapes;
}

bool has_shape_of_screen(Extent size, Extent screen) {
    const double skew =
        (static_cast<double>(size.width) * screen.height) / (static_cast<double>(size.height) * screen.width);
    return std::abs(skew - 1) < 0.02;
}

}  // namespace

void declare_outside_readers(const Trace& trace, Textures& textures, Frame& frame) {
    const Table<ResourceId, LastUse> fates = fates_in(frame, textures.resources.size());
    const std::set<ImageShape> swapping = shapes_left_by_other_frames(trace, textures, fates);
    // A headset's eye buffers are ordinary images, which the compositor reads out of our sight.
    const bool presents = std::ranges::any_of(textures.images, &Image::swapchain);
    const bool shows_what_it_shares = presents || std::ranges::any_of(textures.images, &Image::shared);
    bool guessed_a_result = false;
    for (const ResourceId id : fates.ids()) {
        Resource& texture = textures.resources[id];
        const Image& image = *textures.images[id];
        if (texture.backbuffer) continue;
        if (image.shared) {
            texture.outside_reader = OutsideReader::Compositor;
        } else if (image.other_frame == OutsideReader::LaterFrame) {
            texture.outside_reader = OutsideReader::LaterFrame;
        }
        if (texture.imported || !textures.has_content({id, {.mips = texture.mips, .layers = texture.layers}}))
            continue;
        const bool may_be_shown = image.samples == 1 && !image.transient;
        const bool is_unread_color =
            fates[id].written_last && !texture.format->is_depth() && image.samples == 1;
        // RenderDoc does not record glReadPixels.
        const bool may_be_read_back = is_unread_color && trace.api == Api::Gles;
        if (!fates[id].written) {
            textures.keep(id);
        } else if (!presents && is_unread_color) {
            textures.keep(id);
            guessed_a_result = true;
        } else if (image.other_frame || may_be_read_back || swapping.contains(shape_of_image(image))) {
            texture.outside_reader = OutsideReader::MaybeLaterFrame;
        } else if (!shows_what_it_shares && may_be_shown) {
            texture.outside_reader = OutsideReader::MaybeCompositor;
        }
    }
    if (!guessed_a_result) return;
    frame.assumptions.push_back(fmt::format(
        "The frame draws to no {}, so the colour images that it leaves unread are taken to be its result.",
        trace.api == Api::Gles ? "window" : "swapchain"));
}

void fit_samples_to_drawn_corners(const Textures& textures, Frame& frame) {
    Table<ResourceId, Rect> drawn(textures.resources.size());
    const auto whole = [&](ResourceId id) { return Rect{.size = textures.images[id]->size}; };
    for (const Pass& pass : frame.passes) {
        for_each_use(pass, [&](const Use& use, Role role) {
            const auto add = [&](const View& view) {
                const bool in_part = is_attachment(role) && pass.render_area && view.range.mip == 0;
                drawn[view.resource] =
                    box_around(drawn[view.resource], in_part ? *pass.render_area : whole(view.resource));
            };
            if (writes_any_aspect(use)) add(use.view());
            if (use.resolve_to) add(*use.resolve_to);
        });
    }
    bool fitted = false;
    for (Pass& pass : frame.passes) {
        if (is_transfer(pass.type)) continue;
        for (Use& use : pass.textures) {
            const Extent size = whole(use.resource).size;
            const Rect corner = intersection(drawn[use.resource], whole(use.resource));
            // The other tiles of an atlas may hold what earlier frames drew, but an atlas is seldom
            // screen-shaped.
            if (is_empty(corner) || corner.x != 0 || corner.y != 0 || corner.size == size ||
                !has_shape_of_screen(size, frame.resolution)) {
                continue;
            }
            use.coverage = (static_cast<double>(corner.size.width) * corner.size.height) /
                           (static_cast<double>(size.width) * size.height);
            fitted = true;
        }
    }
    if (!fitted) return;
    frame.assumptions.emplace_back(
        "Where the frame draws only to a corner of a screen-shaped image, as dynamic resolution does, only "
        "that corner is taken to be sampled.");
}

}  // namespace tilecost::capture
