#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "model/urp/builder/gpu.hpp"
#include "model/urp/builder/switches.hpp"
#include "model/urp/settings.hpp"

// What URP works out for a camera stack before it records a pass.
namespace tilecost::urp {

/// Unity's RenderPassEvent.
namespace event {
inline constexpr int before_shadows = 50;
inline constexpr int after_shadows = 100;
inline constexpr int before_prepasses = 150;
inline constexpr int after_prepasses = 200;
inline constexpr int before_gbuffer = 210;
inline constexpr int after_gbuffer = 220;
inline constexpr int after_deferred_lights = 240;
inline constexpr int after_opaques = 300;
inline constexpr int before_skybox = 350;
inline constexpr int after_skybox = 400;
inline constexpr int before_transparents = 450;
inline constexpr int after_transparents = 500;
inline constexpr int before_post = 550;
inline constexpr int after_post = 600;
inline constexpr int after_rendering = 1000;
inline constexpr int end = 1050;
}  // namespace event

struct Recording;

/// A pass, or a few, that a renderer feature has queued.
struct QueueEntry {
    int event = 0;
    Needs needs = 0;
    void (*record)(Recording& recording, const QueueEntry& entry) = nullptr;
    const RendererFeature* feature = nullptr;
    const CustomPass* custom_pass = nullptr;
};

/// What a renderer allows.
struct Allowed {
    bool tile_only = false;
    bool wants_deferred = false;
    bool deferred = false;
    bool forward_plus = false;
    bool post = false;
    bool hdr = true;
    bool msaa = true;
    bool overlays = true;
};

/// Where a camera stands in the settings, for paths in messages.
struct CameraSlot {
    std::optional<std::size_t> other;
    std::optional<std::size_t> overlay;
};

enum class DepthPoint : std::uint8_t { None, Prepass, GBuffer, Opaques, Skybox, Transparents };

struct CameraPlan {
    const Camera* camera = nullptr;
    const Renderer* renderer = nullptr;
    const Volume* volume = nullptr;
    CameraSlot slot;
    Allowed allowed;
    bool base = false;
    bool last = false;

    bool post = false;
    bool temporal = false;
    bool asks_depth = false;
    bool asks_opaque = false;
    bool shadow_range = false;
    bool main_shadows_on = false;
    bool main_shadows_cast = false;

    std::vector<QueueEntry> queue;  ///< by event
    Needs needs = 0;                ///< of all its entries
    bool layers_needed = false;
    bool layers_from_prepass = false;

    bool motion = false;
    bool normals = false;
    bool opaque_copy = false;
    bool depth_wanted = false;
    int depth_event = 0;
    bool prepass_for_textures = false;
    bool priming = false;
    bool renderer_primes = false;
    bool prepass = false;
    bool prepass_to_texture = false;
    bool partial_prepass = false;
    bool depth_copy = false;
    bool depth_texture_is_depth = false;  ///< it has a depth format, and not R32_SFloat
    DepthPoint depth_point = DepthPoint::None;

    bool final_post = false;
    bool post_to_screen = false;

    [[nodiscard]] bool is_2d() const { return renderer->type == RendererType::TwoD; }
    [[nodiscard]] bool layers_from_opaques() const { return layers_needed && !layers_from_prepass; }
    [[nodiscard]] bool blurs_by_depth() const {
        return post && (volume->depth_of_field != DepthOfField::Off || volume->motion_blur_intensity > 0);
    }
};

enum class Scaling : std::uint8_t { None, Up, Down };

/// A base camera with its overlays. The base camera decides all of this for the whole stack.
struct StackPlan {
    const Settings& settings;
    const Gpu& gpu;
    const Switches& rules;
    std::vector<CameraPlan> cameras;  ///< those that render
    std::vector<CameraPlan> dropped;  ///< overlays that URP skips
    bool lists_overlays = false;
    bool only_stack = true;
    bool last_on_screen = true;

    bool xr = false;
    std::uint32_t layers = 1;
    float scale = 1;
    Extent screen;  ///< or the Output Texture
    Extent pixel;   ///< what the viewport covers of it
    Extent render;
    bool full = true;
    bool dynamic = false;
    Upscaling filter = Upscaling::Bilinear;  ///< never Automatic
    Scaling scaling = Scaling::None;
    AntiAliasing anti_aliasing = AntiAliasing::None;
    bool hdr = false;
    const Format* ldr_format = nullptr;
    const Format* color_format = nullptr;
    std::uint32_t samples = 1;
    bool any_post = false;  ///< a camera has Post Processing ticked
    bool intermediate = false;

    [[nodiscard]] const CameraPlan& base() const { return cameras.front(); }
    [[nodiscard]] bool to_texture() const { return base().camera->has_target(); }
    [[nodiscard]] bool fsr() const { return scaling == Scaling::Up && filter == Upscaling::Fsr; }
    [[nodiscard]] bool stp() const { return scaling == Scaling::Up && filter == Upscaling::Stp; }
    [[nodiscard]] bool has_lens_flares() const {
        return settings.scene.lens_flares > 0 && settings.asset.data_driven_lens_flare;
    }
};

/// `other` is an index into `other_cameras`; absent for the main camera.
StackPlan plan_stack(const Settings& settings, const Gpu& gpu, const Switches& rules,
                     std::optional<std::size_t> other);

/// The parts of that, in order.
void decide_size_and_format(StackPlan& stack);
void fill_queue(const StackPlan& stack, CameraPlan& plan);
void decide_depth(const StackPlan& stack, CameraPlan& plan);

/// `length` times `scale` in single precision, rounded down.
std::uint32_t scaled_length(std::uint32_t length, float scale);
Extent scaled_extent(Extent size, float scale);             ///< at least 1
Extent divided_extent(Extent size, std::uint32_t divisor);  ///< at least 1

/// Paths into the settings, such as "overlays.0.renderer.m_RenderingMode".
std::string camera_path(const CameraPlan& plan, std::string_view key);
std::string renderer_path(const Settings& settings, const CameraPlan& plan, std::string_view key);
std::string volume_path(const Settings& settings, const CameraPlan& plan, std::string_view key);
std::string feature_path(const Settings& settings, const CameraPlan& plan, const RendererFeature& feature,
                         std::string_view key);
std::string camera_name(const Settings& settings, const CameraPlan& plan);

}  // namespace tilecost::urp
