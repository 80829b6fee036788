#include <cstdint>
#include <cstdlib>

#include "analyzer/importers/budget/baseline_file.hpp"
#include "model/review/diff/diff.hpp"
#include "reports/stored/baseline_json.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace tilecost;
    const auto read = [](std::string text) {
        return read_baseline(JsonDocument(std::move(text), "fuzz.json").root());
    };
    Baseline baseline;
    try {
        baseline = read({reinterpret_cast<const char*>(data), size});
    } catch (const InputError&) {
        return 0;
    }
    // --ratchet writes back the entries that it has read.
    const std::string written = baseline_json(baseline);
    if (baseline_json(read(written)) != written) std::abort();
    try {
        for (const BaselineEntry& entry : baseline.entries)
            diff_frames(entry.frame, baseline.entries.back().frame);
    } catch (const InputError&) {
        return 0;
    }
    return 0;
}
