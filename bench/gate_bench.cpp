#include <benchmark/benchmark.h>

#include "bench/generated_frames.hpp"
#include "model/review/gate/gate_frames.hpp"
#include "reports/commands/gate/gate_report.hpp"
#include "reports/printers/printers.hpp"

namespace tilecost {
namespace {

/// A budget over many copies of the deferred frame, each compared with its baseline and reported.
void gate_many_frames(benchmark::State& state, Bytes max_per_frame) {
    const Frame frame = bench::checked_in_frame("corpus/frames/deferred.json");
    std::vector<LoadedFrame> loaded;
    loaded.reserve(static_cast<std::size_t>(state.range(0)));
    for (std::int64_t i = 0; i < state.range(0); ++i) loaded.push_back({std::to_string(i), frame});
    const Budget budget{.name = "Phones",
                        .requirements = {{.rule = GateRule::MaxIncrease},
                                         {.rule = GateRule::MaxPerFrame, .limit = max_per_frame},
                                         {.rule = GateRule::Memoryless, .names = {{"_GBuffer*"}}}}};
    const BudgetFile budgets{.budgets = {budget}};
    const Baseline baseline = record_baseline(budgets, gate_frames(budgets, 0, loaded, {}));
    while (state.KeepRunning()) {
        std::vector<GateFrame> frames = gate_frames(budgets, 0, loaded, {});
        std::vector<PricedFrame> old_sides = baseline_sides(baseline, budgets, frames);
        const GateReport report{.verdict = judge(budgets, std::move(frames), std::move(old_sides), 0)};
        benchmark::DoNotOptimize(to_text(report_of(report, Output::Text)) +
                                 to_markdown(report_of(report, Output::Markdown)) + gate_sarif(report) +
                                 gate_junit(report));
    }
    state.SetComplexityN(state.range(0));
}
BENCHMARK_CAPTURE(gate_many_frames, passing, max_bytes)->RangeMultiplier(10)->Range(1, 1000)->Complexity();
BENCHMARK_CAPTURE(gate_many_frames, failing, 1)->RangeMultiplier(10)->Range(1, 100)->Complexity();

}  // namespace
}  // namespace tilecost
