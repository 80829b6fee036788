#include "reports/stored/frame_json.hpp"

#include "model/base/names.hpp"
#include "model/frame/frame_fields.hpp"
#include "reports/printers/json_values.hpp"
#include "reports/wording/phrases.hpp"

namespace tilecost {
namespace {

/// An empty object. One without room copies all that it holds each time it grows.
Json roomy_object(std::size_t members = 16) {
    Json object = Json::object();
    object.get_ref<Json::object_t&>().reserve(members);
    return object;
}

void add_if_stated(Json& object, const char* key, const Count& count) {
    if (count) object[key] = *count;
}

void add_if_stated(Json& object, const char* key, const std::optional<double>& figure) {
    if (figure) object[key] = json_number(*figure);
}

Json geometry_json(const Geometry& geometry) {
    Json object = {{"triangles", geometry.triangles}};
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
    const auto stream_json = [](const VertexStream& stream) {
        return Json::array(
            {stream_rates[stream.per_instance ? 1 : 0], stream.stride, stream.attribute_bytes});
    };
    return {{"topology", group.topology},
            {"index_size", group.index_size},
            {"streams", json_list(group.streams, stream_json)},
            {"position", name_of(group.position)},
            {"position_stride", group.position_stride},
            {"draws", group.draws},
            {"elements", group.elements},
            {"triangles", group.triangles}};
}

/// Adds the `geometry`, `materials` and `counts` that a pass or a frame has.
void add_draw_keys(Json& object, const std::vector<Geometry>& geometry,
                   const std::optional<Materials>& materials, const std::optional<Counts>& counts) {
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

/// Adds those of mip, slice, mip_count and slice_count that are not the default.
void add_range(Json& object, const Range& range) {
    if (range.mip != 0) object["mip"] = range.mip;
    if (range.slice != Range::every_layer) object["slice"] = range.slice;
    if (range.mip_count != 1) object["mip_count"] = range.mip_count;
    if (range.slice_count != 1) object["slice_count"] = range.slice_count;
}

/// The texture's name, or an object where the range is not the default.
Json view_json(const Frame& frame, const View& view) {
    const std::string& name = frame.resources[view.resource].name;
    if (view.range == Range{}) return name;
    Json object = {{"texture", name}};
    add_range(object, view.range);
    return object;
}

Json attachment_json(const Frame& frame, const Attachment& attachment) {
    const Range& range = attachment.view.range;
    Json row = roomy_object();
    row["texture"] = frame.resources[attachment.view.resource].name;
    row["mip"] = range.mip;
    row["slice"] = range.slice;
    add_range(row, range);
    row["load"] = name_of(attachment.load);
    row["store"] = name_of(attachment.store);
    if (const auto& stencil = attachment.stencil)
        row["stencil"] = {{"load", name_of(stencil->load)}, {"store", name_of(stencil->store)}};
    if (attachment.resolve_to) row["resolve_to"] = view_json(frame, *attachment.resolve_to);
    row["load_reason"] = name_of(attachment.load_reason);
    row["store_reason"] = name_of(attachment.store_reason);
    if (attachment.msaa_reason) row["msaa_reason"] = name_of(*attachment.msaa_reason);
    if (attachment.load_cause) row["load_cause"] = index_of(*attachment.load_cause);
    if (attachment.store_cause) row["store_cause"] = index_of(*attachment.store_cause);
    if (attachment.resolve_cause) row["resolve_cause"] = index_of(*attachment.resolve_cause);
    return row;
}

Json render_pass_json(const Frame& frame, const RenderPass& render_pass) {
    Json row = roomy_object();
    if (frame.graphs.size() > 1) row["graph"] = frame.graphs[frame.passes[render_pass.passes.front()].graph];
    row["passes"] = json_list(render_pass.passes);
    row["subpasses"] = render_pass.subpasses;
    row["break_reason"] = name_of(render_pass.break_reason);
    if (render_pass.ended_by) row["ended_by"] = index_of(*render_pass.ended_by);
    if (render_pass.ended_over) row["ended_over"] = frame.resources[*render_pass.ended_over].name;
    row["attachments"] = json_list(render_pass.attachments,
                                   [&](const Attachment& each) { return attachment_json(frame, each); });
    return row;
}

template <class Owner, std::size_t Count>
void add_changed_fields(Json& object, const Owner& owner,
                        const std::array<FrameField<Owner>, Count>& fields) {
    static const Owner defaults{};
    for (const FrameField<Owner>& field : fields) {
        std::visit(
            [&](auto member) {
                if (owner.*member != defaults.*member)
                    object[std::string(field.key)] = json_of(owner.*member);
            },
            field.member);
    }
}

Json rect_json(const Rect& rect) {
    return Json::array({rect.x, rect.y, rect.size.width, rect.size.height});
}

Json resource_json(const Resource& resource) {
    Json row = roomy_object(8);
    row["name"] = resource.name;
    if (resource.is_buffer) {
        row["bytes"] = resource.buffer_bytes;
    } else {
        row["format"] = resource.format->name;
    }
    if (resource.size) row["size"] = json_of(*resource.size);
    if (resource.scale != 1) row["scale"] = resource.scale;
    if (resource.samples == Resource::frame_msaa) row["samples"] = "msaa";
    if (resource.samples > 1) row["samples"] = resource.samples;
    if (resource.layers != 1) row["layers"] = resource.layers;
    if (resource.mips != 1) row["mips"] = resource.mips;
    add_changed_fields(row, resource, texture_fields);
    if (resource.backbuffer) row.erase("imported");
    if (resource.outside_reader) row["outside_reader"] = name_of(*resource.outside_reader);
    for (const ImageFlag flag : resource.image_flags.list()) row["image_flags"].push_back(name_of(flag));
    return row;
}

Json use_json(const Frame& frame, const Use& use, Role role) {
    const std::string& name = frame.resources[use.resource].name;
    if (use == Use{use.resource, default_access(role)}) return name;
    Json object;
    object[role == Role::Buffer ? "buffer" : "texture"] = name;
    if (use.access != default_access(role)) object["access"] = name_of(use.access);
    add_range(object, use.range);
    if (use.coverage != 1) object["coverage"] = use.coverage;
    if (use.stencil_access) object["stencil_access"] = name_of(*use.stencil_access);
    add_changed_fields(object, use, use_fields);
    if (use.resolve_to) object["resolve_to"] = view_json(frame, *use.resolve_to);
    if (use.slot) object["slot"] = *use.slot;
    if (use.region) object["region"] = json_of(*use.region);
    return object;
}

Json global_json(const Frame& frame, const Global& global) {
    const std::string& name = frame.resources[global.texture].name;
    if (global.slot.empty()) return name;
    return {{"texture", name}, {"slot", global.slot}};
}

Json declared_pass_json(const Frame& frame, const Pass& pass) {
    Json row = roomy_object(8);
    row["name"] = pass.name;
    if (pass.type != PassType::Raster) row["type"] = name_of(pass.type);
    for (const Use& use : pass.color) row["color"].push_back(use_json(frame, use, Role::Color));
    if (pass.depth) row["depth"] = use_json(frame, *pass.depth, Role::Depth);
    for (const Use& use : pass.inputs) row["inputs"].push_back(use_json(frame, use, Role::Input));
    for (const Use& use : pass.textures) row["textures"].push_back(use_json(frame, use, Role::Texture));
    for (const Use& use : pass.buffers) row["buffers"].push_back(use_json(frame, use, Role::Buffer));
    if (pass.shading_rate_image) row["shading_rate_image"] = frame.resources[*pass.shading_rate_image].name;
    if (!pass.shading_rate.empty()) row["shading_rate"] = pass.shading_rate;
    for (const Global& global : pass.set_globals) row["set_globals"].push_back(global_json(frame, global));
    add_changed_fields(row, pass, pass_fields);
    if (!pass.feature->empty()) row["feature"] = *pass.feature;
    if (pass.render_area) row["render_area"] = rect_json(*pass.render_area);
    if (pass.details->drawn_area) row["drawn_area"] = rect_json(*pass.details->drawn_area);
    if (pass.details->area_coverage != 1) row["area_coverage"] = pass.details->area_coverage;
    if (pass.details->tile_samples) row["tile_samples"] = *pass.details->tile_samples;
    for (const View& view : pass.bound) row["bound"].push_back(view_json(frame, view));
    if (pass.draws) row["draws"] = *pass.draws;
    if (const auto& chunks = pass.details->chunks)
        row["chunks"] = Json::array({chunks->first, chunks->last, chunks->ending});
    add_draw_keys(row, pass.details->geometry, pass.details->materials, pass.details->counts);
    if (!pass.source.empty()) row["source"] = pass.source;
    return row;
}

void add_graphs(Json& file, const Frame& frame) {
    const bool is_flat = frame.graphs.size() == 1 && frame.graphs.front().empty();
    if (!is_flat) {
        for (const std::string& name : frame.graphs) {
            Json graph = roomy_object();
            graph["name"] = name;
            file["graphs"].push_back(std::move(graph));
        }
    }
    const auto list = [&](std::uint32_t graph, const char* key) -> Json& {
        return is_flat ? file[key] : file["graphs"][graph][key];
    };
    for (const Resource& resource : frame.resources) {
        list(resource.graph, resource.is_buffer ? "buffers" : "textures").push_back(resource_json(resource));
    }
    for (const Pass& pass : frame.passes)
        list(pass.graph, "passes").push_back(declared_pass_json(frame, pass));
}

/// A report spells out every key of a plan; a file for people does not.
void drop_plan_defaults(Json& plan) {
    const auto drop = [](Json& object, const char* key, const Json& usual) {
        if (object.contains(key) && object[key] == usual) object.erase(key);
    };
    for (const char* key : {"culled", "memoryless", "memoryless_graphs"}) drop(plan, key, Json::array());
    for (Json& render_pass : plan["render_passes"]) {
        drop(render_pass, "break_reason", name_of(BreakReason::Captured));
        for (Json& attachment : render_pass["attachments"]) {
            drop(attachment, "mip", 0);
            drop(attachment, "slice", Range::every_layer);
            drop(attachment, "load_reason", name_of(Reason::Captured));
            drop(attachment, "store_reason", name_of(Reason::Captured));
        }
    }
}

Json captured_json(const Frame& frame, const Plan& plan) {
    Json captured = plan_json(frame, plan);
    drop_plan_defaults(captured);
    if (const auto& answers = frame.captured_device) {
        Json& device = captured["device"];
        for (const auto& [key, flag] : device_answer_flags) device[std::string(key)] = (*answers).*flag;
        if (answers->pixel_storage_limit) device["pixel_storage_limit"] = *answers->pixel_storage_limit;
    }
    return captured;
}

}  // namespace

Json counts_json(const Counts& counts) {
    Json object = roomy_object(count_keys.size() + 4);
    for (const auto& [key, count] : count_keys) object[std::string(key)] = json_of(counts.*count);
    for (const DrawGroup& group : counts.layouts) object["layouts"].push_back(draw_group_json(group));
    for (const MaterialGroup& group : counts.material_textures) {
        object["material_textures"].push_back(
            Json::array({group.format, group.size.width, group.size.height, group.layers, group.mips,
                         json_of(group.bytes), group.count}));
    }
    return object;
}

Json plan_json(const Frame& frame, const Plan& plan) {
    Json object = roomy_object();
    object["source"] = name_of(plan.source);
    object["culled"] = json_list(plan.culled);
    if (!plan.folded.empty()) object["folded"] = json_list(plan.folded);
    object["render_passes"] =
        json_list(plan.render_passes, [&](const RenderPass& each) { return render_pass_json(frame, each); });
    object["memoryless"] = names_from(frame.resources, plan.memoryless);
    if (frame.graphs.size() > 1)
        object["memoryless_graphs"] =
            json_list(plan.memoryless, [&](ResourceId id) { return frame.resources[id].graph; });
    return object;
}

Json origin_json(const Frame& frame) {
    Json origin = roomy_object(frame.origin.size());
    // Appended directly: the keys are known to differ, and looking each one up would be quadratic.
    auto& members = origin.get_ref<Json::object_t&>();

    for (const OriginEntry& entry : frame.origin) {
        members.emplace_back(entry.key, entry.is_json ? Json::parse(entry.text) : Json(entry.text));
    }
    return origin;
}

Json frame_json_value(const Frame& frame) {
    Json file = roomy_object();
    file["version"] = 1;
    file["name"] = frame.name;
    file["resolution"] = json_of(frame.resolution);
    file["fps"] = frame.fps;
    if (frame.msaa != 1) file["msaa"] = frame.msaa;
    if (frame.compiler != default_compiler(frame)) file["compiler"] = name_of(frame.compiler);
    if (frame.platform != Frame{}.platform) file["platform"] = name_of(frame.platform);
    if (frame.tile_only) file["tile_only"] = true;
    if (frame.reads_unknown) file["reads_unknown"] = true;
    if (!frame.origin.empty()) file["origin"] = origin_json(frame);
    if (!frame.assumptions.empty()) file["assumptions"] = frame.assumptions;
    add_draw_keys(file, frame.geometry, frame.materials, frame.counts);
    add_graphs(file, frame);
    if (frame.captured) file["captured"] = captured_json(frame, *frame.captured);
    return file;
}

std::string frame_json(const Frame& frame) {
    return json_text(frame_json_value(frame));
}

}  // namespace tilecost
