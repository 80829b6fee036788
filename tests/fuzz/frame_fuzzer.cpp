#include <cstdint>
#include <cstdlib>

#include "analyzer/importers/frame_file/frame_file.hpp"
#include "model/review/analysis.hpp"
#include "reports/stored/frame_json.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace tilecost;
    Frame frame;
    try {
        frame = read_frame_text({reinterpret_cast<const char*>(data), size}, "fuzz.json");
    } catch (const InputError&) {
        return 0;
    }
    // Whatever was accepted must be accepted again, and be written the same way.
    const std::string written = frame_json(frame);
    if (frame_json(read_frame_text(written, "fuzz.json")) != written) std::abort();
    try {
        analyze(std::move(frame));
    } catch (const InputError&) {
        return 0;
    }
    return 0;
}
