#include "model/urp/setting_table.hpp"

#include <algorithm>
#include <array>
#include <vector>

#include "model/base/names.hpp"
#include "model/urp/setting_rows.hpp"

namespace tilecost::urp {
namespace {

struct SectionRows {
    std::string_view place;
    std::span<const Setting> rows;
    std::string_view inert_keys;  ///< with spaces between
};

/// In the order of Section. Inert keys are fields of Unity's that look as if they mattered and do not.
constexpr auto section_rows = std::to_array<SectionRows>({
    {"", rows::top},
    {"URP Asset", rows::asset,
     "k_AssetVersion m_DefaultRendererIndex m_SoftShadowsSupported m_SoftShadowQuality "
     "m_SupportsLightCookies "
     "m_StoreActionsOptimization m_FsrOverrideSharpness m_FsrSharpness m_ReflectionProbeBlending "
     "m_ReflectionProbeAtlas m_UseFastSRGBLinearConversion m_UseSRPBatcher m_AdditionalLightsCookieFormat "
     "m_AdditionalLightsCookieResolution m_AdditionalLightsShadowResolutionTierLow "
     "m_AdditionalLightsShadowResolutionTierMedium m_GPUResidentDrawerMode "
     "m_GPUResidentDrawerEnableOcclusionCullingInCameras"},
    {"Renderer", rows::renderer, "m_AssetVersion m_UseNativeRenderPass"},
    {"Universal Renderer", rows::universal_renderer,
     "m_ShadowTransparentReceive m_OpaqueLayerMask m_TransparentLayerMask m_PrepassLayerMask"},
    {"2D Renderer", rows::renderer_2d,
     "m_HDREmulationScale m_MaxLightRenderTextureCount m_MaxShadowRenderTextureCount"},
    {"Renderer Features", rows::feature},
    {"Renderer Features", rows::ssao, "m_Settings.AOMethod m_Settings.NormalSamples m_Settings.Samples"},
    {"Renderer Features", rows::screen_space_shadows},
    {"Renderer Features", rows::decal, "m_Settings.screenSpaceSettings.normalBlend"},
    {"Renderer Features", rows::full_screen_pass},
    {"Renderer Features", rows::render_objects, "settings.overrideDepthState settings.enableWrite"},
    {"Renderer Features", rows::on_tile_post},
    {"Renderer Features", rows::custom_feature, "custom"},
    {"Camera", rows::camera,
     "m_Dithering m_ForceIntoRT orthographic m_AllowHDROutput m_AntialiasingQuality m_CameraType "
     "m_CullingMask "
     "m_RendererIndex m_TargetDisplay m_TargetEye m_VolumeLayerMask m_TaaSettings.quality "
     "m_TaaSettings.m_Quality m_TaaSettings.contrastAdaptiveSharpening"},
    {"Render Texture", rows::target_texture, "m_TargetTexture.m_MipMap"},
    {"Volume", rows::volume,
     "Bloom.highQualityFiltering Bloom.dirtIntensity Bloom.dirtTexture Bloom.threshold Bloom.scatter "
     "DepthOfField.highQualitySampling MotionBlur.quality ColorLookup.contribution Tonemapping.mode "
     "Vignette.intensity FilmGrain.intensity ChromaticAberration.intensity LensDistortion.intensity "
     "ColorAdjustments.contrast ColorAdjustments.postExposure ColorAdjustments.saturation"},
    {"Project Settings > Player", rows::player,
     "allowHDRDisplaySupport androidBlitType defaultScreenOrientation disableDepthAndStencilBuffers "
     "framebufferDepthMemorylessMode hdrBitDepth m_Automatic m_InitManagerOnStart m_StereoRenderingPath "
     "metalFramebufferOnly resolutionScalingMode targetPixelDensity unsupportedMSAAFallback "
     "use32BitDisplayBuffer useHDRDisplay vulkanEnablePreTransform vulkanNumSwapchainBuffers"},
    {"Scene", rows::scene,
     "unshadowed_lights lens_flare_occlusion additional_light_cookies overlay_canvases camera_canvases "
     "world_canvases ui_documents"},
    {"Light 2D", rows::light_2d,
     "m_LightType m_LightVolumeIntensityEnabled m_ShadowIntensityEnabled m_ShadowsEnabled"},
    {"Project Settings > XR Plug-in Management", rows::xr},
    {"The engine's answers", rows::device,
     "graphicsUVStartsAtTop usesReversedZBuffer supportsMemorylessTextures supportsMultiview "
     "foveatedRenderingCaps supportsShadingRate maxTiledPixelStorageSize supportsMultisampledTextures "
     "supportsStoreAndResolveAction supportsComputeShaders supportsInstancing supportsShadows "
     "graphicsShaderLevel supportedRenderTargetCount requiresSrgbBlitToBackbuffer watermark"},
});
static_assert(section_rows.size() == index_of(Section::Device) + 1);

std::vector<Setting> joined_rows() {
    std::vector<Setting> table;
    for (std::size_t i = 0; i < section_rows.size(); ++i) {
        const std::size_t first = table.size();
        table.insert(table.end(), section_rows[i].rows.begin(), section_rows[i].rows.end());
        for (std::string_view keys = section_rows[i].inert_keys; !keys.empty();) {
            const std::string_view key = keys.substr(0, keys.find(' '));
            table.push_back({.key = key, .values = rows::number(-1e10, 1e10)});
            keys.remove_prefix(std::min(keys.size(), key.size() + 1));
        }
        for (std::size_t row = first; row < table.size(); ++row) table[row].section = static_cast<Section>(i);
    }
    return table;
}

struct LabelStart {
    std::string_view words;
    std::string_view heading;
};

/// A label has to be clear alone, so it may begin with words that the Inspector has as a heading, or lacks.
constexpr auto label_starts = std::to_array<LabelStart>({
    {"SSAO ", ""},
    {"Main Light ", "Main Light > "},
    {"Additional Lights ", "Additional Lights > "},
    {"Post-processing ", "Post-processing > "},
});

std::string field_under_group(const Setting& setting) {
    const std::string_view label = label_of(setting);
    if (setting.key == "m_LightRenderTextureScale") return "Render Scale";
    for (const LabelStart& start : label_starts) {
        if (label.starts_with(start.words))
            return std::string(start.heading).append(label.substr(start.words.size()));
    }
    const bool names_its_owner = setting.section == Section::Volume || setting.section == Section::Decal ||
                                 setting.section == Section::Camera;
    if (!names_its_owner || setting.group.empty()) return std::string(label);
    const std::string above =
        std::string(setting.section == Section::Camera ? "Camera" : setting.group) + ' ';
    return std::string(label.substr(label.starts_with(above) ? above.size() : 0));
}

}  // namespace

bool Setting::is_adjustable() const {
    const bool is_fact = section == Section::Top || section == Section::Renderer ||
                         section == Section::Feature || section == Section::Scene ||
                         section == Section::Device;
    return matters() && !is_fact && std::ranges::any_of(values.choices, &Choice::worth_trying);
}

std::span<const Setting> all_settings() {
    static const std::vector<Setting> table = joined_rows();
    return table;
}

std::span<const Setting> settings_of(Section section) {
    const auto all = all_settings();
    return {std::ranges::lower_bound(all, section, {}, &Setting::section),
            std::ranges::upper_bound(all, section, {}, &Setting::section)};
}

const Setting* find_short_name(std::string_view name) {
    std::string wanted = ascii_lower(name);
    std::ranges::replace(wanted, '_', '-');
    for (const Setting& setting : all_settings()) {
        if (!wanted.empty() && setting.short_name == wanted) return &setting;
    }
    return nullptr;
}

std::string inspector_place(const Setting& setting) {
    const std::string field = field_under_group(setting);
    std::string place;
    for (const std::string_view step :
         {section_rows[index_of(setting.section)].place, setting.group, std::string_view(field)}) {
        if (!step.empty()) place.append(place.empty() ? "" : " > ").append(step);
    }
    return place;
}

std::string_view label_of(const Setting& setting) {
    return setting.label.empty() ? setting.key : setting.label;
}

}  // namespace tilecost::urp
