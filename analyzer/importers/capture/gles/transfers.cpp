// Blits, copies, uploads and generated mipmaps.
#include <algorithm>

#include "analyzer/importers/capture/gles/context.hpp"

namespace tilecost::capture::gles {
namespace {

TransferRegion region_within(ImageView view, const Rect& box, bool written) {
    const Extent size = intersection(box, area_of(view)).size;
    return {std::move(view), size, written};
}

bool moves_nothing(const TransferRegion& region) {
    return region.size.width == 0 || region.view.part.mips == 0 || region.view.part.layers == 0;
}

/// A blit or a copy reaches one layer of a layered attachment.
ImageView first_layer(const TargetImage& image, Aspects aspects) {
    ImageView view = with_aspects(image.view, aspects);
    view.part.layers = 1;
    return view;
}

/// The level and layers that a call on a texture names.
ImageView named_part(const TextureObject& texture, CallValue args) {
    const bool is_one_face =
        texture.target == TextureTarget::Cube && !args["zoffset"] && args["target"].handle() != 0;
    const std::uint32_t layers = is_one_face ? 1 : args["depth"].u32_or(args["width"] ? 1 : unused);
    return with_aspects(
        texture.part(args["level"].u32_or(0), 1, args["zoffset"].u32_or(read_face(args["target"])), layers),
        every_aspect);
}

Rect named_box(CallValue args) {
    return {args["xoffset"].u32_or(0),
            args["yoffset"].u32_or(0),
            {args["width"].u32_or(unused), args["height"].u32_or(unused)}};
}

}  // namespace

/// Ends the batches that the transfer must wait for, or that must not see its result.
void Context::add_transfer(PassType type, std::vector<TransferRegion> regions) {
    if (std::ranges::any_of(regions, moves_nothing)) return;
    const bool is_upload = regions.size() == 1;
    batches_.end_where(BreakReason::TransferCall, [&](const Batch& batch) {
        return std::ranges::any_of(regions, [&](const TransferRegion& region) {
            const Image* image = region.view.image.get();
            if (!region.written) return batch.writes(image);
            return batch.attaches(image) || (!is_upload && batch.sampled.contains(image));
        });
    });
    // Without a label, the call tells a chain of generated levels from other blits.
    const std::string label = labels_.innermost();
    const bool names_call = label.empty() && call().starts_with("glGenerate");
    batches_.add(TransferRun{
        {.around = names_call ? "glGenerateMipmap" : label}, type, std::move(regions), batches_.here()});
}

void Context::blit(CallValue args) {
    if (!in_frame_) return;
    const Handle from = args["readFramebuffer"].handle();
    const Handle to = args["drawFramebuffer"].handle();
    const DrawTarget source = framebuffers_.target_of(from);
    const DrawTarget target = framebuffers_.target_of(to);
    const Rect read = rect_between(args["srcX0"].decimal(), args["srcY0"].decimal(), args["srcX1"].decimal(),
                                   args["srcY1"].decimal());
    const Rect written = rect_between(args["dstX0"].decimal(), args["dstY0"].decimal(),
                                      args["dstX1"].decimal(), args["dstY1"].decimal());
    batches_.end_where(BreakReason::TransferCall, [](const Batch& batch) { return batch.draws.count > 0; });
    const auto move = [&](const TargetImage* in, const TargetImage* out, Aspects aspects) {
        if (in == nullptr || out == nullptr) return;
        add_transfer(in->view.image->samples > out->view.image->samples ? PassType::Resolve : PassType::Blit,
                     {region_within(first_layer(*in, aspects), read, false),
                      region_within(first_layer(*out, aspects), written, true)});
    };
    const std::uint64_t mask = args["mask"].handle();
    if ((mask & color_bit) != 0) {
        const TargetImage* color = source.at(framebuffers_[from].read_point);
        for (const std::uint32_t point : framebuffers_[to].draw_points) move(color, target.at(point), {});
    }
    const bool depth = (mask & depth_bit) != 0;
    const bool stencil = (mask & stencil_bit) != 0;
    const bool together = depth && stencil && source.at(depth_point) == source.at(stencil_point) &&
                          target.at(depth_point) == target.at(stencil_point);
    if (depth) move(source.at(depth_point), target.at(depth_point), {true, together});
    if (stencil && !together) move(source.at(stencil_point), target.at(stencil_point), {false, true});
}

void Context::copy_from_framebuffer(CallValue args) {
    if (args["internalformat"]) {
        textures_.define(args);
        touch_targets();
    }
    const TextureObject* texture = textures_.with_image(args["texture"].handle());
    if (!in_frame_ || texture == nullptr) return;
    const Format* format = format_of(*texture->image);
    const bool is_depth = format != nullptr && format->is_depth();
    const DrawTarget source = framebuffers_.target_of(framebuffers_.for_reading);
    const TargetImage* from =
        source.at(is_depth ? depth_point : framebuffers_[framebuffers_.for_reading].read_point);
    if (from == nullptr) return;
    add_transfer(PassType::Copy, {region_within(first_layer(*from, every_aspect), read_box(args), false),
                                  region_within(named_part(*texture, args), named_box(args), true)});
}

void Context::copy_image(CallValue args) {
    const TextureObject* source = textures_.with_image(args["srcName"].handle());
    const TextureObject* target = textures_.with_image(args["dstName"].handle());
    if (!in_frame_ || source == nullptr || target == nullptr) return;
    const Rect box{.size = {args["srcWidth"].u32(), args["srcHeight"].u32()}};
    const auto side = [&](const TextureObject& texture, std::string_view level, std::string_view layer,
                          bool written) {
        return region_within(with_aspects(texture.part(args[level].u32_or(0), 1, args[layer].u32_or(0),
                                                       args["srcDepth"].u32_or(1)),
                                          every_aspect),
                             box, written);
    };
    add_transfer(PassType::Copy,
                 {side(*source, "srcLevel", "srcZ", false), side(*target, "dstLevel", "dstZ", true)});
}

void Context::generate_mipmap(CallValue args) {
    TextureObject* texture = textures_.with_image(args["texture"].handle());
    if (texture == nullptr) return;
    const std::uint32_t last = TextureTable::complete_chain(*texture);
    sampling_.touch();
    if (!in_frame_) return;

    for (std::uint32_t level = texture->base_level; level < last; ++level) {
        add_transfer(PassType::Blit, {region_within(texture->part(level, 1, 0, unused), anywhere, false),
                                      region_within(texture->part(level + 1, 1, 0, unused), anywhere, true)});
    }
}

void Context::define_texture(CallValue args) {
    const TextureObject& texture = textures_.define(args);
    touch_targets();
    if (!in_frame_) return;
    if (args["pixels"].handle() != 0) return write_texture(args, PassType::Copy);
    // Storage without pixels is undefined.
    const ImageView made = args["levels"] ? with_aspects(texture.part(0, unused, 0, unused), every_aspect)
                                          : named_part(texture, args);
    batches_.end_where(BreakReason::TransferCall,
                       [&](const Batch& batch) { return batch.attaches(made.image.get()); });
    batches_.add(DiscardRun{made, Belief::Fully});
}

void Context::write_texture(CallValue args, PassType type) {
    const TextureObject* texture = textures_.with_image(args["texture"].handle());
    if (texture == nullptr) return;
    if (type == PassType::Copy) texture->image->renderable = false;
    if (in_frame_) add_transfer(type, {region_within(named_part(*texture, args), named_box(args), true)});
}

}  // namespace tilecost::capture::gles
