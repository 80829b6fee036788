#include "analyzer/importers/capture/gles/textures.hpp"

#include <algorithm>
#include <bit>
#include <utility>

#include "model/base/limits.hpp"

namespace tilecost::capture::gles {
namespace {

constexpr std::uint64_t first_face = 0x8515;
constexpr std::uint32_t cube_faces = 6;

bool is_face(CallValue target) {
    return target.handle() - first_face < cube_faces;
}

std::uint32_t read_level(CallValue level) {
    return static_cast<std::uint32_t>(std::clamp(level.decimal(), 0.0, 1000.0));
}

/// Of a call's arguments or of a TextureState.
Image read_shape(CallValue args, TextureTarget target) {
    Image image{.size = {args["width"].u32(), args["height"].u32_or(1)},
                .layers = std::max(args["depth"].u32_or(1), 1U),
                .samples = read_sample_count(args["samples"]),
                .volume = target == TextureTarget::Volume,
                .renderable = true};
    if (target == TextureTarget::Cube) image.layers = cube_faces;
    if (target == TextureTarget::LineArray) image.layers = std::exchange(image.size.height, 1);
    if (image.volume) image.flags.add(ImageFlag::Volume);
    return image;
}

/// The same storage again keeps the image, so that a texture which is specified anew each frame is one
/// texture.
void give_storage(TextureObject& texture, Image image, const PixelFormat& format) {
    texture.channels = format.channels;
    image.format = format.name;
    image.name = texture.name;
    const Image* old = texture.image.get();
    if (old != nullptr && old->format == image.format && old->size == image.size &&
        old->layers == image.layers && old->samples == image.samples) {
        texture.image->mips = std::max(old->mips, image.mips);
    } else {
        texture.image = std::make_shared<Image>(std::move(image));
    }
}

}  // namespace

TextureTarget read_texture_target(CallValue target) {
    return is_face(target) ? TextureTarget::Cube : target_with(&TargetNames::number, target.handle());
}

std::uint32_t read_face(CallValue target) {
    return is_face(target) ? static_cast<std::uint32_t>(target.handle() - first_face) : 0;
}

std::uint32_t read_sample_count(CallValue samples) {
    return std::bit_ceil(std::clamp(samples.u32_or(1), 1U, 64U));
}

bool filter_uses_mips(CallValue filter) {
    constexpr double nearest_mipmap_nearest = 0x2700;
    return filter.decimal() >= nearest_mipmap_nearest;
}

ImageView TextureObject::part(std::uint32_t level, std::uint32_t levels, std::uint32_t layer,
                              std::uint32_t layers) const {
    const auto sum = [](std::uint32_t a, std::uint32_t b) { return a + std::min(b, unused - a); };
    const auto rest = [](std::uint32_t count, std::uint32_t first) { return count - std::min(count, first); };
    return view_of(image, {.mip = sum(view.mip, level),
                           .mips = std::min(levels, rest(view.mips, level)),
                           .layer = sum(view.layer, layer),
                           .layers = std::min(layers, rest(view.layers, layer))});
}

TextureObject* TextureTable::with_image(Handle handle) {
    TextureObject* texture = find(handle);
    return handle != 0 && texture != nullptr && texture->image ? texture : nullptr;
}

TextureObject& TextureTable::define(CallValue args) {
    TextureObject& texture = (*this)[args["texture"].handle()];
    if (const TextureTarget target = read_texture_target(args["target"]); target != TextureTarget::Other)
        texture.target = target;
    const std::uint32_t level = std::min(read_level(args["level"]), limits::mips - 1);
    Image image = read_shape(args, texture.target);
    if (level > 0 && texture.image) {
        texture.image->mips = std::max(texture.image->mips, level + 1);
        return texture;
    }
    const auto at_top = [&](std::uint32_t side) { return std::min(side, limits::side_pixels + 1) << level; };
    image.size = {at_top(image.size.width), at_top(image.size.height)};
    image.mips = args["levels"].u32_or(level + 1);
    image.renderable = args["pixels"].handle() == 0;
    image.shared = static_cast<bool>(args["memory"]);
    texture.immutable = static_cast<bool>(args["levels"]);
    give_storage(texture, std::move(image),
                 read_pixel_format(args["internalformat"].or_else(args["internalFormat"]), args["type"]));
    return texture;
}

void TextureTable::renderbuffer_storage(CallValue args, bool on_tile) {
    TextureObject& buffer = (*this)[args["renderbuffer"].handle()];
    Image image = read_shape(args, TextureTarget::Flat);
    buffer.is_renderbuffer = true;
    buffer.tile_samples = on_tile ? std::exchange(image.samples, 1) : 1;
    give_storage(buffer, std::move(image), read_pixel_format(args["internalformat"], CallValue::null()));
}

void TextureTable::texture_view(CallValue args) {
    const TextureObject* original = with_image(args["origtexture"].handle());
    if (original == nullptr) return;
    const ImageView part =
        original->part(args["minlevel"].u32_or(0), args["numlevels"].u32_or(1), args["minlayer"].u32_or(0),
                       original->image->volume ? unused : args["numlayers"].u32_or(1));
    TextureObject& view = (*this)[args["texture"].handle()];
    view.channels = read_pixel_format(args["internalformat"], CallValue::null()).channels;
    view.image = part.image;
    view.view = part.part;
    view.target = read_texture_target(args["target"]);
    view.is_view = view.immutable = true;
}

void TextureTable::parameter(CallValue args) {
    const CallValue value = args["params"].first_item().or_else(args["param"]);
    TextureObject& texture = (*this)[args["texture"].handle()];
    switch (args["pname"].handle()) {
        case 0x2801: texture.filters_mips = filter_uses_mips(value); break;  // GL_TEXTURE_MIN_FILTER
        case 0x813C: texture.base_level = read_level(value); break;
        case 0x813D: texture.max_level = read_level(value); break;
        case 0x90EA: texture.samples_stencil = value.decimal() == 0x1901; break;  // GL_STENCIL_INDEX
        default: break;
    }
}

void TextureTable::label(Handle handle, const std::string& name) {
    TextureObject& texture = (*this)[handle];
    texture.name = name;
    if (texture.image) (texture.is_view ? texture.image->view_name : texture.image->name) = name;
}

void TextureTable::restore(Handle handle, CallValue state) {
    const TextureTarget target = read_texture_target(state["type"]);
    if (target == TextureTarget::Other || state["width"].handle() == 0) return;
    TextureObject& texture = (*this)[handle];
    texture.target = target;
    texture.base_level = read_level(state["baseLevel"]);
    texture.max_level = read_level(state["maxLevel"]);
    texture.filters_mips = filter_uses_mips(state["minFilter"]);
    texture.samples_stencil = state["depthMode"].handle() == 0x1901;
    if (texture.is_view || state["isView"].is_true()) return;
    Image image = read_shape(state, target);
    image.mips = std::max(state["mips"].u32_or(1), 1U);
    // The state has no pixel type, so an unsized format keeps the size that its call gave it.
    const bool is_sized =
        bare_name(state["internalformat"].text()).find_first_of("0123456789") != std::string_view::npos;
    give_storage(texture, std::move(image),
                 is_sized || !texture.image ? read_pixel_format(state["internalformat"], CallValue::null())
                                            : PixelFormat{texture.image->format, texture.channels});
}

std::uint32_t TextureTable::complete_chain(TextureObject& texture) {
    Image& image = *texture.image;
    if (!texture.immutable) {
        const std::uint32_t longest =
            std::max({image.size.width, image.size.height, image.volume ? image.layers : 1U});
        const auto whole_chain = static_cast<std::uint32_t>(std::bit_width(longest));
        image.mips = std::max(image.mips, std::min(whole_chain, texture.max_level + 1));
    }
    return std::max(std::min(texture.part(0, unused, 0, unused).part.mips, texture.max_level + 1), 1U) - 1;
}

}  // namespace tilecost::capture::gles
