#include <benchmark/benchmark.h>
#include <fmt/format.h>

#include "analyzer/importers/frame_file/frame_file.hpp"
#include "reports/stored/frame_json.hpp"

namespace tilecost {
namespace {

/// Each pass samples what the one before drew. All on one line, the hardest layout for finding columns.
std::string chain_frame_text(std::int64_t passes) {
    std::string texture_rows = R"({"name": "Target 0", "format": "R8G8B8A8_SRGB", "imported": true})";
    std::string pass_rows = R"({"name": "Draw", "color": ["Target 0"]})";
    for (std::int64_t i = 1; i < passes; ++i) {
        texture_rows += fmt::format(R"(, {{"name": "Target {}", "format": "RGBA16F", "scale": 0.5}})", i);
        pass_rows += fmt::format(R"(, {{"name": "Blit {0}", "color": [{{"texture": "Target {0}", )"
                                 R"("access": "write_all"}}], "textures": ["Target {1}"]}})",
                                 i, i - 1);
    }
    return fmt::format(R"({{"version": 1, "textures": [{}], "passes": [{}]}})", texture_rows, pass_rows);
}

void frame_file_parse(benchmark::State& state) {
    const std::string text = chain_frame_text(state.range(0));
    for ([[maybe_unused]] auto run : state) benchmark::DoNotOptimize(read_frame_text(text, "chain.json"));
    state.SetBytesProcessed(state.iterations() * static_cast<std::int64_t>(text.size()));
    state.SetComplexityN(state.range(0));
}
BENCHMARK(frame_file_parse)->RangeMultiplier(10)->Range(100, 100'000)->Complexity();

void frame_file_write(benchmark::State& state) {
    const Frame frame = read_frame_text(chain_frame_text(state.range(0)), "chain.json");
    for ([[maybe_unused]] auto run : state) benchmark::DoNotOptimize(frame_json(frame));
    state.SetComplexityN(state.range(0));
}
BENCHMARK(frame_file_write)->RangeMultiplier(10)->Range(100, 100'000)->Complexity();

}  // namespace
}  // namespace tilecost
