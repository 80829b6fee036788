// What a pass or a frame says of its draws: geometry and materials for the estimate, and a capture's counts.
#include <limits>

#include "analyzer/importers/frame_file/frame_limits.hpp"
#include "analyzer/importers/frame_file/parts.hpp"
#include "model/base/limits.hpp"
#include "reports/stored/draws_json.hpp"

namespace tilecost::frame_file {
namespace {

constexpr double most_vertex_bytes = limits::vertex_bytes;
constexpr std::uint32_t any_uint32 = std::numeric_limits<std::uint32_t>::max();

Count optional_count(JsonValue object, std::string_view key, std::int64_t most = max_bytes) {
    const auto value = object.find(key);
    return value && !value->is_null() ? Count(value->integer(0, most)) : std::nullopt;
}

std::optional<double> optional_figure(JsonValue object, std::string_view key, double most) {
    const auto value = object.find(key);
    return value ? std::optional(value->number(0, most)) : std::nullopt;
}

Geometry read_geometry(JsonValue object) {
    if (!object.is_object()) object.refuse_as_not("an object", R"(Write it like {"triangles": 250000}.)");
    object.allow_keys("geometry", {"triangles", "vertices", "vertex_bytes", "position_bytes", "varying_bytes",
                                   "visible", "index_bytes", "mesh_bytes"});
    const double vertex_bytes =
        optional_figure(object, "vertex_bytes", most_vertex_bytes).value_or(Geometry{}.vertex_bytes);
    return {.triangles = object.at("triangles").integer(0, limits::triangles),
            .vertices = optional_count(object, "vertices", 3 * limits::triangles),
            .vertex_bytes = vertex_bytes,
            .position_bytes = optional_figure(object, "position_bytes", vertex_bytes),
            .varying_bytes = optional_figure(object, "varying_bytes", most_vertex_bytes),
            .visible = optional_figure(object, "visible", 1),
            .index_bytes = optional_count(object, "index_bytes"),
            .mesh_bytes = optional_count(object, "mesh_bytes")};
}

Materials read_materials(JsonValue object) {
    if (!object.is_object()) object.refuse_as_not("an object", R"(Write it like {"bits_per_pixel": 8}.)");
    object.allow_keys("materials", {"bits_per_pixel", "overdraw", "bytes"});
    return {optional_figure(object, "bits_per_pixel", 4096), optional_figure(object, "overdraw", 1000),
            optional_count(object, "bytes")};
}

JsonChildren row_of(JsonValue row, std::size_t length, std::string_view shape) {
    if (!row.is_array() || row.items().size() != length) row.refuse_as_not(shape);
    return row.items();
}

VertexStream read_stream(JsonValue row) {
    const JsonChildren cells = row_of(row, 3, "[rate, stride, attribute sizes]");
    VertexStream stream{cells[0].one_of(stream_rates) == 1, cells[1].uint32(0, any_uint32)};
    for (const JsonValue size : cells[2].items())
        stream.attribute_bytes.push_back(size.uint32(0, any_uint32));
    return stream;
}

DrawGroup read_draw_group(JsonValue object) {
    object.allow_keys("a layout", {"topology", "index_size", "streams", "position", "position_stride",
                                   "draws", "elements", "triangles"});
    DrawGroup group{.topology = object.at("topology").string(),
                    .index_size = object.at("index_size").uint32(0, 4),
                    .position = object.at("position").choice<PositionStream>(),
                    .position_stride = object.at("position_stride").uint32(0, any_uint32),
                    .draws = object.at("draws").integer(0, max_bytes),
                    .elements = object.at("elements").integer(0, max_bytes),
                    .triangles = object.at("triangles").integer(0, max_bytes)};
    for_each_item(object, "streams", [&](JsonValue row) { group.streams.push_back(read_stream(row)); });
    return group;
}

MaterialGroup read_material_group(JsonValue row) {
    const JsonChildren cells = row_of(row, 7, "[format, width, height, layers, mips, bytes, count]");
    return {cells[0].string(),
            {cells[1].uint32(0, any_uint32), cells[2].uint32(0, any_uint32)},
            cells[3].uint32(0, any_uint32),
            cells[4].uint32(0, any_uint32),
            cells[5].is_null() ? std::nullopt : Count(cells[5].integer(0, max_bytes)),
            cells[6].integer(0, max_bytes)};
}

Counts read_counts(JsonValue object) {
    object.allow_keys(
        "counts",
        {"draws", "instances", "indices", "unindexed_vertices", "triangles", "face_culled_triangles",
         "lines_and_points", "index_bytes", "element_stride_bytes", "instance_bytes", "vertex_buffer_bytes",
         "amplified_draws", "restart_draws", "indirect_draws", "materials", "material_bytes",
         "most_materials_in_a_draw", "layouts", "material_textures"});
    Counts counts;
    for (const auto& [key, count] : count_keys) counts.*count = optional_count(object, key);
    for_each_item(object, "layouts",
                  [&](JsonValue item) { counts.layouts.push_back(read_draw_group(item)); });
    for_each_item(object, "material_textures",
                  [&](JsonValue row) { counts.material_textures.push_back(read_material_group(row)); });
    return counts;
}

}  // namespace

void read_draw_keys(JsonValue object, std::vector<Geometry>& geometry, std::optional<Materials>& materials,
                    Boxed<Counts>& counts) {
    if (const auto value = object.find("geometry"); value && value->is_array()) {
        check_limit(*value, 0, limits::passes, "groups of geometry");
        for (const JsonValue item : value->items()) geometry.push_back(read_geometry(item));
    } else if (value) {
        geometry.push_back(read_geometry(*value));
    }
    if (const auto value = object.find("materials")) materials = read_materials(*value);
    if (const auto value = object.find("counts")) counts = read_counts(*value);
}

}  // namespace tilecost::frame_file
