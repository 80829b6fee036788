#pragma once

#include <string>
#include <vector>

#include "model/review/gate/name_lookup.hpp"
#include "model/review/gate/verdict.hpp"

// What a rule's names cover, so that it cannot come to cover less in silence.
namespace tilecost {

struct MergeGroups {
    /// One for each camera's graph that has the whole group. If none has, one that spans the graphs.
    std::vector<std::vector<PassId>> groups;
    std::vector<std::uint32_t> partial_graphs;  ///< that have only some of it, and are not checked
};

MergeGroups groups_to_merge(const Frame& frame, const Requirement& requirement, const NameLookup& names);

/// What a requirement covered in the baseline, and no requirement of its rule covers now.
struct LostCoverage {
    std::vector<Sides<std::string>> escaped;  ///< still in the frame, under its old and its new name
    std::vector<std::string> gone;
};

LostCoverage lost_coverage(const Diff& diff, const Budget& budget, const Requirement& requirement);

/// Throws InputError if anything has escaped a rule.
void require_same_coverage(const std::string& file, const Budget& budget, const FrameVerdict& frame);

}  // namespace tilecost
