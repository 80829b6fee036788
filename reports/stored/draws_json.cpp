#include "reports/stored/draws_json.hpp"

#include <nlohmann/json.hpp>

#include "model/base/names.hpp"
#include "reports/printers/json_writer.hpp"

namespace tilecost {
namespace {

Json count_or_null(const Count& count) {
    return count ? Json(*count) : Json();
}

void add_if_stated(Json& object, const char* key, const Count& count) {
    if (count) object[key] = *count;
}

void add_if_stated(Json& object, const char* key, const std::optional<double>& figure) {
    if (figure) object[key] = json_number(*figure);
}

Json geometry_json(const Geometry& geometry) {
    Json object;
    object["triangles"] = geometry.triangles;
    add_if_stated(object, "vertices", geometry.vertices);
    if (geometry.vertex_bytes != Geometry{}.vertex_bytes)
        object["vertex_bytes"] = json_number(geometry.vertex_bytes);
    add_if_stated(object, "position_bytes", geometry.position_bytes);
    add_if_stated(object, "varying_bytes", geometry.varying_bytes);
    add_if_stated(object, "visible", geometry.visible);
    add_if_stated(object, "index_bytes", geometry.index_bytes);
    add_if_stated(object, "mesh_bytes", geometry.mesh_bytes);
    return object;
}

Json draw_group_json(const DrawGroup& group) {
    Json object;
    object["topology"] = group.topology;
    object["index_size"] = group.index_size;
    Json& streams = object["streams"] = Json::array();
    for (const VertexStream& stream : group.streams) {
        streams.push_back(
            Json::array({stream_rates[stream.per_instance ? 1 : 0], stream.stride, stream.attribute_bytes}));
    }
    object["position"] = name_of(group.position);
    object["position_stride"] = group.position_stride;
    object["draws"] = group.draws;
    object["elements"] = group.elements;
    object["triangles"] = group.triangles;
    return object;
}

}  // namespace

Json counts_json(const Counts& counts) {
    Json object;
    for (const auto& [key, count] : count_keys) object[std::string(key)] = count_or_null(counts.*count);
    for (const DrawGroup& group : counts.layouts) object["layouts"].push_back(draw_group_json(group));
    for (const MaterialGroup& group : counts.material_textures) {
        object["material_textures"].push_back(
            Json::array({group.format, group.size.width, group.size.height, group.layers, group.mips,
                         count_or_null(group.bytes), group.count}));
    }
    return object;
}

void add_draw_keys(Json& object, const std::vector<Geometry>& geometry,
                   const std::optional<Materials>& materials, const Boxed<Counts>& counts) {
    if (geometry.size() == 1) {
        object["geometry"] = geometry_json(geometry.front());
    } else {
        for (const Geometry& group : geometry) object["geometry"].push_back(geometry_json(group));
    }
    if (materials) {
        Json& stated = object["materials"] = Json::object();
        add_if_stated(stated, "bits_per_pixel", materials->bits_per_pixel);
        add_if_stated(stated, "overdraw", materials->overdraw);
        add_if_stated(stated, "bytes", materials->bytes);
    }
    if (counts) object["counts"] = counts_json(*counts);
}

}  // namespace tilecost
