#pragma once

#include <algorithm>
#include <array>
#include <string>
#include <string_view>

// An object that is cut at a line's end is still YAML, and its later settings would pass for defaults.
namespace tilecost::unity {

struct ObjectEnding {
    /// An early key of one class, which shows that Unity wrote the object in full.
    std::string_view early_key;
    /// Keys that follow the settings that matter. Every version of Unity writes at least one.
    std::array<std::string_view, 4> late_keys;
};

inline constexpr auto object_endings = std::to_array<ObjectEnding>({
    // Any script's object, a prefab instance, the URP Asset, a renderer, a Camera, and its additional data.
    {"m_EditorHideFlags", {"m_Script"}},
    {"m_Modification", {"m_SourcePrefab", "m_ParentPrefab"}},
    {"k_AssetPreviousVersion",
     {"m_ColorGradingMode", "m_ColorGradingLutSize", "m_ShadowType", "m_VolumeProfile"}},
    {"m_SupportsTerrainHoles", {"m_ShadowType", "m_ShadowAtlasResolution", "m_VolumeProfile", "m_Textures"}},
    {"debugReplacementPS", {"m_AccurateGbufferNormals", "m_IntermediateTextureMode", "m_PostProcessData"}},
    {"m_projectionMatrixMode", {"m_OcclusionCulling", "m_StereoSeparation"}},
    {"m_VolumeFrameworkUpdateModeOption", {"m_RequiresColorTexture", "m_Version"}},
    // Project Settings: Quality, Graphics and Player.
    {"pixelLightCount", {"m_PerPlatformDefaultQuality"}},
    {"m_DeferredReflections", {"m_LightsUseLinearIntensity", "m_RenderPipelineGlobalSettingsMap"}},
    {"AndroidProfiler", {"m_BuildTargetGraphicsAPIs"}},
});

inline bool lacks_its_ending(std::string_view object) {
    const auto has = [&](std::string_view key) {
        return !key.empty() && object.find("  " + std::string(key) + ':') != std::string_view::npos;
    };
    return std::ranges::any_of(object_endings, [&](const ObjectEnding& ending) {
        return has(ending.early_key) && std::ranges::none_of(ending.late_keys, has);
    });
}

}  // namespace tilecost::unity
