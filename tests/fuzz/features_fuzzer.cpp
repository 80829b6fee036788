#include <cstdint>

#include "analyzer/importers/settings_file/features_file.hpp"
#include "tests/fuzz/fuzz_settings.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace tilecost;
    urp::SourcedSettings source;
    try {
        const FeaturesFile file =
            read_features_file(JsonDocument({reinterpret_cast<const char*>(data), size}, "fuzz.json"));
        for (const char* script : {"A", "B", "C"})
            source.settings.renderer.features.push_back({.script = script});
        apply_features_file(file, source);
    } catch (const InputError&) {
        return 0;
    }
    exercise_settings(source);
    return 0;
}
