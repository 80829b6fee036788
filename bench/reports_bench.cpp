#include <benchmark/benchmark.h>

#include <string>

#include "bench/generated_frames.hpp"
#include "reports/commands/analysis/analysis_report.hpp"
#include "reports/printers/printers.hpp"

namespace tilecost::bench {
namespace {

using AnalysisPrinter = std::string (*)(const AnalysisReport&);

std::string plain_analysis_text(const AnalysisReport& report) {
    return to_text(report_of(report, Output::Text));
}

std::string analysis_markdown(const AnalysisReport& report) {
    return to_markdown(report_of(report, Output::Markdown));
}

void time_printer(benchmark::State& state, AnalysisPrinter print, Frame frame) {
    const AnalysisReport report{analyze(std::move(frame))};
    for ([[maybe_unused]] const auto iteration : state) benchmark::DoNotOptimize(print(report));
}

void report_urp_frame(benchmark::State& state, AnalysisPrinter print) {
    time_printer(state, print, checked_in_frame("corpus/frames/ssao-decals.json"));
}

void report_long_frame(benchmark::State& state, AnalysisPrinter print) {
    time_printer(state, print, mixed_frame(static_cast<std::size_t>(state.range(0))));
    state.SetComplexityN(state.range(0));
}

void up_to_the_pass_limit(benchmark::internal::Benchmark* run) {
    run->RangeMultiplier(10)->Range(1'000, 100'000)->Complexity(benchmark::oN)->Unit(benchmark::kMillisecond);
}

BENCHMARK_CAPTURE(report_urp_frame, text, plain_analysis_text);
BENCHMARK_CAPTURE(report_urp_frame, json, analysis_json);
BENCHMARK_CAPTURE(report_urp_frame, csv, analysis_csv);
BENCHMARK_CAPTURE(report_urp_frame, markdown, analysis_markdown);
BENCHMARK_CAPTURE(report_long_frame, text, plain_analysis_text)->Apply(up_to_the_pass_limit);
BENCHMARK_CAPTURE(report_long_frame, json, analysis_json)->Apply(up_to_the_pass_limit);
BENCHMARK_CAPTURE(report_long_frame, csv, analysis_csv)->Apply(up_to_the_pass_limit);
BENCHMARK_CAPTURE(report_long_frame, markdown, analysis_markdown)->Apply(up_to_the_pass_limit);

}  // namespace
}  // namespace tilecost::bench
