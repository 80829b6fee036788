#include "model/compiler/memoryless.hpp"

#include <algorithm>

#include "model/frame/attachments.hpp"

namespace tilecost::compiler {
namespace {

using Candidates = Table<ResourceId, std::uint8_t>;

/// Unity goes by the lifetime alone, whatever the uses are.
Candidates living_in_one_render_pass(const Schedule& schedule, std::span<const MergedPass> merged) {
    Candidates candidates(schedule.frame.resources.size());
    Table<PassId, bool> begins_a_candidate(schedule.frame.passes.size());
    for (const MergedPass& render_pass : merged) {
        for (const PassId member : render_pass.plan.passes) {
            for (const Touch& touch : schedule.versions.of(member)) {
                if (schedule.lifetimes.last_use(touch.cell) != member) continue;
                const std::optional<PassId> first = schedule.lifetimes.first_use(touch.cell);
                const bool began_here = first >= render_pass.first();
                if (began_here && (render_pass.plan.subpasses > 1 || touch.attached)) {
                    candidates[touch.resource] = 1;
                    begins_a_candidate[*first] = true;
                }
            }
        }
    }
    for (const PassId pass : schedule.frame.passes.ids()) {
        if (!begins_a_candidate[pass]) continue;
        for (const Global& global : schedule.frame.passes[pass].set_globals) {
            if (schedule.lifetimes.first_use(whole(global.texture)) == pass) candidates[global.texture] = 0;
        }
    }
    return candidates;
}

Candidates never_leaving_the_tile(const Schedule& schedule, std::span<const MergedPass> merged) {
    Candidates candidates(schedule.frame.resources.size());
    for (const MergedPass& render_pass : merged) {
        for (const Entry& entry : render_pass.entries) candidates[entry.view.resource] = 1;
    }
    for (const MergedPass& render_pass : merged) {
        for (const Attachment& attachment : render_pass.plan.attachments) {
            const bool resolves_in_place = resolves(attachment.store) && !attachment.resolve_to;
            if (loads_any_aspect(attachment) || stores_any_aspect(attachment) || resolves_in_place) {
                candidates[attachment.view.resource] = 0;
            }
        }
    }
    for (const PassId pass : schedule.frame.passes.ids()) {
        if (!schedule.survivors.is_live(pass)) continue;
        for (const Touch& touch : schedule.versions.of(pass)) {
            if (!touch.on_tile) candidates[touch.resource] = 0;
        }
        for (const Global& global : schedule.frame.passes[pass].set_globals) candidates[global.texture] = 0;
    }
    return candidates;
}

}  // namespace

std::vector<ResourceId> find_memoryless(const Schedule& schedule, std::span<const MergedPass> merged) {
    if (!schedule.rules.device.memoryless) return {};
    const Candidates candidates = schedule.rules.actions_follow_content
                                      ? never_leaving_the_tile(schedule, merged)
                                      : living_in_one_render_pass(schedule, merged);
    std::vector<ResourceId> memoryless;
    for (const ResourceId id : candidates.ids()) {
        const Resource& resource = schedule.frame.resources[id];
        if (candidates[id] != 0 && !resource.imported && !resource.is_buffer) memoryless.push_back(id);
    }
    return memoryless;
}

}  // namespace tilecost::compiler
