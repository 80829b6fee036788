#pragma once

#include <string_view>

// What artists call the parts of URP. Reports, JSON and budgets use these names.
namespace tilecost::urp::feature {

inline constexpr std::string_view scene = "Scene";
inline constexpr std::string_view intermediate = "Intermediate Texture";
inline constexpr std::string_view hdr = "HDR";
inline constexpr std::string_view msaa = "MSAA";
inline constexpr std::string_view render_scale = "Render Scale";
inline constexpr std::string_view upscaling = "Upscaling";
inline constexpr std::string_view main_shadows = "Main light shadows";
inline constexpr std::string_view additional_shadows = "Additional light shadows";
inline constexpr std::string_view depth_texture = "Depth Texture";
inline constexpr std::string_view depth_priming = "Depth priming";
inline constexpr std::string_view normals = "Normals";
inline constexpr std::string_view motion_vectors = "Motion vectors";
inline constexpr std::string_view opaque_texture = "Opaque Texture";
inline constexpr std::string_view deferred = "Deferred";
inline constexpr std::string_view cross_fade = "LOD cross-fade";
inline constexpr std::string_view ssao = "SSAO";
inline constexpr std::string_view screen_space_shadows = "Screen Space Shadows";
inline constexpr std::string_view decals = "Decals";
inline constexpr std::string_view full_screen_pass = "Full Screen Pass";
inline constexpr std::string_view render_objects = "Render Objects";
inline constexpr std::string_view post_processing = "Post-processing";
inline constexpr std::string_view stop_nans = "Stop NaNs";
inline constexpr std::string_view depth_of_field = "Depth of Field";
inline constexpr std::string_view motion_blur = "Motion Blur";
inline constexpr std::string_view panini = "Panini Projection";
inline constexpr std::string_view bloom = "Bloom";
inline constexpr std::string_view screen_space_flare = "Screen Space Lens Flare";
inline constexpr std::string_view lens_flares = "Lens flares";
inline constexpr std::string_view smaa = "SMAA";
inline constexpr std::string_view taa = "TAA";
inline constexpr std::string_view fxaa = "FXAA";
inline constexpr std::string_view viewport = "Viewport";
inline constexpr std::string_view stacking = "Camera stacking";
inline constexpr std::string_view other_cameras = "Other cameras";
inline constexpr std::string_view overlay_ui = "Overlay UI";
inline constexpr std::string_view lights_2d = "2D lights";
inline constexpr std::string_view normal_maps_2d = "2D normal maps";
inline constexpr std::string_view sorting_layer_texture = "2D sorting layer texture";
/// Passes that are not URP's and name no feature.
inline constexpr std::string_view other_passes = "Other passes";

}  // namespace tilecost::urp::feature
