#include "analyzer/importers/capture/gles/raster_state.hpp"

#include <algorithm>
#include <initializer_list>

namespace tilecost::capture::gles {
namespace {

constexpr std::uint64_t keep_op = 0x1E00;

/// Not GL_NEVER or GL_ALWAYS.
bool is_comparison(CallValue function) {
    return function.handle() != 0x200 && function.handle() != 0x207;
}

bool any_op_writes(std::initializer_list<CallValue> ops) {
    return std::ranges::any_of(ops, [](CallValue op) { return op && op.number() != keep_op; });
}

Channels read_channels(CallValue mask) {
    Channels channels = 0;
    Channels bit = 1;
    for (const std::string_view name : {"red", "green", "blue", "alpha"}) {
        if (mask[name].is_true()) channels |= bit;
        bit <<= 1U;
    }
    return channels;
}

template <class Change>
void for_each_face(CallValue args, std::array<RasterState::StencilFace, 2>& faces, Change change) {
    constexpr std::uint64_t front = 0x404;
    constexpr std::uint64_t back = 0x405;
    if (args["face"].handle() != back) change(faces[0]);
    if (args["face"].handle() != front) change(faces[1]);
}

/// The indexed forms give a list of boxes, each as four numbers. One that leaves the first alone widens it.
Rect read_boxes(CallValue args, const Rect& current) {
    if (!args["v"]) return read_box(args);
    const std::vector<CallValue> numbers = args["v"].items();
    Rect box = args["first"].handle() == 0 && args["index"].handle() == 0 ? Rect{} : current;
    for (std::size_t at = 0; at + 4 <= numbers.size(); at += 4) {
        const double x = numbers[at].decimal();
        const double y = numbers[at + 1].decimal();
        box =
            box_around(box, rect_between(x, y, x + numbers[at + 2].decimal(), y + numbers[at + 3].decimal()));
    }
    return box;
}

}  // namespace

Rect read_box(CallValue box) {
    const double x = box["x"].decimal();
    const double y = box["y"].decimal();
    return rect_between(x, y, x + std::max(box["width"].decimal(), 0.0),
                        y + std::max(box["height"].decimal(), 0.0));
}

void RasterState::enable(CallValue args, bool on) {
    const CallValue index = args["index"];
    switch (args["cap"].handle()) {
        case 0x0B44: culls = on; break;
        case 0x0B71: depth_test = on; break;
        case 0x0B90: stencil_test = on; break;
        case 0x8C89: discards = on; break;
        case 0x8F9D:  // GL_PRIMITIVE_RESTART, and with a fixed index
        case 0x8D69: restarts = on; break;
        case 0x0C11:  // GL_SCISSOR_TEST
            if (index.handle() == 0) scissor_test = on;
            break;
        case 0x0BE2:  // GL_BLEND
            for (std::size_t buffer = 0; buffer < color_points; ++buffer) {
                if (!index || index.number() == buffer) blends[buffer] = on;
            }
            break;
        default: break;
    }
}

void RasterState::set_viewport(CallValue args) {
    viewport = read_boxes(args, viewport);
}

void RasterState::set_scissor(CallValue args) {
    scissor = read_boxes(args, scissor);
}

void RasterState::color_mask(CallValue args) {
    const CallValue index = args["buf"].or_else(args["index"]);
    const Channels channels = read_channels(args);
    for (std::size_t buffer = 0; buffer < color_points; ++buffer) {
        if (!index || index.number() == buffer) color_masks[buffer] = channels;
    }
}

void RasterState::depth_func(CallValue args) {
    depth_compares = is_comparison(args["func"]);
}

void RasterState::stencil_mask(CallValue args) {
    for_each_face(args, stencil, [&](StencilFace& face) { face.mask = args["mask"].number() & 0xFFU; });
}

void RasterState::stencil_func(CallValue args) {
    for_each_face(args, stencil, [&](StencilFace& face) { face.compares = is_comparison(args["func"]); });
}

void RasterState::stencil_op(CallValue args) {
    const bool writes = any_op_writes(
        {args["fail"], args["zfail"], args["zpass"], args["sfail"], args["dpfail"], args["dppass"]});
    for_each_face(args, stencil, [&](StencilFace& face) { face.op_writes = writes; });
}

void RasterState::restore(CallValue state) {
    *this = {};
    if (const CallValue box = state["GL_VIEWPORT"].first_item()) viewport = read_box(box);
    scissor = read_box(state["GL_SCISSOR"].first_item());
    scissor_test = state["GL_SCISSOR"].first_item()["enabled"].is_true();
    discards = state["GL_RASTERIZER_DISCARD"].is_true();
    depth_test = state["GL_DEPTH_TEST"].is_true();
    depth_mask = state["GL_DEPTH_WRITEMASK"].u32_or(1) != 0;
    depth_compares = is_comparison(state["GL_DEPTH_FUNC"]);
    stencil_test = state["GL_STENCIL_TEST"].is_true();
    culls = state["GL_CULL_FACE"].is_true();
    restarts = state["GL_PRIMITIVE_RESTART"].is_true() || state["GL_PRIMITIVE_RESTART_FIXED_INDEX"].is_true();
    patch_points = state["GL_PATCH_VERTICES"].u32_or(3);
    for (std::size_t side = 0; side < stencil.size(); ++side) {
        const auto member = [&](std::string_view front, std::string_view back) {
            return state[side == 0 ? front : back];
        };
        const CallValue function = member("GL_STENCIL_FUNC", "GL_STENCIL_BACK_FUNC");
        stencil[side] = {
            member("GL_STENCIL_WRITEMASK", "GL_STENCIL_BACK_WRITEMASK").u32_or(0xFF) & 0xFFU,
            function && is_comparison(function),
            any_op_writes({member("GL_STENCIL_FAIL", "GL_STENCIL_BACK_FAIL"),
                           member("GL_STENCIL_PASS_DEPTH_FAIL", "GL_STENCIL_BACK_PASS_DEPTH_FAIL"),
                           member("GL_STENCIL_PASS_DEPTH_PASS", "GL_STENCIL_BACK_PASS_DEPTH_PASS")})};
    }
    const std::vector<CallValue> masks = state["GL_COLOR_WRITEMASK"].items();
    const std::vector<CallValue> blenders = state["GL_BLENDS"].items();
    for (std::size_t buffer = 0; buffer < color_points; ++buffer) {
        if (buffer < masks.size()) color_masks[buffer] = read_channels(masks[buffer]);
        blends[buffer] = buffer < blenders.size() && blenders[buffer]["Enabled"].is_true();
    }
}

Rect RasterState::clear_area(Extent target) const {
    const Rect whole{.size = target};
    return scissor_test ? intersection(whole, scissor) : whole;
}

bool RasterState::writes_stencil() const {
    return std::ranges::any_of(stencil,
                               [](const StencilFace& face) { return face.mask != 0 && face.op_writes; });
}

}  // namespace tilecost::capture::gles
