#include "model/advice/kinds/texture_groups.hpp"

#include <algorithm>

#include "model/advice/kinds/disjoint_sets.hpp"
#include "model/frame/pass_walk.hpp"

namespace tilecost::advice {

/// Culled passes count too: their attachments must still fit each other.
DisjointSets tied_textures(const Survey& survey, Tie tie, std::span<const PassId> untied) {
    DisjointSets sets(survey);
    for (const PassId id : PassWalk(survey.frame)) {
        if (std::ranges::binary_search(untied, id)) continue;
        const PassType type = survey.frame.passes[id].type;
        const bool copies_bits = type == PassType::Copy || type == PassType::Resolve;
        std::optional<ResourceId> first;
        for_each_touch(survey.frame, id, [&](const Touch& touch) {
            const ResourceId texture = touch.view.resource;
            if (touch.way == Touch::Way::ResolveTarget) sets.unite(texture, touch.use->resource);
            if (!copies_bits && (tie == Tie::Format || touch.way == Touch::Way::Shader)) return;
            sets.unite(first.value_or(texture), texture);
            first = texture;
        });
    }
    return sets;
}

bool is_ours_to_change(const Survey& survey, const std::vector<ResourceId>& group) {
    return std::ranges::none_of(group, [&](ResourceId id) {
        const Resource& texture = survey.frame.resources[id];
        return texture.is_buffer || texture.backbuffer || texture.persistent == true;
    });
}

bool is_paid_for(const Survey& survey, const std::vector<ResourceId>& group) {
    return std::ranges::any_of(
        group, [&](ResourceId id) { return survey[id].traffic_bytes > 0 && !survey[id].writers.empty(); });
}

std::vector<std::vector<ResourceId>> changeable_groups(const Survey& survey, Tie tie) {
    std::vector<std::vector<ResourceId>> groups = tied_textures(survey, tie).members().rows;
    std::erase_if(groups, [&](const std::vector<ResourceId>& group) {
        return !is_ours_to_change(survey, group) || !is_paid_for(survey, group);
    });
    return groups;
}

Change change_of_group(const Survey& survey, const std::vector<ResourceId>& group, Method method) {
    Change change{.method = method, .safety = Safety::TradeOff};
    for (const ResourceId id : group) {
        change.promise_bytes += survey[id].traffic_bytes / 2;
        change.resources.push_back(id);
    }
    std::ranges::stable_sort(change.resources, std::greater{}, [&](ResourceId id) {
        return survey[id].writers.empty() ? -1 : survey[id].traffic_bytes;
    });
    change.passes = {survey[change.resources.front()].writers.front()};
    return change;
}

}  // namespace tilecost::advice
