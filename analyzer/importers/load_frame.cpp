#include "analyzer/importers/load_frame.hpp"

#include <fmt/format.h>

#include "analyzer/cli/capture_converter.hpp"
#include "analyzer/importers/capture/import_capture.hpp"
#include "analyzer/importers/frame_file/frame_file.hpp"
#include "analyzer/importers/unity_viewer/viewer_json.hpp"

namespace tilecost {
namespace {

/// Text that is nearly JSON, or in a merge conflict, is left to the parser, which can say what is wrong.
void refuse_foreign_file(InputStream& stream) {
    const std::string_view start = stream.peek(256);
    const bool is_binary = start.find('\0') != std::string_view::npos && !starts_as_utf16(start);
    const bool is_markup = start.starts_with('<') && !start.starts_with("<<<<<<<");
    if (!is_binary && !is_markup) return;
    throw InputError(
        {stream.name()},
        start.starts_with("PK") ? "This is a zip archive or a workbook, not a frame."
                                : "This is not a kind of file that tilecost reads.",
        "Give it a frame file, Unity's Render Graph Viewer JSON, or a Vulkan capture from RenderDoc "
        "(.rdc, .xml) or GFXReconstruct (.gfxr, .json, .jsonl).");
}

/// Else the message would be about an unknown key.
void refuse_other_json(JsonValue root) {
    if (!root.is_object() || root.find("passes") || root.find("graphs")) return;
    const auto refuse_if_it_has = [&](const char* key, const char* kind, const char* fix) {
        if (root.find(key))
            throw InputError({root.file()}, fmt::format("This is {}, not a frame.", kind), fix);
    };
    refuse_if_it_has("after", "a report", "Give the frame or capture that it was made from.");
    refuse_if_it_has("budgets", "a budget file", "Give it to `tilecost check --budget`.");
    refuse_if_it_has("traceEvents", "a timing trace", "From RenderDoc, export the capture as XML.");
    refuse_if_it_has("entries", "a baseline", "`tilecost check` reads it where a budget file names it.");
}

Frame read_any_frame(InputStream& stream, const std::string& path, const LoadOptions& options) {
    if (is_binary_capture(stream)) return import_binary_capture(stream, path, options.frame);
    if (is_text_capture(stream)) return import_capture(stream, options.frame);
    refuse_foreign_file(stream);
    const JsonDocument document = JsonDocument::read(stream);
    refuse_other_json(document.root());
    if (options.frame.value_or(1) != 1) {
        throw InputError({stream.name()},
                         fmt::format("There is no frame {}: this file holds one frame.", *options.frame),
                         "Leave out --frame, which is for captures of several frames.");
    }
    return is_viewer_json(document.root()) ? read_viewer_json(document.root()) : read_frame(document.root());
}

}  // namespace

Frame load_frame(const std::string& path, const LoadOptions& options) {
    InputStream stream = InputStream::open(path);
    Frame frame = read_any_frame(stream, path, options);
    frame.file = stream.name();
    if (frame.name.empty()) frame.name = frame_name_from_file(frame.file);
    return frame;
}

}  // namespace tilecost
