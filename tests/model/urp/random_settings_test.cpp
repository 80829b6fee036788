#include <gtest/gtest.h>

#include <random>

#include "model/base/names.hpp"
#include "model/frame/validate.hpp"
#include "model/urp/build_frame.hpp"
#include "model/urp/feature_costs.hpp"
#include "model/urp/value_words.hpp"
#include "reports/stored/settings_json.hpp"

namespace tilecost::urp {
namespace {

Settings random_settings(std::mt19937& random) {
    const auto below = [&](std::size_t count) { return static_cast<std::uint32_t>(random() % count); };
    Settings settings;
    settings.resolution = {64 + below(3000), 64 + below(2000)};
    if (below(5) == 0) settings.renderer.type = RendererType::TwoD;
    const auto stock = enum_names(FeatureType{});
    for (std::size_t type = 0; type < stock.size(); ++type) {
        if (below(4) == 0) settings.renderer.features.push_back({.type = static_cast<FeatureType>(type)});
    }
    settings.overlays.resize(below(4) / 3);
    settings.other_cameras.resize(below(4) / 2);
    for (OtherCamera& other : settings.other_cameras) other.camera.target_width = 300 * below(2);
    settings.scene.sorting_layers = 1 + below(3);
    settings.scene.lights_2d.resize(below(3));
    settings.scene.shadowed_point_lights = below(3);
    settings.scene.lens_flares = below(5) / 4;
    for (const Entry& entry : list_values(settings)) {
        const std::vector<Value> values = values_to_try(*entry.setting, Version::Urp175);
        const bool changes =
            entry.setting->section == Section::Top || (entry.setting->is_adjustable() && below(3) == 0);
        if (changes) set(settings, entry.path, values[below(values.size())]);
    }
    return settings;
}

/// Another --gtest_random_seed gives other settings.
TEST(RandomSettings, GiveAFrameThatCompilesOrNameTheSettingThatFails) {
    std::mt19937 random(static_cast<std::uint32_t>(GTEST_FLAG_GET(random_seed)));
    int priced = 0;
    for (int i = 0; i < 300; ++i) {
        const Settings settings = random_settings(random);
        try {
            std::vector<Remark> remarks;
            const Frame frame = build_frame(settings, remarks);
            validate(frame);
            const Bill bill = price_shipped(frame).bill;
            Bytes sum = 0;
            for (const FeatureCost& cost : cost_by_feature(frame, bill)) sum += cost.bytes;
            ASSERT_EQ(sum, bill.totals.total_bytes);
            for (const Remark& remark : remarks) ASSERT_TRUE(get(settings, remark.path)) << remark.path;
            ++priced;
        } catch (const SettingsFail& failure) {
            ASSERT_TRUE(get(settings, failure.path)) << failure.path;
        } catch (const InputError& error) {
            ADD_FAILURE() << error.what() << '\n' << settings_file_text(settings);
        }
    }
    EXPECT_GT(priced, 250);
}

}  // namespace
}  // namespace tilecost::urp
