#pragma once

#include <algorithm>
#include <cstdint>
#include <span>
#include <vector>

#include "model/frame/frame.hpp"

namespace tilecost::compiler {

/// The unit that has versions: a whole resource, or a block of its mips and layers in one aspect.
enum class CellId : std::uint32_t {};

/// Cuts each texture only where some use begins or ends, so 2,048 layers that are always used together are
/// one cell. Stencil has cells of its own only where some use gives it its own access.
class Cells {
  public:
    /// Without `split`, cell N is resource N.
    Cells(const Frame& frame, bool split);

    [[nodiscard]] std::size_t count() const { return count_; }

    [[nodiscard]] bool has_stencil_cells(ResourceId resource) const {
        return !grids_.rows.empty() && grids_[resource].aspects == 2;
    }

    /// Calls `visit(cell, is_stencil)`.
    template <class Visit>
    void for_each(const View& view, Visit visit) const {
        if (grids_.rows.empty()) return visit(static_cast<CellId>(view.resource), false);
        const Grid& grid = grids_[view.resource];
        const Range& range = view.range;
        const Span mips = covered(grid.mip_cuts, range.mip, range.mip_count);
        const Span layers =
            range.slice == Range::every_layer
                ? Span{0, grid.layer_cuts.size() + 1}
                : covered(grid.layer_cuts, static_cast<std::uint32_t>(range.slice), range.slice_count);
        for (std::size_t mip = mips.first; mip < mips.stop; ++mip) {
            for (std::size_t layer = layers.first; layer < layers.stop; ++layer) {
                const std::size_t block = mip * (grid.layer_cuts.size() + 1) + layer;
                for (std::size_t aspect = 0; aspect < grid.aspects; ++aspect) {
                    visit(static_cast<CellId>(grid.first_cell + block * grid.aspects + aspect), aspect == 1);
                }
            }
        }
    }

  private:
    struct Grid {
        std::size_t first_cell = 0;
        std::size_t aspects = 1;
        std::vector<std::uint32_t> mip_cuts;  ///< ascending, without 0
        std::vector<std::uint32_t> layer_cuts;
    };
    struct Span {
        std::size_t first;
        std::size_t stop;
    };

    static Span covered(const std::vector<std::uint32_t>& cuts, std::uint32_t first, std::uint32_t count) {
        const auto block_of = [&](std::uint32_t at) {
            return static_cast<std::size_t>(std::ranges::upper_bound(cuts, at) - cuts.begin());
        };
        return {block_of(first), block_of(first + count - 1) + 1};
    }
    void cut_at(const Resource& texture, const View& view);

    Table<ResourceId, Grid> grids_;
    std::size_t count_;
};

/// False where the use is sure to cut no texture into several cells.
inline bool splits_cells(const Frame& frame, const Use& use) {
    const Resource& texture = frame.resources[use.resource];
    return use.range.mip_count != texture.mips || layers_in(texture, use.range) != texture.layers ||
           use.stencil_access || use.resolve_to;
}

[[noreturn]] void refuse_subresource_count(const Frame& frame);

}  // namespace tilecost::compiler
