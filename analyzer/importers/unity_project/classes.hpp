#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <string_view>

namespace tilecost::unity {

/// The number in a document's header, `--- !u!20 &1`.
enum class ClassId : std::int32_t {
    GameObject = 1,
    Transform = 4,
    Camera = 20,

    RenderSettings = 104,
    Light = 108,
    MonoBehaviour = 114,
    LightmapSettings = 157,
    ReflectionProbe = 215,
    RectTransform = 224,
    PrefabInstance = 1001,
};

enum class ScriptRole : std::uint8_t { PipelineAsset, Renderer, Component, Feature, VolumeOverride, Other };

struct KnownScript {
    std::string_view name;
    ScriptRole role;
    std::string_view guid;
};

/// These scripts are in packages, whose files a repository does not hold.
inline constexpr std::array known_scripts = std::to_array<KnownScript>({
    {"UniversalRenderPipelineAsset", ScriptRole::PipelineAsset, "bf2edee5c58d82540a51f03df9d42094"},
    {"HDRenderPipelineAsset", ScriptRole::PipelineAsset, "0cf1dab834d4ec34195b920ea7bbf9ec"},
    {"UniversalRendererData", ScriptRole::Renderer, "de640fe3d0db1804a85f9fc8f5cadab6"},
    {"UniversalRendererData", ScriptRole::Renderer, "f971995892640ec4f807ef396269e91e"},
    {"Renderer2DData", ScriptRole::Renderer, "11145981673336645838492a2d98e247"},
    {"UniversalAdditionalCameraData", ScriptRole::Component, "a79441f348de89743a2939f4d699eac1"},
    {"UniversalAdditionalLightData", ScriptRole::Component, "474bcb49853aa07438625e644c072ee6"},
    {"Light2D", ScriptRole::Component, "073797afb82c5a1438f328866b10b3f0"},
    {"PixelPerfectCamera", ScriptRole::Component, "c88f5cead0c0b2a4eb05b5900433f8d1"},
    {"LensFlareComponentSRP", ScriptRole::Component, "cc4d76f733087744991913c9d19d5274"},
    {"Volume", ScriptRole::Component, "172515602e62fb746b5d573b38a5fe58"},
    {"ScreenSpaceAmbientOcclusion", ScriptRole::Feature, "f62c9c65cf3354c93be831c8bc075510"},
    {"ScreenSpaceShadows", ScriptRole::Feature, "e32e72b6a3f58a24c9033e2b9275eea0"},
    {"DecalRendererFeature", ScriptRole::Feature, "a1614fc811f8f184697d9bee70ab9fe5"},
    {"RenderObjects", ScriptRole::Feature, "6b3d386ba5cd94485973aee1479b272e"},
    {"FullScreenPassRendererFeature", ScriptRole::Feature, "b00045f12942b46c698459096c89274e"},
    {"FullScreenPassRendererFeature", ScriptRole::Feature, "6d613f08f173d4dd895bb07b3230baa9"},
    {"OnTilePostProcessFeature", ScriptRole::Feature, "e2fb6109d22997344ab15423c6b63b45"},
    {"Bloom", ScriptRole::VolumeOverride, "0b2db86121404754db890f4c8dfe81b2"},
    {"ChromaticAberration", ScriptRole::VolumeOverride, "81180773991d8724ab7f2d216912b564"},
    {"ColorAdjustments", ScriptRole::VolumeOverride, "66f335fb1ffd8684294ad653bf1c7564"},
    {"ColorLookup", ScriptRole::VolumeOverride, "e021b4c809a781e468c2988c016ebbea"},
    {"DepthOfField", ScriptRole::VolumeOverride, "c01700fd266d6914ababb731e09af2eb"},
    {"FilmGrain", ScriptRole::VolumeOverride, "29fa0085f50d5e54f8144f766051a691"},
    {"LensDistortion", ScriptRole::VolumeOverride, "c5e1dc532bcb41949b58bc4f2abfbb7e"},
    {"MotionBlur", ScriptRole::VolumeOverride, "ccf1aba9553839d41ae37dd52e9ebcce"},
    {"PaniniProjection", ScriptRole::VolumeOverride, "fb60a22f311433c4c962b888d1393f88"},
    {"ScreenSpaceLensFlare", ScriptRole::VolumeOverride, "06437c1ff663d574d9447842ba0a72e4"},
    {"Tonemapping", ScriptRole::VolumeOverride, "97c23e3b12dc18c42a140437e53d3951"},
    {"Vignette", ScriptRole::VolumeOverride, "899c54efeace73346a0a16faa3afe726"},
    {"ChannelMixer", ScriptRole::VolumeOverride, "cdfbdbb87d3286943a057f7791b43141"},
    {"ColorCurves", ScriptRole::VolumeOverride, "3eb4b772797da9440885e8bd939e9560"},
    {"LiftGammaGain", ScriptRole::VolumeOverride, "5485954d14dfb9a4c8ead8edb0ded5b1"},
    {"ShadowsMidtonesHighlights", ScriptRole::VolumeOverride, "558a8e2b6826cf840aae193990ba9f2e"},
    {"SplitToning", ScriptRole::VolumeOverride, "70afe9e12c7a7ed47911bb608a23a8ff"},
    {"WhiteBalance", ScriptRole::VolumeOverride, "221518ef91623a7438a71fef23660601"},
    {"ProbeVolumesOptions", ScriptRole::VolumeOverride, "6bd486065ce11414fa40e631affc4900"},
    {"ARBackgroundRendererFeature", ScriptRole::Other, "0ae4d376c05df421b98c5b39b25b0d29"},
});

inline constexpr KnownScript unknown_script{"", ScriptRole::Other, ""};

inline const KnownScript& script_with_guid(std::string_view guid) {
    const auto found = std::ranges::find(known_scripts, guid, &KnownScript::guid);
    return found == known_scripts.end() ? unknown_script : *found;
}

/// The URP package's own assets.
inline constexpr std::string_view stock_renderer_guid = "ba6e69114eba6af4585b7b850051b2d9";
inline constexpr std::string_view stock_profile_guid = "eda47df5b85f4f249abf7abd73db2cb2";
inline constexpr std::string_view stock_post_process_guid = "41439944d30ece34e96484bdb6645b55";

inline constexpr std::int64_t main_object_id = 11'400'000;

}  // namespace tilecost::unity
