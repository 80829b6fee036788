#include <benchmark/benchmark.h>

#include <algorithm>

#include "bench/generated_frames.hpp"
#include "model/review/diff/diff.hpp"
#include "model/review/sweep/sweep.hpp"
#include "model/review/tile_only/tile_only.hpp"

namespace tilecost {
namespace {

/// Compiles, prices and compares both frames.
void time_diff(benchmark::State& state, const Frame& was, const Frame& now) {
    for ([[maybe_unused]] const auto round : state)
        benchmark::DoNotOptimize(diff_frames(was, now).delta_bytes);
    state.SetComplexityN(state.range(0));
}

Frame with_a_split_every_100(const Frame& frame) {
    Frame edited = frame;
    edited.passes.rows.clear();
    for (const PassId pass : frame.passes.ids()) {
        if (index_of(pass) % 100 == 50)
            edited.passes.add({.name = "Split", .type = PassType::Compute, .allow_culling = false});
        edited.passes.add(frame.passes[pass]);
    }
    return edited;
}

void diff_scattered_insertions(benchmark::State& state) {
    const Frame was = bench::mixed_frame(static_cast<std::size_t>(state.range(0)));
    time_diff(state, was, with_a_split_every_100(was));
}

void diff_passes_of_one_name(benchmark::State& state) {
    Frame was = bench::one_render_pass_frame(static_cast<std::size_t>(state.range(0)));
    for (Pass& pass : was.passes) pass.name = "Draw";
    time_diff(state, was, with_a_split_every_100(was));
}

void diff_everything_renamed(benchmark::State& state) {
    const Frame was = bench::mixed_frame(static_cast<std::size_t>(state.range(0)));
    Frame now = was;
    for (Pass& pass : now.passes) pass.name.insert(0, "New ");
    for (Resource& resource : now.resources) resource.name.insert(0, "New ");
    time_diff(state, was, now);
}

void diff_everything_moved(benchmark::State& state) {
    const Frame was = bench::one_render_pass_frame(static_cast<std::size_t>(state.range(0)));
    Frame now = was;
    std::ranges::reverse(now.passes.rows);
    time_diff(state, was, now);
}

void diff_sizes(benchmark::internal::Benchmark* benchmark) {
    benchmark->RangeMultiplier(10)
        ->Range(1'000, 100'000)
        ->Unit(benchmark::kMillisecond)
        ->Complexity(benchmark::oNLogN);
}

/// 250 resolutions by 4 sample counts: each of the 1,000 cells is a frame of its own.
void sweep_1000_cells(benchmark::State& state, const char* path) {
    const Frame frame = bench::checked_in_frame(path);
    SweepAxes axes{.msaa = {1, 2, 4, 8}};
    for (std::uint32_t step = 0; step < 250; ++step)
        axes.resolutions.push_back({1280 + 16 * step, 720 + 9 * step});
    for ([[maybe_unused]] const auto round : state)
        benchmark::DoNotOptimize(sweep_frames({frame}, axes).cells.size());
}

void tile_only_validation(benchmark::State& state) {
    Frame frame = bench::mixed_frame(static_cast<std::size_t>(state.range(0)));
    for (Resource& texture : frame.resources) texture.camera_target = !texture.is_buffer;
    const PricedPlan priced = price_shipped(frame);
    for ([[maybe_unused]] const auto round : state)
        benchmark::DoNotOptimize(validate_tile_only(frame, priced).off_tile_bytes);
    state.SetComplexityN(state.range(0));
}

BENCHMARK(diff_scattered_insertions)->Apply(diff_sizes);
BENCHMARK(diff_passes_of_one_name)->Apply(diff_sizes);
BENCHMARK(diff_everything_renamed)->Apply(diff_sizes);
BENCHMARK(diff_everything_moved)->Apply(diff_sizes);
BENCHMARK(tile_only_validation)->Apply(diff_sizes);
BENCHMARK_CAPTURE(sweep_1000_cells, urp, "corpus/frames/forward-msaa4.json")->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(sweep_1000_cells, mixed_100, "bench/frames/mixed-100.json")->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace tilecost
