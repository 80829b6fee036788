#pragma once

#include <cstdint>
#include <string>

#include "analyzer/importers/capture/import_capture.hpp"
#include "analyzer/importers/frame_file/frame_file.hpp"
#include "model/review/analysis.hpp"
#include "reports/stored/frame_json.hpp"

namespace tilecost::test {

/// The first character chooses the reader, so a target's seeds decide which of the two it exercises. Both go
/// on into the interpreter.
inline int fuzz_capture(const std::uint8_t* data, std::size_t size) {
    Frame frame;
    try {
        InputStream stream = InputStream::from_memory("fuzz", std::string(data, data + size));
        frame = import_capture(stream);
    } catch (const InputError&) {
        return 0;
    }
    // Whatever `import` writes must be readable, so a refusal here is a fault.
    frame.name = "fuzz";
    read_frame_text(frame_json(frame), "fuzz.json");
    try {
        analyze(std::move(frame));
    } catch (const InputError&) {
        return 0;
    }
    return 0;
}

}  // namespace tilecost::test
