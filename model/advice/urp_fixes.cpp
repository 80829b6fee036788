#include "model/advice/urp_fixes.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <map>

#include "model/advice/kinds/kind_info.hpp"
#include "model/base/names.hpp"
#include "model/urp/feature_costs.hpp"
#include "model/urp/setting_table.hpp"
#include "model/urp/value_words.hpp"

namespace tilecost::advice {
namespace {

/// In lower case and without spaces.
std::string squeezed_name(std::string_view name) {
    std::string squeezed = ascii_lower(name);
    std::erase(squeezed, ' ');
    return squeezed;
}

/// `patterns` are globs for a `squeezed_name`, with spaces between.
bool matches_one_of(std::string_view patterns, std::string_view squeezed) {
    while (!patterns.empty()) {
        const std::string_view pattern = patterns.substr(0, patterns.find(' '));
        patterns.remove_prefix(std::min(pattern.size() + 1, patterns.size()));
        // Most fail at their first or last letter.
        if ((pattern.front() == '*' || squeezed.starts_with(pattern.front())) &&
            (pattern.back() == '*' || squeezed.ends_with(pattern.back())) && glob_matches(pattern, squeezed))
            return true;
    }
    return false;
}

bool has_urp_name(std::string_view patterns, std::string_view name) {
    return matches_one_of(patterns, squeezed_name(name));
}

constexpr std::string_view package_passes =
    "blitcolorfullscreen fullscreenpassrendererfeature renderobjects* "
    "initializeframe setupcameraproperties setupforwardlights setupdeferredlights "
    "setmotionvectorglobalmatrices "
    "setglobalrenderinglayerstexture setscreenspaceshadowkeywords preparecrossfadestencil "
    "updatecameraresolution "
    "setupupscaling setuppostfxpasses setup*postprocessing draw*shadowmap drawdepth*prepass drawdepthonly "
    "drawgbuffer "
    "renderdeferredlighting drawopaqueobjects drawopaquesforwardonly drawskybox drawtransparentobjects "
    "drawmotionvectors draw*/*overlay drawscreenspaceui* copycolor copycolorfullscreen downsamplecolor "
    "copydepth copydbufferdepth "
    "drawdbuffer drawdecal* blitssao blurssao* cleanupssao blitscreenspaceshadows blitcolorlut "
    "blitbloommipmaps* "
    "blitdepthoffield* depthoffield-* blitmotionblur motionblur blitpaniniprojection paniniprojection "
    "blitlensflare* lensflare*pass "
    "lensflarecomputeocclusion blitsmaa* smaa* stopnans blitfsrupscaling stp* temporalanti-aliasing* "
    "blit*postprocessing "
    "postprocessingfinal* ontilepostprocessing* blitfinaltobackbuffer *xrrendering drawxr* renderer2dpass "
    "normal2dpass "
    "light2d*pass copycamerasortinglayerpass setglobalproperties setlightblendtextures";

constexpr std::string_view package_textures =
    "_camera* backbuffer* _mainlightshadowmaptexture _additionallightsshadowmaptexture";

/// SSAO's last blur writes it at full size, whatever is set.
constexpr std::string_view ssao_result = "_ScreenSpaceOcclusionTexture";

struct UrpChange {
    const Frame& frame;
    const Change& change;
    const Resource* camera_color;  ///< null where the camera draws straight to the backbuffer

    [[nodiscard]] const Resource& texture() const { return frame.resources[change.resources.front()]; }
    [[nodiscard]] const Format& new_format() const { return *change.first_edit<edits::Describe>()->format; }
    [[nodiscard]] double width() const { return extent_of(frame, texture()).width; }

    /// Of the widest texture that it shrinks.
    [[nodiscard]] double new_width() const {
        const edits::Shrink& edit = *change.first_edit<edits::Shrink>();
        std::uint32_t widest = 0;
        for (const ResourceId id : edit.textures) {
            if (edit.textures.size() > 1 && frame.resources[id].name == ssao_result) continue;
            widest = std::max(widest, extent_of(frame, frame.resources[id]).width);
        }
        return static_cast<double>(widest) * edit.multiplier / edit.divisor;
    }

    /// How many times narrower than the camera's picture it becomes.
    [[nodiscard]] long new_divisor() const {
        return std::lround(
            (camera_color != nullptr ? extent_of(frame, *camera_color) : frame.resolution).width /
            new_width());
    }
};

/// As the setting stores it. Nothing where no value of the setting makes this change.
using NewValue = std::optional<double>;

NewValue value_if(bool possible, double value) {
    return possible ? NewValue(value) : std::nullopt;
}

NewValue zero(const UrpChange& /*of*/) {
    return 0;
}

NewValue after_transparents(const UrpChange& of) {
    const auto* move = of.change.first_edit<edits::Move>();
    return value_if(move->after && has_urp_name("drawtransparentobjects", of.frame.passes[move->anchor].name),
                    1);
}

/// A global alone is the setting only if the compiler then drops the pass with it.
NewValue texture_off(const UrpChange& of) {
    return value_if(
        of.change.method == Method::RemoveUnread ||
            (of.change.resources.size() == 1 && of.frame.passes[of.change.passes.front()].allow_culling),
        0);
}

/// A stack imports its target, and keeps it whatever is set.
NewValue intermediate_auto(const UrpChange& of) {
    return value_if(!of.texture().imported, 0);
}

NewValue hdr_off(const UrpChange& of) {
    return value_if(
        !of.texture().imported && of.texture().format->name.find("Float") != std::string_view::npos, 0);
}

NewValue hdr_32_bits(const UrpChange& of) {
    return value_if(of.camera_color != nullptr && of.camera_color->format == of.texture().format &&
                        of.new_format().block_bytes == 4,
                    0);
}

/// A copy of depth has a colour format, which no setting changes.
NewValue depth_format(const UrpChange& of) {
    return value_if(of.texture().format->is_depth(), of.new_format().unity_value);
}

NewValue shadow_resolution(const UrpChange& of) {
    constexpr std::array sizes{256.0, 512.0, 1024.0, 2048.0, 4096.0};
    return value_if(std::ranges::find(sizes, of.new_width()) != sizes.end(), of.new_width());
}

NewValue opaque_downsampling(const UrpChange& of) {
    constexpr double bilinear_2x = 1;
    constexpr double bilinear_4x = 3;
    return of.new_divisor() == 2 ? bilinear_2x : value_if(of.new_divisor() == 4, bilinear_4x);
}

NewValue on_at_half(const UrpChange& of) {
    return value_if(of.change.resources.size() > 1 && of.new_divisor() == 2, 1);
}

NewValue on_at_a_quarter(const UrpChange& of) {
    return value_if(of.new_divisor() == 4, 1);
}

NewValue render_scale(const UrpChange& of) {
    const edits::Shrink& edit = *of.change.first_edit<edits::Shrink>();
    const double scale =
        std::round(100 * of.width() / of.frame.resolution.width * edit.multiplier / edit.divisor) / 100;
    return value_if(scale >= 0.1, scale);
}

struct UrpRule {
    Method method;
    std::string_view passes;
    std::string_view textures;
    urp::Section section;
    std::string_view path;  ///< its object, a dot, and its key
    NewValue (*value)(const UrpChange&);
};

using urp::Section;

/// A change is every row that fits it.
constexpr auto urp_rules = std::to_array<UrpRule>({
    {Method::Reorder, "copydepth", "*", Section::UniversalRenderer, "renderer.m_CopyDepthMode",
     after_transparents},
    {Method::DelayDepthRead, "copydepth", "*", Section::UniversalRenderer, "renderer.m_CopyDepthMode",
     after_transparents},
    {Method::RemoveUnread, "*", "_cameradepthtexture", Section::Asset, "asset.m_RequireDepthTexture",
     texture_off},
    {Method::Unpublish, "*", "_cameradepthtexture", Section::Asset, "asset.m_RequireDepthTexture",
     texture_off},
    {Method::RemoveUnread, "*", "_cameraopaquetexture", Section::Asset, "asset.m_RequireOpaqueTexture",
     texture_off},
    {Method::Unpublish, "*", "_cameraopaquetexture", Section::Asset, "asset.m_RequireOpaqueTexture",
     texture_off},
    {Method::RemoveUnread, "*", "_mainlightshadowmaptexture", Section::Asset,
     "asset.m_MainLightShadowsSupported", zero},
    {Method::RemoveUnread, "*", "_additionallightsshadowmaptexture", Section::Asset,
     "asset.m_AdditionalLightShadowsSupported", zero},
    {Method::RemovePrepass, "drawdepth*prepass drawdepthonly", "*", Section::UniversalRenderer,
     "renderer.m_DepthPrimingMode", zero},
    {Method::DrawDirect, "blitfinaltobackbuffer", "*", Section::Asset, "asset.m_SupportsHDR", hdr_off},
    {Method::DrawDirect, "blitfinaltobackbuffer", "*", Section::UniversalRenderer,
     "renderer.m_IntermediateTextureMode", intermediate_auto},
    {Method::Narrow, "*", "_cameratargetattachment* *cameracolor* _cameraopaquetexture taaaccumulation*",
     Section::Asset, "asset.m_HDRColorBufferPrecision", hdr_32_bits},
    {Method::Narrow, "*", "_cameradepthattachment*", Section::UniversalRenderer,
     "renderer.m_DepthAttachmentFormat", depth_format},
    {Method::Narrow, "*", "_cameradepthtexture", Section::UniversalRenderer, "renderer.m_DepthTextureFormat",
     depth_format},
    {Method::Shrink, "*", "_mainlightshadowmaptexture", Section::Asset,
     "asset.m_MainLightShadowmapResolution", shadow_resolution},
    {Method::Shrink, "*", "_additionallightsshadowmaptexture", Section::Asset,
     "asset.m_AdditionalLightsShadowmapResolution", shadow_resolution},
    {Method::Shrink, "*", "_cameraopaquetexture", Section::Asset, "asset.m_OpaqueDownsampling",
     opaque_downsampling},
    {Method::Shrink, "*", "_bloommip*", Section::Volume, "volume.Bloom.downscale", on_at_a_quarter},
    {Method::Shrink, "*", "_ssao_* _screenspaceocclusiontexture", Section::Ssao,
     "feature.m_Settings.Downsample", on_at_half},
    {Method::ScaleScene, "*", "_cameratargetattachment*", Section::Asset, "asset.m_RenderScale",
     render_scale},
});

/// A rule's setting, and all of its edit but the value.
std::pair<const urp::Setting*, SettingEdit> field_of(const UrpRule& rule) {
    const std::span<const urp::Setting> rows = urp::settings_of(rule.section);
    const urp::Setting& setting =
        *std::ranges::find(rows, rule.path.substr(rule.path.find('.') + 1), &urp::Setting::key);
    const std::string place = urp::inspector_place(setting);
    return {&setting,
            {.key = std::string(rule.path),
             .label = std::string(urp::label_of(setting)),
             .place = place.substr(0, place.rfind(" > ")),
             .field = place.substr(place.rfind(" > ") + 3)}};
}

SettingEdit setting_edit(const UrpRule& rule, double value) {
    static const auto fields = [] {
        std::array<decltype(field_of(urp_rules.front())), urp_rules.size()> all;
        std::ranges::transform(urp_rules, all.begin(), field_of);
        return all;
    }();
    const auto& field = fields.at(static_cast<std::size_t>(&rule - urp_rules.data()));
    SettingEdit edit = field.second;
    edit.new_value = urp::value_words(*field.first, value);
    return edit;
}

/// What a setting does beyond, or short of, the change that stands for it. Returns whether its textures
/// change.
bool fit_to_setting(const Frame& frame, const SettingEdit& setting, Change& change) {
    // These two are plain copies that many projects turn on and never read.
    if (setting.key.starts_with("asset.m_Require")) {
        change.safety = Safety::Check;
        change.visibility = 0;
    }
    if (!setting.key.ends_with(".Downsample")) return false;
    const auto is_result = [&](ResourceId id) { return frame.resources[id].name == ssao_result; };
    std::erase_if(std::get<edits::Shrink>(change.edits.front()).textures, is_result);
    return std::erase_if(change.resources, is_result) > 0;
}

bool is_urp_pass(const Frame& frame, const Pass& pass) {
    // A Full Screen Pass has the name that its user gave it, but URP's copy of the picture gives it away.
    const auto is_fetched_color = [&](const Use& use) {
        return frame.resources[use.resource].name == "_CameraColorFullScreenPass";
    };
    return pass.source.find("com.unity.render-pipelines") != std::string::npos ||
           has_urp_name(package_passes, pass.name) || std::ranges::any_of(pass.textures, is_fetched_color) ||
           (!pass.feature->empty() && holds(urp::stock_feature_names(), std::string_view(*pass.feature)));
}

bool describes_a_texture(Method method) {
    constexpr std::array methods{Method::ClearImport,    Method::Discard,       Method::DiscardSamples,
                                 Method::SampleResolved, Method::RefillSamples, Method::Narrow,
                                 Method::Shrink,         Method::ScaleScene};
    return std::ranges::find(methods, method) != methods.end();
}

}  // namespace

UrpFixes::UrpFixes(const Frame& frame)
    : frame_(frame),
      is_urp_(provenance_of(frame).api == Api::RenderGraph &&
              std::ranges::any_of(frame.resources, [](const Resource& resource) {
                  return resource.name.starts_with("_Camera") ||
                         resource.name == "_MainLightShadowmapTexture" || resource.name == "Backbuffer color";
              })) {
    for (const Resource& resource : frame.resources) {
        if (camera_color_ == nullptr && resource.name.starts_with("_CameraTargetAttachment"))
            camera_color_ = &resource;
    }
}

std::vector<SettingEdit> UrpFixes::settings_for(const Change& change) const {
    std::vector<SettingEdit> settings;
    if (!is_urp_ || change.resources.empty()) return settings;
    const UrpChange of{frame_, change, camera_color_};
    const std::string texture = squeezed_name(of.texture().name);
    for (const UrpRule& rule : urp_rules) {
        if (rule.method != change.method || !matches_one_of(rule.textures, texture) ||
            (rule.passes != "*" && !has_urp_name(rule.passes, frame_.passes[change.passes.front()].name)))
            continue;
        if (const NewValue value = rule.value(of)) settings.push_back(setting_edit(rule, *value));
    }
    return settings;
}

FixGroup UrpFixes::code_group_of(const Change& change) const {
    // A stack is the scene's doing, whoever wrote its passes.
    if (!is_urp_ || change.method == Method::FoldCamera) return FixGroup::OwnCode;
    const bool is_package_pass =
        std::ranges::any_of(change.passes, [&](PassId id) { return is_urp_pass(frame_, frame_.passes[id]); });
    const bool is_package_texture =
        describes_a_texture(change.method) &&
        has_urp_name(package_textures, frame_.resources[change.resources.front()].name);
    return is_package_pass || is_package_texture ? FixGroup::Package : FixGroup::OwnCode;
}

std::vector<std::vector<SettingEdit>> UrpFixes::fit_to_settings(std::vector<Change>& changes) const {
    std::vector<std::vector<SettingEdit>> settings(changes.size());
    std::vector<std::size_t> firsts;  // of each setting and method; there are only so many
    std::map<std::size_t, Change> wholes;
    std::vector<std::size_t> narrowed;
    for (std::size_t i = 0; i < changes.size(); ++i) {
        Change& change = changes[i];
        settings[i] = settings_for(change);
        if (settings[i].empty()) continue;
        if (fit_to_setting(frame_, settings[i].front(), change)) narrowed.push_back(i);
        const auto first = std::ranges::find_if(firsts, [&](std::size_t other) {
            return changes[other].method == change.method && set_the_same(settings[other], settings[i]);
        });
        if (first == firsts.end()) {
            firsts.push_back(i);
        } else if (!holds(changes[*first].resources, change.resources.front())) {
            Change& whole = wholes.try_emplace(*first, changes[*first]).first->second;
            if (!holds(whole.resources, change.resources.front())) absorb(whole, change);
        }
    }
    // What is left of one camera's part may no longer be the setting by itself.
    for (const std::size_t i : narrowed) settings[i] = settings_for(changes[i]);
    for (auto& whole : wholes)
        settings.push_back(settings_for(changes.emplace_back(std::move(whole.second))));
    return settings;
}

bool set_the_same(std::span<const SettingEdit> first, std::span<const SettingEdit> second) {
    return std::ranges::equal(first, second, [](const SettingEdit& a, const SettingEdit& b) {
        return a.new_value == b.new_value && a.key == b.key;
    });
}

}  // namespace tilecost::advice
