#include <algorithm>
#include <set>

#include "model/advice/kinds/copy_pass.hpp"
#include "model/advice/kinds/kind_info.hpp"
#include "model/advice/kinds/kinds.hpp"
#include "model/advice/subresources.hpp"

namespace tilecost::advice {
namespace {

constexpr std::size_t most_removed = 16;

/// Whether, without `removed`, no pass that names the resource needs what `written` leaves in it.
bool is_unread(const Survey& survey, const Touch& written, const std::vector<PassId>& removed) {
    const Touch* later = next_touch(survey, written.view, written.pass);
    while (later != nullptr && holds(removed, later->pass))
        later = next_touch(survey, written.view, later->pass);
    if (later == nullptr) return !survey[written.view.resource].must_survive();
    // Its pass may name the same pixels twice, and read them the second time.
    bool read = false;
    for_each_touch(survey.frame, later->pass, [&](const Touch& touch) {
        read = read || (touch.reads && overlap(touch.view, written.view));
    });
    return !read && replaces(survey.frame, *later, written.view);
}

bool is_useless(const Survey& survey, PassId id, const std::vector<PassId>& removed) {
    std::vector<ResourceId> written;
    bool unread = true;
    for_each_touch(survey.frame, id, [&](const Touch& touch) {
        if (!touch.writes || !unread) return;
        unread = is_unread(survey, touch, removed);
        if (unread) written.push_back(touch.view.resource);
    });
    return unread && !written.empty() &&
           std::ranges::all_of(survey.frame.passes[id].set_globals,
                               [&](const Global& global) { return holds(written, global.texture); });
}

/// `last`, and the passes that work only for it.
std::vector<PassId> useless_chain(const Survey& survey, PassId last) {
    std::vector<PassId> removed;
    if (!is_useless(survey, last, removed)) return removed;
    std::set<PassId, std::greater<>> feeders{last};
    while (!feeders.empty() && removed.size() < most_removed) {
        const PassId pass = feeders.extract(feeders.begin()).value();
        const bool is_shared = !removed.empty() && !survey.frame.passes[pass].set_globals.empty();
        if (is_shared || !is_useless(survey, pass, removed)) continue;
        removed.push_back(pass);
        for_each_touch(survey.frame, pass, [&](const Touch& touch) {
            const Touch* earlier = touch.reads ? previous_touch(survey, touch.view, pass) : nullptr;
            const std::optional<PassId> writer = earlier != nullptr && earlier->writes
                                                     ? earlier->pass
                                                     : survey.writer_before(touch.view.resource, pass);
            if (touch.reads && writer) feeders.insert(*writer);
        });
    }
    return removed;
}

void propose_unread(const Survey& survey, PassId last, Changes& out) {
    Change change{.method = Method::RemoveUnread, .passes = useless_chain(survey, last)};
    if (change.passes.empty()) return;
    bool proved = !survey.is_capture;
    for (const PassId id : change.passes) {
        const Pass& pass = survey.frame.passes[id];
        proved = proved && pass.allow_culling && pass.type != PassType::Unsafe;
        change.edits.emplace_back(edits::Remove{id});
        change.promise_bytes += 2 * survey.traffic_bytes(id);
        for_each_touch(survey.frame, id, [&](const Touch& touch) {
            const ResourceId resource = touch.view.resource;
            if (!touch.writes) return;
            add_once(change.resources, resource);
            proved = proved && survey.ends_with_frame(resource) && survey[resource].publishers.empty();
            change.waivers.push_back({resource, id, after_frame, true});
            if (!survey[resource].must_survive()) change.waivers.push_back(read_after_frame(resource));
        });
    }
    change.safety = safe_if(proved);
    if (publishes_an_effect(survey, last)) {
        change.safety = Safety::TradeOff;
        change.visibility = spoils_the_picture;
    }
    out.push_back(std::move(change));
}

void propose_bypass(const Survey& survey, PassId pass, Changes& out) {
    const std::optional<CopyPass> copy = as_copy(survey, pass);
    if (!copy || !copy->same_pixel || copy->source_samples != copy->target_samples) return;
    if (std::optional<Change> change = read_source_instead(survey, *copy)) {
        change->method = Method::BypassCopy;
        out.push_back(std::move(*change));
    }
}

/// A pass that only lays down depth for the next to draw with: without it, that one shades hidden pixels.
void propose_no_prepass(const Survey& survey, PassId id, Changes& out) {
    const Pass& pass = survey.frame.passes[id];
    if (survey.is_capture || !pass.depth || !pass.color.empty() || !pass.set_globals.empty()) return;
    const ResourceId depth = pass.depth->resource;
    const Resource& texture = survey.frame.resources[depth];
    const std::vector<Touch>& touches = survey[depth].touches;
    if (touches.size() < 2 || touches[0].pass != id || (texture.imported && !texture.clear)) return;
    const Touch& next = touches[1];
    if (next.way != Touch::Way::Output || !next.writes || survey.frame.passes[next.pass].color.empty() ||
        survey.attachment_opened_by(next.pass, next.view) == nullptr) {
        return;
    }
    out.push_back({.method = Method::RemovePrepass,
                   .safety = Safety::TradeOff,
                   .passes = {id},
                   .resources = {depth},
                   .other_passes = {next.pass},
                   .edits = {edits::Remove{id}},
                   .waivers = {{depth, next.pass, next.pass}},
                   .promise_bytes = 2 * survey.trip_bytes(next.view)});
}

}  // namespace

void propose_remove_pass(const Survey& survey, Changes& out) {
    for (const PassId pass : survey.live()) {
        if (!survey.frame.reads_unknown) propose_unread(survey, pass, out);
        propose_bypass(survey, pass, out);
        propose_no_prepass(survey, pass, out);
    }
}

}  // namespace tilecost::advice
