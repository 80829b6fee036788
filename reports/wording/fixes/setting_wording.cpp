#include "reports/wording/fixes/setting_wording.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "reports/wording/phrases.hpp"

namespace tilecost::advice {
namespace {

constexpr std::string_view becomes_format = "It changes {textures} from {format} to {new_format}.";
constexpr std::string_view becomes_size = "It makes {texture} {new_size}.";
constexpr std::string_view softer_shadows =
    "Costs sharp shadow edges. A shorter shadow distance wins some back.";
constexpr std::string_view no_shadows = "Costs the real-time shadows of those lights.";

constexpr auto setting_phrases = std::to_array<SettingPhrases>({
    {"renderer.m_CopyDepthMode", "It moves {moves}.",
     "Right if no transparent or sky shader samples _CameraDepthTexture, as soft particles and water edges "
     "do, and no Renderer Feature needs it earlier."},
    {"asset.m_RequireDepthTexture",
     "No camera may override it, and no Renderer Feature may ask for the Depth input.",
     "Right if no shader or effect samples _CameraDepthTexture, as soft particles, water edges and the Scene "
     "Depth node do."},
    {"asset.m_RequireOpaqueTexture",
     "No camera may override it, and no Renderer Feature may ask for the Color input.",
     "Right if no shader or effect samples _CameraOpaqueTexture, as refraction, distortion and the Scene "
     "Color node do."},
    {"asset.m_MainLightShadowsSupported", "", "", no_shadows},
    {"asset.m_AdditionalLightShadowsSupported", "", "", no_shadows},
    {"renderer.m_IntermediateTextureMode",
     "{pass} goes once nothing else needs it, such as a Renderer Feature.",
     "Right if no Renderer Feature reads the camera's colour without asking for the Color input."},
    {"asset.m_HDRColorBufferPrecision", becomes_format},
    {"renderer.m_DepthAttachmentFormat", becomes_format},
    {"renderer.m_DepthTextureFormat", becomes_format},
    {"asset.m_MainLightShadowmapResolution", becomes_size, "", softer_shadows},
    {"asset.m_AdditionalLightsShadowmapResolution", becomes_size, "", softer_shadows},
    {"asset.m_OpaqueDownsampling", becomes_size, "", "Costs sharpness in refraction and distortion."},
    {"volume.Bloom.downscale", "It halves each side of every bloom texture.", "",
     "Costs fine detail in the glow, and small highlights may flicker."},
    {"feature.m_Settings.Downsample", becomes_size, "", "Costs fine detail in the ambient occlusion."},
    {"asset.m_RenderScale", "It makes the scene {new_size}, and its effects follow; the UI stays sharp."},
});

std::string setting_command(const SettingEdit& setting) {
    // A mode is a list to choose from, even where one choice is Off.
    if (setting.new_value == "Off" && !setting.key.ends_with(".mode")) return "turn off " + setting.label;
    if (setting.new_value == "On") return "turn on " + setting.label;
    return fmt::format("set {} to {}", setting.label, setting.new_value);
}

}  // namespace

std::string settings_title(const std::vector<SettingEdit>& settings) {
    constexpr std::size_t most_named = 3;
    std::vector<std::string> commands;
    commands.reserve(settings.size());
    for (const SettingEdit& setting : settings) commands.push_back(setting_command(setting));
    return capitalized(listed(commands, most_named));
}

std::string settings_places(const std::vector<SettingEdit>& settings) {
    std::string text;
    for (const SettingEdit& setting : settings) {
        text += fmt::format("{}{}{}{}", text.empty() ? "" : " ", setting.place,
                            setting.place.empty() ? "" : " > ",
                            setting.field.empty() ? setting.label : setting.field);
        if (!setting.old_value.empty())
            text += fmt::format(": from {} to {}", setting.old_value, setting.new_value);
        if (!setting.file.empty())
            text += setting.line > 0 ? fmt::format(" ({}:{})", setting.file, setting.line)
                                     : fmt::format(" ({})", setting.file);
        text += '.';
    }
    return text;
}

SettingPhrases phrases_of(const SettingEdit& setting) {
    const auto found = std::ranges::find(setting_phrases, setting.key, &SettingPhrases::key);
    return found == setting_phrases.end() ? SettingPhrases{} : *found;
}

}  // namespace tilecost::advice
