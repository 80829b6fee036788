#include "model/review/counts.hpp"

#include <utility>

namespace tilecost {
namespace {

/// Unknown if any group leaves it out, or if there is none.
template <class Member>
Count sum_over_groups(const std::vector<Geometry>& groups, Member member) {
    Count sum;
    for (const Geometry& group : groups) {
        const Count part = group.*member;
        if (!part) return std::nullopt;
        sum = checked_sum(sum.value_or(0), *part);
    }
    return sum;
}

Counts stated_counts(const std::vector<Geometry>& geometry, const std::optional<Materials>& materials) {
    return {.triangles = sum_over_groups(geometry, &Geometry::triangles),
            .index_bytes = sum_over_groups(geometry, &Geometry::index_bytes),
            .material_bytes = materials ? materials->bytes : std::nullopt};
}

}  // namespace

FrameCounts counts_of(const Frame& frame, const Plan& plan) {
    FrameCounts counted;
    std::vector<Geometry> all_geometry = frame.geometry;
    Count draws;
    bool every_pass_has_draws = true;
    const Table<PassId, bool> live = live_passes(frame, plan);
    for (const PassId id : frame.passes.ids()) {
        const Pass& pass = frame.passes[id];
        if (!live[id] || pass.type != PassType::Raster) continue;
        const PassDetails& stated = *pass.details;
        if (frame.counts) {
            if (stated.counts) counted.passes.push_back({id, *stated.counts});
            continue;
        }
        if (pass.draws) draws = draws.value_or(0) + *pass.draws;
        every_pass_has_draws = every_pass_has_draws && pass.draws;
        if (!pass.draws && stated.geometry.empty() && !stated.materials) continue;
        Counts own = stated_counts(stated.geometry, stated.materials);
        own.draws = pass.draws;
        if (own != Counts{}) counted.passes.push_back({id, std::move(own)});
        all_geometry.insert(all_geometry.end(), stated.geometry.begin(), stated.geometry.end());
    }
    // Passes may share their textures, so only the frame can state the total.
    counted.totals = frame.counts ? *frame.counts : stated_counts(all_geometry, frame.materials);
    if (!frame.counts && every_pass_has_draws) counted.totals.draws = draws;
    return counted;
}

}  // namespace tilecost
