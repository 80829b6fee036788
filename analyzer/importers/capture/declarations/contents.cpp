#include "analyzer/importers/capture/declarations/contents.hpp"

#include <algorithm>

namespace tilecost::capture {

void Contents::add(const Resource& texture) {
    const Grid grid{cells_.size(), texture.layers, texture.format->aspect == Aspect::DepthStencil ? 2U : 1U};
    const std::size_t count = std::size_t{texture.mips} * grid.layers * grid.aspects;
    held_.spend(count);
    grids_.add(grid);
    cells_.resize(cells_.size() + count);
}

template <class Visit>
void Contents::for_each_cell(const Surface& surface, Visit visit) {
    const Grid& grid = grids_[surface.texture];
    const Subresources& part = surface.part;
    visits_.spend(std::size_t{part.mips} * part.layers);
    for (std::size_t mip = part.mip; mip < part.mip + part.mips; ++mip) {
        for (std::size_t layer = part.layer; layer < part.layer + part.layers; ++layer) {
            visit(
                cells_[grid.first + (mip * grid.layers + layer) * grid.aspects + (surface.stencil ? 1 : 0)]);
        }
    }
}

ContentState Contents::of(const Surface& surface) {
    ContentState content = ContentState::Discarded;
    for_each_cell(surface, [&](const Cell& cell) {
        const bool within = cell.area && surface.area && contains(*cell.area, *surface.area);
        content = std::max({content, cell.inside, within ? cell.inside : cell.outside});
    });
    return content;
}

void Contents::set(const Surface& surface, ContentState content) {
    for_each_cell(surface, [&](Cell& cell) {
        if (!surface.area) {
            cell.outside = content;
        } else if (cell.area && !contains(*surface.area, *cell.area)) {
            cell.outside = std::max(cell.outside, cell.inside);
        }
        cell.inside = content;
        cell.area = surface.area;
    });
}

void Contents::replace(const Surface& surface, ContentState from, ContentState to) {
    for_each_cell(surface, [&](Cell& cell) {
        if (cell.inside == from) cell.inside = to;
        if (cell.outside == from) cell.outside = to;
    });
}

void Contents::repeat_frame() {
    const auto aged = [](ContentState content) {
        return content >= ContentState::ThisFrame ? ContentState::LastFrame : ContentState::Discarded;
    };
    for (Cell& cell : cells_) {
        cell.inside = aged(cell.inside);
        cell.outside = aged(cell.outside);
    }
}

}  // namespace tilecost::capture
