#include "reports/stored/plan_json.hpp"

#include <nlohmann/json.hpp>

#include "model/base/names.hpp"

namespace tilecost {
namespace {

using nlohmann::ordered_json;

ordered_json pass_indices(const std::vector<PassId>& passes) {
    ordered_json list = ordered_json::array();
    for (const PassId pass : passes) list.push_back(index_of(pass));
    return list;
}

ordered_json attachment_json(const Frame& frame, const Attachment& attachment) {
    const Range& range = attachment.view.range;
    ordered_json row = roomy_object();
    row["texture"] = frame.resources[attachment.view.resource].name;
    row["mip"] = range.mip;
    row["slice"] = range.slice;
    add_range(row, range);
    row["load"] = name_of(attachment.load);
    row["store"] = name_of(attachment.store);
    if (attachment.stencil) {
        row["stencil"]["load"] = name_of(attachment.stencil->load);
        row["stencil"]["store"] = name_of(attachment.stencil->store);
    }
    if (attachment.resolve_to) row["resolve_to"] = view_json(frame, *attachment.resolve_to);
    row["load_reason"] = name_of(attachment.load_reason);
    row["store_reason"] = name_of(attachment.store_reason);
    if (attachment.msaa_reason) row["msaa_reason"] = name_of(*attachment.msaa_reason);
    if (attachment.load_cause) row["load_cause"] = index_of(*attachment.load_cause);
    if (attachment.store_cause) row["store_cause"] = index_of(*attachment.store_cause);
    if (attachment.resolve_cause) row["resolve_cause"] = index_of(*attachment.resolve_cause);
    return row;
}

ordered_json render_pass_json(const Frame& frame, const RenderPass& render_pass) {
    ordered_json row = roomy_object();
    if (frame.graphs.size() > 1) row["graph"] = frame.graphs[frame.passes[render_pass.passes.front()].graph];
    row["passes"] = pass_indices(render_pass.passes);
    row["subpasses"] = render_pass.subpasses;
    row["break_reason"] = name_of(render_pass.break_reason);
    if (render_pass.ended_by) row["ended_by"] = index_of(*render_pass.ended_by);
    if (render_pass.ended_over) row["ended_over"] = frame.resources[*render_pass.ended_over].name;
    ordered_json& attachments = row["attachments"] = ordered_json::array();
    for (const Attachment& attachment : render_pass.attachments) {
        attachments.push_back(attachment_json(frame, attachment));
    }
    return row;
}

}  // namespace

ordered_json roomy_object() {
    ordered_json object = ordered_json::object();
    object.get_ref<ordered_json::object_t&>().reserve(16);
    return object;
}

void add_range(ordered_json& object, const Range& range) {
    if (range.mip != 0) object["mip"] = range.mip;
    if (range.slice != Range::every_layer) object["slice"] = range.slice;
    if (range.mip_count != 1) object["mip_count"] = range.mip_count;
    if (range.slice_count != 1) object["slice_count"] = range.slice_count;
}

ordered_json view_json(const Frame& frame, const View& view) {
    const std::string& name = frame.resources[view.resource].name;
    if (view.range == Range{}) return name;
    ordered_json object;
    object["texture"] = name;
    add_range(object, view.range);
    return object;
}

ordered_json plan_json(const Frame& frame, const Plan& plan) {
    ordered_json render_passes = ordered_json::array();
    for (const RenderPass& render_pass : plan.render_passes) {
        render_passes.push_back(render_pass_json(frame, render_pass));
    }
    ordered_json memoryless = ordered_json::array();
    ordered_json memoryless_graphs = ordered_json::array();
    for (const ResourceId texture : plan.memoryless) {
        memoryless.push_back(frame.resources[texture].name);
        memoryless_graphs.push_back(frame.resources[texture].graph);
    }
    ordered_json object = roomy_object();
    object["source"] = name_of(plan.source);
    object["culled"] = pass_indices(plan.culled);
    if (!plan.folded.empty()) object["folded"] = pass_indices(plan.folded);
    object["render_passes"] = std::move(render_passes);
    object["memoryless"] = std::move(memoryless);
    if (frame.graphs.size() > 1) object["memoryless_graphs"] = std::move(memoryless_graphs);
    return object;
}

}  // namespace tilecost
