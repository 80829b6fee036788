#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "model/cost/bill.hpp"

// Look-ups that the tables and all four formats share.
namespace tilecost {

inline constexpr std::array all_transfer_kinds = {TransferKind::Load, TransferKind::Store,
                                                  TransferKind::Resolve, TransferKind::Sample,
                                                  TransferKind::Storage};

inline bool has_several_graphs(const Frame& frame) {
    return frame.graphs.size() > 1;
}

/// Where a plan puts a pass.
struct Placement {
    std::optional<std::uint32_t> render_pass;
    bool culled = false;
    bool folded = false;
};
Table<PassId, Placement> placements(const Frame& frame, const Plan& plan);

std::vector<Totals> totals_by_graph(const Frame& frame, const Bill& bill);

inline constexpr std::size_t dearest_transfers_shown = 6;

/// The largest first, the earlier of equals first.
std::vector<const Transfer*> dearest_transfers(const Bill& bill, std::size_t count);

/// "1680x1760, 2 layers, 4x MSAA"
std::string shape_text(Extent extent, std::uint32_t layers, std::uint32_t samples);

inline std::string_view format_title(const Resource& resource) {
    return resource.is_buffer ? "buffer" : resource.format->name;
}

/// The name, and the mip and layer if they are not the usual ones: "Bloom (mip 2)".
std::string view_text(const Frame& frame, const View& view);

}  // namespace tilecost
