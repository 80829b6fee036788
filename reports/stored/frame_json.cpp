#include "reports/stored/frame_json.hpp"

#include <nlohmann/json.hpp>

#include "model/base/names.hpp"
#include "model/frame/frame_fields.hpp"
#include "reports/printers/json_writer.hpp"
#include "reports/stored/draws_json.hpp"
#include "reports/stored/plan_json.hpp"

namespace tilecost {
namespace {

using nlohmann::ordered_json;

template <class Value>
ordered_json field_json(const Value& value) {
    return value;
}

ordered_json field_json(const std::optional<bool>& flag) {
    return flag.value_or(false);
}

template <class Owner, std::size_t Count>
void add_changed_fields(ordered_json& object, const Owner& owner,
                        const std::array<FrameField<Owner>, Count>& fields) {
    static const Owner defaults{};
    for (const FrameField<Owner>& field : fields) {
        std::visit(
            [&](auto member) {
                if (owner.*member != defaults.*member)
                    object[std::string(field.key)] = field_json(owner.*member);
            },
            field.member);
    }
}

ordered_json extent_json(Extent extent) {
    return ordered_json::array({extent.width, extent.height});
}

ordered_json rect_json(const Rect& rect) {
    return ordered_json::array({rect.x, rect.y, rect.size.width, rect.size.height});
}

ordered_json resource_json(const Resource& resource) {
    ordered_json row;
    row["name"] = resource.name;
    if (resource.is_buffer) {
        row["bytes"] = resource.buffer_bytes;
    } else {
        row["format"] = resource.format->name;
    }
    if (resource.size) row["size"] = extent_json(*resource.size);
    if (resource.scale != 1) row["scale"] = resource.scale;
    if (resource.samples == Resource::frame_msaa) row["samples"] = "msaa";
    if (resource.samples > 1) row["samples"] = resource.samples;
    if (resource.layers != 1) row["layers"] = resource.layers;
    if (resource.mips != 1) row["mips"] = resource.mips;
    add_changed_fields(row, resource, texture_fields);
    if (resource.backbuffer) row.erase("imported");
    if (resource.outside_reader) row["outside_reader"] = name_of(*resource.outside_reader);
    for (const ImageFlag flag : resource.image_flags) row["image_flags"].push_back(name_of(flag));
    return row;
}

ordered_json use_json(const Frame& frame, const Use& use, Role role) {
    const std::string& name = frame.resources[use.resource].name;
    if (use == Use{use.resource, default_access(role)}) return name;
    ordered_json object;
    object[role == Role::Buffer ? "buffer" : "texture"] = name;
    if (use.access != default_access(role)) object["access"] = name_of(use.access);
    add_range(object, use.range);
    if (use.coverage != 1) object["coverage"] = use.coverage;
    if (use.stencil_access) object["stencil_access"] = name_of(*use.stencil_access);
    add_changed_fields(object, use, use_fields);
    if (use.resolve_to) object["resolve_to"] = view_json(frame, *use.resolve_to);
    if (use.slot) object["slot"] = *use.slot;
    if (use.region) object["region"] = extent_json(*use.region);
    return object;
}

ordered_json global_json(const Frame& frame, const Global& global) {
    const std::string& name = frame.resources[global.texture].name;
    if (global.slot.empty()) return name;
    ordered_json object;
    object["texture"] = name;
    object["slot"] = global.slot;
    return object;
}

ordered_json declared_pass_json(const Frame& frame, const Pass& pass) {
    ordered_json row;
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
    if (pass.render_area) row["render_area"] = rect_json(*pass.render_area);
    if (pass.drawn_area) row["drawn_area"] = rect_json(*pass.drawn_area);
    if (pass.area_coverage != 1) row["area_coverage"] = pass.area_coverage;
    if (pass.tile_samples) row["tile_samples"] = *pass.tile_samples;
    for (const View& view : pass.bound) row["bound"].push_back(view_json(frame, view));
    if (pass.draws) row["draws"] = *pass.draws;
    if (const auto& chunks = pass.chunks)
        row["chunks"] = ordered_json::array({chunks->first, chunks->last, chunks->ending});
    add_draw_keys(row, pass.geometry, pass.materials, pass.counts);
    if (!pass.source.empty()) row["source"] = pass.source;
    return row;
}

void add_graphs(ordered_json& file, const Frame& frame) {
    const bool is_flat = frame.graphs.size() == 1 && frame.graphs.front().empty();
    if (!is_flat) {
        for (const std::string& name : frame.graphs) {
            ordered_json graph = roomy_object();
            graph["name"] = name;
            file["graphs"].push_back(std::move(graph));
        }
    }
    const auto list = [&](std::uint32_t graph, const char* key) -> ordered_json& {
        return is_flat ? file[key] : file["graphs"][graph][key];
    };
    for (const Resource& resource : frame.resources) {
        list(resource.graph, resource.is_buffer ? "buffers" : "textures").push_back(resource_json(resource));
    }
    for (const Pass& pass : frame.passes)
        list(pass.graph, "passes").push_back(declared_pass_json(frame, pass));
}

/// A report spells out every key of a plan; a file for people does not.
void drop_plan_defaults(ordered_json& plan) {
    const auto drop = [](ordered_json& object, const char* key, const ordered_json& usual) {
        if (object.contains(key) && object[key] == usual) object.erase(key);
    };
    for (const char* key : {"culled", "memoryless", "memoryless_graphs"})
        drop(plan, key, ordered_json::array());
    for (ordered_json& render_pass : plan["render_passes"]) {
        drop(render_pass, "break_reason", name_of(BreakReason::Captured));
        for (ordered_json& attachment : render_pass["attachments"]) {
            drop(attachment, "mip", 0);
            drop(attachment, "slice", Range::every_layer);
            drop(attachment, "load_reason", name_of(Reason::Captured));
            drop(attachment, "store_reason", name_of(Reason::Captured));
        }
    }
}

ordered_json captured_json(const Frame& frame, const Plan& plan) {
    ordered_json captured = plan_json(frame, plan);
    drop_plan_defaults(captured);
    if (const auto& answers = frame.captured_device) {
        ordered_json& device = captured["device"];
        for (const auto& [key, flag] : device_answer_flags) device[std::string(key)] = (*answers).*flag;
        if (answers->pixel_storage_limit) device["pixel_storage_limit"] = *answers->pixel_storage_limit;
    }
    return captured;
}

}  // namespace

ordered_json origin_json(const Frame& frame) {
    ordered_json origin = ordered_json::object();
    // Appended directly: the keys are known to differ, and looking each one up would be quadratic.
    auto& members = origin.get_ref<ordered_json::object_t&>();
    members.reserve(frame.origin.size());
    for (const OriginEntry& entry : frame.origin) {
        members.emplace_back(entry.key,
                             entry.is_json ? ordered_json::parse(entry.text) : ordered_json(entry.text));
    }
    return origin;
}

ordered_json frame_json_value(const Frame& frame) {
    ordered_json file = roomy_object();
    file["version"] = 1;
    file["name"] = frame.name;
    file["resolution"] = extent_json(frame.resolution);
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
