#include "analyzer/importers/capture/import_capture.hpp"

#include "analyzer/importers/capture/readers/gfxr_json.hpp"
#include "analyzer/importers/capture/readers/renderdoc_xml.hpp"
#include "analyzer/importers/capture/vulkan/declarations/declare_frame.hpp"
#include "analyzer/importers/capture/vulkan/interpreter/interpreter.hpp"
#include "model/frame/screen_followers.hpp"

namespace tilecost {
namespace {

std::string_view capture_opening(InputStream& stream) {
    constexpr std::size_t enough_bytes = 1024;
    return vulkan::without_lead_in(stream.peek(enough_bytes));
}

}  // namespace

bool is_text_capture(InputStream& stream) {
    const std::string_view opening = capture_opening(stream);
    return vulkan::opens_like_renderdoc_xml(opening) || vulkan::opens_like_gfxr_json(opening);
}

Frame import_capture(InputStream& stream, std::optional<std::uint32_t> frame_number) {
    const bool is_xml = capture_opening(stream).starts_with('<');
    vulkan::TextWindow window(stream);
    vulkan::Interpreter interpreter(frame_number, [&] { return window.place(); });
    try {
        is_xml ? read_renderdoc_xml(window, interpreter) : read_gfxr_json(window, interpreter);
    } catch (const vulkan::Fault& fault) {
        throw fault.at(window.place());
    }
    try {
        Frame frame = declare_frame(interpreter.frames.chosen());
        frame.file = stream.name();
        frame.origin = interpreter.origin.entries();
        const std::vector<std::string> notes = interpreter.frames.notes();
        frame.assumptions.insert(frame.assumptions.begin(), notes.begin(), notes.end());
        state_screen_followers(frame);
        return frame;
    } catch (const vulkan::Fault& fault) {
        throw fault.at({stream.name()});
    }
}

}  // namespace tilecost
