#include <algorithm>
#include <array>
#include <functional>

#include "model/urp/build_frame.hpp"
#include "model/urp/builder/renderer_features.hpp"
#include "model/urp/costs/shares.hpp"
#include "model/urp/feature_names.hpp"
#include "model/urp/setting_objects.hpp"

namespace tilecost::urp {
namespace {

/// Wherever a setting has this key, it turns a feature off by taking the value `off`.
struct OffSwitch {
    std::string_view feature;
    std::string_view key;
    double off = 0;
    std::optional<double> on;  ///< the one value that is this feature, where the setting picks among several
};

constexpr auto off_switches = std::to_array<OffSwitch>({
    {feature::intermediate, "m_IntermediateTextureMode"},
    {feature::hdr, "m_SupportsHDR"},
    {feature::msaa, "m_MSAA", 1},
    {feature::render_scale, "m_RenderScale", 1},
    {feature::upscaling, "m_UpscalingFilter", 1},
    {feature::main_shadows, "m_MainLightShadowsSupported"},
    {feature::additional_shadows, "m_AdditionalLightShadowsSupported"},
    {feature::depth_texture, "m_RequireDepthTexture"},
    {feature::depth_texture, "m_RequiresDepthTextureOption", 0, 1},
    {feature::depth_priming, "m_DepthPrimingMode"},
    {feature::opaque_texture, "m_RequireOpaqueTexture"},
    {feature::opaque_texture, "m_RequiresOpaqueTextureOption", 0, 1},
    {feature::deferred, "m_RenderingMode", 0, 1},
    {feature::deferred, "m_RenderingMode", 2, 3},
    {feature::cross_fade, "m_LODCrossFadeDitheringType", 1, 2},
    {feature::post_processing, "m_RenderPostProcessing"},
    {feature::stop_nans, "m_StopNaN"},
    {feature::depth_of_field, "DepthOfField.mode"},
    {feature::motion_blur, "MotionBlur.intensity"},
    {feature::panini, "PaniniProjection.distance"},
    {feature::bloom, "Bloom.intensity"},
    {feature::screen_space_flare, "ScreenSpaceLensFlare.intensity"},
    {feature::lens_flares, "m_SupportDataDrivenLensFlare"},
    {feature::fxaa, "m_Antialiasing", 0, 1},
    {feature::smaa, "m_Antialiasing", 0, 2},
    {feature::taa, "m_Antialiasing", 0, 3},
    {feature::viewport, "m_NormalizedViewPortRect.x"},
    {feature::viewport, "m_NormalizedViewPortRect.y"},
    {feature::viewport, "m_NormalizedViewPortRect.width", 1},
    {feature::viewport, "m_NormalizedViewPortRect.height", 1},
    {feature::normal_maps_2d, "m_NormalMapQuality", 2},
    {feature::sorting_layer_texture, "m_UseCameraSortingLayersTexture"},
});

/// The feature that this value keeps on, with the value that turns it off.
std::optional<std::pair<std::string_view, double>> switch_of(const Settings& settings, const Entry& entry) {
    const auto* now = std::get_if<double>(&entry.value);
    if (now == nullptr) return std::nullopt;
    const std::string_view key = entry.setting->key;
    if (key == "m_Active" && *now != 0) {
        const auto& feature =
            *static_cast<const RendererFeature*>(find_object(settings, entry.path)->object.address);
        if (feature.type != FeatureType::OnTilePost) return {{cost_name(feature), 0}};
    }
    if (key == "m_Enabled" && *now != 0 && entry.path.starts_with("other_cameras.") &&
        entry.path.ends_with(".camera.m_Enabled"))
        return {{feature::other_cameras, 0}};
    for (const OffSwitch& row : off_switches) {
        if (row.key == key && (row.on ? *now == *row.on : *now != row.off)) return {{row.feature, row.off}};
    }
    return std::nullopt;
}

/// Absent if URP would fail on these settings.
std::optional<Bytes> saving_of_trial(const Settings& trial, const Frame& like, Bytes total) {
    try {
        Frame frame = build_frame(trial);
        frame.compiler = like.compiler;
        frame.platform = like.platform;
        return total - price_shipped(frame).bill.totals.total_bytes;
    } catch (const InputError&) {
        return std::nullopt;
    }
}

}  // namespace

std::vector<FeatureCost> cost_by_feature(const Settings& settings, const Frame& frame, const Bill& bill) {
    std::vector<FeatureCost> costs = feature_shares(frame, bill, settings.volume);
    const auto cost_of = [&](std::string_view name) -> FeatureCost& {
        const auto found = std::ranges::find(costs, name, &FeatureCost::name);
        return found != costs.end() ? *found : costs.emplace_back(FeatureCost{std::string(name)});
    };
    for (const Entry& entry : list_values(settings)) {
        if (const auto off = switch_of(settings, entry))
            cost_of(off->first).turned_off_by.push_back({entry.path, entry.setting, off->second});
    }
    for (FeatureCost& cost : costs) {
        if (cost.turned_off_by.empty()) continue;
        Settings trial = settings;
        for (const Entry& entry : cost.turned_off_by) set(trial, entry.path, entry.value);
        cost.saving_bytes = saving_of_trial(trial, frame, bill.totals.total_bytes);
    }
    // URP treats a camera as stacked while its list holds anything, so no value can stand for this.
    Settings unstacked = settings;
    unstacked.overlays.clear();
    for (OtherCamera& other : unstacked.other_cameras) other.overlays.clear();
    if (unstacked != settings)
        cost_of(feature::stacking).saving_bytes = saving_of_trial(unstacked, frame, bill.totals.total_bytes);

    std::erase_if(costs, [](const FeatureCost& cost) {
        return cost.bytes == 0 && cost.undeclared_bytes == 0 && cost.saving_bytes.value_or(0) == 0;
    });
    std::ranges::stable_sort(costs, std::greater{}, [](const FeatureCost& cost) {
        return std::pair{cost.bytes, cost.saving_bytes.value_or(0)};
    });
    return costs;
}

}  // namespace tilecost::urp
