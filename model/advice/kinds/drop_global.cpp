#include <algorithm>
#include <map>

#include "model/advice/kinds/kind_info.hpp"
#include "model/advice/kinds/kinds.hpp"

namespace tilecost::advice {
namespace {

/// A read that names the texture and still relies on the global shows that shaders do use it.
bool is_sampled_as_global(const Survey& survey, ResourceId texture) {
    const PassId published = survey[texture].publishers.front();
    return std::ranges::any_of(survey.touches_after(texture, published), [&](const Touch& touch) {
        return touch.way == Touch::Way::Shader && reads_explicitly(touch.use->access) &&
               touch.use->coverage > 0 &&
               (!touch.use->declared || survey.frame.passes[touch.pass].use_all_globals);
    });
}

/// Without these globals the compiler culls the pass that draws them, and its effect goes too.
bool ends_an_effect(const Survey& survey, const std::vector<ResourceId>& textures) {
    const std::vector<PassId>& writers = survey[textures.front()].writers;
    if (writers.empty() || !survey.frame.passes[writers.back()].allow_culling) return false;
    bool has_other_use = false;
    for_each_touch(survey.frame, writers.back(), [&](const Touch& touch) {
        const ResourceId id = touch.view.resource;
        has_other_use = has_other_use || (touch.writes && (survey.frame.resources[id].imported ||
                                                           !survey.touches_after(id, touch.pass).empty()));
    });
    return !has_other_use && publishes_an_effect(survey, writers.back());
}

Change unpublished(const Survey& survey, PassId publisher, std::vector<ResourceId> textures) {
    Change change{.method = Method::Unpublish, .safety = Safety::Check, .passes = {publisher}};
    for (const ResourceId texture : textures) {
        for (const PassId pass : survey[texture].publishers)
            change.edits.emplace_back(edits::Unpublish{pass, texture});
        change.waivers.push_back({texture, publisher, after_frame, true});
        change.promise_bytes += survey[texture].traffic_bytes;
    }
    if (ends_an_effect(survey, textures)) {
        change.safety = Safety::TradeOff;
        change.visibility = spoils_the_picture;
    }
    change.resources = std::move(textures);
    return change;
}

}  // namespace

void propose_drop_global(const Survey& survey, Changes& out) {
    std::vector<PassId> last_global_reader(survey.frame.graphs.size());
    for (const PassId pass : survey.live()) {
        if (survey.frame.passes[pass].use_all_globals)
            last_global_reader[survey.frame.passes[pass].graph] = pass;
    }
    std::map<PassId, std::vector<ResourceId>> by_publisher;
    for (const ResourceId id : survey.frame.resources.ids()) {
        const ResourceFacts& facts = survey[id];
        if (facts.publishers.empty() || facts.traffic_bytes == 0 ||
            facts.publishers.front() >= last_global_reader[survey.frame.resources[id].graph] ||
            is_sampled_as_global(survey, id)) {
            continue;
        }
        by_publisher[facts.publishers.front()].push_back(id);
    }
    for (const auto& entry : by_publisher) {
        for (const ResourceId texture : entry.second)
            out.push_back(unpublished(survey, entry.first, {texture}));
        // Any one of a pass's globals is enough to end its render pass, so most of the saving needs them all.
        if (entry.second.size() > 1) out.push_back(unpublished(survey, entry.first, entry.second));
    }
}

}  // namespace tilecost::advice
