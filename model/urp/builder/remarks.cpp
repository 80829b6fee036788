#include "model/urp/builder/remarks.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "model/base/names.hpp"
#include "model/urp/builder/renderer_features.hpp"
#include "model/urp/builder/shadow_atlas.hpp"
#include "model/urp/setting_paths.hpp"
#include "model/urp/value_words.hpp"

namespace tilecost::urp {
namespace {

class Remarker {
  public:
    Remarker(const StackPlan& stack, const CameraPlan& plan, std::vector<Remark>& remarks)
        : stack_(stack),
          plan_(plan),
          settings_(stack.settings),
          asset_(settings_.asset),
          renderer_(*plan.renderer),
          remarks_(remarks) {}

    void on_camera() {
        if (plan_.base) on_stack();
        if (plan_.allowed.tile_only) on_tile_only();
        if (!plan_.is_2d()) on_universal_renderer();
        on_effects();
        for (const RendererFeature& feature : renderer_.features) {
            if (feature.active) on_feature(feature);
        }
    }

    void on_dropped_overlay() {
        const bool other_kind = plan_.is_2d() != stack_.base().is_2d();
        add(of_renderer(other_kind                ? "type"
                        : plan_.allowed.tile_only ? "m_TileOnlyMode"
                                                  : "m_RenderingMode"),
            fmt::format("URP skips the overlay camera \"{}\": {}.", camera_name(settings_, plan_),
                        other_kind                ? "its renderer is of another kind than the base camera's"
                        : plan_.allowed.tile_only ? "its renderer has Tile-Only Mode"
                                                  : "its renderer's Rendering Path is Deferred"));
    }

  private:
    void add(std::string path, std::string text) {
        if (std::ranges::find(remarks_, text, &Remark::text) == remarks_.end())
            remarks_.push_back({std::move(path), std::move(text)});
    }
    /// "URP ignores LABEL at VALUE: WHY."
    void ignored(const std::string& path, std::string_view why) {
        const Entry entry = *get(settings_, path);
        const std::string value = value_words(*entry.setting, entry.value);
        add(path, fmt::format("URP ignores {}{}: {}.", entry_label(settings_, entry),
                              value == "On" ? "" : " at " + value, why));
    }
    [[nodiscard]] std::string of_renderer(std::string_view key) const {
        return renderer_path(settings_, plan_, key);
    }

    void on_stack() {
        const bool tile_only = plan_.allowed.tile_only;
        if (asset_.msaa > 1 && !plan_.allowed.msaa)
            ignored("asset.m_MSAA", tile_only ? "this GPU cannot resolve it in Tile-Only Mode"
                                              : "the Deferred path has no MSAA");
        if (stack_.samples > 1 && stack_.samples < asset_.msaa && !stack_.to_texture())
            add("asset.m_MSAA", fmt::format("MSAA is {}x, which is the most that this GPU is taken to have.",
                                            stack_.samples));
        if (stack_.scale == 1 && asset_.render_scale != 1)
            ignored("asset.m_RenderScale",
                    tile_only && !stack_.xr ? "Tile-Only Mode does not scale" : "it is within 0.05 of 1");
        if (asset_.upscaling == Upscaling::Stp && stack_.gpu.gles)
            ignored("asset.m_UpscalingFilter", "it does not run on OpenGL ES");
        if (stack_.fsr() && !stack_.cameras.back().final_post)
            add("asset.m_UpscalingFilter",
                "FSR does not run, since it is a part of post-processing, which is off.");
        if (stack_.anti_aliasing == AntiAliasing::Taa && !plan_.temporal && stack_.any_post) {
            std::vector<std::string_view> reasons;
            if (stack_.samples > 1) reasons.emplace_back("MSAA is on");
            if (stack_.lists_overlays) reasons.emplace_back("the camera has a stack");
            if (plan_.camera->dynamic_resolution)
                reasons.emplace_back("the camera has URP Dynamic Resolution");
            if (plan_.is_2d()) reasons.emplace_back("the 2D Renderer has no motion vectors");
            ignored(stack_.stp() ? "asset.m_UpscalingFilter" : camera_path(plan_, "m_Antialiasing"),
                    fmt::format("{}", fmt::join(reasons, ", and ")));
        }
    }

    void on_tile_only() {
        constexpr std::string_view why = "Tile-Only Mode is on";
        const Camera& camera = *plan_.camera;
        if (renderer_.path == RenderingPath::Deferred || renderer_.path == RenderingPath::DeferredPlus)
            ignored(of_renderer("m_RenderingMode"), why);
        if (renderer_.post_processing)
            add(of_renderer("postProcessData"),
                "URP ignores the renderer's own post-processing: Tile-Only Mode is on.");
        if (asset_.depth_texture) ignored("asset.m_RequireDepthTexture", why);
        if (asset_.opaque_texture) ignored("asset.m_RequireOpaqueTexture", why);
        if (camera.depth_texture == CameraOption::On)
            ignored(camera_path(plan_, "m_RequiresDepthTextureOption"), why);
        if (camera.opaque_texture == CameraOption::On)
            ignored(camera_path(plan_, "m_RequiresOpaqueTextureOption"), why);
        if (camera.anti_aliasing != AntiAliasing::None) ignored(camera_path(plan_, "m_Antialiasing"), why);
        if (asset_.upscaling >= Upscaling::Fsr && !stack_.xr) ignored("asset.m_UpscalingFilter", why);
        if (asset_.hdr && camera.hdr && !plan_.allowed.hdr)
            ignored("asset.m_SupportsHDR", "Tile-Only Mode has it only with On Tile Post Processing");
    }

    void on_universal_renderer() {
        if (plan_.allowed.wants_deferred && !plan_.allowed.deferred)
            ignored(of_renderer("m_RenderingMode"),
                    "on OpenGL ES it draws forward, still without MSAA and overlays");
        if (renderer_.depth_priming == DepthPriming::Forced && stack_.samples > 1)
            ignored(of_renderer("m_DepthPrimingMode"), "MSAA is on");
        constexpr std::string_view no_format = "this GPU cannot render to it, and takes the default";
        if (stack_.gpu.depth_format(renderer_.depth_attachment_format) == nullptr)
            ignored(of_renderer("m_DepthAttachmentFormat"), no_format);
        if (stack_.gpu.depth_format(renderer_.depth_texture_format) == nullptr)
            ignored(of_renderer("m_DepthTextureFormat"), no_format);
        if (const ShadowAtlas atlas = shadow_atlas(stack_, plan_); atlas.divisor > 1) {
            add("asset.m_AdditionalLightsShadowmapResolution",
                fmt::format("URP divides the resolution of additional lights' shadows by {}, so that {} {} "
                            "the Shadow Atlas Resolution of {}.",
                            atlas.divisor, atlas.tiles, atlas.tiles == 1 ? "map fits" : "maps fit",
                            asset_.shadow_atlas_resolution));
        }
        if (plan_.depth_point == DepthPoint::GBuffer && !plan_.allowed.deferred &&
            renderer_.copy_depth_mode == CopyDepthMode::ForcePrepass) {
            add(of_renderer("m_CopyDepthMode"),
                "With Depth Texture Mode at Force Prepass, this URP never fills the depth texture, though "
                "passes read it. "
                "Turn on Depth Texture, or choose another mode.");
        }
    }

    void on_effects() {
        const Volume& volume = *plan_.volume;
        if (plan_.post && plan_.is_2d() && volume.motion_blur_intensity > 0 && volume.motion_blur_objects)
            ignored(volume_path(settings_, plan_, "MotionBlur.mode"),
                    "the 2D Renderer has no motion vectors, so nothing is blurred");
        if (!plan_.base || plan_.slot.other || plan_.allowed.tile_only ||
            std::ranges::any_of(stack_.cameras, &CameraPlan::post))
            return;
        std::vector<std::string_view> idle;
        if (volume.bloom_intensity > 0) idle.emplace_back("Bloom");
        if (volume.depth_of_field != DepthOfField::Off) idle.emplace_back("Depth Of Field");
        if (volume.motion_blur_intensity > 0) idle.emplace_back("Motion Blur");
        if (plan_.camera->anti_aliasing != AntiAliasing::None) idle.emplace_back("Anti-aliasing");
        const bool by_camera = !plan_.camera->post_processing;
        const bool runs_on_tile = std::ranges::any_of(plan_.queue, [](const QueueEntry& entry) {
            return entry.feature->type == FeatureType::OnTilePost;
        });
        if (idle.empty() && !by_camera && !runs_on_tile) idle.emplace_back("The camera's Post Processing");
        if (idle.empty()) return;
        add(by_camera ? camera_path(plan_, "m_RenderPostProcessing")
                      : of_renderer(plan_.is_2d() ? "m_PostProcessData" : "postProcessData"),
            fmt::format(
                "{} {} not run: {}.", fmt::join(idle, ", "), idle.size() == 1 ? "does" : "do",
                by_camera ? "the camera's Post Processing is off" : "the renderer's Post-processing is off"));
    }

    [[nodiscard]] std::string_view why_skipped(const RendererFeature& feature) const {
        if (plan_.is_2d() && !runs_in_2d(feature)) return "the 2D Renderer does not take it";
        if (feature.type == FeatureType::FullScreenPass && !feature.has_material)
            return "it has no Pass Material";
        if (plan_.allowed.tile_only && !fits_tile_only(feature))
            return "its settings do not work in Tile-Only Mode";
        if (feature.type == FeatureType::Decal && uses_dbuffer(plan_, feature) && stack_.gpu.gles)
            return "the DBuffer technique does not run on OpenGL ES";
        if (feature.type != FeatureType::OnTilePost || stack_.rules.lacks_on_tile_post) return {};
        if (plan_.allowed.post) return "the renderer's own Post-processing is on";
        if (stack_.rules.on_tile_post_is_for_xr && stack_.gpu.gles) return "it does not run on OpenGL ES";
        if (stack_.samples == 8 && (plan_.allowed.tile_only || stack_.rules.on_tile_post_is_for_xr))
            return "it does not work with MSAA at 8x";
        return {};
    }

    void on_feature(const RendererFeature& feature) {
        if (const std::string_view why = why_skipped(feature); !why.empty())
            ignored(feature_path(settings_, plan_, feature, "m_Active"), why);
    }

    const StackPlan& stack_;
    const CameraPlan& plan_;
    const Settings& settings_;
    const Asset& asset_;
    const Renderer& renderer_;
    std::vector<Remark>& remarks_;
};

/// A setting that the version lacks is worth a word only if it is not at its default, which is 0 for all of
/// them.
void remark_on_version(const Settings& settings, std::vector<Remark>& remarks) {
    if (settings.version == Version::Urp175) return;
    for (const Entry& entry : list_values(settings)) {
        if (exists_in(settings.version, *entry.setting, entry.value) || entry.value == Value{0.0}) continue;
        const std::string value = value_words(*entry.setting, entry.value);
        remarks.push_back(
            {entry.path, fmt::format("URP {} has no {}{}, so it is ignored.", name_of(settings.version),
                                     entry_label(settings, entry), value == "On" ? "" : " of " + value)});
    }
}

}  // namespace

std::vector<Remark> remarks_on(const Settings& settings, std::span<const StackPlan> stacks) {
    std::vector<Remark> remarks;
    remark_on_version(settings, remarks);
    for (const StackPlan& stack : stacks) {
        for (const CameraPlan& plan : stack.cameras) Remarker(stack, plan, remarks).on_camera();
        for (const CameraPlan& plan : stack.dropped) Remarker(stack, plan, remarks).on_dropped_overlay();
    }
    return remarks;
}

}  // namespace tilecost::urp
