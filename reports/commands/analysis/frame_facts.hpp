#pragma once

#include <algorithm>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <type_traits>
#include <utility>
#include <vector>

#include "model/cost/bill.hpp"
#include "reports/tree/report_table.hpp"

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

/// Empty for a resource that is not in use.
Table<ResourceId, Allocation> allocations_by_resource(const Frame& frame, const Bill& bill);

std::vector<Totals> totals_by_graph(const Frame& frame, const Bill& bill);

/// A store or a resolve is caused by the pass that needs it. The pass that pays merely ends the render pass.
inline PassId pass_to_blame(const Transfer& transfer) {
    const bool is_write = transfer.kind == TransferKind::Store || transfer.kind == TransferKind::Resolve;
    return is_write ? transfer.caused_by.value_or(transfer.pass) : transfer.pass;
}

Table<PassId, Totals> totals_by_cause(const Frame& frame, const Bill& bill);

/// The total of each of `count` passes or resources. `id_of` is a function of a transfer, or a member.
template <class IdOf>
auto bytes_by(const Bill& bill, std::size_t count, IdOf id_of) {
    Table<std::decay_t<std::invoke_result_t<IdOf, const Transfer&>>, Bytes> bytes(count);
    for (const Transfer& transfer : bill.transfers) bytes[std::invoke(id_of, transfer)] += transfer.bytes;
    return bytes;
}

/// The largest first, the earlier of equals first. `Key` is an id or a pointer into one list.
template <class Key, class BytesOf>
void keep_largest(std::vector<Key>& items, std::size_t count, BytesOf bytes_of) {
    const auto stop = items.begin() + static_cast<std::ptrdiff_t>(std::min(count, items.size()));
    std::partial_sort(items.begin(), stop, items.end(),
                      [&](Key a, Key b) { return std::pair(bytes_of(b), a) < std::pair(bytes_of(a), b); });
    items.erase(stop, items.end());
}

using PlaceInGrid = std::function<GridPlace(PassId, std::optional<ResourceId>)>;

/// Empty in a frame of one graph.
inline std::string graph_text(const Frame& frame, std::uint32_t graph) {
    return has_several_graphs(frame) ? frame.graphs[graph] : "";
}

/// Its name, with its camera or its number where others have that name too.
std::string pass_with_graph(const Frame& frame, PassId pass);

/// "1680x1760, 2 layers, 4x MSAA"
std::string shape_text(Extent extent, std::uint32_t layers, std::uint32_t samples);

inline std::string_view format_title(const Resource& resource) {
    return resource.is_buffer ? "buffer" : resource.format->name;
}

/// The name, and the mip and layer if they are not the usual ones: "Bloom (mip 2)".
std::string view_text(const Frame& frame, const View& view);

}  // namespace tilecost
