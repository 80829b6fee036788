#include "reports/commands/analysis/frame_facts.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "reports/wording/phrases.hpp"

namespace tilecost {

Table<PassId, Placement> placements(const Frame& frame, const Plan& plan) {
    Table<PassId, Placement> placed(frame.passes.size());
    for (std::uint32_t i = 0; i < plan.render_passes.size(); ++i) {
        for (const PassId pass : plan.render_passes[i].passes) placed[pass].render_pass = i;
    }
    for (const PassId pass : plan.culled) placed[pass].culled = true;
    for (const PassId pass : plan.folded) placed[pass].folded = true;
    return placed;
}

Table<ResourceId, Allocation> allocations_by_resource(const Frame& frame, const Bill& bill) {
    Table<ResourceId, Allocation> allocations(frame.resources.size());
    for (const Allocation& allocation : bill.memory.allocations) allocations[allocation.texture] = allocation;
    return allocations;
}

std::vector<Totals> totals_by_graph(const Frame& frame, const Bill& bill) {
    std::vector<Totals> totals(frame.graphs.size());
    for (const Transfer& transfer : bill.transfers) totals[frame.passes[transfer.pass].graph].add(transfer);
    return totals;
}

Table<PassId, Totals> totals_by_cause(const Frame& frame, const Bill& bill) {
    Table<PassId, Totals> totals(frame.passes.size());
    for (const Transfer& transfer : bill.transfers) totals[pass_to_blame(transfer)].add(transfer);
    return totals;
}

std::string pass_with_graph(const Frame& frame, PassId pass) {
    const Pass& own = frame.passes[pass];
    if (std::ranges::count(frame.passes, own.name, &Pass::name) == 1) return own.name;
    return fmt::format("{} ({}pass {})", own.name,
                       has_several_graphs(frame) ? frame.graphs[own.graph] + ", " : "", index_of(pass));
}

std::string shape_text(Extent extent, std::uint32_t layers, std::uint32_t samples) {
    std::string text = extent_text(extent);
    if (layers > 1) text += fmt::format(", {} layers", layers);
    if (samples > 1) text += fmt::format(", {}x MSAA", samples);
    return text;
}

std::string view_text(const Frame& frame, const View& view) {
    const Resource& resource = frame.resources[view.resource];
    std::string parts;
    if (view.range.mip != 0) parts += fmt::format(", mip {}", view.range.mip);
    if (layers_in(resource, view.range) != resource.layers) {
        const auto first = static_cast<std::uint32_t>(view.range.slice);
        parts += view.range.slice_count == 1
                     ? fmt::format(", layer {}", first)
                     : fmt::format(", layers {} to {}", first, first + view.range.slice_count - 1);
    }
    return parts.empty() ? resource.name : fmt::format("{} ({})", resource.name, parts.substr(2));
}

}  // namespace tilecost
