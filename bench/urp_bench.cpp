#include <benchmark/benchmark.h>

#include "model/urp/build_frame.hpp"
#include "model/urp/feature_costs.hpp"

namespace tilecost::bench {
namespace {

/// Unity 6's template for phones, with the camera's Post Processing on.
urp::Settings mobile_template() {
    urp::Settings settings;
    settings.asset.render_scale = 0.8;
    settings.asset.main_shadow_resolution = 1024;
    settings.renderer.always_intermediate = false;
    settings.camera.post_processing = true;
    settings.volume.bloom_intensity = 0.25;
    return settings;
}

void SettingsToFrame(benchmark::State& state) {
    const urp::Settings settings = mobile_template();
    for ([[maybe_unused]] auto turn : state) benchmark::DoNotOptimize(urp::build_frame(settings));
}
BENCHMARK(SettingsToFrame)->Unit(benchmark::kMicrosecond);

void SettingsToBill(benchmark::State& state) {
    const urp::Settings settings = mobile_template();
    for ([[maybe_unused]] auto turn : state)
        benchmark::DoNotOptimize(price_shipped(urp::build_frame(settings)));
}
BENCHMARK(SettingsToBill)->Unit(benchmark::kMicrosecond);

/// With each feature's saving, which is a frame built and priced again.
void SettingsToFeatureCosts(benchmark::State& state) {
    const urp::Settings settings = mobile_template();
    const Frame frame = urp::build_frame(settings);
    const Bill bill = price_shipped(frame).bill;
    for ([[maybe_unused]] auto turn : state)
        benchmark::DoNotOptimize(urp::cost_by_feature(settings, frame, bill));
}
BENCHMARK(SettingsToFeatureCosts)->Unit(benchmark::kMicrosecond);

void CameraStackToBill(benchmark::State& state) {
    urp::Settings settings = mobile_template();
    settings.overlays.resize(static_cast<std::size_t>(state.range(0)));
    for ([[maybe_unused]] auto turn : state)
        benchmark::DoNotOptimize(price_shipped(urp::build_frame(settings)));
    state.SetComplexityN(state.range(0));
}
BENCHMARK(CameraStackToBill)->RangeMultiplier(4)->Range(4, 256)->Unit(benchmark::kMicrosecond)->Complexity();

}  // namespace
}  // namespace tilecost::bench
