// What a pass or a frame says of its draws: geometry and materials for the estimate, and a capture's counts.
#include "analyzer/importers/frame_file/frame_limits.hpp"
#include "analyzer/importers/frame_file/parts.hpp"
#include "model/base/limits.hpp"
#include "reports/stored/frame_json.hpp"

namespace tilecost::frame_file {
namespace {

constexpr double most_vertex_bytes = limits::vertex_bytes;

Count optional_count(JsonValue object, std::string_view key, std::int64_t most = max_bytes) {
    const auto value = object.find(key);
    return value && !value->is_null() ? Count(value->integer(0, most)) : std::nullopt;
}

Geometry read_geometry(JsonValue object) {
    if (!object.is_object()) object.refuse_as_not("an object", R"(Write it like {"triangles": 250000}.)");
    object.allow_keys("geometry", {"triangles", "vertices", "vertex_bytes", "position_bytes", "varying_bytes",
                                   "visible", "index_bytes", "mesh_bytes"});
    Geometry geometry;
    object.read("vertex_bytes", geometry.vertex_bytes, 0, most_vertex_bytes);
    geometry.triangles = object.at("triangles").integer(0, limits::triangles);
    geometry.vertices = optional_count(object, "vertices", 3 * limits::triangles);
    object.read("position_bytes", geometry.position_bytes, 0, geometry.vertex_bytes);
    object.read("varying_bytes", geometry.varying_bytes, 0, most_vertex_bytes);
    object.read("visible", geometry.visible, 0, 1);
    geometry.index_bytes = optional_count(object, "index_bytes");
    geometry.mesh_bytes = optional_count(object, "mesh_bytes");
    return geometry;
}

Materials read_materials(JsonValue object) {
    if (!object.is_object()) object.refuse_as_not("an object", R"(Write it like {"bits_per_pixel": 8}.)");
    object.allow_keys("materials", {"bits_per_pixel", "overdraw", "bytes"});
    Materials materials;
    object.read("bits_per_pixel", materials.bits_per_pixel, 0, 4096);
    object.read("overdraw", materials.overdraw, 0, 1000);
    materials.bytes = optional_count(object, "bytes");
    return materials;
}

VertexStream read_stream(JsonValue value) {
    const JsonChildren cells = value.row(3, "[rate, stride, attribute sizes]");
    VertexStream stream{cells[0].one_of(stream_rates) == 1, cells[1].uint32(0, any_count)};
    for (const JsonValue size : cells[2].items()) stream.attribute_bytes.push_back(size.uint32(0, any_count));
    return stream;
}

DrawGroup read_draw_group(JsonValue object) {
    object.allow_keys("a layout", {"topology", "index_size", "streams", "position", "position_stride",
                                   "draws", "elements", "triangles"});
    DrawGroup group{.topology = object.at("topology").string(),
                    .index_size = object.at("index_size").uint32(0, 4),
                    .position = object.at("position").choice<PositionStream>(),
                    .position_stride = object.at("position_stride").uint32(0, any_count),
                    .draws = object.at("draws").integer(0, max_bytes),
                    .elements = object.at("elements").integer(0, max_bytes),
                    .triangles = object.at("triangles").integer(0, max_bytes)};
    for (const JsonValue row : object.items_at("streams")) group.streams.push_back(read_stream(row));
    return group;
}

MaterialGroup read_material_group(JsonValue value) {
    const JsonChildren cells = value.row(7, "[format, width, height, layers, mips, bytes, count]");
    return {cells[0].string(),
            {cells[1].uint32(0, any_count), cells[2].uint32(0, any_count)},
            cells[3].uint32(0, any_count),
            cells[4].uint32(0, any_count),
            cells[5].is_null() ? std::nullopt : Count(cells[5].integer(0, max_bytes)),
            cells[6].integer(0, max_bytes)};
}

Counts read_counts(JsonValue object) {
    object.allow_keys("counts", keys_of<count_keys>, {"layouts", "material_textures"});
    Counts counts;
    for (const auto& [key, count] : count_keys) counts.*count = optional_count(object, key);
    for (const JsonValue item : object.items_at("layouts")) counts.layouts.push_back(read_draw_group(item));
    for (const JsonValue row : object.items_at("material_textures"))
        counts.material_textures.push_back(read_material_group(row));
    return counts;
}

}  // namespace

void read_draw_keys(JsonValue object, std::vector<Geometry>& geometry, std::optional<Materials>& materials,
                    std::optional<Counts>& counts) {
    if (const auto value = object.find("geometry"); value && value->is_array()) {
        for (const JsonValue item : limited_items(value, 0, limits::passes, "groups of geometry"))
            geometry.push_back(read_geometry(item));
    } else if (value) {
        geometry.push_back(read_geometry(*value));
    }
    object.read("materials", materials, read_materials);
    object.read("counts", counts, read_counts);
}

}  // namespace tilecost::frame_file
