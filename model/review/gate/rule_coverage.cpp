#include "model/review/gate/rule_coverage.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>

#include "model/base/names.hpp"

namespace tilecost {
namespace {

/// Indices of textures for `Memoryless`, else of passes.
std::set<std::size_t> covered_by(const Frame& frame, const NameLookup& names,
                                 const Requirement& requirement) {
    std::set<std::size_t> covered;
    const auto add = [&](const auto& ids) {
        for (const auto id : ids) covered.insert(index_of(id));
    };
    if (names.missing_name(requirement) != nullptr) return covered;
    if (requirement.rule == GateRule::Memoryless) {
        add(names.textures(requirement.names.front().text));
    } else if (requirement.rule == GateRule::Merged) {
        for (const auto& group : groups_to_merge(frame, requirement, names).groups) add(group);
    } else {
        add(names.passes(requirement.names.front().text));
    }
    return covered;
}

template <class Id, class Row>
LostCoverage sort_out_lost(const Diff& diff, const Sides<std::set<std::size_t>>& covered,
                           const std::vector<Id>& in_use, const Table<Id, std::optional<Id>>& counterparts,
                           Table<Id, Row> Frame::*table) {
    const auto name = [&](Side side, Id id) {
        const Frame& frame = diff.frame(side);
        const Row& row = (frame.*table)[id];
        return frame.graphs.size() > 1 ? fmt::format("{} [{}]", row.name, frame.graphs[row.graph]) : row.name;
    };
    LostCoverage lost;
    for (const std::size_t index : covered.was) {
        const auto id = static_cast<Id>(index);
        const std::optional<Id> now = counterparts[id];
        if (!now || !std::ranges::binary_search(in_use, *now)) {
            lost.gone.push_back(name(Side::Old, id));
        } else if (!covered.now.contains(index_of(*now))) {
            lost.escaped.push_back({name(Side::Old, id), name(Side::New, *now)});
        }
    }
    std::stable_partition(lost.escaped.begin(), lost.escaped.end(),
                          [](const auto& names) { return names.was != names.now; });
    return lost;
}

/// A new texture that takes a lost one's place in a pass is its heir, though it is used too differently for
/// the diff to call it a rename.
Table<ResourceId, std::optional<ResourceId>> textures_and_heirs(const Diff& diff) {
    Table<ResourceId, std::optional<ResourceId>> heirs = diff.matching.was.resources;
    for (const Change& change : diff.changes) {
        for (const Difference& difference : change.differences) {
            const auto [was, now] = difference.resource;
            if (difference.property == Property::Target && was && now && !heirs[*was] &&
                !diff.matching.now.resources[*now])
                heirs[*was] = now;
        }
    }
    return heirs;
}

}  // namespace

MergeGroups groups_to_merge(const Frame& frame, const Requirement& requirement, const NameLookup& names) {
    struct InGraph {
        std::set<PassId> passes;
        std::set<const Pattern*> names;
    };
    std::map<std::uint32_t, InGraph> graphs;
    std::set<PassId> everywhere;
    for (const Pattern& name : requirement.names) {
        for (const PassId pass : names.passes(name.text)) {
            InGraph& graph = graphs[frame.passes[pass].graph];
            graph.passes.insert(pass);
            graph.names.insert(&name);
            everywhere.insert(pass);
        }
    }
    MergeGroups found;
    for (const auto& [index, graph] : graphs) {
        if (graph.names.size() == requirement.names.size() && graph.passes.size() > 1) {
            found.groups.emplace_back(graph.passes.begin(), graph.passes.end());
        } else {
            found.partial_graphs.push_back(index);
        }
    }
    if (found.groups.empty()) return {{{everywhere.begin(), everywhere.end()}}};
    return found;
}

LostCoverage lost_coverage(const Diff& diff, const Budget& budget, const Requirement& requirement) {
    if (requirement.names.empty() || is_about_features(requirement.rule) || diff.changes.empty()) return {};
    const NameLookup names(diff.sides.now);
    Sides<std::set<std::size_t>> covered{
        covered_by(diff.frame(Side::Old), NameLookup(diff.sides.was), requirement)};
    for (const Requirement& other : budget.requirements) {
        if (other.rule == requirement.rule)
            covered.now.merge(covered_by(diff.frame(Side::New), names, other));
    }
    return requirement.rule == GateRule::Memoryless
               ? sort_out_lost(diff, covered, names.textures("*"), textures_and_heirs(diff),
                               &Frame::resources)
               : sort_out_lost(diff, covered, names.passes("*"), diff.matching.was.passes, &Frame::passes);
}

void require_same_coverage(const std::string& file, const Budget& budget, const FrameVerdict& frame) {
    if (!frame.diff) return;
    for (const Requirement& requirement : budget.requirements) {
        const LostCoverage lost = lost_coverage(*frame.diff, budget, requirement);
        if (lost.escaped.empty()) continue;
        const Sides<std::string>& name = lost.escaped.front();
        const bool is_renamed = name.was != name.now;
        throw InputError(
            {file, requirement.position},
            fmt::format(
                R"(The rule "{} {}" checked {} in the baseline of {}, and no longer does: {}.)",
                name_of(requirement.rule), requirement.subject(), name.was, frame.gated.path,
                is_renamed ? "it is now named " + name.now : "its camera has lost the rest of the group"),
            fmt::format("{}, or accept the change with --update-baseline.",
                        is_renamed ? "Give the rule the new name" : "Correct the rule"));
    }
}

}  // namespace tilecost
