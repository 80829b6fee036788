#pragma once

#include <array>
#include <compare>
#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include <string_view>
#include <vector>

#include "analyzer/importers/capture/image.hpp"
#include "analyzer/importers/capture/value.hpp"

namespace tilecost::capture {

/// In Vulkan's order, and then what only OpenGL has.
enum class Topology : std::uint8_t {
    PointList,
    LineList,
    LineStrip,
    TriangleList,
    TriangleStrip,
    TriangleFan,
    LineListWithAdjacency,
    LineStripWithAdjacency,
    TriangleListWithAdjacency,
    TriangleStripWithAdjacency,
    PatchList,
    LineLoop,
};
constexpr auto enum_names(Topology /*tag*/) {
    return std::to_array<std::string_view>({"point_list", "line_list", "line_strip", "triangle_list",
                                            "triangle_strip", "triangle_fan", "line_list_with_adjacency",
                                            "line_strip_with_adjacency", "triangle_list_with_adjacency",
                                            "triangle_strip_with_adjacency", "patch_list", "line_loop"});
}

/// The size of each distinct buffer; absent where the file does not give it.
using BufferSizes = std::map<Handle, Count>;

/// The vertex streams of a draw, with the position found among them.
struct VertexLayout {
    std::vector<VertexStream> streams;
    PositionStream position = PositionStream::None;
    std::uint32_t position_stride = 0;
    auto operator<=>(const VertexLayout&) const = default;
};

struct VertexAttribute {
    std::uint32_t location = 0;
    std::uint32_t binding = 0;
    std::uint32_t bytes = 0;
    auto operator<=>(const VertexAttribute&) const = default;
};

struct VertexBinding {
    std::uint32_t binding = 0;
    bool per_instance = false;
    std::uint32_t stride = 0;
    Handle buffer = 0;
    Count buffer_bytes;
};

/// Where a draw's vertices come from.
struct VertexFetch {
    VertexLayout layout;
    BufferSizes buffers;  ///< of the per-vertex streams whose stride is not 0
};

/// `attributes` are in the order of their locations. Bindings without any are dropped.
VertexFetch vertex_fetch(const std::vector<VertexAttribute>& attributes,
                         const std::vector<VertexBinding>& bindings);

struct DrawCall {
    std::uint32_t elements = 0;
    std::uint32_t instances = 1;
    bool indexed = false;
    bool shown = false;  ///< else the GPU decides what it draws
    bool operator==(const DrawCall&) const = default;
};

/// The rest of the state that a count depends on.
struct DrawState {
    std::optional<Topology> topology;
    std::uint32_t patch_points = 3;
    std::uint32_t index_size = 0;
    Handle index_buffer = 0;
    Count index_buffer_bytes;
    bool culls = false;
    bool restarts = false;
    bool amplified = false;
};

/// Sums over draws. They stop at `max_bytes`, which only a damaged file reaches.
struct DrawTally {
    struct Shape {
        Topology topology{};
        std::uint32_t index_size = 0;
        VertexLayout layout;
        auto operator<=>(const Shape&) const = default;
    };
    struct Group {
        std::int64_t draws = 0;
        std::int64_t instances = 0;
        std::int64_t elements = 0;
        std::int64_t elements_of_one_instance = 0;
        std::int64_t triangles = 0;
        std::int64_t face_culled_triangles = 0;
        std::int64_t lines_and_points = 0;
        std::int64_t restart_draws = 0;
        BufferSizes index_buffers;
        BufferSizes vertex_buffers;
    };

    std::int64_t count = 0;
    std::int64_t unshown = 0;
    std::int64_t amplified = 0;
    std::map<Shape, Group> groups;
    /// What each draw could sample, as its sets, each combination once.
    std::set<std::vector<BoundSet>> bindings;

    void add(const DrawCall& call, std::uint32_t repeats, const DrawState& state, const VertexFetch& fetch,
             const std::vector<BoundSet>& sets);
    /// All but its `bindings`.
    void add(const DrawTally& other);
};

std::int64_t capped_sum(std::int64_t a, std::int64_t b);
std::int64_t capped_product(std::int64_t a, std::int64_t b);

}  // namespace tilecost::capture
