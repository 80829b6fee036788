#include <algorithm>

#include "model/advice/kinds/dependencies.hpp"
#include "model/advice/kinds/kind_info.hpp"

// A pass that refills a buffer or texture between two batches cannot move, as the first batch still reads
// the old content. With a resource for each refill, all of them can go first.
namespace tilecost::advice {
namespace {

/// Whether it replaces all that it writes, and reads nothing that a pass has written since `start`.
bool only_refills(const Survey& survey, PassId pass, PassId start) {
    bool refills = survey.frame.passes[pass].set_globals.empty();
    for_each_touch(survey.frame, pass, [&](const Touch& touch) {
        const ResourceId id = touch.view.resource;
        refills = refills &&
                  (touch.writes ? touch.covers && !survey[id].must_survive() && survey[id].publishers.empty()
                                : survey.writer_before(id, pass) < start);
    });
    return refills;
}

/// The refill, and the passes that use its result.
std::vector<PassId> users_of_refill(const Survey& survey, const Touch& refill) {
    const std::span<const Touch> later = survey.touches_after(refill.view.resource, refill.pass);
    std::vector<PassId> users = passes_of({later.begin(), std::ranges::find_if(later, &Touch::covers)});
    users.insert(users.begin(), refill.pass);
    return users;
}

void move_ahead(const Survey& survey, PassId pass, PassId start, Change& change) {
    change.passes.push_back(pass);
    change.edits.emplace_back(edits::Move{pass, start});
    for_each_touch(survey.frame, pass, [&](const Touch& touch) {
        const ResourceId id = touch.view.resource;
        const std::span<const Touch> earlier = survey.touches_before(id, pass);
        if (!touch.writes || earlier.empty() || earlier.back().pass < start) return;
        add_once(change.other_resources, id);
        change.edits.emplace_back(edits::Duplicate{id, users_of_refill(survey, touch)});
        change.waivers.push_back(read_after_frame(id));
    });
}

/// The next render pass to load what `earlier` has on its tile, if only refills lie between.
const RenderPass* next_batch(const Survey& survey, const RenderPass& earlier, PassId start) {
    const std::span<const PassId> rest = survey.live_from(earlier.passes.back(), after_frame).subspan(1);
    for (const PassId pass : rest.first(std::min(rest.size(), move_window))) {
        const RenderPass* later = survey.render_pass_of(pass);
        if (survey.frame.passes[pass].graph != survey.frame.passes[start].graph) break;
        if (later != nullptr && round_trip_bytes(survey, earlier, *later) > 0)
            return pass == rest.front() ? nullptr : later;
        if (!only_refills(survey, pass, start)) break;
    }
    return nullptr;
}

}  // namespace

void propose_separate_refills(const Survey& survey, Changes& out) {
    std::optional<PassId> covered_to;
    for (const RenderPass& first : survey.plan.render_passes) {
        const PassId start = first.passes.front();
        if (start <= covered_to) continue;
        Change change{.method = Method::SeparateAndMove, .safety = Safety::Check};
        const RenderPass* batch = &first;
        while (const RenderPass* next =
                   change.passes.size() < move_window ? next_batch(survey, *batch, start) : nullptr) {
            const std::span<const PassId> gap = survey.live_from(batch->passes.back(), next->passes.front());
            for (const PassId pass : gap.subspan(1, gap.size() - 2)) move_ahead(survey, pass, start, change);
            if (survey.is_capture) change.edits.emplace_back(edits::Join{next->passes.front()});
            change.promise_bytes += round_trip_bytes(survey, *batch, *next);
            batch = next;
        }
        if (change.other_resources.empty()) continue;
        covered_to = batch->passes.front();
        for (const Attachment& attachment : first.attachments)
            add_once(change.resources, attachment.view.resource);
        out.push_back(std::move(change));
    }
}

}  // namespace tilecost::advice
