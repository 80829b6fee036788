#include "tests/support/parse_frame.hpp"

#include "analyzer/importers/frame_file/frame_file.hpp"

namespace tilecost::test {

Frame parse_frame(std::string_view text) {
    return read_frame_text(text, "frame.json");
}

Frame without_places(Frame frame) {
    frame.file.clear();
    frame.provenance = provenance_of(frame);  // a file only implies it
    for (Resource& resource : frame.resources) resource.position = {};
    for (Pass& pass : frame.passes) pass.position = {};
    return frame;
}

std::string refusal_of(const std::function<void()>& action) {
    try {
        action();
    } catch (const InputError& error) {
        return error.what();
    }
    return "(not refused)";
}

}  // namespace tilecost::test
