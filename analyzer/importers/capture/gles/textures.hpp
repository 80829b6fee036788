#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <unordered_map>

#include "analyzer/importers/capture/gles/formats.hpp"
#include "analyzer/importers/capture/image.hpp"
#include "analyzer/importers/capture/object_table.hpp"

namespace tilecost::capture::gles {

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
inline constexpr std::size_t texture_targets = 10;  ///< without `Other`

/// A cube's face gives `Cube`.
TextureTarget read_texture_target(Value target);
/// 0 unless it is a cube's face.
std::uint32_t read_face(Value target);
/// Of a minification filter, as an enumerant or as a number.
bool filter_uses_mips(Value filter);

/// A texture, a view of one, or a renderbuffer.
struct Texture {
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
class TextureTable {
  public:
    Texture& operator[](Handle handle);
    /// Null unless it has storage.
    Texture* with_image(Handle handle);

    /// glTexImage, glTexStorage and their kin. Returns the texture.
    Texture& define(Value args);
    void renderbuffer_storage(Value args, bool on_tile);
    void texture_view(Value args);
    void parameter(Value args);
    void label(Handle handle, const std::string& name);
    /// RenderDoc's TextureState.
    void restore(Handle handle, Value state);
    /// Makes the levels that glGenerateMipmap fills, and returns the last.
    static std::uint32_t complete_chain(Texture& texture);

  private:
    std::unordered_map<Handle, Texture> textures_;
};

}  // namespace tilecost::capture::gles
