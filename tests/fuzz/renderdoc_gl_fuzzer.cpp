#include "tests/fuzz/fuzz_capture.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    return tilecost::test::fuzz_capture(data, size);
}
