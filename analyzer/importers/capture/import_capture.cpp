#include "analyzer/importers/capture/import_capture.hpp"

#include "analyzer/importers/capture/declarations/declarations.hpp"
#include "analyzer/importers/capture/gles/context.hpp"
#include "analyzer/importers/capture/readers/readers.hpp"
#include "analyzer/importers/capture/vulkan/interpreter.hpp"
#include "model/frame/screen_followers.hpp"

namespace tilecost {
namespace {

using capture::Fault;
using capture::TextWindow;

std::string_view capture_opening(InputStream& stream) {
    constexpr std::size_t enough_bytes = 1024;
    return capture::without_lead_in(stream.peek(enough_bytes));
}

/// Runs `step`, and gives a Fault of it the place that `where` then returns.
template <class TraceStep, class Where>
auto with_place(TraceStep step, Where where) {
    try {
        return step();
    } catch (const Fault& fault) {
        throw fault.at(where());
    }
}

Frame frame_of_trace(const capture::Trace& trace, std::vector<OriginEntry> origin,
                     const std::vector<std::string>& notes) {
    Frame frame = declare_frame(trace);
    frame.origin = std::move(origin);
    frame.assumptions.insert(frame.assumptions.begin(), notes.begin(), notes.end());
    state_screen_followers(frame);
    return frame;
}

}  // namespace

bool is_text_capture(InputStream& stream) {
    const std::string_view opening = capture_opening(stream);
    return capture::opens_like_renderdoc_xml(opening) || capture::opens_like_gfxr_json(opening);
}

Frame import_capture(InputStream& stream, std::optional<std::uint32_t> frame_number) {
    const bool is_xml = capture_opening(stream).starts_with('<');
    TextWindow window(stream);
    const auto here = [&] { return window.place(); };
    const auto whole_file = [&] { return Place{stream.name()}; };
    const std::string api =
        is_xml ? with_place([&] { return read_renderdoc_header(window); }, here) : "Vulkan";
    Frame frame;
    if (api == "Vulkan") {
        capture::vulkan::Interpreter device(frame_number, here);
        device.origin.tool = "RenderDoc";
        with_place([&] { is_xml ? read_renderdoc_chunks(window, device) : read_gfxr_json(window, device); },
                   here);
        frame = with_place(
            [&] {
                const capture::Trace& trace = device.frames.chosen();
                return frame_of_trace(trace, device.origin.entries(), device.frames.notes());
            },
            whole_file);
    } else if (api == "OpenGLES" || api == "OpenGL") {
        capture::gles::Context context(api == "OpenGLES");
        with_place([&] { read_renderdoc_chunks(window, context); }, here);
        frame = with_place(
            [&] {
                const capture::Trace trace = context.finish(frame_number);
                return frame_of_trace(trace, context.origin(), context.notes());
            },
            whole_file);
    } else {
        throw capture::other_api(api).at(here());
    }
    frame.file = stream.name();
    return frame;
}

}  // namespace tilecost
