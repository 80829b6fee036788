#include <benchmark/benchmark.h>

#include <chrono>
#include <cstdlib>
#include <nlohmann/json.hpp>
#include <sstream>

#include "analyzer/cli/disk_files.hpp"
#include "analyzer/importers/settings_file/settings_file.hpp"
#include "model/tuning/setting_fixes.hpp"
#include "model/urp/build_frame.hpp"

namespace tilecost::bench {
namespace {

void fit_to_share(const Derivation& derivation, Bytes percent) {
    tuning::Trials trials = tuning::trials_of(derivation);
    const Bytes limit = trials.bytes_of(trials.no_change()).value_or(0) * percent / 100;
    benchmark::DoNotOptimize(
        tuning::fit(trials, limit, [](const std::string&, const urp::Value&) { return true; }));
}

/// The argument is the limit, as a percentage of the frame.
void fit_high_end_phone(benchmark::State& state) {
    const Derivation derivation{read_settings(
        JsonDocument::open(disk_files(), TILECOST_SOURCE_DIR "/corpus/settings/high-end-phone.json").root())};
    for ([[maybe_unused]] auto turn : state) fit_to_share(derivation, state.range(0));
}
BENCHMARK(fit_high_end_phone)->Arg(90)->Arg(50)->Arg(20)->Arg(1)->Unit(benchmark::kMillisecond);

/// Every Nth case of the recorded random settings, at three limits. Its counter is the slowest search.
void fit_recorded_settings(benchmark::State& state) {
    const char* data = std::getenv("TILECOST_REFERENCE_DATA");
    if (data == nullptr) return state.SkipWithError("TILECOST_REFERENCE_DATA is not set.");
    double slowest_seconds = 0;
    for ([[maybe_unused]] auto turn : state) {
        for (const char* file :
             {"/urp/random.jsonl.gz", "/urp/random-17.3.jsonl.gz", "/urp/random-17.0.jsonl.gz"}) {
            std::istringstream lines(disk_files().open(data + std::string(file)).read_all(1U << 30U));
            std::int64_t number = 0;
            for (std::string line; std::getline(lines, line);) {
                if (number++ % state.range(0) != 0) continue;
                nlohmann::json recorded = nlohmann::json::parse(line);
                if (recorded.contains("error")) continue;
                for (const char* key : {"id", "frame", "log", "ignored"}) recorded.erase(key);
                recorded["version"] = 1;
                const Derivation derivation{read_settings(JsonDocument(recorded.dump(), file).root())};
                for (const Bytes percent : {70, 40, 15}) {
                    const auto start = std::chrono::steady_clock::now();
                    fit_to_share(derivation, percent);
                    const std::chrono::duration<double> taken = std::chrono::steady_clock::now() - start;
                    slowest_seconds = std::max(slowest_seconds, taken.count());
                }
            }
        }
    }
    state.counters["slowest_seconds"] = slowest_seconds;
}
BENCHMARK(fit_recorded_settings)->Arg(50)->Iterations(1)->Unit(benchmark::kSecond);

}  // namespace
}  // namespace tilecost::bench
