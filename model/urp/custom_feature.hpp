#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "model/frame/frame.hpp"

// What a team says about a renderer feature of its own, whose passes no file shows.
namespace tilecost::urp {

/// What a pass asks URP to provide. The first four bits are Unity's ScriptableRenderPassInput.
using Needs = std::uint32_t;
namespace needs {
inline constexpr Needs depth = 1;
inline constexpr Needs normals = 2;
inline constexpr Needs color = 4;
inline constexpr Needs motion = 8;
inline constexpr Needs intermediate = 16;
/// In the order of the bits.
inline constexpr auto names =
    std::to_array<std::string_view>({"depth", "normals", "color", "motion", "intermediate"});
}  // namespace needs

/// The textures of URP that a custom pass can name.
enum class CameraTexture : std::uint8_t {
    Color,
    Depth,
    DepthTexture,
    OpaqueTexture,
    Normals,
    Motion,
    Shadows
};
constexpr auto enum_names(CameraTexture /*tag*/) {
    return std::to_array<std::string_view>({"camera_color", "camera_depth", "depth_texture", "opaque_texture",
                                            "normals_texture", "motion_vectors", "main_shadows"});
}

struct CustomTexture {
    std::string name;
    const Format* format = nullptr;  ///< null: that of the camera's colour
    std::optional<Extent> size;      ///< else the size of the camera's colour times `scale`
    double scale = 1;
    std::uint32_t samples = 1;  ///< `Resource::frame_msaa`: the camera's
    bool clear = false;
    bool imported = false;
    std::optional<bool> persistent;
    bool operator==(const CustomTexture&) const = default;
};

struct CustomUse {
    std::string texture;  ///< one of the feature's own, or the name of a CameraTexture
    Access access = Access::Read;
    double coverage = 1;
    std::optional<bool> same_pixel;
    std::optional<bool> full_screen;
    bool operator==(const CustomUse&) const = default;
};

struct CustomPass {
    std::string name;
    std::optional<std::int32_t> event;  ///< absent: the feature's
    PassType type = PassType::Raster;
    std::vector<CustomUse> color;
    std::optional<CustomUse> depth;
    std::vector<CustomUse> inputs;
    std::vector<CustomUse> textures;
    std::vector<std::string> set_globals;
    bool use_all_globals = false;
    bool allow_culling = true;
    /// Its first colour attachment takes the place of the camera's colour from here on.
    bool replaces_camera_color = false;
    bool operator==(const CustomPass&) const = default;
};

struct CustomFeature {
    std::string script;        ///< a class name, a script's GUID, or the feature's name in the renderer
    std::int32_t event = 500;  ///< a RenderPassEvent
    Needs needs = 0;
    bool base_camera_only = false;
    std::vector<CustomTexture> textures;
    std::vector<CustomPass> passes;  ///< none, and no needs: it is free
    bool operator==(const CustomFeature&) const = default;
};

}  // namespace tilecost::urp
