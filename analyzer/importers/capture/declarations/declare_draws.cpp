
#include <algorithm>
#include <map>
#include <tuple>
#include <unordered_map>
#include <unordered_set>

#include "analyzer/importers/capture/declarations/declarations.hpp"
#include "analyzer/importers/frame_file/frame_limits.hpp"
#include "model/base/limits.hpp"
#include "model/base/names.hpp"

namespace tilecost::capture {
namespace {

using ImageSet = std::unordered_set<const Image*>;

Count sum_of_sizes(const BufferSizes& buffers) {
    std::int64_t sum = 0;
    for (const auto& buffer : buffers) {
        if (!buffer.second) return std::nullopt;
        sum = capped_sum(sum, *buffer.second);
    }
    return sum;
}

std::int64_t sum_of_strides(const VertexLayout& layout, bool per_instance) {
    std::int64_t sum = 0;
    for (const VertexStream& stream : layout.streams)
        sum += stream.per_instance == per_instance ? stream.stride : 0;
    return sum;
}

Counts geometry_counts(const DrawTally& tally) {
    Counts counts{.draws = tally.count, .amplified_draws = tally.amplified, .indirect_draws = tally.unshown};
    if (tally.unshown > 0) return counts;
    for (const auto count :
         {&Counts::instances, &Counts::indices, &Counts::unindexed_vertices, &Counts::triangles,
          &Counts::face_culled_triangles, &Counts::lines_and_points, &Counts::index_bytes,
          &Counts::element_stride_bytes, &Counts::instance_bytes, &Counts::restart_draws}) {
        counts.*count = 0;
    }
    const auto add = [](Count& sum, std::int64_t amount) { sum = capped_sum(sum.value_or(0), amount); };
    BufferSizes buffers;
    for (const auto& [shape, group] : tally.groups) {
        add(counts.instances, group.instances);
        add(shape.index_size > 0 ? counts.indices : counts.unindexed_vertices, group.elements);
        add(counts.triangles, group.triangles);
        add(counts.face_culled_triangles, group.face_culled_triangles);
        add(counts.lines_and_points, group.lines_and_points);
        add(counts.index_bytes, capped_product(group.elements, shape.index_size));
        add(counts.element_stride_bytes, capped_product(group.elements, sum_of_strides(shape.layout, false)));
        add(counts.instance_bytes, capped_product(group.instances, sum_of_strides(shape.layout, true)));
        add(counts.restart_draws, group.restart_draws);
        buffers.insert(group.vertex_buffers.begin(), group.vertex_buffers.end());
    }
    counts.vertex_buffer_bytes = sum_of_sizes(buffers);
    return counts;
}

std::vector<DrawGroup> draw_groups(const DrawTally& tally) {
    std::vector<DrawGroup> groups;
    for (const auto& [shape, group] : tally.groups) {
        groups.push_back({std::string(name_of(shape.topology)), shape.index_size, shape.layout.streams,
                          shape.layout.position, shape.layout.position_stride, group.draws, group.elements,
                          group.triangles});
    }
    return groups;
}

Geometry geometry_of(const DrawTally::Shape& shape, const DrawTally::Group& group) {
    const std::int64_t stride = std::min(sum_of_strides(shape.layout, false), limits::vertex_bytes);
    Geometry geometry{
        .triangles = std::min(group.triangles, limits::triangles),
        .vertex_bytes = static_cast<double>(stride),
        .index_bytes = capped_product(group.elements, shape.index_size),
        .mesh_bytes = capped_product(group.elements_of_one_instance, stride + shape.index_size)};
    // Without indices, no vertex is shared.
    if (shape.index_size == 0) geometry.vertices = std::min(group.elements, 3 * limits::triangles);
    if (shape.layout.position_stride < stride) geometry.position_bytes = shape.layout.position_stride;
    const Count vertex_buffers = sum_of_sizes(group.vertex_buffers);
    const Count index_buffers = sum_of_sizes(group.index_buffers);
    if (vertex_buffers && index_buffers)
        geometry.mesh_bytes = std::min(*geometry.mesh_bytes, capped_sum(*vertex_buffers, *index_buffers));
    return geometry;
}

/// The materials of some draws.
struct MaterialUse {
    ImageSet images;
    std::size_t most_in_a_draw = 0;

    void add(const MaterialUse& other) {
        images.insert(other.images.begin(), other.images.end());
        most_in_a_draw = std::max(most_in_a_draw, other.most_in_a_draw);
    }
};

class MaterialFinder {
  public:
    explicit MaterialFinder(const Trace& trace) {
        for_each_view(trace, [&](const ImageView& view, ViewRole role) {
            if (is_written(role)) written_.insert(view.image.get());
        });
        const HiddenReads why = trace.hidden_reads;
        known_ = why == HiddenReads::No || why >= HiddenReads::UnknownCall;
        for (const TraceStep& step : trace.steps) {
            const auto* run = std::get_if<RenderPassRun>(&step);
            if (run == nullptr) continue;
            for (const SubpassRun& subpass : run->subpasses) check_effort(subpass.draws);
        }
    }

    [[nodiscard]] bool known() const { return known_; }

    MaterialUse among(const DrawTally& tally) {
        MaterialUse use;
        if (!known_) return use;
        std::unordered_set<const void*> seen;
        for (const std::vector<BoundSet>& sets : tally.bindings) {
            // A bindless set is the same in every draw, so only the smaller sets are walked each time.
            const ImageSet& largest = in_set(largest_of(sets));
            ImageSet others;
            for (const BoundSet& set : sets) {
                const ImageSet& images = in_set(set);
                if (seen.insert(set.get()).second) use.images.insert(images.begin(), images.end());
                if (&images == &largest) continue;
                for (const Image* image : images) {
                    if (!largest.contains(image)) others.insert(image);
                }
            }
            use.most_in_a_draw = std::max(use.most_in_a_draw, largest.size() + others.size());
        }
        return use;
    }

    void count(const MaterialUse& use, Counts& counts) {
        if (!known_) return;
        counts.materials = static_cast<std::int64_t>(use.images.size());
        counts.material_bytes = bytes_in(use);
        counts.most_materials_in_a_draw = static_cast<std::int64_t>(use.most_in_a_draw);
    }

    Count bytes_in(const MaterialUse& use) {
        std::int64_t sum = 0;
        for (const Image* image : use.images) {
            const Count bytes = size_of(image);
            if (!bytes) return std::nullopt;
            sum = capped_sum(sum, *bytes);
        }
        return sum;
    }

    std::vector<MaterialGroup> groups_in(const MaterialUse& use) {
        constexpr std::string_view prefix = "VK_FORMAT_";
        std::map<
            std::tuple<std::string_view, std::uint32_t, std::uint32_t, std::uint32_t, std::uint32_t, Count>,
            std::int64_t>
            alike;
        for (const Image* image : use.images) {
            const std::string_view format = image->format;
            ++alike[{format.substr(format.starts_with(prefix) ? prefix.size() : 0), image->size.width,
                     image->size.height, image->layers, image->mips, size_of(image)}];
        }
        std::vector<MaterialGroup> groups;
        for (const auto& [shape, how_many] : alike) {
            const auto& [format, width, height, layers, mips, bytes] = shape;
            groups.push_back({std::string(format), {width, height}, layers, mips, bytes, how_many});
        }
        return groups;
    }

  private:
    static const BoundSet& largest_of(const std::vector<BoundSet>& sets) {
        return *std::ranges::max_element(sets, {}, [](const BoundSet& set) { return set->size(); });
    }

    /// Counts are a side matter: where they would take too long, they are unknown and the frame still opens.
    void check_effort(const DrawTally& tally) {
        constexpr std::uint64_t most_looks = 20'000'000;
        std::unordered_set<const void*> seen;
        for (const std::vector<BoundSet>& sets : tally.bindings) {
            const BoundSet& largest = largest_of(sets);
            for (const BoundSet& set : sets) {
                if (seen.insert(set.get()).second || set != largest) looks_ += set->size();
            }
        }
        known_ = known_ && looks_ <= most_looks;
    }

    const ImageSet& in_set(const BoundSet& set) {
        const auto [entry, is_new] = by_set_.try_emplace(set.get());
        if (!is_new) return entry->second;
        for (const BoundView& bound : *set) {
            const Image* image = bound.view.image.get();
            if (bound.kind == DescriptorKind::Sampled && !written_.contains(image))
                entry->second.insert(image);
        }
        return entry->second;
    }

    Count size_of(const Image* image) {
        const auto [entry, is_new] = sizes_.try_emplace(image);
        if (is_new) entry->second = bytes_of(*image);
        return entry->second;
    }

    ImageSet written_;
    bool known_ = true;
    std::uint64_t looks_ = 0;
    std::unordered_map<const void*, ImageSet> by_set_;
    std::unordered_map<const Image*, Count> sizes_;
};

}  // namespace

void declare_draws(const Trace& trace, Frame& frame) {
    MaterialFinder materials(trace);
    DrawTally all_draws;
    MaterialUse all_materials;
    auto render_pass = frame.captured->render_passes.begin();
    for (const TraceStep& step : trace.steps) {
        const auto* run = std::get_if<RenderPassRun>(&step);
        if (run == nullptr) continue;
        const std::vector<PassId>& members = render_pass++->passes;
        DrawTally draws;
        MaterialUse used;
        for (std::size_t i = 0; i < members.size(); ++i) {
            const DrawTally& tally = run->subpasses[i].draws;
            const MaterialUse own = materials.among(tally);
            PassDetails& pass = frame.passes[members[i]].details.edit();
            for (const auto& [shape, group] : tally.groups) {
                if (group.triangles > 0 && pass.geometry.size() < limits::passes)
                    pass.geometry.push_back(geometry_of(shape, group));
            }
            if (materials.known() && tally.count > 0)
                pass.materials = Materials{.bytes = materials.bytes_in(own)};
            draws.add(tally);
            used.add(own);
        }
        Counts& counts = frame.passes[members.front()].details.edit().counts.emplace(geometry_counts(draws));
        counts.layouts = draw_groups(draws);
        materials.count(used, counts);
        counts.material_textures = materials.groups_in(used);
        all_draws.add(draws);
        all_materials.add(used);
    }
    materials.count(all_materials, frame.counts.emplace(geometry_counts(all_draws)));
}

}  // namespace tilecost::capture
