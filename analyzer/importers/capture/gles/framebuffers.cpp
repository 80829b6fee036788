#include "analyzer/importers/capture/gles/framebuffers.hpp"

#include <fmt/format.h>
#include <algorithm>

namespace tilecost::capture::gles {
namespace {

constexpr std::uint64_t read_framebuffer_target = 0x8CA8;
constexpr std::uint64_t draw_framebuffer_target = 0x8CA9;

std::uint32_t read_color_point(CallValue buffer) {
    const PointSet points = read_points(buffer);
    for (std::uint32_t point = 0; point < color_points; ++point) {
        if (points[point]) return point;
    }
    return unused;
}

std::vector<std::uint32_t> read_draw_points(CallValue buffers) {
    std::vector<std::uint32_t> points;
    for (const CallValue buffer : buffers) {
        if (points.size() < color_points) points.push_back(read_color_point(buffer));
    }
    return points;
}

bool is_same_part(const ImageView& a, const ImageView& b) {
    return a.image == b.image && a.part.mip == b.part.mip && a.part.layer == b.part.layer &&
           a.part.layers == b.part.layers;
}

DrawTarget window_target(CallValue params) {
    DrawTarget target{.size = {params["width"].u32(), params["height"].u32()}, .is_window = true};
    const std::uint32_t samples = read_sample_count(params["multiSamples"]);
    const auto add = [&](const PixelFormat& format, PointSet points) {
        if (format.name.empty()) return;
        const Image image{
            .format = format.name, .size = target.size, .swapchain = points[0], .name = "Window depth"};
        const ImageView view{std::make_shared<Image>(image)};
        target.images.push_back({view, points, format.channels, samples});
    };
    const std::uint32_t depth_bits = params["depthBits"].u32_or(0);
    const std::uint32_t stencil_bits = params["stencilBits"].u32_or(0);
    add(window_color_format(params["colorBits"].u32_or(32), params["isSRGB"].is_true()), PointSet().set(0));
    add(window_depth_format(depth_bits, stencil_bits),
        PointSet().set(depth_point, depth_bits > 0).set(stencil_point, stencil_bits > 0));
    return target;
}

}  // namespace

PointSet read_points(CallValue attachment) {
    constexpr std::uint64_t first_color = 0x8CE0;
    const std::uint64_t name = attachment.handle();
    if (name - first_color < color_points)
        return PointSet().set(static_cast<std::size_t>(name - first_color));
    switch (name) {
        case 0x8D00:  // GL_DEPTH_ATTACHMENT
        case 0x1801: return PointSet().set(depth_point);
        case 0x8D20:  // GL_STENCIL_ATTACHMENT
        case 0x1802: return PointSet().set(stencil_point);
        case 0x821A:  // GL_DEPTH_STENCIL_ATTACHMENT
        case 0x84F9: return PointSet().set(depth_point).set(stencil_point);
        default: break;
    }
    // GL_COLOR, and GL_FRONT_LEFT to GL_FRONT_AND_BACK.
    return PointSet().set(0, name == 0x1800 || (name >= 0x400 && name <= 0x408));
}

bool TargetImage::operator==(const TargetImage& other) const {
    return is_same_part(view, other.view) && points == other.points && tile_samples == other.tile_samples;
}

const TargetImage* DrawTarget::at(std::uint32_t point) const {
    if (point > stencil_point) return nullptr;
    const auto found =
        std::ranges::find_if(images, [&](const TargetImage& image) { return image.points[point]; });
    return found == images.end() ? nullptr : &*found;
}

DrawTarget Framebuffers::target_of(Handle handle) {
    if (!knows(handle == 0 ? window_ : handle))
        throw Fault(fmt::format("The frame uses framebuffer {}, which the file does not describe.", handle));
    const FramebufferObject& framebuffer = (*this)[handle];
    if (framebuffer.window) return *framebuffer.window;
    DrawTarget target{.size = {unused, unused}, .name = framebuffer.name};
    for (std::uint32_t index = 0; index <= stencil_point; ++index) {
        const FramebufferObject::Point& point = framebuffer.points[index];
        if (point.object == 0) continue;
        const TextureObject* texture = textures_.with_image(point.object);
        if (texture == nullptr)
            throw Fault(fmt::format(
                "The frame draws to texture or renderbuffer {}, whose storage the file does not describe.",
                point.object));
        const ImageView view = texture->part(point.level, 1, point.layer, point.layers);
        if (view.part.mips == 0 || view.part.layers == 0)
            throw Fault("An attachment has no mip or layer of its image.");
        if (index == stencil_point && target.at(depth_point) != nullptr &&
            is_same_part(target.images.back().view, view)) {
            target.images.back().points.set(index);
            continue;
        }
        const std::uint32_t tile_samples =
            view.image->samples > 1 ? 1 : std::max(point.tile_samples, texture->tile_samples);
        target.images.push_back(
            {view, PointSet().set(index), texture->channels, tile_samples, !texture->is_renderbuffer});
        const Extent size = view.image->size_at(view.part.mip);
        target.size = {std::min(target.size.width, size.width), std::min(target.size.height, size.height)};
    }
    return target;
}

void Framebuffers::bind(CallValue args) {
    const std::uint64_t target = args["target"].handle();
    if (target != read_framebuffer_target) for_drawing = args["framebuffer"].handle();
    if (target != draw_framebuffer_target) for_reading = args["framebuffer"].handle();
}

void Framebuffers::attach(CallValue args) {
    // The calls of OVR_multiview do not name their framebuffer.
    const Handle bound = args["target"].handle() == read_framebuffer_target ? for_reading : for_drawing;
    FramebufferObject& framebuffer = (*this)[args["framebuffer"] ? args["framebuffer"].handle() : bound];
    FramebufferObject::Point point{.object = args["renderbuffer"].or_else(args["texture"]).handle(),
                                   .level = args["level"].u32_or(0),
                                   .layer = read_face(args["textarget"]),
                                   .tile_samples = read_sample_count(args["samples"])};
    if (const CallValue views = args["numViews"]) {
        point.layer = args["baseViewIndex"].u32_or(0);
        point.layers = views.u32();
    } else if (const CallValue layer = args["layer"].or_else(args["zoffset"])) {
        point.layer = layer.u32();
    } else if (!args["textarget"]) {
        point.layers = unused;
    }
    const PointSet points = read_points(args["attachment"]);
    for (std::size_t index = 0; index < points.size(); ++index) {
        if (points[index]) framebuffer.points[index] = point;
    }
}

void Framebuffers::draw_buffers(CallValue args) {
    (*this)[args["framebuffer"].handle()].draw_points = read_draw_points(args["buf"].or_else(args["bufs"]));
}

void Framebuffers::read_buffer(CallValue args) {
    (*this)[args["framebuffer"].handle()].read_point = read_color_point(args["mode"]);
}

void Framebuffers::restore(Handle handle, CallValue state) {
    if (state["valid"] && !state["valid"].is_true()) return;
    FramebufferObject& framebuffer = (*this)[handle];
    std::size_t index = 0;
    for (const CallValue item : state["Attachments"]) {
        if (index == framebuffer.points.size()) break;
        FramebufferObject::Point& point = framebuffer.points[index++];
        point = {.object = item["obj"].handle()};
        if (point.object == 0) continue;
        point.level = item["level"].u32_or(0);
        point.tile_samples = read_sample_count(item["numVirtualSamples"]);
        const std::uint32_t views = item["numViews"].u32_or(0);
        point.layer = views > 0 ? item["startView"].u32_or(0) : item["layer"].u32_or(0);
        point.layers = views > 0 ? views : item["layered"].is_true() ? unused : 1;
    }
    framebuffer.draw_points = read_draw_points(state["DrawBuffers"]);
    framebuffer.read_point = read_color_point(state["ReadBuffer"]);
}

void Framebuffers::configure_window(CallValue args) {
    window_ = args["FBO"].handle();
    DrawTarget target = window_target(args["InitParams"]);
    std::optional<DrawTarget>& window = (*this)[window_].window;
    // A context that becomes current again keeps its images.
    if (!window || window->size != target.size) window = std::move(target);
}

}  // namespace tilecost::capture::gles
