#include "model/advice/touch.hpp"

#include <map>

namespace tilecost::advice {

bool is_whole(const Resource& resource, const Range& range) {
    return range.mip_count >= resource.mips && layers_in(resource, range) >= resource.layers;
}

Table<ResourceId, ResourceId> first_declarations(const Frame& frame) {
    Table<ResourceId, ResourceId> first;
    first.rows.reserve(frame.resources.size());
    std::map<std::string_view, ResourceId> imports;
    for (const ResourceId id : frame.resources.ids()) {
        const Resource& resource = frame.resources[id];
        const bool may_repeat = resource.imported && frame.graphs.size() > 1;
        first.add(may_repeat ? imports.emplace(resource.name, id).first->second : id);
    }
    return first;
}

}  // namespace tilecost::advice
