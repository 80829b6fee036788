#include "model/review/diff/undo.hpp"

#include <algorithm>

namespace tilecost::diffing {
namespace {

/// A pass of `other` in the ids of `frame`, which gains the resources that it lacks.
Pass carried_over(const ComparedFrame& other, PassId id, Frame& frame) {
    Table<ResourceId, std::optional<ResourceId>> counterparts = other.links.resources;
    const auto translate = [&](ResourceId& resource) {
        if (!counterparts[resource]) {
            counterparts[resource] = static_cast<ResourceId>(frame.resources.size());
            frame.resources.add(other.frame.resources[resource]);
        }
        resource = *counterparts[resource];
    };
    Pass pass = other.frame.passes[id];
    for_each_use(pass, [&](Use& use, Role /*role*/) {
        translate(use.resource);
        if (use.resolve_to) translate(use.resolve_to->resource);
    });
    if (pass.shading_rate_image) translate(*pass.shading_rate_image);
    for (Global& global : pass.set_globals) translate(global.texture);
    pass.bound.clear();
    return pass;
}

void undo_pass_edit(const Comparison& both, Side side, const Change& change, Frame& frame) {
    const ComparedFrame& other = both[opposite(side)];
    std::vector<Pass>& passes = frame.passes.rows;
    std::vector<std::uint32_t> places = both[side].links.places.rows;
    if (const auto own = change.pass[side]) {
        passes.erase(passes.begin() + static_cast<std::ptrdiff_t>(index_of(*own)));
        places.erase(places.begin() + static_cast<std::ptrdiff_t>(index_of(*own)));
    }
    if (const auto theirs = change.pass[opposite(side)]) {
        const auto offset = std::ranges::lower_bound(places, other.links.places[*theirs]) - places.begin();
        passes.insert(passes.begin() + offset, carried_over(other, *theirs, frame));
        std::ranges::stable_sort(passes, {}, &Pass::graph);
    }
}

bool view_exists(const Frame& frame, const Pass& user, const View& view) {
    const Resource& resource = frame.resources[view.resource];
    const Range& range = view.range;
    return resource.graph == user.graph && range.mip + range.mip_count <= resource.mips &&
           (range.slice == Range::every_layer ||
            static_cast<std::uint32_t>(range.slice) + range.slice_count <= resource.layers);
}

/// The compiler trusts that they do.
bool all_views_exist(const Frame& frame) {
    bool exist = true;
    for (const Pass& pass : frame.passes) {
        for_each_use(pass, [&](const Use& use, Role /*role*/) {
            exist = exist && view_exists(frame, pass, use.view()) &&
                    (!use.resolve_to || view_exists(frame, pass, *use.resolve_to));
        });
    }
    return exist;
}

}  // namespace

std::optional<Frame> frame_without(const Comparison& both, Side side, const Change& change) {
    Frame frame = both[side].frame;
    frame.captured.reset();
    if (change.kind == ChangeKind::Compiler) {
        frame.compiler = both[opposite(side)].frame.compiler;
    } else if (change.kind == ChangeKind::Platform) {
        frame.platform = both[opposite(side)].frame.platform;
    } else if (const auto resource = change.resource[side]) {
        frame.resources[*resource] = both[opposite(side)].frame.resources[*change.resource[opposite(side)]];
    } else {
        undo_pass_edit(both, side, change, frame);
    }
    if (!all_views_exist(frame)) return std::nullopt;
    return frame;
}

}  // namespace tilecost::diffing
