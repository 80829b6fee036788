#include "reports/wording/fixes/fix_wording.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <string>
#include <string_view>
#include <vector>

#include "model/advice/advice.hpp"
#include "model/advice/kinds/kind_info.hpp"
#include "model/advice/urp_fixes.hpp"
#include "model/base/names.hpp"
#include "reports/wording/fixes/change_phrases.hpp"
#include "reports/wording/phrases.hpp"

namespace tilecost {
namespace {

/// Phrases for `fill_blanks`, about a setting that was told from the frame alone.
struct SettingPhrases {
    std::string_view key;
    std::string_view effect;
    std::string_view to_check;  ///< empty: as for any pass
    std::string_view cost;      ///< likewise
};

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

/// "Turn off HDR and set Intermediate Texture to Auto"
std::string settings_title(const std::vector<SettingEdit>& settings) {
    constexpr std::size_t most_named = 3;
    return capitalized(listed(texts_from(settings, setting_command), most_named));
}

/// Sentences: where each field is, and where the source shows them, its value and line.
std::string settings_places(const std::vector<SettingEdit>& settings) {
    std::string text;
    for (const SettingEdit& setting : settings) {
        text += fmt::format("{}{}{}{}", text.empty() ? "" : " ", setting.place,
                            setting.place.empty() ? "" : " > ",
                            setting.field.empty() ? setting.label : setting.field);
        if (!setting.old_value.empty())
            text += fmt::format(": from {} to {}", setting.old_value, setting.new_value);
        if (!setting.file.empty()) text += " (" + file_and_line(setting.file, setting.line) + ")";
        text += '.';
    }
    return text;
}

SettingPhrases phrases_of_setting(const SettingEdit& setting) {
    const auto found = std::ranges::find(setting_phrases, setting.key, &SettingPhrases::key);
    return found == setting_phrases.end() ? SettingPhrases{} : *found;
}

/// Why the capture does not prove a fix that another capture would.
std::string unknown_reader_text(const Frame& frame, const advice::Change& change) {
    if (change.safety != Safety::Check) return "";
    if (frame.reads_unknown) return " The capture does not show every read.";
    if (change.resources.empty() || change.first_edit<advice::edits::Join>() != nullptr) return "";
    const std::optional<OutsideReader> reader = frame.resources[change.resources.front()].outside_reader;
    if (reader == OutsideReader::MaybeCompositor)
        return " A headset's compositor may read it, as it does depth for reprojection.";
    if (reader != OutsideReader::MaybeLaterFrame) return "";
    return provenance_of(frame).api == Api::Gles
               ? " A later frame may read it, or glReadPixels, which a capture does not show."
               : " A later frame may read it, as history.";
}

/// Where the calls are in an OpenGL capture, and whether the fix rests on a rule in which drivers differ.
std::string chunks_text(const Frame& frame, const advice::Change& change) {
    using advice::Method;
    const Pass& pass = frame.passes[change.passes.front()];
    if (!pass.details->chunks || change.safety == Safety::TradeOff) return "";
    const Chunks& at = *pass.details->chunks;
    const bool drivers_differ =
        change.method == Method::Reorder || change.method == Method::ClearStencilToo ||
        change.method == Method::ClearOnLoad || change.method == Method::DropStencilStore;
    return (at.first == at.last ? fmt::format(" See chunk {}.", at.first)
                                : fmt::format(" See chunks {} to {}.", at.first, at.last)) +
           (drivers_differ ? " Drivers differ here." : "");
}

std::string_view how_phrase(const advice::Phrases& phrases, Api api) {
    if (api == Api::Gles && !phrases.in_gles.empty()) return phrases.in_gles;
    return api != Api::RenderGraph && !phrases.in_vulkan.empty() ? phrases.in_vulkan : phrases.in_unity;
}

FixWords change_words(const Frame& frame, const advice::Change& change,
                      const std::vector<SettingEdit>& settings, FixGroup group) {
    const advice::Phrases& phrases = advice::phrases_of(change.method);
    const auto filled = [&](std::string_view phrase) { return advice::fill_blanks(phrase, frame, change); };
    std::array conditions{phrases.why_safe, phrases.to_check, phrases.cost};
    if (!settings.empty()) {
        const SettingPhrases own = phrases_of_setting(settings.back());
        if (!own.to_check.empty()) conditions[1] = own.to_check;
        if (!own.cost.empty()) conditions[2] = own.cost;
        return {settings_title(settings),
                settings_places(settings) + (own.effect.empty() ? "" : " " + filled(own.effect)),
                filled(conditions.at(index_of(change.safety)))};
    }
    std::string how = filled(how_phrase(phrases, provenance_of(frame).api));
    if (group == FixGroup::Package) how += " This means editing the URP package.";
    const std::string& source = frame.passes[change.passes.front()].source;
    if (!source.empty()) how += fmt::format(" See {}.", source);
    how += chunks_text(frame, change);
    return {filled(phrases.title), how,
            filled(conditions.at(index_of(change.safety))) + unknown_reader_text(frame, change)};
}

FixWords whole_kind_words(const Frame& frame, const Fix& fix) {
    constexpr std::size_t most_titles = 4;
    FixWords words{fmt::format("{} fixes that {}",
                               fix.changes.size() == 2 ? "Both" : fmt::format("All {}", fix.changes.size()),
                               advice::info_of(fix.kind).topic)};
    const advice::UrpFixes urp(frame);
    const std::size_t shown = std::min(fix.changes.size(), most_titles);
    for (std::size_t i = 0; i < shown; ++i) {
        words.how += (i == 0 ? "" : " ") +
                     change_words(frame, fix.changes[i], urp.settings_for(fix.changes[i]), fix.group).title +
                     ".";
    }
    if (shown < fix.changes.size()) words.how += fmt::format(" And {} more.", fix.changes.size() - shown);
    constexpr auto conditions = std::to_array<std::string_view>(
        {"Each is safe.", "Right if the condition of each holds; each is also listed alone.",
         "Has the cost of each; each is also listed alone."});
    words.condition = conditions.at(static_cast<std::size_t>(fix.safety));
    return words;
}

std::string own_lossless_text(const Advice& advice, Units units) {
    const Bytes safe = advice.own_combinations.front().saving_bytes;
    const Bytes avoidable = advice.own_avoidable_bytes();
    const std::string amount = fmt::format("{} a frame ({}) is avoidable", size_text(avoidable, units),
                                           percent_text(avoidable, advice.total_bytes));
    if (safe == avoidable) return amount + " by safe fixes.";
    if (safe == 0) return fmt::format("Up to {}, by fixes that each need a check.", amount);
    return fmt::format("Up to {}. Safe fixes alone save {}; the others each need a check.", amount,
                       size_text(safe, units));
}

std::string lossless_text(const Advice& advice, Units units) {
    const Bytes own = advice.own_avoidable_bytes();
    const Bytes all = advice.avoidable_bytes();
    // Shadows that no light casts leave a texture of one pixel, which is no headline.
    const bool has_own = own > 0 && (own >= advice.total_bytes / 1000 ||
                                     !advice.fixes[advice.own_combinations.back().fixes.front()].rebuilt);
    if (all <= own)
        return has_own ? own_lossless_text(advice, units)
                       : "No fix was found that saves bytes at no cost in quality.";
    const std::string amount =
        fmt::format("{} ({})", size_text(all, units), percent_text(all, advice.total_bytes));
    if (has_own)
        return fmt::format("{} Edits to Unity's package could raise that to {}.",
                           own_lossless_text(advice, units), amount);
    return fmt::format(
        "Settings and your own code save bytes only at a cost in quality. Up to {} is avoidable only by "
        "editing Unity's package.",
        amount);
}

std::string rebuilt_title(const Fix& fix) {
    if (fix.aim.empty()) return settings_title(fix.settings);
    std::string commands = settings_title(fix.settings);
    commands.replace(0, 1, ascii_lower(commands.substr(0, 1)));
    return fmt::format("{}: {}", fix.aim, commands);
}

}  // namespace

std::vector<std::string> fix_paragraphs(const Fix& fix, const FixWords& words) {
    if (fix.settings.size() < 2) return {words.how + " " + words.condition};
    std::vector<std::string> paragraphs;
    for (const SettingEdit& setting : fix.settings) {
        paragraphs.push_back(fmt::format("{}. {}{}{}", paragraphs.size() + 1, settings_places({setting}),
                                         setting.remark.empty() ? "" : " ", setting.remark));
    }
    if (fix.rebuilt) return paragraphs;
    const std::size_t effect = std::min(settings_places(fix.settings).size() + 1, words.how.size());
    paragraphs.push_back(words.how.substr(effect) + (effect < words.how.size() ? " " : "") + words.condition);
    return paragraphs;
}

FixWords fix_words(const Frame& frame, const Fix& fix) {
    if (fix.changes.empty()) return {rebuilt_title(fix), settings_places(fix.settings), fix.condition};
    return fix.is_whole_kind() ? whole_kind_words(frame, fix)
                               : change_words(frame, fix.changes.front(), fix.settings, fix.group);
}

std::string fix_text(const FixWords& words) {
    return fmt::format("{}. {} {}", words.title, words.how, words.condition);
}

std::string_view safety_text(Safety safety) {
    constexpr auto texts = std::to_array<std::string_view>({"safe", "check first", "trade-off"});
    return texts.at(static_cast<std::size_t>(safety));
}

std::string avoidable_text(const Advice& advice, Units units) {
    if (advice.cut_short && advice.candidates == 0)
        return "No fix was tried, because use_all_globals implies too many reads to prove one.";
    std::string text = lossless_text(advice, units);
    if (!advice.cut_short) return text;
    text += " The search was cut short, so there may be more: ";
    if (advice.candidates_tried == advice.candidates) return text + "not every combination was tried.";
    return text + fmt::format("it tried {} of {}.", advice.candidates_tried,
                              counted(advice.candidates, "candidate", "candidates"));
}

}  // namespace tilecost
