#include <cstdint>
#include <cstdlib>

#include "analyzer/importers/frame_file/frame_file.hpp"
#include "analyzer/importers/unity_viewer/viewer_json.hpp"
#include "model/review/analysis.hpp"
#include "reports/stored/frame_json.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace tilecost;
    Frame frame;
    try {
        frame =
            read_viewer_json(JsonDocument({reinterpret_cast<const char*>(data), size}, "fuzz.json").root());
        analyze(frame);
    } catch (const InputError&) {
        return 0;
    }
    // What `import` writes of it must be a frame file.
    const std::string written = frame_json(frame);
    if (frame_json(read_frame_text(written, "fuzz.json")) != written) std::abort();
    return 0;
}
