#include <cstdint>

#include "tests/fuzz/fuzz_settings.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace tilecost;
    urp::SourcedSettings source;
    try {
        source = read_settings(JsonDocument({reinterpret_cast<const char*>(data), size}, "fuzz.json").root());
    } catch (const InputError&) {
        return 0;
    }
    exercise_settings(source);
    return 0;
}
