#include "model/cost/memory.hpp"

#include <algorithm>
#include <map>
#include <numeric>

#include "model/cost/surface.hpp"
#include "model/cost/with_globals.hpp"
#include "model/frame/attachments.hpp"
#include "model/frame/pass_walk.hpp"

namespace tilecost {
namespace {

struct TextureUsage {
    std::optional<PassId> first;
    PassId last{};
    bool memoryless = false;
    bool resolved = false;
    bool samples_move = false;

    void use_in(PassId pass) {
        first = std::min(first.value_or(pass), pass);
        last = std::max(last, pass);
    }
};

Table<ResourceId, TextureUsage> find_usage(const Frame& frame, const Plan& plan,
                                           const Table<PassId, bool>& live,
                                           std::span<const Transfer> transfers,
                                           const DecisiveGlobals& globals) {
    Table<ResourceId, TextureUsage> usage(frame.resources.size());
    for (const PassId id : PassWalk(frame)) {
        const Pass& pass = frame.passes[id];
        if (!live[id]) continue;
        for_each_use(pass, [&](const Use& use, Role role) {
            if (role != Role::Buffer) usage[use.resource].use_in(id);
        });
        if (pass.shading_rate_image) usage[*pass.shading_rate_image].use_in(id);
        for (const ResourceId global : globals.read_by(id)) usage[global].use_in(id);
    }
    for (const RenderPass& render_pass : plan.render_passes) {
        for (const Attachment& attachment : render_pass.attachments) {
            TextureUsage& texture = usage[attachment.view.resource];
            texture.resolved = texture.resolved || (resolves(attachment.store) && !attachment.resolve_to);
            if (attachment.resolve_to)
                usage[attachment.resolve_to->resource].use_in(render_pass.passes.back());
        }
        for (const EarlyResolve& early : early_resolves(frame, render_pass))
            usage[early.target.resource].use_in(early.pass);
    }
    for (const Transfer& transfer : transfers) {
        if (transfer.factors.samples > 1) usage[transfer.resource].samples_move = true;
    }
    for (const ResourceId texture : plan.memoryless) usage[texture].memoryless = true;
    return usage;
}

Allocation allocate(const Frame& frame, ResourceId id, const TextureUsage& usage,
                    bool samples_can_stay_on_tile) {
    const Resource& texture = frame.resources[id];
    Bytes surface_bytes = 0;
    for (std::uint32_t mip = 0; mip < texture.mips; ++mip) {
        surface_bytes +=
            surface_factors(*texture.format, extent_of(frame, texture, mip), texture.layers).product();
    }
    const std::uint32_t samples = stored_samples(frame, texture);
    const bool samples_on_tile =
        samples_can_stay_on_tile && samples > 1 && !texture.imported && !usage.samples_move;
    Allocation allocation{.texture = id, .first_pass = *usage.first, .last_pass = usage.last};
    (usage.memoryless || samples_on_tile ? allocation.memoryless_bytes : allocation.allocated_bytes) =
        surface_bytes * samples;
    if (samples > 1 && usage.resolved && !usage.memoryless) allocation.allocated_bytes += surface_bytes;
    if (texture.imported) {
        allocation.first_pass = {};
        allocation.last_pass = static_cast<PassId>(frame.passes.size() - 1);
    }
    return allocation;
}

/// Graphs that import the same name share one texture; the largest declaration counts.
void share_imports(const Frame& frame, std::vector<Allocation>& allocations) {
    std::map<std::string_view, Allocation*> by_name;
    for (Allocation& allocation : allocations) {
        const Resource& texture = frame.resources[allocation.texture];
        if (!texture.imported) continue;
        Allocation& first = *by_name.try_emplace(texture.name, &allocation).first->second;
        const Bytes own_bytes = std::exchange(allocation.allocated_bytes, 0);
        first.allocated_bytes = std::max(first.allocated_bytes, own_bytes);
    }
}

}  // namespace

Memory count_memory(const Frame& frame, const Plan& plan, const Table<PassId, bool>& live,
                    std::span<const Transfer> transfers) {
    return count_memory_with(frame, plan, live, transfers, DecisiveGlobals(frame, live));
}

Memory count_memory_with(const Frame& frame, const Plan& plan, const Table<PassId, bool>& live,
                         std::span<const Transfer> transfers, const DecisiveGlobals& globals) {
    const Table<ResourceId, TextureUsage> usage = find_usage(frame, plan, live, transfers, globals);
    // A Vulkan program gets this only by asking for it, and then the plan lists the texture as memoryless.
    const bool samples_can_stay_on_tile =
        answers_of(frame.platform).memoryless &&
        (plan.source == PlanSource::Compiled || plan.source == PlanSource::Unity);
    Memory memory;
    memory.allocations.reserve(frame.resources.size());
    for (const ResourceId id : usage.ids()) {
        if (usage[id].first)
            memory.allocations.push_back(allocate(frame, id, usage[id], samples_can_stay_on_tile));
    }
    if (frame.graphs.size() > 1) share_imports(frame, memory.allocations);

    std::vector<Bytes>& alive = memory.alive_bytes.rows;
    alive.resize(frame.passes.size() + 1);
    for (const Allocation& allocation : memory.allocations) {
        memory.allocated_bytes = checked_sum(memory.allocated_bytes, allocation.allocated_bytes);
        memory.memoryless_bytes = checked_sum(memory.memoryless_bytes, allocation.memoryless_bytes);
        alive[index_of(allocation.first_pass)] += allocation.allocated_bytes;
        alive[index_of(allocation.last_pass) + 1] -= allocation.allocated_bytes;
    }
    std::partial_sum(alive.begin(), alive.end(), alive.begin());
    memory.peak_bytes = std::ranges::max(alive);
    alive.pop_back();
    return memory;
}

}  // namespace tilecost
