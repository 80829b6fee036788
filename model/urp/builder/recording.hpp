#pragma once

#include <array>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "model/urp/builder/decisions.hpp"
#include "model/urp/builder/graph.hpp"
#include "model/urp/feature_names.hpp"

namespace tilecost::urp {

/// What one camera's passes share while they are recorded.
struct Recording {
    const StackPlan& stack;
    const CameraPlan& plan;
    Graph graph;
    bool& on_letter_b;  ///< which of the two imported colour targets is current; it outlives the camera
    std::uint32_t eye = 0;

    const Settings& settings = stack.settings;
    const Switches& rules = stack.rules;
    const Gpu& gpu = stack.gpu;
    /// The feature that drawing this camera's scene belongs to.
    std::string_view scene = !plan.base        ? feature::stacking
                             : plan.slot.other ? feature::other_cameras
                                               : feature::scene;
    bool foveated = stack.xr && settings.xr.foveated;

    bool on_screen = !stack.intermediate;
    bool leaves_tile = false;  ///< the final blit or a depth copy was recorded
    Texture screen_color, screen_depth;
    Texture color, depth;  ///< only with an intermediate texture; effects replace `color` step by step
    Texture depth_texture, opaque_texture, normals, layer_mask, motion, motion_depth;
    Texture main_shadows, additional_shadows, no_shadows, occlusion;
    std::array<Texture, 3> decal_buffers;
    std::array<Texture, 7> gbuffer;
    Texture grading_table;
    std::vector<std::pair<const CustomTexture*, Texture>> custom_textures;

    [[nodiscard]] Texture active_color() const { return on_screen ? screen_color : color; }
    [[nodiscard]] Texture active_depth() const { return on_screen ? screen_depth : depth; }
    /// How a pass that tests and writes depth declares it.
    [[nodiscard]] Access depth_access() const {
        return rules.depth_is_only_written ? Access::Write : Access::ReadWrite;
    }
    /// The same for the prepasses and the passes that draw the scene's objects.
    [[nodiscard]] Access scene_depth_access() const {
        return rules.scene_depth_is_only_written ? Access::Write : Access::ReadWrite;
    }

    /// With the camera's layers, and with a size that derives from the camera's.
    [[nodiscard]] TextureDesc camera_sized(std::string_view name, const Format* format, Extent size) const {
        return {.name = name,
                .format = format,
                .size = size,
                .layers = stack.layers,
                .dynamic_scale = stack.dynamic,
                .follows_screen = !stack.to_texture()};
    }
    /// At the render size, and cleared.
    Texture cleared(std::string_view name, const Format* format) {
        return cleared(camera_sized(name, format, stack.render));
    }
    Texture cleared(TextureDesc desc) {
        desc.clear = true;
        return graph.declare(desc);
    }

    /// A pass that only sets state.
    void setup_pass(std::string_view name, PassType type = PassType::Raster) {
        graph.pass(type, name, scene).keep();
    }
    /// The queue's entries with `from` <= event < `to`.
    void entries(int from, int to) {
        for (const QueueEntry& entry : plan.queue) {
            if (entry.event >= from && entry.event < to) entry.record(*this, entry);
        }
    }
};

/// Throws SettingsFail.
[[noreturn]] void fail_settings(std::string path, std::string cause, std::string fix);

// camera_targets.cpp
void declare_targets(Recording& r);
void declare_shared_textures(Recording& r);
/// The camera's targets belong to the renderer, and not to the graph.
bool imports_targets(const Recording& r);
/// One of the two imported colour targets, as `r.on_letter_b` says.
TextureDesc lettered_color(const Recording& r);
/// Refuses a feature's pass whose colour and depth differ in size or samples.
void require_matching_depth(const Recording& r, const RendererFeature& feature, std::string_view key);

// scene_passes.cpp
void record_universal(Recording& r);
/// Shadow maps, ambient occlusion and decal buffers: those that exist so far.
PassBuilder& sample_lighting(const Recording& r, PassBuilder& pass);
PassBuilder plain_copy(Recording& r, std::string_view name, std::string_view feature, Texture from,
                       Texture to);
std::uint32_t divisor_of(Downsampling downsampling);

// depth_passes.cpp
inline constexpr std::string_view normals_slot = "_CameraNormalsTexture";
inline constexpr std::string_view layer_mask_slot = "_CameraRenderingLayersTexture";
bool has_cross_fade_stencil(const Recording& r);
void record_cross_fade_stencil(Recording& r, Texture target);
void publish_layer_mask(Recording& r);
void record_prepass(Recording& r);
void record_depth_copy(Recording& r);
/// The depth copy and the motion vectors, if this is the camera's point for them.
void record_depth_point(Recording& r, DepthPoint point);

// shadows.cpp, deferred.cpp and renderer_2d.cpp
void record_shadows(Recording& r);
void record_gbuffer(Recording& r);
void record_deferred_lighting(Recording& r);
void record_2d(Recording& r);

// screen_passes.cpp
void record_xr_begin(Recording& r);
void record_final_blit(Recording& r);
void record_overlay_ui_and_xr_end(Recording& r);

}  // namespace tilecost::urp
