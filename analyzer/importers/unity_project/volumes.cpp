#include "analyzer/importers/unity_project/volumes.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <functional>
#include <string_view>

#include "model/base/decimal.hpp"
#include "model/urp/setting_paths.hpp"

namespace tilecost::unity {
namespace {

/// Colour grading costs the same whatever it does, so the table of settings lacks most of it. Advice must
/// still know of it, since turning post-processing off would take it away.
struct NeutralValue {
    std::string_view effect;
    std::string_view parameter;  ///< empty: any that no earlier row names
    /// A number is the first. Of a colour, the fourth is alpha, which is not used; of a trackball, its
    /// offset.
    std::array<double, 4> value;
};

constexpr std::array<double, 4> neutral_trackball = {1, 1, 1, 0};
constexpr std::array<double, 4> neutral_grey = {0.5, 0.5, 0.5};

constexpr auto neutral_values = std::to_array<NeutralValue>({
    {"ChannelMixer", "redOutRedIn", {100}},
    {"ChannelMixer", "greenOutGreenIn", {100}},
    {"ChannelMixer", "blueOutBlueIn", {100}},
    {"ChannelMixer", "", {0}},
    {"ColorAdjustments", "colorFilter", {1, 1, 1}},
    {"ColorAdjustments", "hueShift", {0}},
    {"LiftGammaGain", "", neutral_trackball},
    {"ShadowsMidtonesHighlights", "shadows", neutral_trackball},
    {"ShadowsMidtonesHighlights", "midtones", neutral_trackball},
    {"ShadowsMidtonesHighlights", "highlights", neutral_trackball},
    {"SplitToning", "shadows", neutral_grey},
    {"SplitToning", "highlights", neutral_grey},
    {"WhiteBalance", "", {0}},
});

bool is_overridden(const YamlNode& parameter) {
    return parameter["m_OverrideState"].text == "1";
}

bool stands_at(const YamlNode& number, double neutral) {
    return std::abs(parse_decimal(number.text).value_or(neutral) - neutral) < 1e-4;
}

bool is_neutral(const YamlNode& value, const std::array<double, 4>& neutral) {
    for (std::size_t i = 0; i < std::min(value.children.size(), neutral.size()); ++i) {
        if (value.children[i].key != "a" && !stands_at(value.children[i], neutral[i])) return false;
    }
    return stands_at(value, neutral.front());
}

/// "hueVsSat" and its kin start with no keys; the others as the diagonal.
bool is_neutral_curve(const YamlNode& parameter) {
    const std::vector<YamlNode>& keys = parameter.at_path("m_Value.m_Curve.m_Curve").children;
    if (parameter.key.find("Vs") != std::string::npos) return keys.empty();
    const auto is_corner = [](const YamlNode& key, double at) {
        return stands_at(key["time"], at) && stands_at(key["value"], at);
    };
    return keys.size() == 2 && is_corner(keys[0], 0) && is_corner(keys[1], 1);
}

/// Whether this override moves such a parameter off the value that changes nothing.
bool changes_colors(const ObjectFields& effect) {
    const std::string_view name = effect.script().name;
    return std::ranges::any_of(effect.node().children, [&](const YamlNode& parameter) {
        if (!is_overridden(parameter)) return false;
        if (name == "ColorCurves") return !is_neutral_curve(parameter);
        const auto row = std::ranges::find_if(neutral_values, [&](const NeutralValue& neutral) {
            return neutral.effect == name &&
                   (neutral.parameter.empty() || neutral.parameter == parameter.key);
        });
        return row != neutral_values.end() && !is_neutral(parameter["m_Value"], row->value);
    });
}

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
    bool replaces;  ///< what is below it, and does not blend with that
};

/// A change goes where the value is now. One that only the project's default profile gives, as it gives all,
/// goes to the last profile with that effect, where an artist would look for it.
Slot slot_in_layers(const urp::Setting& setting, const std::vector<LayerParameter>& found) {
    auto last = std::find_if(found.rbegin(), found.rend(), [&](const LayerParameter& at) {
        return at.replaces && at.parameter->value && !at.layer->is_project_default;
    });
    if (last == found.rend())
        last = std::find_if(found.rbegin(), found.rend(), std::mem_fn(&LayerParameter::replaces));
    Slot slot{.key = std::string(parameter_name(setting)), .is_volume_parameter = true};
    if (last == found.rend()) {
        slot.only_value = default_parameter(setting);
    } else {
        slot.holders.push_back(last->parameter->holder);
        if (!last->parameter->value) slot.unticked = last->parameter->place;
    }
    for (auto later = last.base(); later != found.end(); ++later) {
        if (later->parameter->value) slot.holders.push_back(later->parameter->holder);
    }
    return slot;
}

}  // namespace

const VolumeProfile* VolumeProfiles::follow(const ObjectLink& link) {
    // The package's own profile overrides nothing that costs.
    if (link.reference.guid == stock_profile_guid) return nullptr;
    const ObjectFields stored = assets_.follow(link);
    if (!stored) return nullptr;
    const ObjectKey key = stored.holder().key();
    if (const auto known = profiles_.find(key); known != profiles_.end()) return &known->second;

    VolumeProfile profile;
    for (const ObjectLink& item : stored.links("components")) {
        const ObjectFields effect = assets_.follow(item);
        if (!effect || effect.integer("active", 1) == 0) continue;
        profile.has_other_effect = profile.has_other_effect || changes_colors(effect);
        if (effect.script().role != ScriptRole::VolumeOverride) {
            profile.has_custom_override =
                profile.has_custom_override || std::ranges::any_of(effect.node().children, is_overridden);
            continue;
        }
        const auto holder = std::make_shared<const ObjectHome>(effect.holder());
        for (const urp::Setting& setting : urp::settings_of(urp::Section::Volume)) {
            if (setting.key.substr(0, setting.key.find('.')) != effect.script().name) continue;
            const std::string name(parameter_name(setting));
            const std::string value = name + ".m_Value";
            const bool counts = effect.integer(name + ".m_OverrideState", 0) != 0 &&
                                (setting.storage.get != nullptr || parse_decimal(effect.text(value)));
            profile.parameters.push_back(
                {&setting, counts ? effect.number(value) : std::nullopt, effect.place(value), holder});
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
                {&layer, &parameter, layer.weight >= 1 || switches_at_any_weight(*parameter.setting)});
        }
    }
    StoredValues values;
    for (std::size_t i = 0; i < settings.size(); ++i) {
        const urp::Setting& setting = settings[i];
        double value = default_parameter(setting);
        Place place;
        for (const LayerParameter& at : found[i]) {
            if (!at.parameter->value) continue;
            value = at.replaces ? *at.parameter->value
                                : value + (*at.parameter->value - value) * at.layer->weight;
            if (setting.values.type == urp::Type::Whole) value = std::trunc(value);
            place = at.parameter->place;
        }
        values.push_back({setting.key, value, std::move(place), slot_in_layers(setting, found[i])});
    }
    return values;
}

}  // namespace tilecost::unity
