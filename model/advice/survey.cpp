#include "model/advice/survey.hpp"

#include <algorithm>
#include <tuple>

#include "model/frame/attachments.hpp"
#include "model/frame/pass_walk.hpp"
#include "model/review/losses.hpp"

namespace tilecost::advice {

Survey::Survey(const Frame& surveyed, const PricedPlan& shipped)
    : frame(surveyed),
      plan(shipped.plan),
      is_capture(ships_captured(surveyed)),
      live_(live_passes(surveyed, shipped.plan)),
      render_pass_(surveyed.passes.size(), nullptr),
      pass_bytes_(surveyed.passes.size()),
      first_(first_declarations(surveyed)),
      facts_(surveyed.resources.size()) {
    live_ids_.reserve(frame.passes.size());
    for (const PassId pass : PassWalk(frame)) {
        for (const Global& global : frame.passes[pass].set_globals)
            facts_[global.texture].publishers.push_back(pass);
        if (!live_[pass]) continue;
        live_ids_.push_back(pass);
        for_each_touch(frame, pass, [&](const Touch& touch) {
            ResourceFacts& facts = facts_[touch.view.resource];
            facts.touches.push_back(touch);
            if (touch.writes) facts.writers.push_back(pass);
        });
    }
    for (const RenderPass& render_pass : plan.render_passes) {
        for (const PassId pass : render_pass.passes) render_pass_[pass] = &render_pass;
    }
    for (const Transfer& transfer : shipped.bill.transfers) {
        pass_bytes_[transfer.pass] += transfer.bytes;
        facts_[transfer.resource].traffic_bytes += transfer.bytes;
    }
    find_pictures();
    find_histories();
    ContentCheck content = check_content(frame, plan);
    losses_ = std::move(content.losses);
    lost_by_plan_ = std::move(content.by_plan);
}

void Survey::find_pictures() {
    using Rank = std::tuple<bool, bool, bool, PassId, bool>;
    std::vector<std::optional<Rank>> best(frame.graphs.size());
    const auto rank_of = [&](ResourceId id) -> std::optional<Rank> {
        const Resource& resource = frame.resources[id];
        if (facts_[id].writers.empty()) return std::nullopt;
        const bool is_color = !resource.is_buffer && !resource.format->is_depth();
        // Every backbuffer is shown, whenever it was drawn.
        if (resource.backbuffer && is_color) return Rank{true, true, true, {}, true};
        const PassId last = facts_[id].writers.back();
        const std::vector<Use>& outputs = frame.passes[last].color;
        const bool is_first_output = !outputs.empty() && outputs.front().resource == id;
        return Rank{false, resource.imported && is_color, resource.imported, last, is_first_output};
    };
    for (const ResourceId id : frame.resources.ids()) {
        std::optional<Rank>& of_graph = best[frame.resources[id].graph];
        of_graph = std::max(of_graph, rank_of(id));
    }
    for (const ResourceId id : frame.resources.ids()) {
        const Resource& resource = frame.resources[id];
        const std::optional<Rank> rank = rank_of(id);
        facts_[id].is_picture =
            rank && rank == best[resource.graph] && (resource.backbuffer || resource.persistent != false);
    }
}

void Survey::find_histories() {
    struct Shared {
        bool history = false;
        bool drawn = false;
        std::size_t declarations = 0;
    };
    Table<ResourceId, Shared> shared(frame.resources.size());
    for (const ResourceId id : frame.resources.ids()) {
        const Resource& resource = frame.resources[id];
        ResourceFacts& facts = facts_[id];
        Shared& texture = shared[first_[id]];
        const bool read_first =
            resource.imported && !texture.drawn && !facts.touches.empty() &&
            facts.touches.front().way != Touch::Way::Output &&
            (facts.touches.front().use == nullptr ||
             (facts.touches.front().reads && reads_explicitly(facts.touches.front().use->access)));
        texture.history = texture.history || resource.persistent.value_or(read_first);
        facts.drawn_by_earlier_graph = texture.drawn;
        texture.drawn = texture.drawn || !facts.writers.empty();
        ++texture.declarations;
    }
    for (const ResourceId id : frame.resources.ids()) {
        facts_[id].is_history = shared[first_[id]].history;
        facts_[id].in_several_graphs = shared[first_[id]].declarations > 1;
    }
}

std::span<const PassId> Survey::live_from(PassId first, PassId last) const {
    if (last < first) return {};
    return {std::ranges::lower_bound(live_ids_, first), std::ranges::upper_bound(live_ids_, last)};
}

std::span<const Touch> Survey::touches_before(ResourceId resource, PassId pass) const {
    const std::vector<Touch>& touches = facts_[resource].touches;
    return {touches.begin(), std::ranges::lower_bound(touches, pass, {}, &Touch::pass)};
}

std::span<const Touch> Survey::touches_after(ResourceId resource, PassId pass) const {
    const std::vector<Touch>& touches = facts_[resource].touches;
    return {std::ranges::upper_bound(touches, pass, {}, &Touch::pass), touches.end()};
}

std::optional<PassId> Survey::writer_before(ResourceId resource, PassId pass) const {
    const std::vector<PassId>& writers = facts_[resource].writers;
    const auto next = std::ranges::lower_bound(writers, pass);
    return next == writers.begin() ? std::nullopt : std::optional(*std::prev(next));
}

std::optional<PassId> Survey::writer_after(ResourceId resource, PassId pass) const {
    const std::vector<PassId>& writers = facts_[resource].writers;
    const auto next = std::ranges::upper_bound(writers, pass);
    return next == writers.end() ? std::nullopt : std::optional(*next);
}

const Attachment* Survey::attachment_of(PassId pass, const View& view) const {
    return render_pass_[pass] == nullptr ? nullptr : find_attachment(*render_pass_[pass], view);
}

const Attachment* Survey::attachment_opened_by(PassId pass, const View& view) const {
    const std::span<const Touch> earlier = touches_before(view.resource, pass);
    const bool already_open = !earlier.empty() && render_pass_[earlier.back().pass] == render_pass_[pass];
    return already_open ? nullptr : attachment_of(pass, view);
}

Bytes Survey::trip_bytes(const View& view) const {
    const Resource& texture = frame.resources[view.resource];
    const Extent size = extent_of(frame, texture, view.range.mip);
    return Bytes{size.width} * size.height * layers_in(texture, view.range) * samples_of(frame, texture) *
           texture.format->block_bytes;
}

bool Survey::ends_with_frame(ResourceId resource) const {
    const Resource& declared = frame.resources[resource];
    if (frame.reads_unknown || declared.outside_reader) return false;
    return !facts_[resource].must_survive() && (!declared.imported || declared.persistent == false);
}

std::vector<PassId> passes_of(std::span<const Touch> touches) {
    std::vector<PassId> passes;
    for (const Touch& touch : touches) {
        if (passes.empty() || passes.back() != touch.pass) passes.push_back(touch.pass);
    }
    return passes;
}

}  // namespace tilecost::advice
