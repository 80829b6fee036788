#include <benchmark/benchmark.h>

#include "analyzer/importers/device/device_file.hpp"
#include "bench/generated_frames.hpp"
#include "model/device/calibration.hpp"

namespace tilecost::bench {
namespace {

void EstimateOnAdreno(benchmark::State& state) {
    const Frame frame = mixed_frame(static_cast<std::size_t>(state.range(0)));
    const PricedPlan priced = price_shipped(frame);
    const DeviceChoice choice{*find_built_in_device("adreno-650")};
    for ([[maybe_unused]] auto turn : state) benchmark::DoNotOptimize(estimate(frame, priced, choice));
    state.SetComplexityN(state.range(0));
}
BENCHMARK(EstimateOnAdreno)
    ->RangeMultiplier(10)
    ->Range(100, 100'000)
    ->Unit(benchmark::kMicrosecond)
    ->Complexity();

/// Five captures a scene, each with both counters.
void CalibrateCaptures(benchmark::State& state) {
    CalibrationInput input;
    for (Bytes capture = 0; capture < state.range(0); ++capture) {
        const Bytes compressible = (1 + capture % 5) << 23;
        const Bytes other = (capture % 3) << 23;
        for (const Direction direction : {Direction::Read, Direction::Write}) {
            input.readings.push_back({static_cast<std::size_t>(capture), "frame", std::to_string(capture / 5),
                                      direction, (1 << 22) + compressible / 2 + other, compressible, other});
        }
    }
    const Device device = *find_built_in_device("mali-g76");
    for ([[maybe_unused]] auto turn : state) benchmark::DoNotOptimize(calibrate(input, device));
}
BENCHMARK(CalibrateCaptures)->Arg(10)->Arg(max_calibration_captures)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace tilecost::bench
