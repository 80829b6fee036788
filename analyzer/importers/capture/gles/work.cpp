// Draws, clears, dispatches and invalidations.
#include <algorithm>
#include <array>

#include "analyzer/importers/capture/gles/context.hpp"

namespace tilecost::capture::gles {
namespace {

constexpr std::uint64_t every_stencil_bit = 0xFF;

std::optional<Topology> read_mode(CallValue mode) {
    using enum Topology;
    // From GL_POINTS to GL_PATCHES. The gap is quads and polygons.
    constexpr std::array<std::optional<Topology>, 15> by_number{PointList,
                                                                LineList,
                                                                LineLoop,
                                                                LineStrip,
                                                                TriangleList,
                                                                TriangleStrip,
                                                                TriangleFan,
                                                                std::nullopt,
                                                                std::nullopt,
                                                                std::nullopt,
                                                                LineListWithAdjacency,
                                                                LineStripWithAdjacency,
                                                                TriangleListWithAdjacency,
                                                                TriangleStripWithAdjacency,
                                                                PatchList};
    return mode && mode.number() < by_number.size() ? by_number[mode.u32()] : std::nullopt;
}

std::uint32_t read_index_size(CallValue type) {
    switch (type.handle()) {
        case 0x1401: return 1;
        case 0x1403: return 2;
        case 0x1405: return 4;
        default: return 0;
    }
}

/// What a draw or clear does at one attachment point.
struct PointUse {
    std::uint32_t point = 0;
    bool reads = false;
    bool needs_content = false;
    bool writes = true;
    bool masked = false;  ///< a clear that leaves some channels or bits as they are
};

std::vector<const Image*> images_touched(const DrawTarget& target, const std::vector<PointUse>& touches) {
    std::vector<const Image*> images;
    images.reserve(touches.size());
    for (const PointUse& touch : touches) images.push_back(target.at(touch.point)->view.image.get());
    return images;
}

void apply_touch(const PointUse& touch, AspectWork& work) {
    work.activity.add_draw(touch.reads, touch.needs_content, touch.writes);
    work.touched = true;
    if (touch.writes) work.invalidated = work.in_time = false;
}

std::vector<PointUse> touches_of_draw(const RasterState& raster, const DrawTarget& target,
                                      const FramebufferObject& framebuffer) {
    std::vector<PointUse> touches;
    for (std::size_t buffer = 0; buffer < framebuffer.draw_points.size(); ++buffer) {
        const std::uint32_t point = framebuffer.draw_points[buffer];
        const TargetImage* image = target.at(point);
        if (image != nullptr && (raster.color_masks[buffer] & image->channels) != 0)
            touches.push_back({.point = point, .needs_content = raster.blends[buffer]});
    }
    if (raster.depth_test && target.at(depth_point) != nullptr)
        touches.push_back({depth_point, true, raster.depth_compares, raster.depth_mask});
    if (raster.stencil_test && target.at(stencil_point) != nullptr)
        touches.push_back({stencil_point, true, raster.stencil[0].compares || raster.stencil[1].compares,
                           raster.writes_stencil()});
    return touches;
}

}  // namespace

const DrawTarget& Context::drawing_target() {
    if (!drawing_target_) drawing_target_ = framebuffers_.target_of(framebuffers_.for_drawing);
    return *drawing_target_;
}

void Context::draw(CallValue args) {
    if (!in_frame_) return;
    const DrawTarget& target = drawing_target();
    if (raster_.discards || target.images.empty()) return draw_off_target();
    const Rect area = raster_.draw_area(target.size);
    if (is_empty(area)) return;
    const std::vector<PointUse> touches =
        touches_of_draw(raster_, target, framebuffers_[framebuffers_.for_drawing]);
    const std::vector<BoundSet>& sets = sampling_.bound(false);
    std::vector<const Image*> used = images_touched(target, touches);
    const std::size_t first_sampled = used.size();
    for (const BoundSet& set : sets) {
        for (const BoundView& bound : *set) used.push_back(bound.view.image.get());
    }
    Batch& batch = batches_.for_work(target, used);
    if (batch.draws.count == 0) batch.label = labels_.innermost();
    batch.area = box_around(batch.area, area);
    batch.bound.add(sets);
    batch.sampled.insert(used.begin() + static_cast<std::ptrdiff_t>(first_sampled), used.end());
    for (const PointUse& touch : touches) apply_touch(touch, *batch.work_at(touch.point));

    DrawState state{.topology = read_mode(args["mode"]),
                    .patch_points = raster_.patch_points,
                    .index_size = read_index_size(args["type"]),
                    .culls = raster_.culls,
                    .restarts = raster_.restarts,
                    .amplified = sampling_.amplifies()};
    arrays_.note_index_buffer(state);
    const std::int64_t before = batch.draws.count;
    const std::uint32_t instances = args["instancecount"].u32_or(1);
    // Without a count it is indirect. With a list of them, each is a draw.
    for (const CallValue elements : args["count"])
        batch.draws.add({elements.u32(), instances, static_cast<bool>(args["type"]), true}, 1, state,
                        arrays_.fetch(), sets);
    if (batch.draws.count == before) batch.draws.add({}, 1, state, arrays_.fetch(), sets);
}

/// Transform feedback, or a framebuffer without attachments. Its shaders may still use what the frame draws.
void Context::draw_off_target() {
    const std::vector<BoundSet>& sets = sampling_.bound(false);
    for (const BoundSet& set : sets) {
        batches_.end_where(BreakReason::ResultRead, [&](const Batch& batch) {
            return std::ranges::any_of(
                *set, [&](const BoundView& bound) { return batch.writes(bound.view.image.get()); });
        });
        batches_.add(DispatchRun{{.around = labels_.innermost()}, sets, batches_.here(), true});
    }
}

void Context::clear(CallValue args) {
    const std::uint64_t mask = args["mask"].handle();
    clear_buffers(framebuffers_.for_drawing, (mask & color_bit) != 0 ? DrawBuffers().set() : DrawBuffers(),
                  (mask & depth_bit) != 0, (mask & stencil_bit) != 0);
}

void Context::clear_buffer(CallValue args) {
    const PointSet points = read_points(args["buffer"]);
    DrawBuffers colors;
    if (const std::uint64_t index = args["drawbuffer"].handle(); points[0] && index < color_points)
        colors.set(static_cast<std::size_t>(index));
    clear_buffers(args["framebuffer"] ? args["framebuffer"].handle() : framebuffers_.for_drawing, colors,
                  points[depth_point], points[stencil_point]);
}

void Context::clear_buffers(Handle framebuffer, DrawBuffers colors, bool depth, bool stencil) {
    if (!in_frame_ || raster_.discards) return;
    const DrawTarget target = framebuffers_.target_of(framebuffer);
    const std::vector<std::uint32_t>& draw_points = framebuffers_[framebuffer].draw_points;
    std::vector<PointUse> touches;
    for (std::size_t buffer = 0; buffer < draw_points.size(); ++buffer) {
        const TargetImage* image = colors[buffer] ? target.at(draw_points[buffer]) : nullptr;
        const Channels written = image != nullptr ? raster_.color_masks[buffer] & image->channels : 0;
        if (written != 0)
            touches.push_back({.point = draw_points[buffer], .masked = written != image->channels});
    }
    if (depth && raster_.depth_mask && target.at(depth_point) != nullptr)
        touches.push_back({.point = depth_point});
    if (const std::uint64_t mask = raster_.stencil[0].mask;
        stencil && mask != 0 && target.at(stencil_point) != nullptr)
        touches.push_back({.point = stencil_point, .masked = mask != every_stencil_bit});
    const Rect area = raster_.clear_area(target.size);
    if (touches.empty() || is_empty(area)) return;

    Batch& batch = batches_.for_work(target, images_touched(target, touches));
    if (batch.label.empty() && batch.draws.count == 0) batch.label = labels_.innermost();
    batch.area = box_around(batch.area, area);
    for (const PointUse& touch : touches) {
        AspectWork& work = *batch.work_at(touch.point);
        const bool is_whole = !touch.masked && area.size == target.size;
        if (!work.touched)
            work.if_loaded = touch.masked ? Reason::MaskedClear
                             : !is_whole  ? Reason::ScissoredClear
                                          : Reason::LateClear;
        work.cleared = work.cleared || (is_whole && batch.draws.count == 0);
        work.activity.cleared_first =
            work.activity.cleared_first || work.cleared || (is_whole && !work.touched);
        apply_touch(touch, work);
    }
}

void Context::dispatch() {
    if (!in_frame_) return;
    batches_.end_all(BreakReason::Dispatch);
    batches_.add(DispatchRun{{.around = labels_.innermost()}, sampling_.bound(true), batches_.here()});
}

void Context::invalidate_framebuffer(CallValue args) {
    if (!in_frame_) return;
    const DrawTarget target = framebuffers_.target_of(args["framebuffer"].handle());
    PointSet points;
    for (const CallValue attachment : args["attachments"]) points |= read_points(attachment);
    for (const TargetImage& image : target.images) {
        const PointSet named = points & image.points;
        ImageView view = image.view;
        if (named.none() || (args["width"] && !contains(read_box(args), area_of(view)))) continue;
        view.part.aspects = {image.is_color() || named[depth_point], named[stencil_point]};
        batches_.invalidate(view, drawing_target());
    }
}

void Context::invalidate_texture(CallValue args) {
    const TextureObject* texture = textures_.with_image(args["texture"].handle());
    if (!in_frame_ || texture == nullptr) return;
    const ImageView view =
        texture->part(args["level"].u32_or(0), 1, args["zoffset"].u32_or(0), args["depth"].u32_or(unused));
    const Extent size = view.image->size_at(view.part.mip);
    if (args["width"].u32_or(unused) < size.width || args["height"].u32_or(unused) < size.height) return;
    batches_.invalidate(with_aspects(view, every_aspect), drawing_target());
}

}  // namespace tilecost::capture::gles
