#include "analyzer/importers/unity_project/color_effects.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <string_view>

#include "model/base/decimal.hpp"

namespace tilecost::unity {
namespace {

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

}  // namespace

bool changes_colors(const Fields& effect) {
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

bool overrides_anything(const Fields& effect) {
    return std::ranges::any_of(effect.node().children, is_overridden);
}

}  // namespace tilecost::unity
