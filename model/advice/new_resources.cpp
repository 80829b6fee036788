#include "model/advice/new_resources.hpp"

#include <fmt/format.h>

#include <map>
#include <set>
#include <string>
#include <utility>
#include <vector>

namespace tilecost::advice {

void join_graphs(Frame& frame, std::span<const std::uint32_t> joined) {
    std::vector<bool> is_joined(frame.graphs.size());
    for (const std::uint32_t graph : joined) is_joined[graph] = true;
    std::vector<std::string> names;
    std::vector<std::uint32_t> new_index;
    for (std::size_t graph = 0; graph < frame.graphs.size(); ++graph) {
        if (!is_joined[graph]) names.push_back(frame.graphs[graph]);
        new_index.push_back(static_cast<std::uint32_t>(names.size() - 1));
    }
    frame.graphs = std::move(names);
    for (Pass& pass : frame.passes) pass.graph = new_index[pass.graph];
    std::set<std::pair<std::uint32_t, std::string>> imports;
    for (Resource& resource : frame.resources) {
        resource.graph = new_index[resource.graph];
        if (!resource.imported || imports.emplace(resource.graph, resource.name).second) continue;
        resource.imported = resource.backbuffer = false;
        resource.persistent.reset();
    }
}

void make_names_unique(Frame& frame) {
    using Name = std::pair<std::uint32_t, std::string>;
    std::map<Name, std::size_t> counts;
    for (const Resource& resource : frame.resources) counts[{resource.graph, resource.name}] = 0;
    // Other graphs know an import by its name, so imports choose first.
    for (const bool imported : {true, false}) {
        for (Resource& resource : frame.resources) {
            if (resource.imported != imported) continue;
            const std::string stem = resource.name;
            std::size_t& count = counts[{resource.graph, stem}];
            if (count++ == 0) continue;
            while (!counts.try_emplace({resource.graph, resource.name}, 1).second) {
                if (resource.name != stem) ++count;
                resource.name = fmt::format("{} ({})", stem, count);
            }
        }
    }
}

}  // namespace tilecost::advice
