#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "model/frame/frame.hpp"

// One camera's graph, written into a Frame in the words of Unity's builder.
namespace tilecost::urp {

struct TextureDesc {
    std::string_view name;
    const Format* format = nullptr;
    Extent size;
    std::uint32_t samples = 1;
    std::uint32_t layers = 1;
    bool imported = false;
    bool backbuffer = false;
    bool clear = false;
    bool discard = false;
    bool bind_ms = false;
    bool auto_resolve = false;
    bool dynamic_scale = false;
    bool storage = false;
    bool follows_screen = false;
    std::optional<bool> persistent;
};

/// Empty until a texture is declared. A use of an empty one is left out.
struct Texture {
    std::int32_t index = -1;
    explicit operator bool() const { return index >= 0; }
    bool operator==(const Texture&) const = default;
};

inline Texture only_if(bool condition, Texture texture) {
    return condition ? texture : Texture{};
}

class Graph;

/// Call it in the order of a pass's lists: colour, depth, inputs, textures, globals. Textures enter the frame
/// as they are first named, and a repeat within a list is left out.
class PassBuilder {
  public:
    PassBuilder(Graph& graph, Pass& pass) : graph_(graph), pass_(pass) {}

    PassBuilder& color(Texture texture, Access access = Access::Write) {
        return add(pass_.color, texture, access);
    }
    /// A colour attachment whose every pixel is written without blending, if `covers`.
    PassBuilder& fills(Texture texture, Access access = Access::Write, bool covers = true);
    PassBuilder& depth(Texture texture, Access access);
    PassBuilder& input(Texture texture) { return add(pass_.inputs, texture, Access::Read); }
    PassBuilder& uses(Texture texture, Access access = Access::Read) {
        return add(pass_.textures, texture, access);
    }
    PassBuilder& uses(std::span<const Texture> textures, Access access = Access::Read);
    /// A read, of which it is known whether each pixel reads only itself.
    PassBuilder& samples(Texture texture, bool same_pixel);
    PassBuilder& filters(Texture texture) { return samples(texture, false); }
    /// An empty `slot` is the texture's own name.
    PassBuilder& sets(Texture texture, std::string_view slot = {});

    PassBuilder& keep(bool kept = true) { return flag(pass_.allow_culling, !kept); }
    PassBuilder& all_globals(bool used = true) { return flag(pass_.use_all_globals, used); }
    PassBuilder& foveated(bool is_foveated) { return flag(pass_.foveated, is_foveated); }
    PassBuilder& shader_resolve(bool resolves) { return flag(pass_.shader_resolve, resolves); }

    /// The use that was added last; null if that one was left out.
    [[nodiscard]] Use* last_use() const { return last_; }

  private:
    PassBuilder& add(std::vector<Use>& list, Texture texture, Access access);
    PassBuilder& flag(bool& member, bool value) {
        member = value;
        return *this;
    }

    Graph& graph_;
    Pass& pass_;
    Use* last_ = nullptr;
};

class Graph {
  public:
    Graph(Frame& frame, std::string name);

    Texture declare(const TextureDesc& desc);
    [[nodiscard]] TextureDesc operator[](Texture texture) const {
        return declared_[index_of(texture.index)].desc;
    }

    /// The builder is valid until the next pass begins.
    PassBuilder raster(std::string_view name, std::string_view feature) {
        return pass(PassType::Raster, name, feature);
    }
    PassBuilder unsafe(std::string_view name, std::string_view feature) {
        return pass(PassType::Unsafe, name, feature);
    }
    PassBuilder pass(PassType type, std::string_view name, std::string_view feature);

    /// Adds the texture to the frame the first time. Throws SettingsFail for a size that cannot be.
    ResourceId resource(Texture texture);

  private:
    struct Declared {
        TextureDesc desc;
        std::optional<ResourceId> resource;
    };
    Frame& frame_;
    std::uint32_t index_;
    std::vector<Declared> declared_;
};

}  // namespace tilecost::urp
