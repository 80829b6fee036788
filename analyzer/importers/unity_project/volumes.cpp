#include "analyzer/importers/unity_project/volumes.hpp"

#include <algorithm>
#include <cmath>

#include "analyzer/importers/unity_project/color_effects.hpp"
#include "model/base/decimal.hpp"
#include "model/urp/setting_paths.hpp"

namespace tilecost::unity {
namespace {

std::string_view parameter_name(const urp::Setting& setting) {
    return setting.key.substr(setting.key.find('.') + 1);
}

double default_parameter(const urp::Setting& setting) {
    static const urp::Settings defaults;
    if (const std::optional<urp::Entry> entry = urp::get(defaults, "volume." + std::string(setting.key))) {
        return std::get<double>(entry->value);
    }
    if (setting.key == "Bloom.threshold") return 0.9;
    return setting.key == "Bloom.scatter" ? 0.7 : 0;
}

/// Enums, tick boxes and textures do not blend.
bool switches_at_any_weight(const urp::Setting& setting) {
    if (setting.storage.get != nullptr) return setting.values.type < urp::Type::Whole;
    const std::string_view name = parameter_name(setting);
    return name == "mode" || name == "quality" || name.starts_with("highQuality") ||
           name.ends_with("Texture");
}

struct LayerParameter {
    const VolumeLayer* layer;
    const VolumeProfile::Parameter* parameter;
};

/// A change goes where the value is now. One that only the project's default profile gives, as it gives all,
/// goes to the last profile with that effect, where an artist would look for it.
Slot slot_in_layers(const urp::Setting& setting, const std::vector<LayerParameter>& found) {
    const auto decides = [&](const LayerParameter& at) {
        return at.layer->weight >= 1 || switches_at_any_weight(setting);
    };
    auto last = std::find_if(found.rbegin(), found.rend(), [&](const LayerParameter& at) {
        return decides(at) && at.parameter->value && !at.layer->is_project_default;
    });
    if (last == found.rend()) last = std::find_if(found.rbegin(), found.rend(), decides);
    Slot slot{.key = std::string(parameter_name(setting)), .is_volume_parameter = true};
    if (last == found.rend()) {
        slot.only_value = default_parameter(setting);
    } else {
        slot.holders.push_back(last->parameter->holder);
        if (!last->parameter->value)
            slot.unticked = {last->parameter->holder->file, last->parameter->spot.line};
    }
    for (auto later = last.base(); later != found.end(); ++later) {
        if (later->parameter->value) slot.holders.push_back(later->parameter->holder);
    }
    return slot;
}

}  // namespace

const VolumeProfile* VolumeProfiles::follow(const Link& link) {
    // The package's own profile overrides nothing that costs.
    if (link.reference.guid == stock_profile_guid) return nullptr;
    const Fields stored = assets_.follow(link);
    if (!stored) return nullptr;
    const std::pair key(stored.holder().file, stored.holder().id);
    if (const auto known = profiles_.find(key); known != profiles_.end()) return &known->second;

    VolumeProfile profile{stored.holder().file};
    for (const Link& item : stored.links("components")) {
        const Fields effect = assets_.follow(item);
        if (!effect || effect.integer("active", 1) == 0) continue;
        profile.has_other_effect = profile.has_other_effect || changes_colors(effect);
        if (effect.script().role != ScriptRole::VolumeOverride) {
            profile.has_custom_override = profile.has_custom_override || overrides_anything(effect);
            continue;
        }
        const auto holder = std::make_shared<const Holder>(effect.holder());
        for (const urp::Setting& setting : urp::settings_of(urp::Section::Volume)) {
            if (setting.key.substr(0, setting.key.find('.')) != effect.script().name) continue;
            const std::string name(parameter_name(setting));
            const std::string value = name + ".m_Value";
            const bool counts = effect.integer(name + ".m_OverrideState", 0) != 0 &&
                                (setting.storage.get != nullptr || parse_decimal(effect.text(value)));
            profile.parameters.push_back(
                {&setting, counts ? effect.number(value) : std::nullopt, effect.spot(value), holder});
        }
    }
    return &profiles_.emplace(key, std::move(profile)).first->second;
}

StoredValues blend_volumes(std::span<const VolumeLayer> layers) {
    const auto settings = urp::settings_of(urp::Section::Volume);
    std::vector<std::vector<LayerParameter>> found(settings.size());
    for (const VolumeLayer& layer : layers) {
        for (const VolumeProfile::Parameter& parameter : layer.profile->parameters) {
            found[static_cast<std::size_t>(parameter.setting - settings.data())].push_back(
                {&layer, &parameter});
        }
    }
    StoredValues values;
    for (std::size_t i = 0; i < settings.size(); ++i) {
        const urp::Setting& setting = settings[i];
        double value = default_parameter(setting);
        Spot spot;
        for (const LayerParameter& at : found[i]) {
            if (!at.parameter->value) continue;
            const bool replaces = at.layer->weight >= 1 || switches_at_any_weight(setting);
            value =
                replaces ? *at.parameter->value : value + (*at.parameter->value - value) * at.layer->weight;
            if (setting.values.type == urp::Type::Whole) value = std::trunc(value);
            spot = at.parameter->spot;
        }
        values.push_back({setting.key, value, std::move(spot), slot_in_layers(setting, found[i])});
    }
    return values;
}

}  // namespace tilecost::unity
