#include "model/tuning/ladders.hpp"

namespace tilecost::tuning {
namespace {

std::vector<Ladder> make_ladders() {
    using enum Sacrifice;
    using In = urp::Section;
    constexpr std::string_view post = post_processing_key;
    constexpr std::string_view main_shadows = "m_MainLightShadowsSupported";
    constexpr std::string_view other_shadows = "m_AdditionalLightShadowsSupported";
    constexpr std::string_view ssao = "m_Active";
    constexpr std::string_view bloom = "Bloom.intensity";
    constexpr std::string_view no_depth_reader =
        "Check that no shader reads the scene's depth, as soft particles, water and the Scene Depth node do.";
    constexpr std::string_view no_color_reader =
        "Check that no shader reads the scene's colour, as glass, heat haze and the Scene Color node do.";
    constexpr std::string_view no_caster =
        "No light in this scene casts them. Check other scenes, and lights that scripts add.";
    constexpr std::string_view coarser_shadows = "Shadow edges get coarser.";
    constexpr double any_amount = 1e12;
    const auto off = [](int rank) { return std::vector<Rung>{{any_amount, 0}, {0, rank}}; };
    const std::vector<Rung> shadow_sizes = {{8192, 0}, {4096, 1}, {2048, 2}, {1024, 3}, {512, 5}, {256, 8}};
    const std::vector<Rung> downsampling = {{0, 0}, {1, 1}, {3, 2}};
    const std::vector<Rung> depth_formats = {{0, 0}, {92, 1}, {90, 4}};

    // clang-format off
    return {
        {In::Asset, render_scale_key, Sharpness,
         {{2, 0}, {1, 2}, {0.9, 3}, {0.8, 4}, {0.7, 6}, {0.6, 9}, {0.5, 13}},
         "The scene gets softer. Screen-space UI stays sharp.",
         "The picture gets sharper, but more pixels are shaded. Check the GPU's time.", {}, Idle::Never, true,
         "All that the eyes see gets softer, text too, unless it is a compositor layer."},
        {In::Asset, "m_MSAA", Edges, {{8, 0}, {4, 1}, {2, 2}, {1, 4}},
         "The edges of geometry get more jagged.", {}, {}, Idle::Never, true,
         "The edges of geometry get more jagged, and shimmer as the head moves."},
        {In::UniversalRenderer, "m_RenderingMode", Lighting, {{3, 0}, {1, 0}, {2, 1}},
         "Lighting stays nearly the same, but many lights on one pixel take more time.", {}, {}, Idle::Never,
         true},
        {In::UniversalRenderer, "m_CopyDepthMode", Depth, {{2, 0}, {0, 0}, {1, 0}}, {},
         "The depth texture is ready later. Check that nothing drawn before then reads it: after "
         "transparents, it is too late for soft particles and water.", {}, Idle::Never, true},
        {In::UniversalRenderer, "m_DepthPrimingMode", Depth, {{2, 0}, {0, 0}}, {},
         "The picture stays the same. Check the GPU's time where much is drawn over.", {}, Idle::Never, true},

        {In::Camera, post, Effects, off(5), "All post-processing goes, with tone mapping and colour grading.",
         "No volume that this scene uses has an effect on. Check that no script turns one on.", {},
         Idle::WithoutEffects},
        {In::Asset, "m_SupportsHDR", Color, off(2),
         "Colours brighter than white are cut off, so bloom and tone mapping get flatter in every scene.",
         "This scene has no bloom, tone mapping or grading. Check that no shader, script or other scene "
         "needs HDR.", {}, Idle::WithoutBrightness},
        {In::Camera, camera_hdr_key, Color, off(0), {},
         "This scene has no bloom, tone mapping or grading. Another scene has, so the URP Asset keeps HDR. "
         "Check that no shader or script needs it here."},
        {In::Asset, "m_RequireDepthTexture", Depth, off(0), {}, no_depth_reader},
        {In::Camera, "m_RequiresDepthTextureOption", Depth, {{1, 0}, {0, 0}}, {}, no_depth_reader},
        {In::Asset, "m_RequireOpaqueTexture", Color, off(0), {}, no_color_reader},
        {In::Camera, "m_RequiresOpaqueTextureOption", Color, {{1, 0}, {0, 0}}, {}, no_color_reader},
        {In::UniversalRenderer, "m_IntermediateTextureMode", Effects, {{1, 0}, {0, 0}}, {},
         "Check that each renderer feature declares what it reads, as URP's own do."},
        {In::Asset, "m_UpscalingFilter", Sharpness, {{4, 0}, {3, 1}, {0, 2}}, "The upscaled picture gets softer.",
         "At Render Scale 1 it enlarges nothing. Check that it is not wanted for its sharpening or "
         "anti-aliasing.", {}, Idle::AtFullScale},
        {In::Asset, "m_HDRColorBufferPrecision", Color, {{1, 0}, {0, 1}},
         "Smooth gradients may band, and the camera's colour has no alpha.", {}, "m_SupportsHDR"},
        {In::Player, "preserveFramebufferAlpha", Color, off(0), {},
         "Check that no native view shows through from behind the game."},
        {In::Asset, "m_OpaqueDownsampling", Color, downsampling, "What shows through glass and water gets blurrier."},
        {In::UniversalRenderer, "m_DepthAttachmentFormat", Depth, depth_formats,
         "Distant surfaces may flicker. Depth 16 also has no stencil, which UI masks and some effects need."},
        {In::UniversalRenderer, "m_DepthTextureFormat", Depth, depth_formats,
         "Effects that read depth get less exact in the distance."},
        {In::Asset, "m_SupportsLightLayers", Lighting, off(0), {},
         "Check that no light is limited to some rendering layers."},

        {In::Asset, main_shadows, Lighting, off(10), "The main light casts no shadows.", no_caster, {},
         Idle::NoMainCaster},
        {In::Asset, "m_MainLightShadowmapResolution", Lighting, shadow_sizes, coarser_shadows, {}, main_shadows},
        {In::Asset, "m_ShadowCascadeCount", Lighting, {{4, 0}, {2, 1}},
         "Shadows near the camera get coarser.", {}, main_shadows},
        {In::ScreenSpaceShadows, "m_Active", Lighting, off(0), {},
         "Shadows are then read from their map, and look the same. Check the GPU's time."},
        {In::Asset, other_shadows, Lighting, off(9), "Spot and point lights cast no shadows.", no_caster, {},
         Idle::NoOtherCaster},
        {In::Asset, "m_AdditionalLightsShadowmapResolution", Lighting, shadow_sizes, coarser_shadows, {},
         other_shadows},
        {In::Ssao, ssao, Lighting, off(4), "Corners and creases lose their soft darkening."},
        {In::Ssao, "m_Settings.Downsample", Lighting, {{0, 0}, {1, 1}}, "The occlusion gets softer.", {}, ssao},
        {In::Ssao, "m_Settings.Source", Lighting, {{1, 0}, {0, 1}},
         "The occlusion follows fine detail less well.", {}, ssao},
        {In::Ssao, "m_Settings.BlurQuality", Lighting, {{0, 0}, {1, 1}, {2, 2}}, "The occlusion gets noisier.", {},
         ssao},
        {In::Decal, "m_Settings.technique", Effects, {{1, 0}, {2, 2}},
         "Decals blend less exactly with the surface's normals."},
        {In::Decal, "m_Active", Effects, off(10), "Decals disappear."},
        {In::FullScreenPass, "m_Active", Effects, off(10), "Its effect disappears."},

        {In::Camera, "m_Antialiasing", Edges, {{3, 0}, {2, 1}, {1, 2}, {0, 4}},
         "Edges get more jagged, and fine detail shimmers more.", {}, post},
        {In::Camera, "m_StopNaN", Effects, off(0), {},
         "Check that no shader makes invalid numbers, which bloom spreads as black patches.", post},
        {In::Volume, bloom, Effects, off(3), "Bright things lose their glow.", {}, post},
        {In::Volume, "Bloom.downscale", Effects, {{0, 0}, {1, 1}}, "The glow gets softer, and may flicker.", {},
         bloom},
        {In::Volume, "DepthOfField.mode", Effects, {{2, 0}, {1, 1}, {0, 4}},
         "Gaussian blurs only the distance; Off blurs nothing.", {}, post},
        {In::Volume, "MotionBlur.intensity", Effects, off(2), "Motion is not blurred.", {}, post},
        {In::Volume, "MotionBlur.mode", Effects, {{1, 0}, {0, 1}}, "Only the camera's own motion is blurred.", {},
         "MotionBlur.intensity"},
        {In::Volume, "PaniniProjection.distance", Effects, off(3), "A wide view stretches more at its sides.", {},
         post},
        {In::Volume, "ScreenSpaceLensFlare.intensity", Effects, off(2), "Bright things lose their flares.", {},
         post},

        {In::Renderer2D, "m_LightRenderTextureScale", Lighting, {{1, 0}, {0.5, 1}, {0.25, 3}},
         "2D lights and their shadows get blurrier."},
        {In::Renderer2D, "m_UseDepthStencilBuffer", Depth, off(0), {},
         "Check that no Sprite Mask, UI mask or 3D object needs depth or stencil."},
        {In::Renderer2D, "m_UseCameraSortingLayersTexture", Color, off(0), {},
         "It is off when Foremost Sorting Layer is Disabled. Check that no shader reads "
         "_CameraSortingLayerTexture."},
        {In::Renderer2D, "m_CameraSortingLayerDownsamplingMethod", Color, downsampling,
         "What such shaders show gets blurrier.", {}, "m_UseCameraSortingLayersTexture"},

        {In::UniversalRenderer, tile_only_key, Effects, {{0, 0}, {1, 0}}, {},
         "URP then leaves out its pass for IMGUI and the software cursor. Check that the game uses no OnGUI, "
         "and that no other scene needs post-processing, a camera stack or a depth texture."},
    };
    // clang-format on
}

}  // namespace

std::span<const Ladder> ladders() {
    static const std::vector<Ladder> table = make_ladders();
    return table;
}

}  // namespace tilecost::tuning
