#include <algorithm>

#include "model/advice/kinds/kinds.hpp"
#include "model/advice/subresources.hpp"

namespace tilecost::advice {
namespace {

/// No draw tests or writes it, as a capture shows.
bool is_untested(const Use& depth) {
    return depth.access == Access::None && depth.stencil_access.value_or(Access::None) == Access::None;
}

bool filters_color(const Survey& survey, PassId pass) {
    return std::ranges::any_of(survey.frame.passes[pass].textures, [&](const Use& use) {
        return !survey.frame.resources[use.resource].format->is_depth() &&
               survey.writer_before(use.resource, pass);
    });
}

/// A full-screen pass, a filter with a depth buffer of its own, or an overlay: a pass that draws over another
/// target than the one the depth was made with. Read-only depth is taken as meant, except over the picture.
bool may_not_need_depth(const Survey& survey, const Touch& depth, const Pass& maker) {
    const Pass& pass = survey.frame.passes[depth.pass];
    if (pass.color.empty() || depth.use->resolve_to || depth.use->read_in_pass) return false;
    if (is_untested(*depth.use)) return true;
    if (survey.is_capture) return false;
    const Use& target = pass.color.front();
    // A pass that begins a depth buffer, and says that it tests against it, sorts its own draws.
    if (depth.use->access == Access::ReadWrite && &maker == &pass) return false;
    if (target.full_screen.value_or(target.access == Access::WriteAll && !target.clear)) return true;
    if (post_processes(survey, depth.pass)) return true;
    const bool made_with_target =
        std::ranges::find(maker.color, target.resource, &Use::resource) != maker.color.end();
    const std::span<const Touch> earlier = survey.touches_before(target.resource, depth.pass);
    if (survey[depth.view.resource].touches.size() == 1) {
        return depth.writes && (!earlier.empty() || filters_color(survey, depth.pass));
    }
    return (depth.writes || survey[target.resource].is_picture) && !made_with_target &&
           !maker.color.empty() && !earlier.empty();
}

Change detached(const Survey& survey, ResourceId texture, Method method, std::span<const Touch> touches) {
    Change change{
        .method = method, .safety = Safety::Safe, .passes = passes_of(touches), .resources = {texture}};
    for (const Touch& touch : touches) {
        change.edits.emplace_back(edits::Detach{touch.pass, texture});
        change.promise_bytes =
            std::min(survey[texture].traffic_bytes, change.promise_bytes + 2 * survey.trip_bytes(touch.view));
    }
    return change;
}

/// Depth goes on being stored for as long as one pass of a chain still has it, so a chain is one change.
void propose_depth_chain(const Survey& survey, ResourceId texture, std::span<const Touch> chain,
                         Changes& out) {
    if (chain.empty()) return;
    Change change = detached(survey, texture, Method::DetachDepth, chain);
    if (!std::ranges::all_of(chain, [](const Touch& touch) { return is_untested(*touch.use); })) {
        // Depth that a later pass samples or tests is evidently wanted, unless another pass made it.
        const bool is_only_maker = !survey.writer_before(texture, chain.front().pass);
        const std::span<const Touch> later = survey.touches_after(texture, chain.back().pass);
        if (survey[texture].must_survive() ||
            (is_only_maker && !later.empty() && later.front().way != Touch::Way::Output)) {
            return;
        }
        change.safety = Safety::Check;
        change.waivers.push_back({texture, chain.front().pass,
                                  survey.writer_after(texture, chain.back().pass).value_or(after_frame)});
    }
    out.push_back(std::move(change));
}

void propose_unneeded_depth(const Survey& survey, ResourceId texture, Changes& out) {
    const std::span<const Touch> touches = survey[texture].touches;
    const Pass& maker = survey.frame.passes[touches.front().pass];
    std::size_t start = 0;
    for (std::size_t i = 0; i <= touches.size(); ++i) {
        if (i < touches.size() && touches[i].way == Touch::Way::Output &&
            may_not_need_depth(survey, touches[i], maker)) {
            continue;
        }
        propose_depth_chain(survey, texture, touches.subspan(start, i - start), out);
        start = i + 1;
    }
}

/// One of several outputs, in the passes that draw on it after its last reader, if it has any.
void propose_unread_color(const Survey& survey, ResourceId texture, Changes& out) {
    const ResourceFacts& facts = survey[texture];
    const auto is_spare = [&](const Touch& touch) {
        const Pass& pass = survey.frame.passes[touch.pass];
        return touch.way == Touch::Way::Output && !touch.use->resolve_to &&
               (pass.color.size() > 1 || pass.depth) && !touch.use->read_in_pass &&
               !reads_explicitly(touch.use->access);
    };
    if (facts.must_survive() || !facts.publishers.empty() || survey.frame.reads_unknown) return;
    const auto last_needed = std::find_if_not(facts.touches.rbegin(), facts.touches.rend(), is_spare);
    const std::span<const Touch> spare(last_needed.base(), facts.touches.end());
    if (spare.empty()) return;
    Change change = detached(survey, texture, Method::DetachUnread, spare);
    // OpenGL's calls do not show framebuffer fetch: only the shader's text does.
    change.safety = safe_if(survey.ends_with_frame(texture) && provenance_of(survey.frame).api != Api::Gles);
    change.waivers = {{texture, change.passes.front(), change.passes.back()}, read_after_frame(texture)};
    out.push_back(std::move(change));
}

void propose_unread_resolve(const Survey& survey, const Touch& resolved, Changes& out) {
    const ResourceId id = resolved.view.resource;
    const Touch* next = next_touch(survey, resolved.view, resolved.pass);
    const bool is_unread =
        next != nullptr ? replaces(survey.frame, *next, resolved.view) : !survey[id].must_survive();
    if (!is_unread || survey.frame.reads_unknown || !survey[id].publishers.empty()) return;
    out.push_back({.method = Method::DropResolve,
                   .safety = safe_if(next != nullptr || survey.ends_with_frame(id)),
                   .passes = {resolved.pass},
                   .resources = {id},
                   .edits = {edits::Unresolve{resolved.pass, resolved.view}},
                   .waivers = {read_after_frame(id)},
                   .promise_bytes = survey.trip_bytes(resolved.view)});
}

}  // namespace

void propose_remove_attachment(const Survey& survey, Changes& out) {
    for (const ResourceId id : survey.frame.resources.ids()) {
        if (survey[id].traffic_bytes == 0 || survey[id].touches.empty()) continue;
        for (const Touch& touch : survey[id].touches) {
            if (touch.way == Touch::Way::ResolveTarget) propose_unread_resolve(survey, touch, out);
        }
        if (survey.frame.resources[id].format->is_depth()) {
            propose_unneeded_depth(survey, id, out);
        } else {
            propose_unread_color(survey, id, out);
        }
    }
}

}  // namespace tilecost::advice
