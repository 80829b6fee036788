#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <memory>
#include <string>
#include <string_view>

#include "analyzer/importers/capture/calls.hpp"
#include "analyzer/importers/capture/image.hpp"
#include "analyzer/importers/capture/value.hpp"

namespace tilecost::capture::gles {

/// A bit for each of red, green, blue and alpha.
using Channels = std::uint32_t;
inline constexpr Channels all_channels = 0xF;

struct PixelFormat {
    std::string name;  ///< of the Vulkan format that drivers are taken to use; OpenGL's where there is none
    Channels channels = all_channels;
    bool operator==(const PixelFormat&) const = default;
};

/// `type` is that of the pixels, which gives an unsized format its size. Three channels are padded to four.
PixelFormat read_pixel_format(CallValue internal_format, CallValue type);

PixelFormat window_color_format(std::uint32_t bits, bool srgb);
/// Its name is empty if the window has neither.
PixelFormat window_depth_format(std::uint32_t depth_bits, std::uint32_t stencil_bits);

/// Without "gl" or "GL_" in front, and without a vendor's suffix.
std::string_view bare_name(std::string_view name);

/// The binding points of a texture unit.
enum class TextureTarget : std::uint8_t {
    Line,
    LineArray,
    Flat,
    FlatArray,
    Rectangle,
    Volume,
    Cube,
    CubeArray,
    Multisample,
    MultisampleArray,
    Other,
};

struct TargetNames {
    std::uint64_t number;
    std::string_view in_glsl;  ///< the end of a sampler's type
    std::string_view binding;
};
/// In the order of TextureTarget, without `Other`.
inline constexpr auto target_names = std::to_array<TargetNames>({
    {0x0DE0, "1D", "GL_TEXTURE_BINDING_1D"},
    {0x8C18, "1D_ARRAY", "GL_TEXTURE_BINDING_1D_ARRAY"},
    {0x0DE1, "2D", "GL_TEXTURE_BINDING_2D"},
    {0x8C1A, "2D_ARRAY", "GL_TEXTURE_BINDING_2D_ARRAY"},
    {0x84F5, "2D_RECT", "GL_TEXTURE_BINDING_RECTANGLE"},
    {0x806F, "3D", "GL_TEXTURE_BINDING_3D"},
    {0x8513, "CUBE", "GL_TEXTURE_BINDING_CUBE_MAP"},
    {0x9009, "CUBE_MAP_ARRAY", "GL_TEXTURE_BINDING_CUBE_MAP_ARRAY"},
    {0x9100, "2D_MULTISAMPLE", "GL_TEXTURE_BINDING_2D_MULTISAMPLE"},
    {0x9102, "2D_MULTISAMPLE_ARRAY", "GL_TEXTURE_BINDING_2D_MULTISAMPLE_ARRAY"},
});
inline constexpr std::size_t texture_targets = target_names.size();

template <class Name>
TextureTarget target_with(Name TargetNames::*column, Name name) {
    return static_cast<TextureTarget>(std::ranges::find(target_names, name, column) - target_names.begin());
}

/// A cube's face gives `Cube`.
TextureTarget read_texture_target(CallValue target);
/// 0 unless it is a cube's face.
std::uint32_t read_face(CallValue target);
/// Rounded up to a power of two.
std::uint32_t read_sample_count(CallValue samples);
/// Of a minification filter, as an enumerant or as a number.
bool filter_uses_mips(CallValue filter);

/// A texture, a view of one, or a renderbuffer.
struct TextureObject {
    std::shared_ptr<Image> image;  ///< null until it has storage
    TextureTarget target = TextureTarget::Other;
    Channels channels = all_channels;
    std::string name;
    Subresources view{.mips = unused, .layers = unused};  ///< of the image
    bool is_view = false;
    bool is_renderbuffer = false;
    bool immutable = false;
    std::uint32_t tile_samples = 1;  ///< of a renderbuffer that is multisampled only on the tile
    std::uint32_t base_level = 0;
    std::uint32_t max_level = 1000;
    bool filters_mips = true;
    bool samples_stencil = false;

    /// In its own numbering, cut to what it has. Needs an image.
    [[nodiscard]] ImageView part(std::uint32_t level, std::uint32_t levels, std::uint32_t layer,
                                 std::uint32_t layers) const;
};

/// The members that take `args` each serve the OpenGL calls of that name.
class TextureTable : public ObjectTable<TextureObject> {
  public:
    /// Null unless it has storage.
    TextureObject* with_image(Handle handle);

    /// glTexImage, glTexStorage and their kin. Returns the texture.
    TextureObject& define(CallValue args);
    void renderbuffer_storage(CallValue args, bool on_tile);
    void texture_view(CallValue args);
    void parameter(CallValue args);
    void label(Handle handle, const std::string& name);
    /// RenderDoc's TextureState.
    void restore(Handle handle, CallValue state);
    /// Makes the levels that glGenerateMipmap fills, and returns the last.
    static std::uint32_t complete_chain(TextureObject& texture);
};

}  // namespace tilecost::capture::gles
