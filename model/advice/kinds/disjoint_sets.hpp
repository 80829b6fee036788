#pragma once

#include <algorithm>
#include <span>
#include <vector>

#include "model/advice/kinds/texture_groups.hpp"

namespace tilecost::advice {

/// Of resources. At first each set is one texture, with all its declarations.
class DisjointSets {
  public:
    explicit DisjointSets(const Survey& survey) {
        for (const ResourceId id : survey.frame.resources.ids()) parent_.add(survey.first_declaration(id));
    }

    ResourceId root(ResourceId id) {
        while (parent_[id] != id) id = parent_[id] = parent_[parent_[id]];
        return id;
    }

    void unite(ResourceId a, ResourceId b) {
        const ResourceId first = root(a);
        const ResourceId second = root(b);
        parent_[std::max(first, second)] = std::min(first, second);
    }

    /// The members of each root, ascending; none for other ids.
    Table<ResourceId, std::vector<ResourceId>> members() {
        Table<ResourceId, std::vector<ResourceId>> groups(parent_.size());
        for (const ResourceId id : parent_.ids()) groups[root(id)].push_back(id);
        return groups;
    }

  private:
    Table<ResourceId, ResourceId> parent_;
};

/// The ties that `changeable_groups` describes, but for those of the ascending `untied` passes.
DisjointSets tied_textures(const Survey& survey, Tie tie, std::span<const PassId> untied = {});

/// None is a buffer, a backbuffer or declared `persistent`.
bool is_ours_to_change(const Survey& survey, const std::vector<ResourceId>& group);
bool is_paid_for(const Survey& survey, const std::vector<ResourceId>& group);

}  // namespace tilecost::advice
