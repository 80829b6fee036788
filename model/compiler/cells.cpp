#include "model/compiler/cells.hpp"

#include "model/base/limits.hpp"

namespace tilecost::compiler {
namespace {

bool has_parts(const Frame& frame) {
    bool found = false;
    for (const Pass& pass : frame.passes) {
        for_each_use(pass, [&](const Use& use, Role /*role*/) { found = found || splits_cells(frame, use); });
        if (found) break;
    }
    return found;
}

}  // namespace

void Cells::cut_at(const Resource& texture, const View& view) {
    const auto cut = [](std::vector<std::uint32_t>& cuts, std::uint32_t first, std::uint32_t count,
                        std::uint32_t all) {
        if (first > 0) cuts.push_back(first);
        if (first + count != all) cuts.push_back(first + count);
    };
    Grid& grid = grids_[view.resource];
    const Range& range = view.range;
    cut(grid.mip_cuts, range.mip, range.mip_count, texture.mips);
    if (range.slice != Range::every_layer) {
        cut(grid.layer_cuts, static_cast<std::uint32_t>(range.slice), range.slice_count, texture.layers);
    }
}

Cells::Cells(const Frame& frame, bool split) : count_(frame.resources.size()) {
    if (!split || !has_parts(frame)) return;
    grids_.rows.resize(frame.resources.size());
    for (const Pass& pass : frame.passes) {
        for_each_use(pass, [&](const Use& use, Role /*role*/) {
            const Resource& resource = frame.resources[use.resource];
            cut_at(resource, use.view());
            if (use.resolve_to) cut_at(frame.resources[use.resolve_to->resource], *use.resolve_to);
            if (use.stencil_access && resource.format->aspect == Aspect::DepthStencil) {
                grids_[use.resource].aspects = 2;
            }
        });
    }
    count_ = 0;
    for (Grid& grid : grids_) {
        for (auto* cuts : {&grid.mip_cuts, &grid.layer_cuts}) {
            std::ranges::sort(*cuts);
            cuts->erase(std::unique(cuts->begin(), cuts->end()), cuts->end());
        }
        grid.first_cell = count_;
        count_ += (grid.mip_cuts.size() + 1) * (grid.layer_cuts.size() + 1) * grid.aspects;
        if (count_ > limits::subresource_accesses) refuse_subresource_count(frame);
    }
}

void refuse_subresource_count(const Frame& frame) {
    throw InputError({frame.file},
                     "The frame's uses cover more than the limit of 10 million mips and layers.",
                     "Analyze a smaller part of the frame.");
}

}  // namespace tilecost::compiler
