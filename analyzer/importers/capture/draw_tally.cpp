#include "analyzer/importers/capture/draw_tally.hpp"

#include <algorithm>

namespace tilecost::capture {
namespace {

std::int64_t primitives_in(std::int64_t elements, Topology topology, std::uint32_t patch_points) {
    const auto less = [&](std::int64_t lead_in) { return std::max<std::int64_t>(elements - lead_in, 0); };
    switch (topology) {
        case Topology::PointList: return elements;
        case Topology::LineList: return elements / 2;
        case Topology::LineStrip: return less(1);
        case Topology::LineLoop: return elements > 1 ? elements : 0;
        case Topology::TriangleList: return elements / 3;
        case Topology::TriangleStrip:
        case Topology::TriangleFan: return less(2);
        case Topology::LineListWithAdjacency: return elements / 4;
        case Topology::LineStripWithAdjacency: return less(3);
        case Topology::TriangleListWithAdjacency: return elements / 6;
        case Topology::TriangleStripWithAdjacency: return less(4) / 2;
        case Topology::PatchList: break;
    }
    return elements / std::max(patch_points, 1U);
}

bool is_triangle_strip_or_fan(Topology topology) {
    return topology == Topology::TriangleStrip || topology == Topology::TriangleFan ||
           topology == Topology::TriangleStripWithAdjacency;
}

bool makes_triangles(Topology topology) {
    return topology == Topology::TriangleList || topology == Topology::TriangleListWithAdjacency ||
           is_triangle_strip_or_fan(topology);
}

}  // namespace

std::int64_t capped_sum(std::int64_t a, std::int64_t b) {
    return a > max_bytes - b ? max_bytes : a + b;
}

std::int64_t capped_product(std::int64_t a, std::int64_t b) {
    return b != 0 && a > max_bytes / b ? max_bytes : a * b;
}

VertexFetch vertex_fetch(const std::vector<VertexAttribute>& attributes,
                         const std::vector<VertexBinding>& bindings) {
    VertexFetch fetch;
    VertexLayout& layout = fetch.layout;
    std::uint32_t position_location = unused;
    for (const VertexBinding& binding : bindings) {
        VertexStream stream{binding.per_instance, binding.stride};
        std::uint32_t first_location = unused;
        for (const VertexAttribute& attribute : attributes) {
            if (attribute.binding != binding.binding) continue;
            first_location = std::min(first_location, attribute.location);
            stream.attribute_bytes.push_back(attribute.bytes);
        }
        if (stream.attribute_bytes.empty()) continue;
        const bool by_vertex = !stream.per_instance && stream.stride != 0;
        if (by_vertex) fetch.buffers[binding.buffer] = binding.buffer_bytes;
        if (by_vertex && first_location < position_location) {
            position_location = first_location;
            const bool alone =
                stream.attribute_bytes.size() == 1 && stream.attribute_bytes.front() >= stream.stride;
            layout.position_stride = stream.stride;
            layout.position = !alone                   ? PositionStream::Interleaved
                              : attributes.size() == 1 ? PositionStream::Only
                                                       : PositionStream::Split;
        }
        layout.streams.push_back(std::move(stream));
    }
    return fetch;
}

void DrawTally::add(const DrawCall& call, std::uint32_t repeats, const DrawState& state,
                    const VertexFetch& fetch, const std::vector<BoundSet>& sets) {
    count += repeats;
    if (state.amplified) amplified += repeats;
    if (!sets.empty()) bindings.insert(sets);
    if (!call.shown || !state.topology || (call.indexed && state.index_size == 0)) {
        unshown += repeats;
        return;
    }
    const Topology topology = *state.topology;
    Group& group = groups[{topology, call.indexed ? state.index_size : 0, fetch.layout}];
    const std::int64_t instances = capped_product(call.instances, repeats);
    const auto add_for_each_instance = [&](std::int64_t& sum, std::int64_t amount) {
        sum = capped_sum(sum, capped_product(amount, instances));
    };
    const std::int64_t primitives = primitives_in(call.elements, topology, state.patch_points);
    group.draws += repeats;
    add_for_each_instance(group.instances, 1);
    add_for_each_instance(group.elements, call.elements);
    group.elements_of_one_instance =
        capped_sum(group.elements_of_one_instance, capped_product(call.elements, repeats));
    add_for_each_instance(makes_triangles(topology) ? group.triangles : group.lines_and_points, primitives);
    if (state.culls && makes_triangles(topology))
        add_for_each_instance(group.face_culled_triangles, primitives);
    if (call.indexed && state.restarts && is_triangle_strip_or_fan(topology)) group.restart_draws += repeats;
    if (call.indexed) group.index_buffers.try_emplace(state.index_buffer, state.index_buffer_bytes);
    group.vertex_buffers.insert(fetch.buffers.begin(), fetch.buffers.end());
}

void DrawTally::add(const DrawTally& other) {
    count += other.count;
    unshown += other.unshown;
    amplified += other.amplified;
    for (const auto& [shape, more] : other.groups) {
        Group& group = groups[shape];
        for (const auto sum :
             {&Group::draws, &Group::instances, &Group::elements, &Group::elements_of_one_instance,
              &Group::triangles, &Group::face_culled_triangles, &Group::lines_and_points,
              &Group::restart_draws}) {
            group.*sum = capped_sum(group.*sum, more.*sum);
        }
        group.index_buffers.insert(more.index_buffers.begin(), more.index_buffers.end());
        group.vertex_buffers.insert(more.vertex_buffers.begin(), more.vertex_buffers.end());
    }
}

}  // namespace tilecost::capture
