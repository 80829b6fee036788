#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "model/frame/subresource.hpp"
#include "model/urp/custom_feature.hpp"

// Everything that decides the frame which URP records. Defaults are those of newly made objects, and enums
// have Unity's stored numbers. setting_table.cpp ties each member to its key in Unity's files.
namespace tilecost::urp {

enum class Version : std::uint8_t { Urp170, Urp173, Urp175 };
constexpr auto enum_names(Version /*tag*/) {
    return std::to_array<std::string_view>({"17.0", "17.3", "17.5"});
}

/// A build target with its graphics API. `Quest` is the only one with XR.
enum class Target : std::uint8_t { AndroidVulkan, AndroidGles, IosMetal, IosMetal32, Quest };
constexpr auto enum_names(Target /*tag*/) {
    return std::to_array<std::string_view>(
        {"android-vulkan", "android-gles", "ios-metal", "ios-metal-32", "quest"});
}

/// The given values of fields that change no frame, sorted by key. Keys point into the table of settings.
using InertValues = std::vector<std::pair<std::string_view, double>>;

enum class Upscaling : std::uint8_t { Automatic, Bilinear, Nearest, Fsr, Stp };
enum class Downsampling : std::uint8_t { None, Bilinear2x, Box4x, Bilinear4x };
enum class LightMode : std::uint8_t { Disabled, PerPixel, PerVertex };
enum class Dithering : std::uint8_t { Bayer, BlueNoise, Stencil };

struct Asset {
    bool depth_texture = false;
    bool opaque_texture = false;
    Downsampling opaque_downsampling = Downsampling::Bilinear2x;
    bool hdr = true;
    bool hdr_64_bits = false;
    std::uint32_t msaa = 1;
    double render_scale = 1;
    Upscaling upscaling = Upscaling::Automatic;
    bool lod_cross_fade = true;
    Dithering lod_dithering = Dithering::BlueNoise;
    LightMode main_light = LightMode::PerPixel;
    bool main_shadows = true;
    std::uint32_t main_shadow_resolution = 2048;
    LightMode additional_lights = LightMode::PerPixel;
    bool additional_shadows = false;
    std::uint32_t shadow_atlas_resolution = 2048;
    std::uint32_t shadow_tier_high = 1024;
    bool mixed_lighting = true;
    bool light_layers = false;
    double shadow_distance = 50;
    std::uint32_t shadow_cascades = 1;
    bool hdr_grading = false;
    std::uint32_t lut_size = 32;
    bool alpha_processing = false;
    bool data_driven_lens_flare = true;
    bool screen_space_lens_flare = true;
    InertValues inert;
    bool operator==(const Asset&) const = default;
};

enum class FeatureType : std::uint8_t {
    Ssao,
    ScreenSpaceShadows,
    Decal,
    FullScreenPass,
    RenderObjects,
    OnTilePost,
    Custom
};
/// URP's class names. `Custom` has none.
constexpr auto enum_names(FeatureType /*tag*/) {
    return std::to_array<std::string_view>({"ScreenSpaceAmbientOcclusion", "ScreenSpaceShadows",
                                            "DecalRendererFeature", "FullScreenPassRendererFeature",
                                            "RenderObjects", "OnTilePostProcessFeature"});
}
enum class BlurQuality : std::uint8_t { High, Medium, Low };
enum class DecalTechnique : std::uint8_t { Automatic, DBuffer, ScreenSpace };

/// Only the members of its own type count.
struct RendererFeature {
    FeatureType type = FeatureType::Custom;
    std::string name;  ///< empty: its class name
    bool active = true;

    std::string script;  ///< a custom feature's class name, if known
    std::string script_guid;

    double ssao_intensity = 3;
    double ssao_radius = 0.035;
    double ssao_falloff = 100;
    bool ssao_from_normals = true;
    bool ssao_downsample = false;
    bool ssao_after_opaque = false;
    BlurQuality ssao_blur = BlurQuality::High;

    DecalTechnique decal_technique = DecalTechnique::Automatic;
    std::uint32_t decal_surface_data = 2;
    bool decal_layers = false;

    std::int32_t injection_point = 600;
    Needs requirements = 0;
    bool fetch_color = true;
    bool bind_depth = false;
    bool has_material = true;

    std::int32_t objects_event = 300;
    std::string pass_tag = "RenderObjectsFeature";

    InertValues inert;
    bool operator==(const RendererFeature&) const = default;
};

enum class RendererType : std::uint8_t { Universal, TwoD };
enum class RenderingPath : std::uint8_t { Forward, Deferred, ForwardPlus, DeferredPlus };
enum class DepthPriming : std::uint8_t { Disabled, Auto, Forced };
enum class CopyDepthMode : std::uint8_t { AfterOpaques, AfterTransparents, ForcePrepass };

struct Renderer {
    RendererType type = RendererType::Universal;
    bool post_processing = true;
    std::vector<RendererFeature> features;

    RenderingPath path = RenderingPath::Forward;
    bool accurate_normals = false;
    DepthPriming depth_priming = DepthPriming::Disabled;
    CopyDepthMode copy_depth_mode = CopyDepthMode::AfterTransparents;
    std::int32_t depth_attachment_format = 0;  ///< a GraphicsFormat; 0 is the platform's
    std::int32_t depth_texture_format = 0;
    bool tile_only = false;
    bool always_intermediate = true;

    bool depth_buffer_2d = true;
    double light_scale_2d = 0.5;
    bool sorting_layer_texture = false;
    std::int32_t sorting_layer_bound = 0;  ///< an index into the sorting layers
    Downsampling sorting_layer_downsampling = Downsampling::None;

    InertValues inert;
    bool operator==(const Renderer&) const = default;
};

enum class AntiAliasing : std::uint8_t { None, Fxaa, Smaa, Taa };
enum class CameraOption : std::uint8_t { Off, On, AsAsset };

/// A Camera and its UniversalAdditionalCameraData.
struct Camera {
    static constexpr std::int32_t clear_to_skybox = 1;

    std::string name;  ///< of its graph; empty: "Main Camera", "Overlay 1", "Camera 2"...
    bool enabled = true;
    double priority = 0;
    bool post_processing = false;
    AntiAliasing anti_aliasing = AntiAliasing::None;
    double taa_sharpening = 0;
    bool stop_nans = false;
    bool render_shadows = true;
    CameraOption depth_texture = CameraOption::AsAsset;
    CameraOption opaque_texture = CameraOption::AsAsset;
    bool clear_depth = true;
    bool allow_xr = true;
    std::int32_t clear_flags = clear_to_skybox;
    bool hdr = true;
    bool msaa = true;
    bool dynamic_resolution = false;
    double viewport_x = 0;
    double viewport_y = 0;
    double viewport_width = 1;
    double viewport_height = 1;
    double near_plane = 0.3;
    double far_plane = 1000;

    /// Its Output Texture. With a width of 0 it draws to the screen.
    std::uint32_t target_width = 0;
    std::uint32_t target_height = 256;
    std::uint32_t target_samples = 1;
    std::int32_t target_color_format = 8;  ///< a GraphicsFormat
    std::int32_t target_depth_format = 94;
    std::string target_path;

    InertValues inert;
    [[nodiscard]] bool has_target() const { return target_width > 0; }
    bool operator==(const Camera&) const = default;
};

enum class BloomFilter : std::uint8_t { Gaussian, Dual, Kawase };
enum class DepthOfField : std::uint8_t { Off, Gaussian, Bokeh };

/// The volumes that a camera sees, blended.
struct Volume {
    double bloom_intensity = 0;
    BloomFilter bloom_filter = BloomFilter::Gaussian;
    bool bloom_quarter = false;
    std::uint32_t bloom_iterations = 6;
    DepthOfField depth_of_field = DepthOfField::Off;
    double motion_blur_intensity = 0;
    bool motion_blur_objects = false;
    double panini_distance = 0;
    double flare_intensity = 0;
    double flare_streaks = 0;
    std::uint32_t flare_bloom_mip = 1;
    std::uint32_t flare_divisor = 4;
    bool lookup_texture = false;
    InertValues inert;
    bool operator==(const Volume&) const = default;
};

/// In files, the camera's keys stand directly in the overlay.
struct Overlay {
    Camera camera;
    std::optional<Renderer> renderer;  ///< absent: its base camera's
    std::optional<Volume> volume;      ///< absent: its base camera's
    bool operator==(const Overlay&) const = default;
};

/// A base camera other than the main one.
struct OtherCamera {
    Camera camera;
    std::vector<Overlay> overlays;
    /// Absent: the main camera's. Leave it so where both use one file, so that a what-if changes both.
    std::optional<Renderer> renderer;
    std::optional<Volume> volume;  ///< likewise
    bool operator==(const OtherCamera&) const = default;
};

struct Player {
    bool linear = true;
    bool preserve_alpha = false;
    InertValues inert;
    bool operator==(const Player&) const = default;
};

struct Light2D {
    static constexpr std::int32_t no_normal_maps = 2;

    std::uint32_t blend_style = 0;
    std::int32_t normal_map_quality = no_normal_maps;
    bool volumetric = false;
    double volume_intensity = 1;
    std::optional<std::vector<std::int32_t>> layers;  ///< indices into the sorting layers; absent: all
    InertValues inert;
    bool operator==(const Light2D&) const = default;
};

struct Scene {
    bool main_light = true;
    std::uint32_t main_light_shadows = 2;  ///< 0 none, 1 hard, 2 soft
    bool shadow_casters = true;
    bool skybox = true;
    std::uint32_t shadowed_spot_lights = 0;
    std::uint32_t shadowed_point_lights = 0;
    bool mixed_lights = false;  ///< a shadowed Mixed light in Shadowmask or Subtractive mode
    std::uint32_t lens_flares = 0;
    std::uint32_t rendering_layers = 8;
    std::uint32_t sorting_layers = 1;
    std::vector<Light2D> lights_2d;
    InertValues inert;
    bool operator==(const Scene&) const = default;
};

struct Xr {
    bool multiview = true;
    bool foveated = false;
    bool occlusion_mesh = false;
    bool operator==(const Xr&) const = default;
};

/// What the engine answers about the GPU. Absent: as assumed for the target.
struct EngineAnswers {
    std::optional<bool> msaa_backbuffer;
    std::optional<bool> auto_resolve;
    std::optional<bool> depth_resolve;
    std::optional<bool> stencil_resolve;
    std::optional<bool> shader_resolve;
    std::optional<bool> backbuffer_with_textures;
    std::optional<std::uint32_t> max_samples;
    InertValues inert;
    bool operator==(const EngineAnswers&) const = default;
};

/// One frame's worth: a scene at a quality level on a target.
struct Settings {
    /// These three and `custom_features` have no row in the table of settings.
    std::string name;
    Extent resolution{2400, 1080};  ///< the screen; on a Quest, one eye at render scale 1
    double fps = 60;

    Version version = Version::Urp175;
    Target target = Target::AndroidVulkan;
    Asset asset;
    Renderer renderer;
    Camera camera;
    std::vector<Overlay> overlays;
    Volume volume;
    /// All base cameras render by rising `priority`; on a tie, the main one first and then in this order.
    std::vector<OtherCamera> other_cameras;
    Player player;
    Scene scene;
    Xr xr;
    EngineAnswers device;
    std::vector<CustomFeature> custom_features;
    bool operator==(const Settings&) const = default;
};

/// For a source that names no resolution or frame rate. On a Quest, the default eye texture of a Quest 3.
constexpr Extent assumed_resolution(Target target) {
    return target == Target::Quest ? Extent{1680, 1760} : Extent{2400, 1080};
}
constexpr double assumed_fps(Target target) {
    return target == Target::Quest ? 72 : 60;
}

/// Its class name; empty for a custom feature whose script is not known.
inline std::string_view class_name(const RendererFeature& feature) {
    return feature.type == FeatureType::Custom ? std::string_view(feature.script)
                                               : enum_names(FeatureType{})[index_of(feature.type)];
}

/// As the renderer's Inspector lists it.
inline std::string_view shown_name(const RendererFeature& feature) {
    if (!feature.name.empty()) return feature.name;
    return class_name(feature).empty() ? "Custom feature" : class_name(feature);
}

/// The team's description of a custom feature, by GUID, class name or shown name. Null if there is none.
const CustomFeature* description_of(const Settings& settings, const RendererFeature& feature);

}  // namespace tilecost::urp
