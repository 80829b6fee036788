#pragma once

#include <array>

#include "model/urp/setting_values.hpp"

// A row for each setting that a frame depends on: key, member, values, label, heading, short name, first
// version.
namespace tilecost::urp::rows {

inline constexpr auto top = std::to_array<Setting>({
    {"urp", at<&Settings::version>, named(versions), "URP version"},
    {"platform", at<&Settings::target>, named(targets), "Platform"},
});

inline constexpr auto asset = std::to_array<Setting>({
    {"m_RequireDepthTexture", at<&Asset::depth_texture>, tick, "Depth Texture", "Rendering", "depth-texture"},
    {"m_RequireOpaqueTexture", at<&Asset::opaque_texture>, tick, "Opaque Texture", "Rendering",
     "opaque-texture"},
    {"m_OpaqueDownsampling", at<&Asset::opaque_downsampling>, one_of(downsamplings), "Opaque Downsampling",
     "Rendering", "opaque-downsampling"},
    {"m_SupportsHDR", at<&Asset::hdr>, tick, "HDR", "Quality", "hdr"},
    {"m_HDRColorBufferPrecision", at<&Asset::hdr_64_bits>, one_of(precisions), "HDR Precision", "Quality",
     "hdr-precision"},
    {"m_MSAA", at<&Asset::msaa>, one_of(sample_counts), "Anti Aliasing (MSAA)", "Quality", "msaa"},
    {"m_RenderScale", at<&Asset::render_scale>, number(0.1, 3, render_scales), "Render Scale", "Quality",
     "render-scale"},
    {"m_UpscalingFilter", at<&Asset::upscaling>, one_of(upscalings), "Upscaling Filter", "Quality",
     "upscaling-filter"},
    {"m_EnableLODCrossFade", at<&Asset::lod_cross_fade>, tick, "LOD Cross Fade", "Quality"},
    {"m_LODCrossFadeDitheringType", at<&Asset::lod_dithering>, one_of(ditherings),
     "LOD Cross Fade Dithering Type", "Quality"},
    {"m_MainLightRenderingMode", at<&Asset::main_light>, one_of(main_light_modes), "Main Light", "Lighting"},
    {"m_MainLightShadowsSupported", at<&Asset::main_shadows>, tick, "Main Light Cast Shadows", "Lighting",
     "shadows"},
    {"m_MainLightShadowmapResolution", at<&Asset::main_shadow_resolution>, one_of(shadow_sizes),
     "Main Light Shadow Resolution", "Lighting", "shadow-resolution"},
    {"m_AdditionalLightsRenderingMode", at<&Asset::additional_lights>, one_of(light_modes),
     "Additional Lights", "Lighting"},
    {"m_AdditionalLightShadowsSupported", at<&Asset::additional_shadows>, tick,
     "Additional Lights Cast Shadows", "Lighting", "additional-shadows"},
    {"m_AdditionalLightsShadowmapResolution", at<&Asset::shadow_atlas_resolution>, one_of(shadow_sizes),
     "Shadow Atlas Resolution", "Lighting > Additional Lights", "shadow-atlas-resolution"},
    {"m_AdditionalLightsShadowResolutionTierHigh", at<&Asset::shadow_tier_high>, whole(1, 16384, tile_sizes),
     "Shadow Resolution Tiers: High", "Lighting > Additional Lights"},
    {"m_MixedLightingSupported", at<&Asset::mixed_lighting>, tick, "Mixed Lighting", "Lighting"},
    {"m_SupportsLightLayers", at<&Asset::light_layers>, tick, "Use Rendering Layers", "Lighting"},
    {"m_ShadowDistance", at<&Asset::shadow_distance>, number(0, 1e9), "Max Distance", "Shadows",
     "shadow-distance"},
    {"m_ShadowCascadeCount", at<&Asset::shadow_cascades>, whole(1, 4, cascade_counts), "Cascade Count",
     "Shadows", "shadow-cascades"},
    {"m_ColorGradingMode", at<&Asset::hdr_grading>, one_of(grading_modes), "Grading Mode", "Post-processing",
     "grading-mode"},
    {"m_ColorGradingLutSize", at<&Asset::lut_size>, whole(16, 65, lut_sizes), "LUT size", "Post-processing",
     "lut-size"},
    {"m_AllowPostProcessAlphaOutput", at<&Asset::alpha_processing>, tick, "Alpha Processing",
     "Post-processing"},
    {"m_SupportDataDrivenLensFlare", at<&Asset::data_driven_lens_flare>, tick, "Data Driven Lens Flare",
     "Post-processing", "lens-flares"},
    {"m_SupportScreenSpaceLensFlare", at<&Asset::screen_space_lens_flare>, tick, "Screen Space Lens Flare",
     "Post-processing"},
});

inline constexpr auto renderer = std::to_array<Setting>({
    {"type", at<&Renderer::type>, named(renderer_types), "Renderer type"},
});

inline constexpr auto universal_renderer = std::to_array<Setting>({
    {"m_RenderingMode", at<&Renderer::path>, one_of(rendering_paths), "Rendering Path", "Rendering",
     "rendering-path"},
    {"m_AccurateGbufferNormals", at<&Renderer::accurate_normals>, tick, "Accurate G-buffer Normals",
     "Rendering"},
    {"m_DepthPrimingMode", at<&Renderer::depth_priming>, one_of(priming_modes), "Depth Priming Mode",
     "Rendering", "depth-priming"},
    {"m_CopyDepthMode", at<&Renderer::copy_depth_mode>, one_of(copy_depth_modes), "Depth Texture Mode",
     "Rendering", "depth-texture-mode"},
    {"m_DepthAttachmentFormat", at<&Renderer::depth_attachment_format>, one_of(depth_formats),
     "Depth Attachment Format", "Rendering", "depth-format"},
    {"m_DepthTextureFormat", at<&Renderer::depth_texture_format>, one_of(depth_formats),
     "Depth Texture Format", "Rendering"},
    {"m_TileOnlyMode", at<&Renderer::tile_only>, tick, "Tile-Only Mode", "Rendering", "tile-only",
     Version::Urp175},
    {"postProcessData", at<&Renderer::post_processing>, tick, "Post-processing Enabled"},
    {"m_IntermediateTextureMode", at<&Renderer::always_intermediate>, one_of(intermediate_modes),
     "Intermediate Texture", "Compatibility", "intermediate-texture"},
});

inline constexpr auto renderer_2d = std::to_array<Setting>({
    {"m_UseDepthStencilBuffer", at<&Renderer::depth_buffer_2d>, tick, "Depth/Stencil Buffer", "General"},
    {"m_LightRenderTextureScale", at<&Renderer::light_scale_2d>, number(0.01, 1, light_scales),
     "Light Render Scale", "Light Render Textures", "light-scale-2d"},
    {"m_UseCameraSortingLayersTexture", at<&Renderer::sorting_layer_texture>, tick,
     "Camera Sorting Layer Texture", "", "sorting-layer-texture"},
    {"m_CameraSortingLayersTextureBound", at<&Renderer::sorting_layer_bound>,
     whole(-2147483648.0, 2147483647), "Foremost Sorting Layer", "Camera Sorting Layer Texture"},
    {"m_CameraSortingLayerDownsamplingMethod", at<&Renderer::sorting_layer_downsampling>,
     one_of(downsamplings), "Downsampling Method", "Camera Sorting Layer Texture"},
    {"m_PostProcessData", at<&Renderer::post_processing>, tick, "Post-processing Enabled"},
});

inline constexpr auto feature = std::to_array<Setting>({
    {"type", {get_feature_type, set_feature_type}, any_text, "Renderer feature"},
    {"m_Name", at<&RendererFeature::name>, any_text},
});

inline constexpr std::string_view ssao_title = "Screen Space Ambient Occlusion";
inline constexpr auto ssao = std::to_array<Setting>({
    {"m_Active", at<&RendererFeature::active>, tick, ssao_title, "", "ssao"},
    {"m_Settings.Intensity", at<&RendererFeature::ssao_intensity>, number(-1e9, 1e9), "SSAO Intensity",
     ssao_title},
    {"m_Settings.Radius", at<&RendererFeature::ssao_radius>, number(-1e9, 1e9), "SSAO Radius", ssao_title},
    {"m_Settings.Falloff", at<&RendererFeature::ssao_falloff>, number(-1e9, 1e9), "SSAO Falloff Distance",
     ssao_title},
    {"m_Settings.Source", at<&RendererFeature::ssao_from_normals>, one_of(ssao_sources), "SSAO Source",
     ssao_title, "ssao-source"},
    {"m_Settings.Downsample", at<&RendererFeature::ssao_downsample>, tick, "SSAO Downsample", ssao_title,
     "ssao-downsample"},
    {"m_Settings.AfterOpaque", at<&RendererFeature::ssao_after_opaque>, tick, "SSAO After Opaque", ssao_title,
     "ssao-after-opaque"},
    {"m_Settings.BlurQuality", at<&RendererFeature::ssao_blur>, one_of(blur_qualities), "SSAO Blur Quality",
     ssao_title, "ssao-blur"},
});

inline constexpr auto screen_space_shadows = std::to_array<Setting>({
    {"m_Active", at<&RendererFeature::active>, tick, "Screen Space Shadows", "", "screen-space-shadows"},
});

inline constexpr auto decal = std::to_array<Setting>({
    {"m_Active", at<&RendererFeature::active>, tick, "Decal", "", "decals"},
    {"m_Settings.technique", at<&RendererFeature::decal_technique>, one_of(decal_techniques),
     "Decal Technique", "Decal", "decal-technique"},
    {"m_Settings.dBufferSettings.surfaceData", at<&RendererFeature::decal_surface_data>,
     one_of(decal_surfaces), "Decal Surface Data", "Decal"},
    {"m_Settings.decalLayers", at<&RendererFeature::decal_layers>, tick, "Decal Use Rendering Layers",
     "Decal"},
});

inline constexpr auto full_screen_pass = std::to_array<Setting>({
    {"m_Active", at<&RendererFeature::active>, tick, "Full Screen Pass"},
    {"injectionPoint", at<&RendererFeature::injection_point>, one_of(injection_points), "Injection Point",
     "Full Screen Pass"},
    {"requirements", at<&RendererFeature::requirements>, whole(-2147483648.0, 4294967295, requirement_sets),
     "Requirements", "Full Screen Pass"},
    {"fetchColorBuffer", at<&RendererFeature::fetch_color>, tick, "Fetch Color Buffer", "Full Screen Pass"},
    {"bindDepthStencilAttachment", at<&RendererFeature::bind_depth>, tick, "Bind Depth-Stencil",
     "Full Screen Pass"},
    {"passMaterial", at<&RendererFeature::has_material>, fact, "Pass Material", "Full Screen Pass"},
});

inline constexpr auto render_objects = std::to_array<Setting>({
    {"m_Active", at<&RendererFeature::active>, tick, "Render Objects"},
    {"settings.Event", at<&RendererFeature::objects_event>, whole(0, 1049, events), "Event",
     "Render Objects"},
    {"settings.passTag", at<&RendererFeature::pass_tag>, any_text},
});

inline constexpr auto on_tile_post = std::to_array<Setting>({
    {"m_Active", at<&RendererFeature::active>, tick, "On Tile Post Processing", "", "on-tile-post-processing",
     Version::Urp173},
});

inline constexpr auto custom_feature = std::to_array<Setting>({
    {"m_Active", at<&RendererFeature::active>, tick, "Custom feature"},
    {"script_guid", at<&RendererFeature::script_guid>, any_text},
});

inline constexpr auto camera = std::to_array<Setting>({
    {"m_Name", at<&Camera::name>, any_text},
    {"m_Enabled", at<&Camera::enabled>, fact, "Camera enabled"},
    {"m_RenderPostProcessing", at<&Camera::post_processing>, tick, "Post Processing", "Rendering",
     "post-processing"},
    {"m_Antialiasing", at<&Camera::anti_aliasing>, one_of(anti_aliasings), "Anti-aliasing", "Rendering",
     "anti-aliasing"},
    {"m_TaaSettings.m_ContrastAdaptiveSharpening", at<&Camera::taa_sharpening>, number(0, 1, zero_only),
     "Contrast Adaptive Sharpening", "Rendering > Anti-aliasing"},
    {"m_StopNaN", at<&Camera::stop_nans>, tick, "Stop NaNs", "Rendering", "stop-nans"},
    {"m_RenderShadows", at<&Camera::render_shadows>, tick, "Render Shadows", "Rendering"},
    {"m_Depth", at<&Camera::priority>, number(-1e9, 1e9), "Priority", "Rendering"},
    {"m_RequiresDepthTextureOption", at<&Camera::depth_texture>, one_of(camera_options),
     "Camera Depth Texture", "Rendering"},
    {"m_RequiresOpaqueTextureOption", at<&Camera::opaque_texture>, one_of(camera_options),
     "Camera Opaque Texture", "Rendering"},
    {"m_ClearDepth", at<&Camera::clear_depth>, tick, "Clear Depth", "Rendering"},
    {"m_ClearFlags", at<&Camera::clear_flags>, one_of(backgrounds), "Background Type", "Environment"},
    {"m_AllowXRRendering", at<&Camera::allow_xr>, fact, "Target Eye", "Output"},
    {"m_HDR", at<&Camera::hdr>, {Type::Flag, off_or_asset}, "HDR Rendering", "Output"},
    {"m_AllowMSAA", at<&Camera::msaa>, {Type::Flag, off_or_asset}, "Camera MSAA", "Output"},
    {"m_AllowDynamicResolution", at<&Camera::dynamic_resolution>, tick, "URP Dynamic Resolution", "Output"},
    {"m_NormalizedViewPortRect.x", at<&Camera::viewport_x>, number(-1e6, 1e6), "Viewport Rect X", "Output"},
    {"m_NormalizedViewPortRect.y", at<&Camera::viewport_y>, number(-1e6, 1e6), "Viewport Rect Y", "Output"},
    {"m_NormalizedViewPortRect.width", at<&Camera::viewport_width>, number(0, 1e6), "Viewport Rect W",
     "Output"},
    {"m_NormalizedViewPortRect.height", at<&Camera::viewport_height>, number(0, 1e6), "Viewport Rect H",
     "Output"},
    {"near clip plane", at<&Camera::near_plane>, number(-1e30, 1e30), "Near Clipping Plane", "Projection"},
    {"far clip plane", at<&Camera::far_plane>, number(-1e30, 1e30), "Far Clipping Plane", "Projection"},
});

inline constexpr auto target_texture = std::to_array<Setting>({
    {"m_TargetTexture.m_Width", at<&Camera::target_width>, whole(0, 16384), "Output Texture width"},
    {"m_TargetTexture.m_Height", at<&Camera::target_height>, whole(1, 16384), "Output Texture height"},
    {"m_TargetTexture.m_AntiAliasing", at<&Camera::target_samples>, one_of(sample_counts),
     "Output Texture Anti-aliasing"},
    {"m_TargetTexture.m_ColorFormat", at<&Camera::target_color_format>, whole(0, 1000),
     "Output Texture Color Format"},
    {"m_TargetTexture.m_DepthStencilFormat", at<&Camera::target_depth_format>, whole(0, 1000),
     "Output Texture Depth Stencil Format"},
    {"m_TargetTexture.path", at<&Camera::target_path>, any_text},
});

inline constexpr auto volume = std::to_array<Setting>({
    {"Bloom.intensity", at<&Volume::bloom_intensity>, intensity, "Bloom Intensity", "Bloom", "bloom"},
    {"Bloom.filter", at<&Volume::bloom_filter>, one_of(bloom_filters), "Bloom Filter", "Bloom",
     "bloom-filter", Version::Urp173},
    {"Bloom.downscale", at<&Volume::bloom_quarter>, one_of(bloom_downscales), "Bloom Downscale", "Bloom",
     "bloom-downscale"},
    {"Bloom.maxIterations", at<&Volume::bloom_iterations>, whole(2, 8, bloom_iterations),
     "Bloom Max Iterations", "Bloom", "bloom-iterations"},
    {"DepthOfField.mode", at<&Volume::depth_of_field>, one_of(focus_modes), "Depth Of Field Mode",
     "Depth Of Field", "depth-of-field"},
    {"MotionBlur.intensity", at<&Volume::motion_blur_intensity>, intensity, "Motion Blur Intensity",
     "Motion Blur", "motion-blur"},
    {"MotionBlur.mode", at<&Volume::motion_blur_objects>, one_of(blur_modes), "Motion Blur Mode",
     "Motion Blur"},
    {"PaniniProjection.distance", at<&Volume::panini_distance>, intensity, "Panini Projection Distance",
     "Panini Projection", "panini"},
    {"ScreenSpaceLensFlare.intensity", at<&Volume::flare_intensity>, intensity,
     "Screen Space Lens Flare Intensity", "Screen Space Lens Flare", "screen-space-lens-flare"},
    {"ScreenSpaceLensFlare.streaksIntensity", at<&Volume::flare_streaks>, number(0, 1e9),
     "Streaks Multiplier", "Screen Space Lens Flare"},
    {"ScreenSpaceLensFlare.bloomMip", at<&Volume::flare_bloom_mip>, whole(0, 5), "Bloom Mip Bias",
     "Screen Space Lens Flare"},
    {"ScreenSpaceLensFlare.resolution", at<&Volume::flare_divisor>, one_of(flare_sizes), "Streaks Resolution",
     "Screen Space Lens Flare"},
    {"ColorLookup.texture", at<&Volume::lookup_texture>, fact, "Lookup Texture", "Color Lookup"},
});

inline constexpr auto player = std::to_array<Setting>({
    {"m_ActiveColorSpace", at<&Player::linear>, one_of(color_spaces), "Color Space", "Other Settings"},
    {"preserveFramebufferAlpha", at<&Player::preserve_alpha>, tick, "Render Over Native UI",
     "Resolution and Presentation"},
});

inline constexpr auto scene = std::to_array<Setting>({
    {"main_light", at<&Scene::main_light>, fact, "Directional light"},
    {"main_light_shadows", at<&Scene::main_light_shadows>, one_of(shadow_types),
     "Directional light's Shadow Type"},
    {"shadow_casters", at<&Scene::shadow_casters>, fact, "Shadow casters in view"},
    {"skybox", at<&Scene::skybox>, fact, "Skybox Material"},
    {"shadowed_spot_lights", at<&Scene::shadowed_spot_lights>, whole(0, 1e6), "Spot lights with shadows"},
    {"shadowed_point_lights", at<&Scene::shadowed_point_lights>, whole(0, 1e6), "Point lights with shadows"},
    {"mixed_lights", at<&Scene::mixed_lights>, fact, "Mixed lights with a shadow mask"},
    {"lens_flares", at<&Scene::lens_flares>, whole(0, 1e6), "Lens Flare (SRP) components"},
    {"rendering_layers", at<&Scene::rendering_layers>, whole(1, 32), "Rendering layers"},
    {"sorting_layers", at<&Scene::sorting_layers>, whole(1, 1024), "Sorting layers"},
});

inline constexpr auto light_2d = std::to_array<Setting>({
    {"m_BlendStyleIndex", at<&Light2D::blend_style>, whole(0, 3), "Blend Style", "Blending"},
    {"m_NormalMapQuality", at<&Light2D::normal_map_quality>, one_of(normal_qualities), "Normal Maps Quality",
     "Normal Maps"},
    {"m_LightVolumeEnabled", at<&Light2D::volumetric>, tick, "Volumetric"},
    {"m_LightVolumeIntensity", at<&Light2D::volume_intensity>, number(0, 1e9), "Volumetric Intensity"},
    {"m_ApplyToSortingLayers", {get_light_layers, set_light_layers}, {Type::Layers}, "Target Sorting Layers"},
});

inline constexpr auto xr = std::to_array<Setting>({
    {"multiview", at<&Xr::multiview>, tick, "Multiview", "", "multiview"},
    {"foveated", at<&Xr::foveated>, tick, "Foveated Rendering"},
    {"occlusion_mesh", at<&Xr::occlusion_mesh>, fact, "Occlusion mesh"},
});

inline constexpr auto device = std::to_array<Setting>({
    {"supportsMultisampledBackBuffer", at<&EngineAnswers::msaa_backbuffer>, fact, "Multisampled screen"},
    {"supportsMultisampleAutoResolve", at<&EngineAnswers::auto_resolve>, fact, "Automatic MSAA resolve"},
    {"supportsMultisampleResolveDepth", at<&EngineAnswers::depth_resolve>, fact, "Depth resolve"},
    {"supportsMultisampleResolveStencil", at<&EngineAnswers::stencil_resolve>, fact, "Stencil resolve"},
    {"supportsMultisampledShaderResolve", at<&EngineAnswers::shader_resolve>, fact, "Shader resolve"},
    {"supportsBackbufferInMultipleRenderTargets", at<&EngineAnswers::backbuffer_with_textures>, fact,
     "Screen attached beside textures"},
    {"maxMSAA", at<&EngineAnswers::max_samples>, one_of(sample_counts), "Highest MSAA"},
});

}  // namespace tilecost::urp::rows
