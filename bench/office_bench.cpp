#include <benchmark/benchmark.h>

#include <filesystem>
#include <string>

#include "bench/generated_frames.hpp"
#include "reports/commands/analysis/analysis_report.hpp"
#include "reports/printers/printers.hpp"
#include "reports/printers/workbook/workbook.hpp"

namespace tilecost {
namespace {

AnalysisReport office_report(const benchmark::State& state) {
    return {analyze(bench::mixed_frame(static_cast<std::size_t>(state.range(0))))};
}

void office_workbook(benchmark::State& state) {
    const AnalysisReport report = office_report(state);
    const std::filesystem::path path = std::filesystem::temp_directory_path() / "tilecost-bench.xlsx";
    while (state.KeepRunning()) write_workbook(report_of(report, Output::Workbook), path.string());
    state.counters["file_bytes"] = static_cast<double>(std::filesystem::file_size(path));
    std::filesystem::remove(path);
}
BENCHMARK(office_workbook)->Arg(100)->Arg(1000)->Arg(10000)->Unit(benchmark::kMillisecond);

void office_page(benchmark::State& state) {
    const AnalysisReport report = office_report(state);
    std::size_t size = 0;
    while (state.KeepRunning()) size = to_html(report_of(report, Output::Page)).size();
    state.counters["file_bytes"] = static_cast<double>(size);
}
BENCHMARK(office_page)->Arg(100)->Arg(1000)->Arg(10000)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace tilecost
