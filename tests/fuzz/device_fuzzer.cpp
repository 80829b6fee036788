#include <cstdint>
#include <cstdlib>

#include "analyzer/importers/device/device_file.hpp"
#include "analyzer/importers/frame_file/frame_file.hpp"
#include "reports/commands/device/device_reports.hpp"
#include "reports/commands/device/estimate_wording.hpp"
#include "reports/stored/device_json.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace tilecost;
    const auto read = [](std::string text) {
        return read_device(JsonDocument(std::move(text), "fuzz.json").root());
    };
    DeviceChoice choice;
    try {
        choice.device = read({reinterpret_cast<const char*>(data), size});
    } catch (const InputError&) {
        return 0;
    }
    const std::string written = device_file_text(choice.device);
    if (device_file_text(read(written)) != written) std::abort();

    static const Frame frame = read_frame_text(R"({"version": 1,
      "textures": [{"name": "A", "format": "RGBA16F", "samples": 4, "bind_ms": true},
                   {"name": "B", "format": "RGBA8", "imported": true}],
      "passes": [{"name": "P", "color": ["A"]}, {"name": "Q", "color": ["B"], "textures": ["A"]}]})",
                                               "frame.json");
    static const PricedPlan priced = price_shipped(frame);
    const Estimate result = estimate(frame, priced, choice);
    if (result.total.low_bytes > result.total.bytes || result.total.bytes > result.total.high_bytes)
        std::abort();
    device_notices(frame, priced.plan, result, Units::Binary);
    tile_table(frame, priced.plan, result);
    return 0;
}
