#include "analyzer/importers/frame_file/frame_file.hpp"

#include <fmt/format.h>

#include "analyzer/importers/frame_file/frame_limits.hpp"
#include "analyzer/importers/frame_file/parts.hpp"
#include "analyzer/io/paths.hpp"
#include "model/base/limits.hpp"
#include "model/frame/frame_fields.hpp"
#include "model/frame/validate.hpp"
#include "reports/printers/utf8.hpp"

namespace tilecost {
namespace {

void read_frame_settings(JsonValue object, Frame& frame) {
    frame.name = frame_name_from_file(frame.file);
    object.read("name", frame.name);
    object.read("resolution", frame.resolution, read_resolution);
    object.read("fps", frame.fps, read_fps);
    object.read("msaa", frame.msaa, read_sample_count);
    frame.compiler = default_compiler(frame);
    object.read("compiler", frame.compiler);
    object.read("platform", frame.platform);
    object.read("tile_only", frame.tile_only);
    object.read("reads_unknown", frame.reads_unknown);
    frame_file::read_draw_keys(object, frame.geometry, frame.materials, frame.counts);
    for (const JsonValue item :
         frame_file::limited_items(object.find("assumptions"), 0, limits::assumptions, "assumptions"))
        frame.assumptions.push_back(item.string());
}

std::vector<OriginEntry> read_origin(JsonValue object) {
    if (object.json().size() > limits::origin_bytes) {
        object.refuse(
            fmt::format("\"origin\" is larger than the limit of {} MB.", limits::origin_bytes >> 20U),
            "Keep only what says where the frame came from.");
    }
    std::vector<OriginEntry> origin;
    for (const JsonValue member : object.members()) {
        const bool is_json = !member.is_string();
        origin.push_back({std::string(member.key()), is_json ? member.json() : member.string(), is_json});
    }
    return origin;
}

std::vector<frame_file::ResourceNames> read_graphs(JsonValue object, Frame& frame) {
    std::vector<frame_file::ResourceNames> names;
    std::size_t uses = 0;
    const auto read_graph = [&](JsonValue graph) {
        names.push_back(frame_file::read_resources(graph, frame));
        frame_file::read_passes(graph, names.back(), uses, frame);
    };
    const auto graphs = object.find("graphs");
    if (!graphs || graphs->items().empty()) {
        read_graph(object);
        return names;
    }
    for (const char* key : {"textures", "buffers", "passes"}) {
        if (const auto list = object.find(key)) {
            list->refuse(fmt::format(R"(A frame with "graphs" has no "{}" of its own.)", key),
                         "Move the list into a graph.");
        }
    }
    frame.graphs.clear();
    for (const JsonValue graph : frame_file::limited_items(graphs, 0, limits::passes, "graphs")) {
        graph.allow_keys("a graph", {"name", "textures", "buffers", "passes"});
        const auto name = graph.find("name");
        frame.graphs.push_back(name ? name->string() : fmt::format("Graph {}", frame.graphs.size() + 1));
        read_graph(graph);
    }
    return names;
}

}  // namespace

Frame read_frame(JsonValue object) {
    require_version_1(object, "frame file");
    object.allow_keys("a frame", {"version",     "name",      "resolution", "fps",    "msaa",
                                  "textures",    "buffers",   "passes",     "graphs", "compiler",
                                  "platform",    "tile_only", "captured",   "origin", "reads_unknown",
                                  "assumptions", "geometry",  "materials",  "counts", "settings"});
    Frame frame{.file = object.file()};
    // Known first, because a capture has other defaults and sample counts.
    const auto captured = object.find("captured");
    if (captured) frame.captured = Plan{.source = frame_file::read_captured_source(*captured)};
    read_frame_settings(object, frame);
    object.read("origin", frame.origin, read_origin);
    const auto names = read_graphs(object, frame);
    validate(frame);
    if (captured) frame_file::read_captured(*captured, names, frame);
    return frame;
}

Frame read_frame_text(std::string_view text, const std::string& file) {
    return read_frame(JsonDocument(std::string(text), file).root());
}

std::string frame_name_from_file(const std::string& file) {
    return repair_utf8(stem_of(extension_of(file) == ".gz" ? stem_of(file) : file));
}

}  // namespace tilecost
