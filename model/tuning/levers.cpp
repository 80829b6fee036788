#include "model/tuning/levers.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "model/base/names.hpp"

namespace tilecost::tuning {
namespace {

using urp::Entry;

double number_of(const Entry& entry) {
    const double* number = std::get_if<double>(&entry.value);
    return number != nullptr ? *number : 0;
}

bool is_row_of(const Ladder& ladder, const urp::Setting& setting) {
    return setting.section == ladder.section && setting.key == ladder.key;
}

/// Features share their keys, so a parent in the child's own section comes before any other.
const Ladder* parent_of(const Ladder& child) {
    const Ladder* parent = nullptr;
    for (const Ladder& ladder : ladders()) {
        if (ladder.key == child.parent && (parent == nullptr || ladder.section == child.section))
            parent = &ladder;
    }
    return parent;
}

/// What the files show of the picture, as far as a rank depends on it.
class PictureFacts {
  public:
    PictureFacts(const urp::SourcedSettings& source, const std::vector<Entry>& entries)
        : settings_(source.settings), grades_(source.has_other_effects || !source.unpriced.empty()) {
        for (const Entry& entry : entries) {
            const std::string_view key = entry.setting->key;
            if (number_of(entry) == 0) continue;
            if (key == "Tonemapping.mode" || key.starts_with("ColorAdjustments.") ||
                key == "ColorLookup.texture")
                grades_ = true;
            if (key == "Bloom.intensity" || key == "ScreenSpaceLensFlare.intensity") glows_ = true;
            if (key == "Vignette.intensity" || key == "FilmGrain.intensity" || key == "m_Dithering" ||
                key == "ChromaticAberration.intensity" || key == "LensDistortion.intensity")
                has_lens_effects_ = true;
            if (key == post_processing_key) has_post_ = true;
        }
    }

    [[nodiscard]] bool is_idle(Idle when) const {
        const urp::Scene& scene = settings_.scene;
        switch (when) {
            case Idle::Never: break;
            case Idle::WithoutEffects:
                return !grades_ && !has_lens_effects_ && scene.lens_flares == 0 &&
                       (settings_.asset.upscaling < urp::Upscaling::Fsr || is_idle(Idle::AtFullScale));
            case Idle::WithoutBrightness: return !has_post_ || (!grades_ && !glows_);
            case Idle::AtFullScale: return std::abs(settings_.asset.render_scale - 1) < 0.05;
            case Idle::NoMainCaster:
                return !scene.main_light || scene.main_light_shadows == 0 || !scene.shadow_casters;
            case Idle::NoOtherCaster:
                return scene.shadowed_spot_lights + scene.shadowed_point_lights == 0 || !scene.shadow_casters;
        }
        return false;
    }

  private:
    const urp::Settings& settings_;
    bool grades_ = false;
    bool glows_ = false;
    bool has_lens_effects_ = false;
    bool has_post_ = false;
};

std::vector<Step> steps_down(const Ladder& ladder, const Entry& now) {
    const double value = number_of(now);
    auto rung = std::ranges::find(ladder.rungs, value, &Rung::value);
    const bool is_amount = now.setting->values.type != urp::Type::Choice;
    if (rung == ladder.rungs.end() && is_amount) {
        // Between two rungs it counts as the upper one.
        rung = ladder.rungs.begin();
        while (rung + 1 != ladder.rungs.end() && rung[1].value >= value) ++rung;
    }
    if (rung == ladder.rungs.end()) return {};
    std::vector<Step> steps;
    for (auto lower = rung + 1; lower != ladder.rungs.end(); ++lower)
        steps.push_back({lower->value, lower->rank - rung->rank});
    return steps;
}

/// Where a value stands, or else where that of its parent does. Null if no file holds either.
const Place* home_of(const urp::SourcedSettings& source, const Ladder& ladder, const std::string& path) {
    if (const Place* own = source.place_of(path)) return own;
    return source.place_of(path.substr(0, path.size() - ladder.key.size()) + std::string(ladder.parent));
}

Lever* twin_among(std::vector<Lever>& levers, const urp::SourcedSettings& source, const Ladder& ladder,
                  const Entry& entry) {
    const Place* home = home_of(source, ladder, entry.path);
    // A camera from a prefab takes an override of its own, and a settings file may stand on one line.
    if (home == nullptr || ladder.section == urp::Section::Camera || home->file == source.file)
        return nullptr;
    for (Lever& lever : levers) {
        const Place* other = lever.ladder == &ladder ? home_of(source, ladder, lever.now.path) : nullptr;
        if (other != nullptr && other->file == home->file && other->position == home->position) return &lever;
    }
    return nullptr;
}

bool is_on(const Ladder& ladder, const std::vector<Lever>& levers) {
    return std::ranges::count(levers, &ladder, &Lever::ladder) > 0;
}

/// Turning post-processing off shows as much as turning off each effect that it carries.
void charge_for_children(std::vector<Lever>& levers) {
    int rank_of_effects = 0;
    for (const Lever& lever : levers) {
        if (lever.ladder->parent == post_processing_key) rank_of_effects += lever.steps.back().rank;
    }
    for (Lever& lever : levers) {
        if (lever.ladder->key == post_processing_key) lever.steps.back().rank += rank_of_effects;
    }
}

/// Two settings are on offer only now and then.
bool is_on_offer(const Ladder& ladder, const Entry& entry, const urp::SourcedSettings& source) {
    if (ladder.key == camera_hdr_key)
        return source.other_scene_needs_hdr && source.place_of(entry.path) != nullptr;
    return ladder.key != tile_only_key || (source.settings.version >= entry.setting->since &&
                                           urp::undescribed_features(source.settings).empty());
}

/// A camera's own switch for what the URP Asset's setting is about.
bool is_camera_side_of(const Ladder& ladder, const urp::Setting& setting) {
    return (ladder.key == camera_hdr_key && setting.key == "m_SupportsHDR") ||
           (ladder.key == "m_RequiresDepthTextureOption" && setting.key == "m_RequireDepthTexture") ||
           (ladder.key == "m_RequiresOpaqueTextureOption" && setting.key == "m_RequireOpaqueTexture");
}

const urp::Setting& kept_setting(const urp::Settings& settings, const std::string& name) {
    if (const urp::Setting* setting = urp::find_short_name(name)) return *setting;
    if (const auto entry = urp::get(settings, name)) return *entry->setting;
    std::vector<std::string_view> names;
    for (const urp::Setting& setting : urp::all_settings()) {
        if (!setting.short_name.empty()) names.push_back(setting.short_name);
    }
    throw InputError({}, fmt::format("--keep: there is no setting \"{}\".", name),
                     spelling_hint(name, names));
}

}  // namespace

std::vector<Lever> levers_of(const urp::SourcedSettings& source) {
    const std::vector<Entry> entries = urp::list_values(source.settings);
    const PictureFacts facts(source, entries);
    std::vector<Lever> levers;
    for (const Ladder& ladder : ladders()) {
        if (!ladder.parent.empty() && !is_on(*parent_of(ladder), levers)) continue;
        for (const Entry& entry : entries) {
            if (!is_row_of(ladder, *entry.setting) || !is_on_offer(ladder, entry, source)) continue;
            if (Lever* twin = twin_among(levers, source, ladder, entry)) {
                twin->twins.push_back(entry.path);
                continue;
            }
            std::vector<Step> steps = steps_down(ladder, entry);
            const bool is_used_elsewhere =
                ladder.idle == Idle::WithoutBrightness && source.other_scene_needs_hdr;
            if (!steps.empty() && facts.is_idle(ladder.idle) && !is_used_elsewhere)
                steps = {{steps.back().value, 0}};
            // At 1 the camera may need no texture of its own, which can save more than a smaller one.
            if (ladder.key == render_scale_key && number_of(entry) < 1) steps.insert(steps.begin(), {1, 0});
            if (!steps.empty()) levers.push_back({&ladder, entry, std::move(steps)});
        }
    }
    charge_for_children(levers);
    return levers;
}

bool needs_hdr(const urp::SourcedSettings& source) {
    return !PictureFacts(source, urp::list_values(source.settings)).is_idle(Idle::WithoutBrightness);
}

std::vector<Lever> without_kept(std::vector<Lever> levers, const urp::Settings& settings,
                                const std::vector<std::string>& names) {
    std::vector<const Ladder*> parents;
    std::vector<std::string> paths;
    for (const std::string& name : names) {
        const urp::Setting& setting = kept_setting(settings, name);
        const std::optional<Entry> one = urp::find_short_name(name) ? std::nullopt : urp::get(settings, name);
        for (const Lever& lever : levers) {
            const Ladder& ladder = *lever.ladder;
            const bool is_named = one ? lever.now.path == one->path : is_row_of(ladder, setting);
            if (!is_named && !is_camera_side_of(ladder, setting)) continue;
            paths.push_back(lever.now.path);
            for (const Ladder* child = &ladder; !child->parent.empty(); child = parents.back())
                parents.push_back(parent_of(*child));
        }
    }
    std::erase_if(levers, [&](const Lever& lever) {
        return std::ranges::count(paths, lever.now.path) > 0 || std::ranges::count(parents, lever.ladder) > 0;
    });
    return levers;
}

}  // namespace tilecost::tuning
