#include "reports/commands/comparison/marks.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "model/base/names.hpp"
#include "reports/commands/analysis/frame_facts.hpp"
#include "reports/wording/reasons.hpp"

namespace tilecost::html {
namespace {

struct Members {
    PassId first{};
    PassId last{};
};

/// The first and last pass of a render pass to attach each texture.
std::map<ResourceId, Members> attaching_members(const Frame& frame, const RenderPass& render_pass) {
    std::map<ResourceId, Members> members;
    for (const PassId pass : render_pass.passes) {
        for_each_use(frame.passes[pass], [&](const Use& use, Role role) {
            if (is_attachment(role))
                members.try_emplace(use.resource, Members{pass}).first->second.last = pass;
        });
    }
    return members;
}

void add_free_actions(std::vector<Mark>& starts, std::vector<Mark>& ends, const Frame& frame,
                      const RenderPass& render_pass) {
    const std::map<ResourceId, Members> members = attaching_members(frame, render_pass);
    for (const Attachment& attachment : render_pass.attachments) {
        const ResourceId texture = attachment.view.resource;
        const auto found = members.find(texture);
        if (found == members.end()) continue;
        if (attachment.load != LoadAction::Load) {
            const char* kind = attachment.load == LoadAction::Clear ? "clear" : "skip";
            starts.push_back({found->second.first, texture, kind, load_text(frame, attachment)});
        }
        if (!stores_samples(attachment.store) && !resolves(attachment.store)) {
            const char* kind = attachment.store == StoreAction::DontCare ? "discard" : "skip";
            ends.push_back({found->second.last, texture, kind, store_text(frame, attachment)});
        }
    }
}

Mark free_use(PassId pass, const Use& use, Role role, const Placement& placement) {
    if (placement.culled)
        return {pass, use.resource, "idle", "the pass is culled, since nothing needs its results"};
    if (placement.folded)
        return {pass, use.resource, "idle", "an earlier render pass does this resolve on the tile"};
    if (!placement.render_pass || !is_attachment(role)) {
        return {pass, use.resource, "idle", "declared, but it moves no bytes here"};
    }
    if (role == Role::Input) return {pass, use.resource, "fetch", "read on the tile, as an input attachment"};
    return {pass, use.resource, "draw", "attached, and neither loaded nor stored by this pass"};
}

/// For the uses that no transfer and no action explains, and for every read on the tile.
std::vector<Mark> free_uses(const Frame& frame, const PricedPlan& priced, const std::vector<Mark>& others) {
    std::set<std::pair<PassId, ResourceId>> marked;
    for (const Mark& mark : others) {
        if (mark.kind != "skip") marked.emplace(mark.pass, mark.resource);
    }
    const Table<PassId, Placement> placed = placements(frame, priced.plan);
    const bool fetches = priced.plan.source != PlanSource::Unoptimized;
    std::vector<Mark> marks;
    for (const PassId pass : frame.passes.ids()) {
        for_each_use(frame.passes[pass], [&](const Use& use, Role role) {
            const bool is_unmarked = marked.emplace(pass, use.resource).second;
            if (is_unmarked || (role == Role::Input && fetches))
                marks.push_back(free_use(pass, use, role, placed[pass]));
        });
    }
    return marks;
}

}  // namespace

std::vector<Mark> marks_of(const Frame& frame, const PricedPlan& priced) {
    std::vector<Mark> marks;
    std::vector<Mark> ends;
    for (const RenderPass& render_pass : priced.plan.render_passes)
        add_free_actions(marks, ends, frame, render_pass);
    for (const Transfer& transfer : priced.bill.transfers) {
        (transfer.direction == Direction::Read ? marks : ends)
            .push_back({transfer.pass, transfer.resource, name_of(transfer.kind),
                        transfer_cause_text(frame, transfer), &transfer});
    }
    const auto starts = static_cast<std::ptrdiff_t>(marks.size());
    std::ranges::move(ends, std::back_inserter(marks));
    std::vector<Mark> uses = free_uses(frame, priced, marks);
    marks.insert(marks.begin() + starts, std::make_move_iterator(uses.begin()),
                 std::make_move_iterator(uses.end()));
    std::ranges::stable_sort(marks, {}, &Mark::pass);
    return marks;
}

}  // namespace tilecost::html
